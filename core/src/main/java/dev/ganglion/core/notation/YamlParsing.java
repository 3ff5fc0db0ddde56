package dev.ganglion.core.notation;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** Reads YAML into a tree. It works from events, since the library's own typing would lose tags and spelling. */
public final class YamlParsing<N> {
    /** Makes the nodes, children first. A format whose texts are large builds its model at once. */
    public interface Builder<N> {
        N scalar(Scalar scalar);
        /** The start is a scalar without text, which has the tag and the place. */
        N sequence(Scalar start, List<N> items);

        N mapping(Scalar start, List<Scalar> keys, List<N> values);
    }

    public static final Builder<TextNode> TREE = new Builder<>() {
        @Override
        public TextNode scalar(Scalar scalar) {
            return scalar;
        }

        @Override
        public TextNode sequence(Scalar start, List<TextNode> items) {
            return new Sequence(items, start.tag(), start.line(), start.column());
        }

        @Override
        public TextNode mapping(Scalar start, List<Scalar> keys, List<TextNode> values) {
            Mapping.Entry[] entries = new Mapping.Entry[keys.size()];
            Arrays.setAll(entries, i -> new Mapping.Entry(keys.get(i), values.get(i)));
            return new Mapping(List.of(entries), start.tag(), start.line(), start.column());
        }
    };

    private static final String CORE_TAGS = "tag:yaml.org,2002:";

    /** Web pages give this when copied from. It looks like the end of a key, and is part of a text. */
    private static final String NO_BREAK = ":\u00A0";

    /** An anchored node, with the size and height that an alias to it stands for. */
    private record Anchored<N>(N node, long size, int height) {}

    private final Builder<N> builder;

    private final String content;
    private final boolean hasNoBreak;
    private final Parser parser;
    private final StreamReader reader;
    private final Map<String, Anchored<N>> anchors = new HashMap<>();
    private List<String> lines = List.of();
    private long nodes;
    private long throughAliases;
    private int deepest;

    private YamlParsing(String content, Builder<N> builder) {
        this.builder = builder;
        this.content = content;
        hasNoBreak = content.contains(NO_BREAK);
        // The library copies its window on each refill, so a window near the longest line keeps long scalars linear.
        LoadSettings settings = LoadSettings.builder()
                .setCodePointLimit(Integer.MAX_VALUE)
                .setBufferSize(Math.max(1024, content.length() / 256))
                .build();
        reader = new StreamReader(settings, content);
        parser = new ParserImpl(settings, reader);
    }

    public static <N> N parse(String content, Builder<N> builder) {
        YamlParsing<N> parsing = new YamlParsing<>(content, builder);
        try {
            return parsing.document();
        } catch (MarkedYamlEngineException e) {
            String context = e.getContext() == null || e.getContext().isEmpty() ? "" : " (" + e.getContext() + ")";
            Place place = place(e.getProblemMark());
            int odd = content.indexOf(NO_BREAK);
            // The library notices only at the next line that this one was no key.
            if (odd >= 0 && Math.abs(place.line() - placeOf(content, odd).line()) <= 1) {
                throw noBreak(placeOf(content, odd + 1));
            }
            throw invalid(place, e.getProblem() + context, e);
        } catch (ReaderException e) {
            int index = Math.max(0, content.indexOf(e.getCodePoint()));
            String problem = String.format(Locale.ROOT, "the character U+%04X is not allowed", e.getCodePoint())
                    + (e.getCodePoint() == 0 ? "; if this is UTF-16 with no byte-order mark, save it as UTF-8" : "");
            throw invalid(placeOf(content, index), problem, e);
        } catch (YamlEngineException | IllegalArgumentException | IndexOutOfBoundsException e) {
            // The library lets the last two out for some malformed escapes.
            throw invalid(place(parsing.reader.getMark()), String.valueOf(e.getMessage()), e);
        }
    }

    private static GanglionException noBreak(Place place) {
        return GanglionException.invalid(
                place, "a no-break space (U+00A0) follows a colon here; type a plain space, or put the text in quotes");
    }

    private static GanglionException invalid(Place place, String problem, Exception cause) {
        return new GanglionException(
                GanglionException.Kind.INVALID, place, "this is not valid YAML: " + problem, cause);
    }

    private N document() {
        parser.next();
        if (parser.next().getEventId() == Event.ID.StreamEnd) {
            return builder.scalar(new Scalar("", false, "", 1, 1));
        }
        N root = node(parser.next(), 1);
        parser.next();
        while (parser.next().getEventId() != Event.ID.StreamEnd) {
            Event further = parser.next();
            if (!(further instanceof ScalarEvent scalar && scalar(scalar).isNull())) {
                throw GanglionException.invalid(
                        place(further.getStartMark()), "a second YAML document starts here; a file holds one");
            }
            parser.next();
        }
        return root;
    }

