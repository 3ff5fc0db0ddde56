package dev.ganglion.formats.blackboard.named;

import dev.ganglion.core.Place;
import dev.ganglion.core.game.Reference;
import dev.ganglion.core.game.Referring;
import dev.ganglion.core.named.Named;
import dev.ganglion.formats.blackboard.Blackboard;
import dev.ganglion.formats.blackboard.BlackboardEntry;
import dev.ganglion.formats.byml.game.Spellings;
import java.util.List;
import java.util.stream.Stream;

/** The tables of an actor from which a blackboard takes entries. */
public final class SharedTables {
    private SharedTables() {}

    /** Other entries name the definition of a component, which is not among the game's files. */
    private static String tableOf(BlackboardEntry entry) {
        String path = entry.file() == null ? "" : Spellings.path(entry.file());
        return path.endsWith("__BlackboardParamTable.bgyml") ? path : "";
    }

    public static Stream<Reference> references(Blackboard blackboard) {
        return blackboard.entries().stream()
                .map(SharedTables::tableOf)
                .filter(path -> !path.isEmpty())
                .distinct()
                .map(path -> new Reference(path, Named.BLACKBOARD, Reference.Kind.RESIDENT, () -> Place.NOWHERE));
    }

    public static Stream<Referring.Request> requests(Blackboard blackboard) {
        return blackboard.entries().stream()
                .filter(entry -> !tableOf(entry).isEmpty())
                .map(entry -> new Referring.Request(Referring.VARIABLE, entry.name(), tableOf(entry), Place.NOWHERE));
    }

    public static Blackboard retargeted(Blackboard blackboard, String from, String to) {
        List<BlackboardEntry> entries = blackboard.entries().stream()
                .map(entry -> entry.file() == null
                        ? entry
                        : new BlackboardEntry(
                                entry.type(),
                                entry.name(),
                                entry.value(),
                                entry.notes(),
                                entry.inherit(),
                                Spellings.retargeted(entry.file(), from, to),
                                entry.patch()))
                .toList();
        return entries.equals(blackboard.entries()) ? blackboard : Blackboard.of(entries);
    }
}
