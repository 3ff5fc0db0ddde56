package dev.ganglion.studio;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.declare.DeclaredForm;
import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.game.Charting;
import dev.ganglion.core.graph.Link;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.Shape.LeafType;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.Edit;
import dev.ganglion.toolkit.edit.Revision;
import dev.ganglion.toolkit.edit.Wiring;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.tree.NamedTrees;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Reads the page's request as a typed edit. */
final class EditRequests {
    private EditRequests() {}

    static List<Edit> read(Fields request, Revision now) {
        Mapping tree = now.named().tree();
        String node = request.string("node", "");
        String text = request.string("text", "");
        String op = request.get("op").asString();
        return switch (op) {
            case "connect" ->
                now.wiring()
                        .stating(now.wiring()
                                .connection(
                                        node,
                                        request.string("path", Named.NODES + "/" + node),
                                        request.get("to").asString()));
            case "disconnect" -> List.of(new Edit.Disconnect(request.get("link").asString()));
            case "delete" -> request.list("nodes", id -> new Edit.Remove(Named.NODES + "/" + id.asString()));
            case "start" -> now.wiring().start(text, node);
            case "set" -> List.of(new Edit.Set(request.get("path").asString(), yaml(text)));
            case "variable" ->
                List.of(new Edit.Add(Named.BLACKBOARD + "/" + request.get("key").asString(), yaml(text)));
            case "mark-move", "mark-resize", "mark-add", "mark-remove" -> charted(op, request, now.logic(), tree);
            default -> now.wiring().stating(field(op, request, partAt(tree, request.list("at", TextNode::asInt)), now));
        };
    }

    private static Edit field(String op, Fields request, Part at, Revision now) {
        String text = request.string("text", "");
        // These lead on from the part, to a field that it leaves out.
        List<String> keys = request.list("keys", TextNode::asString);
        Schema schema = NamedTrees.schemaAt(now.named().tree(), now.schema(), at.keys);
        TextNode value = at.value;
        List<String> path = new ArrayList<>(at.keys);
        for (String key : keys) {
            path.add(key);
            Schema holder = schema.resolve(value instanceof Mapping ? value : Mapping.EMPTY);
            Schema.Field field = holder instanceof Schema.Struct struct ? struct.field(key) : null;
            schema = field != null ? field.schema() : holder instanceof Schema.Table ? holder.inner(key) : Schema.ANY;
            value = now.wiring().implied(path).orElse(field == null ? Scalar.NULL : FieldsJson.usual(field));
        }
        Part part = new Part(path, value, at.position, at.among);
        return switch (op) {
            case "value" -> typed(part, schema, text);
            case "yaml" -> new Edit.Set(part.path(), yaml(text));
            case "supply" -> {
                Mapping whole = NamedTrees.without(
                        schema.lengthened(value).asMapping(), schema, Schema.Role.SUPPLY, Schema.Role.PORT);
                String key = request.string("key", "");
                yield new Edit.Set(part.path(), key.isEmpty() ? whole : whole.with(key, Scalar.of(text)));
            }
            case "rename" -> new Edit.Rename(part.path(), text);
            case "remove" -> new Edit.Remove(part.path());
            case "move" ->
                new Edit.Reorder(part.path(), (int) Math.max(
                        0,
                        Math.min(
                                at.among - 1,
                                (long) at.position + request.get("by").asInt())));
            case "insert" ->
                new Edit.Add(
                        value instanceof Sequence list
                                ? part.inner(Integer.toString(list.items().size()))
                                : part.inner(request.string("key", "")),
                        request.bool("literal", false) ? Scalar.of(text) : yaml(text));
            default -> throw request.get("op").expected("an edit");
        };
    }

    private static <M> List<Edit> charted(String op, Fields request, Logic<M> logic, Mapping tree) {
        Charting<M> charting = Charting.of(logic.format()).orElseThrow(() -> logic.lacks("map"));
        String mark = request.string("mark", "");
        List<Charting.Change> changes = switch (op) {
            case "mark-move" -> charting.moved(logic.model(), tree, mark, request.f32("x", 0), request.f32("z", 0));
            case "mark-resize" ->
                charting.resized(logic.model(), tree, mark, request.get("reach").asInt());
            case "mark-add" ->
                charting.added(tree, request.get("sort").asString(), request.f32("x", 0), request.f32("z", 0), mark);
            default -> charting.removed(logic.model(), tree, mark);
        };
        return changes.stream()
                .<Edit>map(change -> change.value() == null
                        ? new Edit.Remove(change.path())
                        : change.isNew()
                                ? new Edit.Add(change.path(), change.value())
                                : new Edit.Set(change.path(), change.value()))
                .toList();
    }

