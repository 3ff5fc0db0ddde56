package dev.ganglion.formats.aamp.schema;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.KeyNames;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.formats.aamp.Parameter;
import dev.ganglion.formats.aamp.ParameterList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** An AI program, {@code .baiprog}: a hierarchical state machine whose entries refer to each other by position. */
public final class Program {
    public static final String ROOT_NAME = "Root";

    /** The four lists of entries. */
    public enum Kind {
        AI("AI"),
        ACTION("Action"),
        BEHAVIOR("Behavior"),
        QUERY("Query");

        private final String list;

        Kind(String list) {
            this.list = list;
        }

        /** The name of the list. */
        public String list() {
            return list;
        }

        /** The name that the entry at a position must have. */
        public String entry(int position) {
            return list + "_" + position;
        }

        /** Whether entries of this kind have a name and can be children. */
        public boolean isState() {
            return this == AI || this == ACTION;
        }
    }

    /**
     * One entry.
     *
     * @param index its position among all entries; for an AI or Action this is the index that refers to it
     * @param position its position in its own list
     */
    public record Entry(
            int index, Kind kind, int position, String id, String name, String className, ParameterList list) {
        public List<Parameter> children() {
            return kind == Kind.AI ? Trees.parameters(list, Keys.CHILD_IDX) : List.of();
        }

        public List<Parameter> behaviors() {
            return kind.isState() ? Trees.parameters(list, Keys.BEHAVIOR_IDX) : List.of();
        }

        public List<Parameter> settings() {
            return Trees.parameters(list, Keys.S_INST);
        }

        public Trail trail() {
            return Trail.ROOT.list(KeyNames.hash(kind.list())).list(list.key());
        }
    }

    private final ParameterList tree;
    private final List<Entry> entries = new ArrayList<>();
    private final List<Entry> states;
    private final List<Entry> behaviors;

    public Program(ParameterList tree) {
        this.tree = tree;
        Ids ids = new Ids();
        for (Kind kind : Kind.values()) {
            List<ParameterList> lists = Trees.lists(tree, KeyNames.hash(kind.list()));
            for (int i = 0; i < lists.size(); i++) {
                List<Parameter> definition = Trees.parameters(lists.get(i), Keys.DEF);
                String name = kind.isState() ? Trees.string(definition, Keys.NAME) : "";
                String className = Trees.string(definition, Keys.CLASS_NAME);
                String id = ids.next(!name.isEmpty() ? name : !className.isEmpty() ? className : kind.list());
                entries.add(new Entry(entries.size(), kind, i, id, name, className, lists.get(i)));
            }
        }
        states = entries.stream().filter(entry -> entry.kind.isState()).toList();
        behaviors =
                entries.stream().filter(entry -> entry.kind == Kind.BEHAVIOR).toList();
    }

    public ParameterList tree() {
        return tree;
    }

    public List<Entry> entries() {
        return Collections.unmodifiableList(entries);
    }

    /** The AIs and then the Actions, which share one range of indices. */
    public List<Entry> states() {
        return states;
    }

    public List<Entry> behaviors() {
        return behaviors;
    }

    /** The references to what cutscenes may start. */
    public List<Parameter> demos() {
        return Trees.parameters(tree, Keys.DEMO_AI_ACTION_IDX);
    }

    public List<Parameter> demoBehaviors() {
        return Trees.parameters(tree, Keys.DEMO_BEHAVIOR_IDX);
    }

    /** The AIs and Actions that these references lead to, without those that lead nowhere. */
    public List<Entry> states(List<Parameter> references) {
        return Trees.targets(references, states);
    }

    public List<Entry> behaviors(List<Parameter> references) {
        return Trees.targets(references, behaviors);
    }

    /** The AIs and Actions that nothing refers to. A sound program has one. */
    public List<Entry> unreferenced() {
        BitSet referenced = new BitSet();
        states(demos()).forEach(entry -> referenced.set(entry.index));
        states.forEach(parent -> states(parent.children()).forEach(entry -> referenced.set(entry.index)));
        return states.stream().filter(entry -> !referenced.get(entry.index)).toList();
    }

    /** Where the program starts: the unreferenced entry named Root, or the nearest thing to that. */
    public Optional<Entry> root() {
        List<Entry> tops = unreferenced();
        return Stream.concat(tops.stream(), states.stream())
                .filter(entry -> entry.name.equals(ROOT_NAME))
                .findFirst()
                .or(() -> Stream.concat(tops.stream(), states.stream()).findFirst());
    }

    /** The root and the demo entries, by the names that start them. */
    public Map<String, Entry> starts() {
        Map<String, Entry> starts = new LinkedHashMap<>();
        root().ifPresent(root -> starts.put(root.id, root));
        for (Entry demo : states(demos())) {
            boolean taken = demo.name.isEmpty() || starts.getOrDefault(demo.name, demo).index != demo.index;
            starts.put(taken ? demo.id : demo.name, demo);
        }
        return starts;
    }

    /** The order of the game's binary search: by UTF-8 bytes, unsigned. */
    public static int compareNames(String a, String b) {
        return Arrays.compareUnsigned(a.getBytes(UTF_8), b.getBytes(UTF_8));
    }

    /** The position of the first name that is before its predecessor; -1 if they are sorted. */
    public static int firstUnsorted(List<String> names) {
        for (int i = 1; i < names.size(); i++) {
            if (compareNames(names.get(i - 1), names.get(i)) > 0) {
                return i;
            }
        }
        return -1;
    }
}
