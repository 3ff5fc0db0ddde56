package dev.ganglion.formats.blackboard.named;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.notation.Mistakes;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.blackboard.Blackboard;
import dev.ganglion.formats.blackboard.BlackboardEntry;
import dev.ganglion.formats.blackboard.BlackboardType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The entries of a blackboard by name. Repeated names get {@code #2}, {@code #3} in file order, across all types. */
public final class BlackboardNames {
    private final Blackboard blackboard;
    private final Map<String, GanglionException> mistaken;
    private final Map<BlackboardType, List<String>> labels = new EnumMap<>(BlackboardType.class);
    private final Map<String, Slot> slots = new LinkedHashMap<>();

    /** Where an entry is: its type, and its index within that type. */
    public record Slot(BlackboardType type, int index) {}

    /** Names for entries that come with distinct labels, in any order of types. */
    BlackboardNames(
            Blackboard blackboard,
            List<BlackboardEntry> entries,
            List<String> distinct,
            Map<String, GanglionException> mistaken) {
        this.blackboard = blackboard;
        this.mistaken = mistaken;
        for (int i = 0; i < entries.size(); i++) {
            BlackboardType type = entries.get(i).type();
            List<String> ofType = labels.computeIfAbsent(type, key -> new ArrayList<>());
            slots.put(distinct.get(i), new Slot(type, ofType.size()));
            ofType.add(distinct.get(i));
        }
    }

    public static BlackboardNames of(Blackboard blackboard) {

        List<BlackboardEntry> entries = blackboard.entries();
        return new BlackboardNames(
                blackboard,
                entries,
                Ids.distinct(entries.stream().map(BlackboardEntry::name).toList()),
                Map.of());
    }

    public Blackboard blackboard() {
        return blackboard;
    }

    /** The distinct name of an entry; empty if the index is out of range. */
    public Optional<String> name(BlackboardType type, int index) {
        List<String> ofType = names(type);
        return index >= 0 && index < ofType.size() ? Optional.of(ofType.get(index)) : Optional.empty();
    }

    /** The distinct names of the entries of one type, by index. */
    public List<String> names(BlackboardType type) {
        return Collections.unmodifiableList(labels.getOrDefault(type, List.of()));
    }

    /** The distinct names of all entries. */
    public Set<String> names() {
        return Collections.unmodifiableSet(slots.keySet());
    }

    /** These names, unless an entry had a mistake. */
    BlackboardNames sound() {
        Mistakes.forEach(List.copyOf(mistaken.keySet()), this::find);
        return this;
    }

    /** An entry that had a mistake gives that again, so that its uses are no further mistakes. */
    public Optional<Slot> find(String name) {
        if (mistaken.containsKey(name)) {
            throw mistaken.get(name);
        }
        return Optional.ofNullable(slots.get(name));
    }

    /** The entry that a text names. An unknown name is an error at the text, with the nearest known one. */
    public Slot resolve(TextNode name) {
        return find(name.asString())
                .orElseThrow(() -> name.error(Spelling.unknown("blackboard entry", name.asString(), names())));
    }

    /** The index of the entry that a text names, which must be of this type. */
    public int resolve(TextNode name, BlackboardType type) {
        Slot slot = resolve(name);
        if (slot.type() != type) {
            throw name.error("expected a blackboard entry of the type " + type.word() + ", but '" + name.asString()
                    + "' is of the type " + slot.type().word()
                    + (type == BlackboardType.FLOAT && slot.type() == BlackboardType.INT
                            ? "; write its value with a point to make it a float"
                            : ""));
        }
        return slot.index();
    }
}
