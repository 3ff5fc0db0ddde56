package dev.ganglion.formats.i76.text;

import static dev.ganglion.core.declare.Codec.BYTES;
import static dev.ganglion.core.declare.Codec.TEXT;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.Context;
import dev.ganglion.core.declare.Codec;
import dev.ganglion.core.declare.Declaration;
import dev.ganglion.core.declare.Schema;
import dev.ganglion.formats.hints.HintLines;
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

    static Container declare(Declaration<Container> d, HintLines hints, Context context) {
        Codec<List<Chunk>> list = chunks("").described(Schema.ANY);
        List<Chunk> chunks = d.optional(
                "chunks",
                list,
                Container::chunks,
                Container.USUAL.chunks(),
                "The file's chunks, if they are not the usual ones");
        if (d.text().has("chunks") && d.isSound()) {
            context.mark(d.at("chunks").place(), "chunks");
            MissionWriter.requireSound(chunks, d.at("chunks").place());
        }
        Container model = d.model();
        if (model != null) {
            if (model.countsEmptyScript()) {
                hints.addKind(COUNTED, hint -> hint);
            }
            model.slack()
                    .forEach((name, bytes) ->
                            hints.addKind(SLACK, hint -> hint.put("after", name).put("bytes", BYTES.write(bytes))));
        }
        Map<String, Bytes> slack = new LinkedHashMap<>();
        hints.each(
                SLACK,
                hint -> slack.put(
                        hint.get("after").asString(), hint.get("bytes").asBytes()));
        Bytes trailing =
                d.optional("trailing", BYTES, Container::trailing, Bytes.EMPTY, "Bytes after the last chunk, in hex");
        return new Container(chunks, trailing, hints.ofKind(COUNTED, false, hint -> true), slack);
    }

    private static Codec<List<Chunk>> chunks(String parent) {
        return Codec.<Chunk>struct("a chunk", "tag", d -> chunk(d, parent)).list();
    }

    private static Chunk chunk(Declaration<Chunk> d, String parent) {
        String spelt = d.required("tag", TEXT, own -> Part.spell(own.tag()), "Its tag");
        String tag = spelt.length() == 3 ? spelt + "\0" : spelt;
        Part part = Part.of(parent, tag);
        List<Chunk> children = d.when(parent.isEmpty())
                .nullable(
                        "chunks",
                        chunks(tag),
                        own -> own instanceof Chunk.Group group ? group.children() : null,
                        "Those in it");
        Bytes raw = d.when(children == null)
                .nullable(
                        "bytes",
                        BYTES,
                        own -> own instanceof Chunk.Raw found
                                        && !(found.payload().isEmpty() && part == null)
                                ? found.payload()
                                : null,
                        "Its content");
        if (children != null || raw != null || part == null) {
            return children != null
                    ? new Chunk.Group(tag, children)
                    : new Chunk.Raw(tag, raw != null ? raw : Bytes.EMPTY);
        }
        int count = d.when(part.isList())
                .optional(
                        "count",
                        Codec.range(0, Integer.MAX_VALUE),
                        own -> ((Chunk.Content) own).count(),
                        Chunk.Content.REST,
                        "How many items it takes");
        return new Chunk.Content(
                tag, count, Values.extra(d.when(!part.isList()), own -> ((Chunk.Content) own).extra()));
    }
}
