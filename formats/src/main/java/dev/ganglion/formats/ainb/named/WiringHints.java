package dev.ganglion.formats.ainb.named;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.declare.NodeLabels;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.Output;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.binary.PlugRecords;
import dev.ganglion.formats.ainb.meaning.DataLinks;
import dev.ganglion.formats.ainb.text.LayoutHints;
import dev.ganglion.formats.hints.HintLines;
import dev.ganglion.formats.hints.Hints;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/**
 * How a node's query list, data plugs and marks on outputs differ from the derived ones. Each part is applied only as
 * far as it still agrees with the inputs.
 */
final class WiringHints {
    private final Ainb file;
    private final DataLinks links;
    private final NodeLabels labels;

    WiringHints(Ainb file, NodeLabels labels) {
        this.file = file;
        this.links = new DataLinks(file);
        this.labels = labels;
    }

    List<Integer> queries(int node) {
        return links.queries(file.nodes().get(node));
    }

    /** The derived data plugs, with those that the tree spells out in their place. */
    private List<Plug.Data> usualPlugs(int index) {
        List<Plug.Data> stated = new ArrayList<>(file.nodes().get(index).plugs(Plug.Data.class));
        stated.removeIf(plug -> plug.extra().isEmpty());
        Set<String> names = stated.stream().map(DataLinks::nameOf).collect(Collectors.toSet());
        List<Plug.Data> plugs = new ArrayList<>(links.plugs(index));
        plugs.removeIf(plug -> names.contains(DataLinks.nameOf(plug)));
        stated.forEach(plug -> plugs.add(new Plug.Data(plug.group(), plug.node(), plug.name(), null, plug.extra())));
        plugs.sort(Comparator.comparing(Plug::group));
        return plugs;
    }

    /** Adds the hints for a node, whose query list would be {@code queries} without them. */
    void add(Mapping.Builder hint, int index, List<Integer> queries) {
        Node node = file.nodes().get(index);
        if (!queries.equals(node.queries())) {
            hint.put("queries", Sequence.of(node.queries(), this::reference));
        }
        List<Plug.Data> usual = usualPlugs(index);
        List<Plug.Data> stored = node.plugs(Plug.Data.class);
        if (!usual.equals(stored)) {
            hint.putUnlessEmpty("plugs", Sequence.of(stored, plug -> plug(index, plug)));
            Set<String> names = stored.stream().map(DataLinks::nameOf).collect(Collectors.toSet());
            List<String> skipped = usual.stream()
                    .map(DataLinks::nameOf)
                    .filter(name -> !names.contains(name))
                    .toList();
            hint.putUnlessEmpty("no plugs", Sequence.of(skipped, Scalar::of));
        }
        Mapping.Builder marks = Mapping.builder();
        for (int i = 0; i < node.outputs().size(); i++) {
            int readers = links.readers(index, i).size();
            if (node.outputs().get(i).isRead() != (readers > 0)) {
                marks.put(Integer.toString(i), readers);
            }
        }
        hint.putUnlessEmpty("marks", marks.build());
    }

    private TextNode reference(int index) {
        return file.node(index).isPresent() ? labels.write(index) : Scalar.of(index);
    }

    private TextNode plug(int index, Plug.Data plug) {
        List<TextNode> parts = new ArrayList<>(List.of(Scalar.of(DataLinks.nameOf(plug)), reference(plug.node())));
        Mapping.Builder more = Mapping.builder();
        if (!links.backs(index, plug)) {
            more.put("stray", true);
        }
        if (!plug.extra().isEmpty()) {
            more.put("extra", plug.extra().toString());
        }
        if (plug.echo() != null) {
            more.put("echo", LayoutHints.echo(plug.echo())).put("for", LayoutHints.echo(usualEcho(index, plug)));
        }
        if (!more.build().entries().isEmpty()) {
            parts.add(more.build());
        }
        return Sequence.of(parts);
    }

    private Plug.Echo usualEcho(int index, Plug.Data plug) {
        Node node = file.nodes().get(index);
        return PlugRecords.usualEcho(node.type(), node.inputs(), plug.group(), plug.name());
    }

