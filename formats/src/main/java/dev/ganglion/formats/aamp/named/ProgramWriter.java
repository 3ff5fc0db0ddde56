package dev.ganglion.formats.aamp.named;

import dev.ganglion.core.KeyNames;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.aamp.Parameter;
import dev.ganglion.formats.aamp.ParameterList;
import dev.ganglion.formats.aamp.ParameterValue;
import dev.ganglion.formats.aamp.schema.Keys;
import dev.ganglion.formats.aamp.schema.Program;
import dev.ganglion.formats.aamp.schema.Trees;
import dev.ganglion.formats.aamp.schema.UsualTypes;
import dev.ganglion.formats.aamp.text.Repeats;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;

/** Writes an AI program as a graph. */
final class ProgramWriter {
    private final Program program;
    private final TreeWriter trees;

    private ProgramWriter(Program program, TreeWriter trees) {
        this.program = program;
        this.trees = trees;
    }

    static String word(Program.Kind kind) {
        return kind.list().toLowerCase(Locale.ROOT);
    }

    /** Whether each entry has what a node needs. Any other program is shown as a plain tree. */
    static boolean suits(ParameterList root) {
        for (Program.Kind kind : Program.Kind.values()) {
            int list = KeyNames.hash(kind.list());
            if (!Trees.objects(root, list).isEmpty()) {
                return false;
            }
            for (ParameterList entry : Trees.lists(root, list)) {
                List<Parameter> definition = Trees.parameters(entry, Keys.DEF);
                if (!isString(definition, Keys.CLASS_NAME)
                        || (kind.isState() && !isString(definition, Keys.NAME))
                        || Repeats.firstPositions(definition, Parameter::key).length > 0) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean isString(List<Parameter> parameters, int key) {
        return Trees.value(parameters, key) instanceof ParameterValue.Str;
    }

    static void write(Program program, TreeWriter trees, Mapping.Builder tree) {
        ProgramWriter writer = new ProgramWriter(program, trees);
        ParameterList root = program.tree();
        tree.put("demos", writer.states(program.demos()));
        if (root.object(Keys.DEMO_BEHAVIOR_IDX).isPresent()) {
            tree.put("demo-behaviors", links(program.demoBehaviors(), program.behaviors()));
        }
        Mapping.Builder nodes = Mapping.builder();
        program.entries().forEach(entry -> nodes.put(entry.id(), writer.node(entry)));
        tree.put(Named.NODES, nodes.build());
        trees.members(
                Parts.rest(
                        root,
                        List.of(Keys.DEMO_AI_ACTION_IDX, Keys.DEMO_BEHAVIOR_IDX),
                        List.of(Keys.AI, Keys.ACTION, Keys.BEHAVIOR, Keys.QUERY)),
                tree);
    }

    private Mapping node(Program.Entry entry) {
        Mapping.Builder node = Mapping.builder().put("kind", word(entry.kind()));
        definition(entry, node);
        List<Integer> shown = new ArrayList<>(List.of(Keys.DEF, Keys.S_INST));
        if (entry.kind() == Program.Kind.AI) {
            shown.add(Keys.CHILD_IDX);
            node.put("children", states(entry.children()));
        }
        if (entry.kind().isState() && entry.list().object(Keys.BEHAVIOR_IDX).isPresent()) {
            shown.add(Keys.BEHAVIOR_IDX);
            node.put("behaviors", links(entry.behaviors(), program.behaviors()));
        }
        if (entry.list().object(Keys.S_INST).isPresent()) {
            node.put("settings", trees.parameters(entry.settings(), UsualTypes.NONE));
        }
        trees.members(Parts.rest(entry.list(), shown, List.of()), node);
        return node.build();
    }

    private void definition(Program.Entry entry, Mapping.Builder node) {
        List<Parameter> definition = Trees.parameters(entry.list(), Keys.DEF);
        IntFunction<TextNode> field = key -> {
            ParameterValue value = Trees.value(definition, key);
            return value == null ? Scalar.NULL : TreeWriter.value(value, UsualTypes.DEFINITION.of(key));
        };
        node.put("class", field.apply(Keys.CLASS_NAME));
        List<Integer> shown = List.of(Keys.CLASS_NAME);
        if (entry.kind().isState()) {
            shown = List.of(Keys.CLASS_NAME, Keys.NAME, Keys.GROUP_NAME);
            node.put("name", field.apply(Keys.NAME)).putUnlessEmpty("group", field.apply(Keys.GROUP_NAME));
        }
        node.putUnlessEmpty(
                "def", trees.parameters(Parts.without(definition, Parameter::key, shown), UsualTypes.DEFINITION));
    }

    private Sequence states(List<Parameter> references) {
        trees.order()
                .note(references.stream()
                        .map(reference -> Trees.target(reference, program.states()))
                        .map(target -> target == null ? "" : target.name())
                        .toList());
        return links(references, program.states());
    }

    private static Sequence links(List<Parameter> references, List<Program.Entry> targets) {
        return Sequence.of(references, reference -> {
            Program.Entry target = Trees.target(reference, targets);
            return target == null ? Scalar.NULL : Scalar.of(target.id());
        });
    }
}
