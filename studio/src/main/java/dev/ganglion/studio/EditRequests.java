package dev.ganglion.studio;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.Edit;
import dev.ganglion.toolkit.edit.Revision;
import dev.ganglion.toolkit.tree.LinkSite;
import dev.ganglion.toolkit.tree.NamedTrees;
import java.util.List;
import java.util.stream.Stream;

/** Reads the page's request as a typed edit. */
final class EditRequests {
    private EditRequests() {}

    static Edit read(Fields request, Revision now) {
        Mapping tree = now.named().tree();
        Part at = partAt(tree, request.list("at", TextNode::asInt));
        String node = request.string("node", "");
        String text = request.string("text", "");
        return switch (request.get("op").asString()) {
            case "connect" ->
                new Edit.Connect(Named.NODES + "/" + node, request.get("to").asString());
            case "disconnect" ->
                new Edit.Disconnect(request.optional("link")
                        .map(TextNode::asString)
                        .orElseGet(() -> onlyLink(now, node, request.get("to").asString())));
            case "delete" -> new Edit.Remove(Named.NODES + "/" + node);
            case "value" ->
                typed(at, NamedTrees.schemaAt(tree, now.schema(), at.keys).resolve(at.value), text);
            case "set" -> new Edit.Set(request.get("path").asString(), yaml(text));
            case "yaml" -> new Edit.Set(at.path(), yaml(text));
            case "rename" -> new Edit.Rename(at.path(), text);
            case "remove" -> new Edit.Remove(at.path());
            case "move" ->
                new Edit.Reorder(at.path(), (int) Math.max(
                        0,
                        Math.min(
                                at.among - 1,
                                (long) at.position + request.get("by").asInt())));
            case "insert" ->
                new Edit.Add(
                        at.inner(
                                at.value instanceof Mapping
                                        ? request.string("key", "")
                                        : Integer.toString(at.value.asList().size())),
                        yaml(text));
            default -> throw request.get("op").expected("an edit");
        };
    }

    static TextNode yaml(String text) {
        return Text.of("value: " + text).tree().asMapping().entries().get(0).value();
    }

    /** What is typed into the box of a text is that text, whatever YAML would make of it. */
    private static Edit typed(Part at, Schema schema, String text) {
        if (schema instanceof Schema.Link) {
            return text.isBlank() ? new Edit.Disconnect(at.path()) : new Edit.Set(at.path(), Scalar.of(text));
        }
        boolean isText = at.value instanceof Scalar old && old.type() == Scalar.Type.STRING;
        return new Edit.Set(at.path(), isText ? Scalar.of(text) : Scalar.plain(text.strip()));
    }

    private static String onlyLink(Revision now, String from, String to) {
        List<String> links = LinkSite.all(now.named().tree(), now.schema()).stream()
                .filter(link -> link.owner().equals(from) && link.target().equals(to))
                .map(LinkSite::toString)
                .toList();
        if (links.size() != 1) {
            throw GanglionException.usage(
                    links.isEmpty()
                            ? from + " has no link to " + to
                            : from + " has several links to " + to + "; name one: " + String.join(", ", links));
        }
        return links.get(0);
    }

    /** A value with the keys that lead to it, and its position among its neighbours. */
    private record Part(List<String> keys, TextNode value, int position, int among) {
        String path() {
            return String.join("/", keys);
        }

        String inner(String key) {
            return keys.isEmpty() ? key : path() + "/" + key;
        }
    }

    /** The page gives a position at each level. */
    private static Part partAt(Mapping tree, List<Integer> positions) {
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
