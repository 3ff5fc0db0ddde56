package dev.ganglion.core;

import dev.ganglion.core.named.Named;
import dev.ganglion.core.text.Text;

/** A logic file that was read in whichever form it had. */
public record Reading<M>(M model, Form form) {
    /** Reads a binary, a text or a named file of a known format. An error names the context's location. */
    public static <M> Reading<M> of(Format<M> format, byte[] bytes, Context context) {
        try {
            if (format.identify(bytes).isPresent() || !Text.looksLikeText(bytes)) {
                Limits.check(bytes.length, Limits.BINARY, "bytes in one logic file", Place.NOWHERE);
                return new Reading<>(format.read(bytes, context), Form.BINARY);
            }
            return of(format, Text.decode(bytes), context);
        } catch (GanglionException e) {
            throw e.in(context.location());
        }
    }

    /** Reads a text or a named file of a known format. An error names the context's location. */
    public static <M> Reading<M> of(Format<M> format, Text text, Context context) {
        try {
            if (!Named.recognises(text)) {
                return new Reading<>(format.fromText(text, context), Form.TEXT);
            }
            Named named = Named.parse(text);
            if (!named.format().equals(format.name()) || format.named().isEmpty()) {
                throw named.tree()
                        .error("expected a file of the format " + format.name() + ", found " + named.format());
            }
            return new Reading<>(format.named().get().fromNamed(named, null, context), Form.NAMED);
        } catch (GanglionException e) {
            throw e.in(context.location());
        }
    }

    /** The model of a neighbouring file. Its warnings are dropped, being no business of the file that asked. */
    public static <M> M neighbour(Format<M> format, Resolver.Resource resource, Context asker) {
        return of(format, resource.bytes(), asker.forFile(resource)).model();
    }
}
