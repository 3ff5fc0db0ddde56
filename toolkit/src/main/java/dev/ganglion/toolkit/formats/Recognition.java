package dev.ganglion.toolkit.formats;

import dev.ganglion.archive.Item;
import dev.ganglion.archive.Sarc;
import dev.ganglion.core.Form;
import dev.ganglion.core.Format;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.Text;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a file is, told by its content.
 *
 * @param version in the format's words; empty for a text, and for a damaged binary that only its name gives away
 * @param text the decoded text, if it decoded cleanly, so that it is not decoded again
 */
public record Recognition(
        Format<?> format,
        Form form,
        String version,
        @Nullable Text text) {
    /** Tells a logic file of any form. A large file of another kind is not read beyond its first bytes. */
    public static Optional<Recognition> of(Item item) {
        return of(item, "");
    }

    /** The same, where a text with no marker may also go by the name of its destination, or of what it is compared with. */
    public static Optional<Recognition> of(Item item, String partner) {
        byte[] head = item.head();
        for (Format<?> format : Formats.ALL) {
            Optional<String> version = format.identify(head);
            if (version.isPresent()) {
                return Optional.of(new Recognition(format, Form.BINARY, version.get(), null));
            }
        }
        if (Sarc.recognises(head)) {
            return Optional.empty();
        }
        String name = item.location().name();
        Form form = FileNames.formOf(name).orElse(Form.BINARY);
        boolean isText = Text.looksLikeText(head);
        // A name wins over content that only looks like another format's, as a BYML with the key 'Info' does.
        Optional<Recognition> byName = isText && form == Form.TEXT ? byName(name) : Optional.empty();
        if (byName.isPresent()) {
            return byName;
        }
        Optional<Recognition> byContent =
                isText && item.size() <= Limits.TEXT ? ofText(item.content()) : Optional.empty();
        String binaryName = FileNames.withoutZstd(FileNames.stem(name));
        return byContent
                .or(() -> Formats.ALL.stream()
                        .filter(format -> format.claims(binaryName))
                        .findFirst()
                        .map(format -> new Recognition(format, form, "", null)))
                .or(() -> isText ? byName(partner) : Optional.empty());
    }

    private static Optional<Recognition> byName(String name) {
        return Formats.ALL.stream()
                .filter(format -> format.namesText(FileNames.withoutZstd(FileNames.stem(name))))
                .findFirst()
                .map(format -> new Recognition(format, Form.TEXT, "", null));
    }

    /** Tells a text or a named file. */
    public static Optional<Recognition> ofText(byte[] content) {
        Text text = Text.decodeLeniently(content);
        Text clean = text.content().indexOf('\uFFFD') < 0 ? text : null;
        if (Named.recognises(text)) {
            Matcher name =
                    Pattern.compile("\\bformat[\"']?\\s*:\\s*[\"']?(\\w+)").matcher(text.content());
            while (name.find()) {
                Optional<Format<?>> format = Formats.named(name.group(1));
                if (format.isPresent()) {
                    return Optional.of(new Recognition(format.get(), Form.NAMED, "", clean));
                }
            }
        }
        return Formats.ALL.stream()
                .filter(format -> format.recognises(text))
                .findFirst()
                .map(format -> new Recognition(format, Form.TEXT, "", clean));
    }

    /** The error for a file that is none of ours. For JSON or YAML with a mistake, it is that mistake. */
    public static GanglionException refusal(Item item) {
        String location = item.location().toString();
        byte[] head = item.head();
        String expected = "expected a logic file (" + String.join(", ", Formats.names()) + "), found ";
        if (Sarc.recognises(head)) {
            return GanglionException.io(
                    location, expected + "an archive. Name a member with //; 'ganglion ls' lists them", null);
        }
        if (!Text.looksLikeText(head)) {
            String found = head.length == 0
                    ? "an empty file"
                    : "a file that starts " + HexFormat.ofDelimiter(" ").formatHex(head, 0, Math.min(8, head.length));
            return GanglionException.unsupported(Place.ofOffset(0).in(location), expected + found);
        }
        try {
            Text text = Text.decode(item.content());
            if (Named.recognises(text)) {
                Fields.of(text.tree(), "the named form").get(Named.FORMAT).asIndexIn(Formats.names(), "format");
            } else if (text.syntax() != Text.Syntax.XML) {
                text.tree();
            }
        } catch (GanglionException e) {
            return e.in(location);
        }
        return GanglionException.unsupported(
                Place.ofLine(1, 1).in(location),
                expected + "other text"
                        + (FileNames.formOf(location).isEmpty()
                                ? ""
                                : ". BYML's text goes by its name, such as X.byml.yml, or by that of its destination"));
    }
}
