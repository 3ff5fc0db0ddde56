package dev.ganglion.core.text;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import dev.ganglion.core.notation.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.TokenStreamLocation;

/** Reads JSON, with comments and trailing commas, into a tree. */
final class JsonParsing {

    private JsonParsing() {}

    static TextNode parse(String content) {
        try (JsonParser parser = Span.JSON.createParser(ObjectReadContext.empty(), content)) {
            try {
                TextNode root = value(parser, parser.nextToken(), 1);
                if (parser.nextToken() != null) {
                    throw GanglionException.invalid(
                            place(parser.currentTokenLocation()),
                            "text follows the end of the JSON; is a brace closed too early?");
                }
                return root;
            } catch (JacksonException e) {
                TokenStreamLocation at = e.getLocation() != null ? e.getLocation() : parser.currentLocation();
                throw new GanglionException(
                        GanglionException.Kind.INVALID, place(at), reword(e.getOriginalMessage()), e);
            }
        }
    }

    private static TextNode value(JsonParser parser, @Nullable JsonToken token, int depth) {
        TokenStreamLocation at = parser.currentTokenLocation();
        if (token == null) {
            throw GanglionException.invalid(place(at), "the JSON ends where a value should be");
        }
        if (token.isStructStart() && depth > Limits.NESTING) {
            Limits.check(depth, Limits.NESTING, "levels of nesting", place(at));
        }
        if (token == JsonToken.START_OBJECT) {
            List<Mapping.Entry> entries = new ArrayList<>();
            while (parser.nextToken() == JsonToken.PROPERTY_NAME) {
                TokenStreamLocation keyAt = parser.currentTokenLocation();
                Scalar key = new Scalar(parser.currentName(), true, "", keyAt.getLineNr(), keyAt.getColumnNr());
                entries.add(new Mapping.Entry(key, value(parser, parser.nextToken(), depth + 1)));
            }
            return new Mapping(entries, "", at.getLineNr(), at.getColumnNr());
        }
        if (token == JsonToken.START_ARRAY) {
            List<TextNode> items = new ArrayList<>();
            for (JsonToken next = parser.nextToken(); next != JsonToken.END_ARRAY; next = parser.nextToken()) {
                items.add(value(parser, next, depth + 1));
            }
            return new Sequence(items, "", at.getLineNr(), at.getColumnNr());
        }
        return new Scalar(parser.getString(), token == JsonToken.VALUE_STRING, "", at.getLineNr(), at.getColumnNr());
    }

    private static Place place(TokenStreamLocation at) {
        return Place.ofLine(Math.max(1, at.getLineNr()), Math.max(1, at.getColumnNr()));
    }

    /** Drops the parts of the library's message that speak to programmers. */
    private static String reword(String message) {
        return "this is not valid JSON: "
                + message.replaceAll("\\[Source: [^;]*; line: (\\d+), column: (\\d+)]", "line $1, column $2")
                        .replaceAll(" \\(code \\d+[^)]*\\)", "")
                        .replaceAll("[:(]? ?(enable|consider enabling) `.*", "");
    }
}
