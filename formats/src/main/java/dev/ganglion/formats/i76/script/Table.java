package dev.ganglion.formats.i76.script;

import dev.ganglion.core.notation.Ids;
import dev.ganglion.formats.i76.Action;
import dev.ganglion.formats.i76.Script;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The three tables whose entries a script names. */
public enum Table {
    ENTITY(Usage.ENTITY, "an entity"),
    PATH(Usage.PATH, "a path"),
    CLIP(Usage.CLIP, "a clip");

    private final int bit;
    private final String phrase;

    Table(int bit, String phrase) {
        this.bit = bit;
        this.phrase = phrase;
    }

    /** The table that an argument of this kind is an index into. */
    public static @Nullable Table of(Action.Kind kind) {
        return switch (kind) {
            case ENTITY, OUT_ENTITY -> ENTITY;
            case PATH -> PATH;
            case CLIP -> CLIP;
            default -> null;
        };
    }

    /** Ids for labels that need not be unique. {@link Ids#withoutRepeat} always gives the label back. */
    public static List<String> ids(List<String> labels) {
        Ids ids = new Ids();
        labels.stream()
                .filter(label -> !Ids.withoutRepeat(label).equals(label))
                .distinct()
                .forEach(ids::next);
        return labels.stream().map(ids::next).toList();
    }

    /** The ids of this table's entries. */
    public List<String> ids(Script script) {
        return ids(
                switch (this) {
                    case ENTITY ->
                        script.entities().stream().map(Script.Entity::label).toList();
                    case PATH -> script.paths().stream().map(Script.Path::label).toList();
                    case CLIP -> script.clips();
                });
    }

    int bit() {
        return bit;
    }

    /** The word with its article. */
    public String phrase() {
        return phrase;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
