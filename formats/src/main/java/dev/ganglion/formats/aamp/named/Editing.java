package dev.ganglion.formats.aamp.named;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.NamedForm;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.aamp.schema.Element;
import dev.ganglion.formats.aamp.schema.ElementType;
import dev.ganglion.formats.aamp.schema.Program;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What an editor needs to add nodes and links. */
final class Editing {
    private Editing() {}

    private static boolean is(Mapping tree, String kind) {
        return tree.get(AampNamedForm.KIND).equals(Optional.of(Scalar.of(kind)));
    }

    static List<NamedForm.Template> templates(Mapping tree) {
        if (is(tree, AampNamedForm.SEQUENCE)) {
            return ElementType.ALL.stream().map(Editing::template).toList();
        }
        Map<List<Object>, NamedForm.Template> classes = new LinkedHashMap<>();
        for (Mapping.Entry entry : Fields.of(tree, "the file").table(Named.NODES)) {
            Fields node = Fields.of(entry.value(), "a node");
            Program.Kind kind = ProgramKeys.kindOf(node);
            String name = node.get("class").asString();
            Mapping bare = node.mapping().without("behaviors").without("group");
            classes.putIfAbsent(
                    List.of(kind, name),
                    new NamedForm.Template(
                            name, false, kind == Program.Kind.AI ? bare.with("children", Sequence.EMPTY) : bare));
        }
        return List.copyOf(classes.values());
    }

    private static NamedForm.Template template(ElementType type) {
        Mapping.Builder node = Mapping.builder().put("class", type.name());
        if (type.kind() == ElementType.Kind.CLIP) {
            node.put("clip", "NewClip");
        } else if (type.isBoolSelector()) {
            node.put(Extension.FLAG.field, 0);
        } else if (type.isBoneBlender()) {
            node.put(Extension.BONE.field, "NewBone");
        }
        return new NamedForm.Template(type.name(), true, node.build());
    }

    static Mapping connect(Mapping tree, String parent, String child) {
        Mapping nodes = tree.get(Named.NODES)
                .orElseThrow(() -> GanglionException.usage("this file has no nodes to link"))
                .asMapping();
        Fields from = node(nodes, parent);
        Fields to = node(nodes, child);
        Mapping linked = is(tree, AampNamedForm.SEQUENCE) ? branch(from, parent, child) : link(from, to, parent, child);
        return tree.with(Named.NODES, nodes.with(parent, linked));
    }

    private static Fields node(Mapping nodes, String id) {
        return Fields.of(
                nodes.get(id).orElseThrow(() -> GanglionException.usage(Spelling.unknown("node", id, nodes.keys()))),
                "a node");
    }

    private static Mapping link(Fields from, Fields to, String parent, String child) {
        Program.Kind parentKind = ProgramKeys.kindOf(from);
        Program.Kind childKind = ProgramKeys.kindOf(to);
        boolean behavior = childKind == Program.Kind.BEHAVIOR && parentKind.isState();
        if (!behavior && !(parentKind == Program.Kind.AI && childKind.isState())) {
            throw GanglionException.usage(
                    "only an AI has children, which are AIs or Actions, and only those have Behaviors; "
                            + parent + " is of the kind " + ProgramKeys.word(parentKind) + " and " + child
                            + " of the kind "
                            + ProgramKeys.word(childKind));
        }
        String field = behavior ? "behaviors" : "children";
        if (from.list(field).contains(Scalar.of(child))) {
            throw GanglionException.usage(child + " is already among the " + field + " of " + parent);
        }
        return from.mapping().with(field, Sequence.of(Parts.joined(from.list(field), List.of(Scalar.of(child)))));
    }

    private static Mapping branch(Fields from, String parent, String child) {
        ElementType type = SequenceKeys.typeOf(from);
        List<TextNode> branches = new ArrayList<>(from.list(SequenceKeys.BRANCHES));
        for (int i = 0; i < branches.size(); i++) {
            Mapping branch = Fields.lengthen(branches.get(i), SequenceKeys.NODE);
            if (branch.get(SequenceKeys.NODE).filter(TextNode::isNull).isPresent()) {
                branches.set(i, branch.with(SequenceKeys.NODE, Scalar.of(child)));
                return from.mapping().with(SequenceKeys.BRANCHES, Sequence.of(branches));
            }
        }
        if (!type.hasChildren() || (type.isBoolSelector() && branches.size() >= 2)) {
            throw GanglionException.usage(parent + " is a " + type.name() + ", which takes no "
                    + (type.hasChildren() ? "third child" : "children"));
        }
        if (!type.chooses()) {
            branches.add(Scalar.of(child));
            return from.mapping().with(SequenceKeys.BRANCHES, Sequence.of(branches));
        }
        Extension sort = Extension.LABELS.stream()
                .filter(label -> !labels(branches, label).isEmpty())
                .findFirst()
                .orElse(type.usesRanges() ? Extension.RANGES : Extension.CASES);
        List<TextNode> labels = labels(branches, sort);
        // The default case counts only in the last place.
        boolean beforeLast =
                !labels.isEmpty() && labels.get(labels.size() - 1).equals(Scalar.of(Element.DEFAULT_STRING));
        branches.add(
                branches.size() - (beforeLast ? 1 : 0),
                Mapping.builder()
                        .put(SequenceKeys.NODE, child)
                        .put(sort.field, newLabel(type, sort, labels))
                        .build());
        return from.mapping().with(SequenceKeys.BRANCHES, Sequence.of(branches));
    }

    private static List<TextNode> labels(List<TextNode> branches, Extension sort) {
        return branches.stream()
                .flatMap(
                        branch -> branch instanceof Mapping mapping ? mapping.get(sort.field).stream() : Stream.empty())
                .toList();
    }

    private static TextNode newLabel(ElementType type, Extension sort, List<TextNode> labels) {
        if (sort == Extension.RANGES) {
            List<TextNode> last =
                    labels.isEmpty() ? List.of() : labels.get(labels.size() - 1).asList();
            float start =
                    last.size() < 2 || last.get(1).isNull() ? 0 : last.get(1).asFloat();
            return Sequence.of(List.of(Scalar.of(start), Scalar.of(start + 1)));
        }
        if (type.isBoolSelector()) {
            return Scalar.of("");
        }
        Set<TextNode> taken = new HashSet<>(labels);
        return IntStream.iterate(0, i -> i + 1)
                .mapToObj(i -> sort == Extension.NUMBERS ? Scalar.of(i) : Scalar.of("Case" + (i + 1)))
                .filter(label -> !taken.contains(label))
                .findFirst()
                .orElseThrow();
    }
}
