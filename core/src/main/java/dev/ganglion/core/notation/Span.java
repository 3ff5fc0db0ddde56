package dev.ganglion.core.notation;

import dev.ganglion.core.Limits;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/**
 * The characters that a node takes up in a sound text.
 *
 * @param flow whether it stands between brackets or braces of its own
 * @param parts its items, or its keys and values in turn; none for a scalar or an alias
 */
public record Span(int start, int end, boolean flow, List<Span> parts) {
    /** JSON as people type it. */
    public static final JsonFactory JSON = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_YAML_COMMENTS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS,
                    JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_TRAILING_DECIMAL_POINT_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxStringLength(Limits.TEXT).build())
            .build();

    public static Span ofJson(String text) {
        try (JsonParser parser = JSON.createParser(ObjectReadContext.empty(), text)) {
            parser.nextToken();
            return ofJson(parser, text);
        }
    }

    private static Span ofJson(JsonParser parser, String text) {
        int start = (int) parser.currentTokenLocation().getCharOffset();
        if (parser.currentToken().isStructStart()) {
            List<Span> parts = new ArrayList<>();
            while (!parser.nextToken().isStructEnd()) {
                parts.add(ofJson(parser, text));
            }
            return new Span(start, (int) parser.currentTokenLocation().getCharOffset() + 1, true, parts);
        }
        boolean quoted =
                parser.currentToken() == JsonToken.PROPERTY_NAME || parser.currentToken() == JsonToken.VALUE_STRING;
        int end = start + 1;
        while (end < text.length() && (quoted ? text.charAt(end) != '"' : ",]}/# \t\n".indexOf(text.charAt(end)) < 0)) {
            end += text.charAt(end) == '\\' ? 2 : 1;
        }
        return new Span(start, quoted ? end + 1 : end, false, List.of());
    }

    public static Span ofYaml(String text) {
        // The library counts code points, so each pair of surrogates gives way to two letters.
        char[] narrow = text.toCharArray();
        IntStream.range(0, narrow.length)
                .filter(i -> Character.isSurrogate(narrow[i]))
                .forEach(i -> narrow[i] = 'x');
        LoadSettings settings =
                LoadSettings.builder().setCodePointLimit(Integer.MAX_VALUE).build();
        Iterator<Event> events = new ParserImpl(settings, new StreamReader(settings, new String(narrow)));
        Event first = events.next();
        while (!(first instanceof NodeEvent)) {
            first = events.next();
        }
        return ofYaml(first, events, text);
    }

    private static Span ofYaml(Event event, Iterator<Event> events, String text) {
        int start = event.getStartMark().orElseThrow().getIndex();
        if (!(event instanceof CollectionStartEvent collection)) {
            int end = event.getEndMark().orElseThrow().getIndex();
            return new Span(
                    start, start + text.substring(start, end).stripTrailing().length(), false, List.of());
        }
        List<Span> parts = new ArrayList<>();
        Event next = events.next();
        for (; !(next instanceof CollectionEndEvent); next = events.next()) {
            parts.add(ofYaml(next, events, text));
        }
        return new Span(
                start,
                collection.isFlow() ? next.getEndMark().orElseThrow().getIndex() : parts.get(parts.size() - 1).end,
                collection.isFlow(),
                parts);
    }
}