    private N node(Event event, int depth) {
        if (event instanceof AliasEvent alias) {
            return alias(alias, depth);
        }
        long before = nodes++;
        int outerDeepest = deepest;
        deepest = depth;
        N node = event instanceof ScalarEvent scalar
                ? builder.scalar(scalar(scalar))
                : collection((CollectionStartEvent) event, depth);
        if (((NodeEvent) event).getAnchor().isPresent()) {
            anchors.put(
                    ((NodeEvent) event).getAnchor().get().getValue(),
                    new Anchored<>(node, nodes - before, deepest - depth));
        }
        deepest = Math.max(deepest, outerDeepest);
        return node;
    }

    private Scalar scalar(ScalarEvent scalar) {
        Mark at = scalar.getStartMark().orElseThrow();

        if (hasNoBreak && scalar.isPlain() && scalar.getValue().contains(NO_BREAK)) {
            throw noBreak(place(scalar.getStartMark()));
        }
        // Readers copy a text each time that an alias reaches it, so a long one counts as many nodes.
        nodes += scalar.getValue().length() / 64;
        Place place = scalar.getScalarStyle() == ScalarStyle.LITERAL ? blockStart(scalar.getValue(), at) : null;
        return new Scalar(
                scalar.getValue(),
                !scalar.isPlain(),
                tag(scalar.getTag()),
                place == null ? at.getLine() + 1 : place.line(),
                place == null ? at.getColumn() + 1 : place.column());
    }

    /** A literal block stands where its text does, so that a place in that text is also one in the file. */
    private @Nullable Place blockStart(String value, Mark header) {
        if (lines.isEmpty()) {
            lines = content.lines().toList();
        }
        int line = header.getLine() + 1;
        for (String first : value.lines().toList()) {
            if (!first.isEmpty()) {
                boolean found = line < lines.size() && lines.get(line).endsWith(first);
                return found
                        ? Place.ofLine(header.getLine() + 2, lines.get(line).length() - first.length() + 1)
                        : null;
            }
            line++;
        }
        return null;
    }

    private N collection(CollectionStartEvent event, int depth) {
        Mark at = event.getStartMark().orElseThrow();
        Scalar start = new Scalar("", false, tag(event.getTag()), at.getLine() + 1, at.getColumn() + 1);
        if (depth > Limits.NESTING) {
            Limits.check(depth, Limits.NESTING, "levels of nesting", start.place());
        }
        List<N> values = new ArrayList<>();
        if (event.getEventId() == Event.ID.SequenceStart) {
            for (Event next = parser.next(); next.getEventId() != Event.ID.SequenceEnd; next = parser.next()) {
                values.add(node(next, depth + 1));
            }
            return builder.sequence(start, values);
        }
        List<Scalar> keys = new ArrayList<>();
        for (Event next = parser.next(); next.getEventId() != Event.ID.MappingEnd; next = parser.next()) {
            keys.add(key(next, depth + 1));
            values.add(node(parser.next(), depth + 1));
        }
        return builder.mapping(start, keys, values);
    }

    private Scalar key(Event event, int depth) {
        if (event instanceof ScalarEvent scalar) {
            if (scalar.getAnchor().isPresent()) {
                node(event, depth);
            }
            return scalar(scalar);
        }
        if (node(event, depth) instanceof Scalar aliased) {
            return aliased;
        }
        throw GanglionException.invalid(
                place(event.getStartMark()),
                "expected a key, found " + (event.getEventId() == Event.ID.SequenceStart ? "a list" : "a mapping"));
    }

    private N alias(AliasEvent alias, int depth) {
        Place place = place(alias.getStartMark());
        Anchored<N> target = anchors.get(alias.getAlias().getValue());
        if (target == null) {
            throw GanglionException.invalid(
                    place, "no anchor &" + alias.getAlias().getValue() + " is complete before this alias");
        }
        nodes += target.size();
        throughAliases += target.size();
        deepest = Math.max(deepest, depth + target.height());
        Limits.check(throughAliases, Limits.EXPANSION, "nodes reached through YAML aliases", place);
        Limits.check(depth + target.height() - 1L, Limits.NESTING, "levels of nesting", place);
        return target.node();
    }

    private static String tag(Optional<String> tag) {
        String text = tag.orElse("");
        return text.startsWith(CORE_TAGS) ? "!!" + text.substring(CORE_TAGS.length()) : text;
    }

    private static Place place(Optional<Mark> mark) {
        return mark.map(at -> Place.ofLine(at.getLine() + 1, at.getColumn() + 1))
                .orElse(Place.ofLine(1, 1));
    }

    /** The line and column of a character. */
    public static Place placeOf(String text, int index) {
        int line = 1;
        int lineStart = 0;
        for (int i = 0; i < index; i++) {
            if (text.charAt(i) == '\n') {
                line++;
                lineStart = i + 1;
            }
        }
        return Place.ofLine(line, index - lineStart + 1);
    }
}
