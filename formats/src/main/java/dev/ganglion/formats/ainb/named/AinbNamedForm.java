package dev.ganglion.formats.ainb.named;

import dev.ganglion.core.Context;
import dev.ganglion.core.declare.DeclaredForm;
import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.declare.Unchanged;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Binding;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.ParameterValue;
import dev.ganglion.formats.ainb.binary.ClassCases;
import dev.ganglion.formats.ainb.classes.Completion;
import dev.ganglion.formats.ainb.text.StorableText;
import dev.ganglion.formats.hints.HintLines;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The named form of AINB files. */
public final class AinbNamedForm implements DeclaredForm<Ainb> {
    static final int VERSION = 1;

    private static final class Described {
        static final Schema SCHEMA = FileKeys.schema();
    }

    /** Whether two files differ in layout at most, which is all that the named form leaves to its hints. */
    public static boolean sameMeaning(Ainb a, Ainb b) {
        return a.equals(b)
                || (!differPlainly(a.nodes(), b.nodes()) && meaning(a).equals(meaning(b)));
    }

    /** Most edits add a node or change a number, which shows without the cost of the named form. */
    private static boolean differPlainly(List<Node> a, List<Node> b) {
        return a.size() != b.size()
                || IntStream.range(0, a.size())
                        .anyMatch(i -> !a.get(i).equals(b.get(i))
                                && !numbers(a.get(i)).equals(numbers(b.get(i)))
                                && numbers(a.get(i)).size() == numbers(b.get(i)).size());
    }

    private static List<Float> numbers(Node node) {
        return node.properties().stream()
                .filter(property ->
                        property.binding() instanceof Binding.None && property.value() instanceof ParameterValue.Real)
                .map(property -> ((ParameterValue.Real) property.value()).value())
                .sorted()
                .toList();
    }

    /** The tree, with the blackboard's entries in an order of their own. */
    private static Mapping meaning(Ainb file) {
        Mapping tree = FileKeys.write(file, true).tree();
        List<Mapping.Entry> entries =
                new ArrayList<>(Trees.table(tree, Named.BLACKBOARD).entries());
        entries.sort(Comparator.comparing(Mapping.Entry::name));
        return tree.without(Named.BLACKBOARD).with(Named.BLACKBOARD, Mapping.of(entries));
    }

    @Override
    public Named toNamed(Ainb model, Context context) {
        return FileKeys.write(model, context.plain());
    }

    @Override
    public Ainb fromNamed(Named named, @Nullable Ainb earlier, Context context) {
        named.version(VERSION);
        StorableText.require(named.tree());
        List<String> hints = named.hints().isEmpty() && earlier != null
                ? FileKeys.write(earlier, false).hints()
                : named.hints();
        return ClassCases.upgraded(
                FileKeys.read(Completion.of(named.tree(), context), hints, Unchanged.nothing(), context));
    }

    @Override
    public Edited<Ainb> edited(Named edited, Named written, Ainb earlier, Context context) {
        Unchanged<Node> unchanged = FileKeys.unchanged(written, earlier, edited);
        if (unchanged.isNothing() || context.plain()) {
            return DeclaredForm.super.edited(edited, written, earlier, context);
        }
        StorableText.require(edited.tree().with(Named.NODES, unchanged.others()));
        Ainb model = ClassCases.upgraded(FileKeys.read(edited.tree(), edited.hints(), unchanged, context));
        return new Edited<>(model, other -> FileKeys.write(model, unchanged, false));
    }

    @Override
    public Schema schema() {
        return Described.SCHEMA;
    }

    @Override
    public List<Template> templates(Ainb model, Context context) {
        return Editing.templates(model);
    }

    @Override
    public Mapping connect(Mapping tree, String parent, String child) {
        return Editing.connect(tree, parent, child);
    }

    @Override
    public Mapping followRename(Mapping tree, List<String> path, String key) {
        return Renames.follow(tree, schema(), path, key);
    }

    @Override
    public Mapping belongings(Mapping tree, Mapping nodes) {
        return ModuleTable.calledBy(nodes, tree);
    }

    @Override
    public List<String> hintsOfCopies(List<String> hints, Map<String, String> keys) {
        return HintLines.ofCopies(hints, keys);
    }

    @Override
    public List<Port> ports(Mapping node) {
        return Ports.of(node);
    }

    @Override
    public Mapping implied(Mapping node) {
        return Ports.implied(node);
    }

    @Override
    public TextNode withSource(TextNode input, String node, String output) {
        return Ports.withSource(input, node, output);
    }

    @Override
    public List<Template> classNodes(Mapping tree, String name) {
        return List.of(new Template(
                name,
                false,
                Mapping.builder()
                        .put(name.endsWith(".module") ? "module" : "class", name)
                        .build()));
    }

    @Override
    public List<Blank> blanks() {
        return List.of(
                new Blank("AI (AINB)", ".root.ainb", "name: NAME.root, category: AI"),
                new Blank("AI module (AINB)", ".module.ainb", "name: NAME.module, category: AI"));
    }

    @Override
    public boolean onlySupplies(Mapping node) {
        NodeType type = NodeKeys.typeOf(Fields.of(node, "a node"));
        return type == NodeType.EXPRESSION
                || type.isModuleInput()
                || type.isModuleOutput()
                || Trees.text(node, "class").matches("(Seq)?Query.*");
    }
}
