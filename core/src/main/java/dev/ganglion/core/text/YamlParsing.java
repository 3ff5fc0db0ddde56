package dev.ganglion.core.text;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import java.util.ArrayList;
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
final class YamlParsing {
    private static final String CORE_TAGS = "tag:yaml.org,2002:";

    /** An anchored node, with the size and height that an alias to it stands for. */
    private record Anchored(TextNode node, long size, int height) {}

    private final String content;
    private final Parser parser;
    private final StreamReader reader;
    private final Map<String, Anchored> anchors = new HashMap<>();
    private List<String> lines = List.of();
    private long nodes;
    private long throughAliases;
    private int deepest;

    private YamlParsing(String content) {
        this.content = content;
        // The library copies its window on each refill, so a window near the longest line keeps long scalars linear.
        LoadSettings settings = LoadSettings.builder()
                .setCodePointLimit(Integer.MAX_VALUE)
                .setBufferSize(Math.max(1024, content.length() / 256))
                .build();
        reader = new StreamReader(settings, content);
        parser = new ParserImpl(settings, reader);
    }

    static TextNode parse(String content) {
        YamlParsing parsing = new YamlParsing(content);
        try {
            return parsing.document();
        } catch (MarkedYamlEngineException e) {
            String context = e.getContext() == null || e.getContext().isEmpty() ? "" : " (" + e.getContext() + ")";
            throw invalid(place(e.getProblemMark()), e.getProblem() + context, e);
        } catch (ReaderException e) {
            int index = Math.max(0, content.indexOf(e.getCodePoint()));
            String problem = String.format(Locale.ROOT, "the character U+%04X is not allowed", e.getCodePoint())
                    + (e.getCodePoint() == 0 ? "; if this is UTF-16 with no byte-order mark, save it as UTF-8" : "");
            throw invalid(TextSniffer.placeOf(content, index), problem, e);
        } catch (YamlEngineException | IllegalArgumentException | IndexOutOfBoundsException e) {
            // The library lets the last two out for some malformed escapes.
            throw invalid(place(parsing.reader.getMark()), String.valueOf(e.getMessage()), e);
        }
    }

    private static GanglionException invalid(Place place, String problem, Exception cause) {
        return new GanglionException(
                GanglionException.Kind.INVALID, place, "this is not valid YAML: " + problem, cause);
    }

    private TextNode document() {
        parser.next();
        if (parser.next().getEventId() == Event.ID.StreamEnd) {
            return new Scalar("", false, "", 1, 1);
        }
        TextNode root = node(parser.next(), 1);
        parser.next();
        while (parser.next().getEventId() != Event.ID.StreamEnd) {
            TextNode further = node(parser.next(), 1);
            if (!further.isNull()) {
                throw further.error("a second YAML document starts here; a file holds one");
            }
            parser.next();
        }
        return root;
    }

    private TextNode node(Event event, int depth) {
        if (event instanceof AliasEvent alias) {
            return alias(alias, depth);
        }
        long before = nodes++;
        int outerDeepest = deepest;
        deepest = depth;
        Mark at = event.getStartMark().orElseThrow();
        TextNode node = event instanceof ScalarEvent scalar
                ? scalar(scalar, at)
                : collection((CollectionStartEvent) event, at, depth);
        if (((NodeEvent) event).getAnchor().isPresent()) {
            anchors.put(
                    ((NodeEvent) event).getAnchor().get().getValue(),
                    new Anchored(node, nodes - before, deepest - depth));
        }
        deepest = Math.max(deepest, outerDeepest);
        return node;
    }

    private Scalar scalar(ScalarEvent scalar, Mark at) {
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

    private TextNode collection(CollectionStartEvent start, Mark at, int depth) {
        if (depth > Limits.NESTING) {
            Limits.check(depth, Limits.NESTING, "levels of nesting", place(start.getStartMark()));
        }
        if (start.getEventId() == Event.ID.SequenceStart) {
            List<TextNode> items = new ArrayList<>();
            for (Event next = parser.next(); next.getEventId() != Event.ID.SequenceEnd; next = parser.next()) {
                items.add(node(next, depth + 1));
            }
            return new Sequence(items, tag(start.getTag()), at.getLine() + 1, at.getColumn() + 1);
        }
        List<Mapping.Entry> entries = new ArrayList<>();
        for (Event next = parser.next(); next.getEventId() != Event.ID.MappingEnd; next = parser.next()) {
            TextNode key = node(next, depth + 1);
            if (!(key instanceof Scalar name)) {
                throw key.expected("a key");
            }
            entries.add(new Mapping.Entry(name, node(parser.next(), depth + 1)));
        }
        return new Mapping(entries, tag(start.getTag()), at.getLine() + 1, at.getColumn() + 1);
    }

    private TextNode alias(AliasEvent alias, int depth) {
        Place place = place(alias.getStartMark());
        Anchored target = anchors.get(alias.getAlias().getValue());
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
}