    /** The edit that wires a new node to a pin; none if the node does not fit there. */
    static List<Edit> links(Revision now, Mapping added, Fields pin, String label) {
        String type = pin.string("type", "");
        String node = pin.string("node", "");
        boolean takes = pin.bool("takes", false);
        List<DeclaredForm.Port> ports = now.logic().namedForm().ports(added);
        if (!type.equals(Link.Port.FLOW)) {
            return ports.stream()
                    .filter(port -> port.output() == takes && port.type().equals(type))
                    .limit(1)
                    .map(port -> takes
                            ? now.wiring().connection(node, pin.string("path", ""), label + "/" + port.name())
                            : new Edit.Connect(Named.NODES + "/" + label + "/" + port.path(), pin.string("target", "")))
                    .flatMap(edit -> now.wiring().stating(edit).stream())
                    .toList();
        }
        Mapping other = now.wiring().node(node).orElse(Mapping.EMPTY);
        if (takes) {
            return now.wiring().takes(added, other)
                    ? List.of(new Edit.Connect(Named.NODES + "/" + label, node))
                    : List.of();
        }
        boolean fits = !now.logic().namedForm().onlySupplies(added)
                && (!pin.string("id", "").equals(Wiring.FURTHER) || now.wiring().takes(other, added));
        return fits ? List.of(new Edit.Connect(pin.string("path", ""), label)) : List.of();
    }

    static TextNode yaml(String text) {
        return Text.of("value: " + text).tree().asMapping().entries().get(0).value();
    }

    /** What is typed into the box of a text is that text, whatever YAML would make of it. */
    private static Edit typed(Part at, Schema whole, String text) {
        boolean isLong = at.value instanceof Mapping && !whole.shortKey().isEmpty();
        TextNode old = isLong ? at.value.asMapping().get(whole.shortKey()).orElse(Scalar.NULL) : at.value;
        Schema schema = whole.resolve(old instanceof Mapping ? Scalar.NULL : old);
        if (schema instanceof Schema.Link) {
            return text.isBlank() ? new Edit.Disconnect(at.path()) : new Edit.Set(at.path(), Scalar.of(text));
        }
        boolean isText = old instanceof Scalar scalar
                && (scalar.type() == Scalar.Type.STRING
                        || (scalar.isNull() && schema instanceof Schema.Leaf leaf && leaf.type() == LeafType.TEXT));
        String number = text.strip().replaceFirst("^(-?)\\.(?=\\d+$)", "$10.");
        return new Edit.Set(
                at.path(), isText ? Scalar.of(text) : old instanceof Sequence ? yaml(text) : Scalar.plain(number));
    }

    /** A value with the keys that lead to it, and its position among its neighbours. */
    record Part(List<String> keys, TextNode value, int position, int among) {
        String path() {
            return String.join("/", keys);
        }

        String inner(String key) {
            return keys.isEmpty() ? key : path() + "/" + key;
        }
    }

    /** The page gives a position at each level. */
    static Part partAt(Mapping tree, List<Integer> positions) {
        Part at = new Part(List.of(), tree, 0, 1);
        for (int position : positions) {
            List<Mapping.Entry> parts = Trees.parts(at.value);
            if (position < 0 || position >= parts.size()) {
                throw GanglionException.usage("that part of the file is no longer there");
            }
            String key = parts.get(position).name();
            if (parts.stream().filter(part -> part.name().equals(key)).count() > 1) {
                throw GanglionException.usage("'" + key + "' is there more than once; change it in the text");
            }
            at = new Part(
                    Stream.concat(at.keys.stream(), Stream.of(key)).toList(),
                    parts.get(position).value(),
                    position,
                    parts.size());
        }
        return at;
    }
}