    /** Completes a node that was read, whose query list is {@code queries} unless a hint orders it otherwise. */
    Node complete(int index, List<Integer> queries, HintLines hints) {
        Node node = file.nodes().get(index);
        String label = labels.all().get(index);
        ToIntFunction<TextNode> resolve = reference -> reference instanceof Scalar scalar && scalar.quoted()
                ? labels.find(scalar.text(), Integer.MIN_VALUE)
                : reference.asInt();
        List<Integer> hinted = hints.ofNode(label, queries, hint -> hint.list("queries", resolve::applyAsInt));
        List<Plug.Data> usual = usualPlugs(index);
        List<Plug> plugs = new ArrayList<>(node.plugs());
        plugs.removeIf(Plug.Data.class::isInstance);
        plugs.addAll(hints.ofNode(label, usual, hint -> plugs(index, hint, usual, resolve)));
        List<Output> marked = links.marked(index);
        return node.toBuilder()
                .queries(new HashSet<>(hinted).equals(new HashSet<>(queries)) ? hinted : queries)
                .plugs(plugs)
                .outputs(hints.ofNode(label, marked, hint -> marks(index, hint, marked)))
                .build();
    }

    private List<Plug.Data> plugs(int index, Fields hint, List<Plug.Data> usual, ToIntFunction<TextNode> resolve) {
        List<Plug.Data> plugs = new ArrayList<>();
        Set<String> settled = new HashSet<>(hint.list("no plugs", TextNode::asString));
        List<Plug.Data> stated = new ArrayList<>(usual);
        stated.removeIf(plug -> plug.extra().isEmpty());

        for (TextNode item : hint.list("plugs")) {
            List<TextNode> parts = item.asList().size() == 3 ? item.asList() : Hints.tuple(item, 2);
            Fields more = Fields.of(parts.size() == 3 ? parts.get(2) : Mapping.EMPTY, "a hint");
            Plug.Data plug = plug(parts.get(0), resolve.applyAsInt(parts.get(1)), more);
            boolean stray = more.bool("stray", false) && plug.node() != Integer.MIN_VALUE;
            boolean holds = plug.extra().isEmpty() ? stray || links.backs(index, plug) : stated.remove(plug);
            if (holds) {
                boolean echoes =
                        more.has("echo") && LayoutHints.echo(more.get("for")).equals(usualEcho(index, plug));
                Plug.Echo echo = echoes ? LayoutHints.echo(more.get("echo")) : null;
                plugs.add(new Plug.Data(plug.group(), plug.node(), plug.name(), echo, plug.extra()));
                settled.add(DataLinks.nameOf(plug));
            }
        }
        usual.stream()
                .filter(plug -> plug.extra().isEmpty() && !settled.contains(DataLinks.nameOf(plug)))
                .forEach(plugs::add);
        plugs.addAll(stated);
        return plugs;
    }

    private static Plug.Data plug(TextNode name, int node, Fields more) {
        String text = name.asString();
        if (text.length() < 2 || text.charAt(0) < '0' || text.charAt(0) > '9') {
            throw name.expected("a group and a name");
        }
        Bytes extra = more.optional("extra").map(TextNode::asBytes).orElse(Bytes.EMPTY);
        return new Plug.Data(Plug.Group.values()[text.charAt(0) - '0'], node, text.substring(2), null, extra);
    }

    /** A mark that contradicts the inputs stays while the output has as many readers as it had. */
    private List<Output> marks(int index, Fields hint, List<Output> marked) {
        List<Output> outputs = new ArrayList<>(marked);
        for (Mapping.Entry entry : hint.table("marks")) {
            int position = Scalar.plain(entry.name()).asInt(0, outputs.size() - 1);
            if (entry.value().asInt() == links.readers(index, position).size()) {
                outputs.set(
                        position,
                        marked.get(position).withRead(!marked.get(position).isRead()));
            }
        }
        return outputs;
    }
}
