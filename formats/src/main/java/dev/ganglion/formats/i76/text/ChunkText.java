package dev.ganglion.formats.i76.text;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.Context;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.i76.Chunk;
import dev.ganglion.formats.i76.Container;
import dev.ganglion.formats.i76.binary.MissionWriter;
import dev.ganglion.formats.i76.binary.Part;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The {@code chunks} and {@code trailing} bytes of a mission's text, which only an unusual file has. */
final class ChunkText {
    private static final String SLACK = "slack";
    private static final String COUNTED = "seven-zero-counts";

    private ChunkText() {}

    static void write(Container container, Mapping.Builder out, Hints hints) {
        if (!container.chunks().equals(Container.USUAL.chunks())) {
            out.put("chunks", write("", container.chunks()));
        }
        out.putUnlessEmpty("trailing", Values.hex(container.trailing()));
        if (container.countsEmptyScript()) {
            hints.add(COUNTED, hint -> hint);
        }
        container
                .slack()
                .forEach((name, bytes) ->
                        hints.add(SLACK, hint -> hint.put("after", name).put("bytes", Values.hex(bytes))));
    }

    private static Sequence write(String parent, List<Chunk> chunks) {
        return Sequence.of(chunks, chunk -> {
            String tag = Part.spell(chunk.tag());
            Mapping.Builder out = Mapping.builder().put("tag", tag);
            if (chunk instanceof Chunk.Group group) {
                out.put("chunks", write(tag, group.children()));
            } else if (chunk instanceof Chunk.Content content) {
                Values.putUnless(Chunk.Content.REST, out, "count", content.count())
                        .putUnlessEmpty("extra", Values.hex(content.extra()));
            } else if (chunk instanceof Chunk.Raw raw
                    && !(raw.payload().isEmpty() && Part.of(parent, raw.tag()) == null)) {
                out.put("bytes", Values.hex(raw.payload()));
            }
            Mapping fields = out.build();
            return fields.entries().size() == 1 ? Scalar.of(tag) : fields;
        });
    }

    static Container read(Fields root, Hints hints, Context context) {
        List<Chunk> chunks = Container.USUAL.chunks();
        if (root.has("chunks")) {
            chunks = root.list("chunks", node -> chunk("", node));
            context.mark(root.get("chunks").place(), "chunks");
            MissionWriter.requireSound(chunks, root.get("chunks").place());
        }
        Map<String, Bytes> slack = new LinkedHashMap<>();
        hints.each(
                SLACK,
                hint -> slack.put(
                        hint.get("after").asString(), hint.get("bytes").asBytes()));
        return new Container(
                chunks, Values.bytes(root, "trailing"), hints.names(COUNTED).isPresent(), slack);
    }

    private static Chunk chunk(String parent, TextNode node) {
        Fields fields = Fields.of(
                node instanceof Scalar ? Mapping.builder().put("tag", node).build() : node, "a chunk");
        String spelt = fields.get("tag").asString();
        String tag = spelt.length() == 3 ? spelt + "\0" : spelt;
        Part part = Part.of(parent, tag);
        Chunk chunk;
        if (parent.isEmpty() && fields.has("chunks")) {
            chunk = new Chunk.Group(tag, fields.list("chunks", child -> chunk(tag, child)));
        } else if (fields.has("bytes") || part == null) {
            chunk = new Chunk.Raw(tag, Values.bytes(fields, "bytes"));
        } else if (part.isList()) {
            chunk = new Chunk.Content(
                    tag, fields.integer("count", 0, Integer.MAX_VALUE, Chunk.Content.REST), Bytes.EMPTY);
        } else {
            chunk = new Chunk.Content(tag, Chunk.Content.REST, Values.bytes(fields, "extra"));
        }
        fields.refuseOthers();
        return chunk;
    }
}
