package dev.ganglion.core.notation;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Rule;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Reads a mapping with known keys. Ask for every key that may occur, then call {@link #warnOfOthers} or {@link
 * #refuseOthers}: keys that were never asked for are reported with the nearest that was. A repeated key is an error.
 * A key may be asked for as {@code "word|other"}, to accept another word for it.
 */
public final class Fields {
    private final Mapping mapping;
    private final String what;

    /** The keys as they were asked for, with any other word. */
    private final List<String> asked = new ArrayList<>(0);

    private Fields(Mapping mapping, String what) {
        this.mapping = mapping;
        this.what = what;
    }

    /** The fields of a node that must be a mapping. {@code what} names it in messages, as in "a command". */
    public static Fields of(TextNode node, String what) {
        if (!(node instanceof Mapping mapping)) {
            throw node.expected(what + " (a mapping of keys to values)");
        }
        return new Fields(mapping, what);
    }

    /** The entries of a mapping whose keys the user chooses. A repeated key is an error, and a null is empty. */
    public static List<Mapping.Entry> entries(TextNode node) {
        if (node.isNull()) {
            return List.of();
        }
        Map<Scalar, Scalar> seen = new HashMap<>();
        for (Mapping.Entry entry : node.asMapping().entries()) {
            Scalar first = seen.putIfAbsent(entry.key(), entry.key());
            if (first != null) {
                throw repeated(entry.key(), first);
            }
        }
        return node.asMapping().entries();
    }

    private static GanglionException repeated(Scalar key, Scalar first) {
        return key.error("the key '" + key.text() + "' is repeated; it is on line " + first.line() + " too. Keep one");
    }

    /** A mapping, or the one that has just this key if the node is none. */
    public static Mapping lengthen(TextNode node, String key) {
        return node instanceof Mapping mapping
                ? mapping
                : new Mapping(List.of(new Mapping.Entry(key, node)), "", node.line(), node.column());
    }

    /** An empty mapping for a null. */
    public static TextNode orEmpty(TextNode node) {
        return node.isNull() ? new Mapping(List.of(), "", node.line(), node.column()) : node;
    }

    public static String firstWord(String key) {
        int bar = key.indexOf('|');
        return bar < 0 ? key : key.substring(0, bar);
    }

    /** The same mapping, with no key asked for yet. */
    public Fields afresh() {
        return new Fields(mapping, what);
    }

    /** The same fields under other words in messages. */
    public Fields called(String other) {
        Fields renamed = new Fields(mapping, other);
        renamed.asked.addAll(asked);
        return renamed;
    }

    public boolean hasOthers() {
        return !others().isEmpty();
    }

    public Mapping mapping() {
        return mapping;
    }

    public Optional<TextNode> optional(String key) {
        asked.add(key);
        List<Mapping.Entry> entries = mapping.entries();
        Mapping.Entry found = null;
        for (int i = 0; i < entries.size(); i++) {
            if (isWordOf(key, entries.get(i).name())) {
                if (found != null) {
                    throw repeated(entries.get(i).key(), found.key());
                }
                found = entries.get(i);
            }
        }
        return found == null ? Optional.empty() : Optional.of(found.value());
    }

    private static boolean isWordOf(String key, String name) {
        int rest = key.length() - name.length();
        return rest == 0
                ? key.equals(name) && name.indexOf('|') < 0
                : rest > 0
                        && ((key.charAt(name.length()) == '|' && key.startsWith(name))
                                || (key.charAt(rest - 1) == '|' && key.endsWith(name)));
    }

    public boolean has(String key) {
        return optional(key).isPresent();
    }

    /** The value of a key that must be there. */
    public TextNode get(String key) {
        return optional(key).orElseThrow(() -> missing(firstWord(key)));
    }

    private GanglionException missing(String key) {
        List<Scalar> others = others();
        Optional<String> typo =
                Spelling.nearest(key, others.stream().map(Scalar::text).toList());
        for (Scalar other : others) {
            if (typo.equals(Optional.of(other.text()))) {
                return other.error(what + " needs the key '" + key + "'; is '" + other.text() + "' meant to be that?");
            }
        }
        return mapping.error(what + " needs the key '" + key + "'");
    }

    /** Passes over a key that repeats the mapping's position in its list, with a warning if it names another. */
    public Fields ignorePosition(String key, int position, Context context) {
        optional(key)
                .filter(node -> !(node instanceof Scalar stated && stated.text().equals(Integer.toString(position))))
                .ifPresent(node -> context.report(
                        Rule.UNKNOWN_KEY,
                        node.place(),
                        "this '" + key + "' is ignored: " + what + " is known by its position, which here is "
                                + position + ". Correct the key, and whatever refers to the old number"));
        return this;
    }

    public String string(String key, String absent) {
        return optional(key).map(TextNode::asString).orElse(absent);
    }

    public boolean bool(String key, boolean absent) {
        return optional(key).map(TextNode::asBoolean).orElse(absent);
    }

    public int integer(String key, int min, int max, int absent) {
        return optional(key).map(node -> node.asInt(min, max)).orElse(absent);
    }

    public float f32(String key, float absent) {
        return optional(key).map(TextNode::asFloat).orElse(absent);
    }

    /** The items of a list, which may be absent or null. */
    public List<TextNode> list(String key) {
        return optional(key)
                .filter(node -> !node.isNull())
                .map(TextNode::asList)
                .orElse(List.of());
    }

    /** Reads each item of a list, which may be absent or null. */
    public <T> List<T> list(String key, Function<TextNode, T> reader) {
        return Mistakes.each(list(key), (item, index) -> reader.apply(item));
    }

    /** The {@link #entries} of a mapping, which may be absent or null. */
    public List<Mapping.Entry> table(String key) {
        return optional(key).map(Fields::entries).orElse(List.of());
    }

    /** Accepts keys without reading them. */
    public Fields ignore(String... keys) {
        Collections.addAll(asked, keys);
        return this;
    }

    private List<Scalar> others() {
        List<Scalar> others = new ArrayList<>(0);
        for (Mapping.Entry entry : mapping.entries()) {
            if (!wasAsked(entry.name())) {
                others.add(entry.key());
            }
        }
        return others;
    }

    private boolean wasAsked(String name) {
        for (int i = 0; i < asked.size(); i++) {
            if (isWordOf(asked.get(i), name)) {
                return true;
            }
        }
        return false;
    }

    private String unknown(Scalar key) {
        return "unknown key '" + key.text() + "' in " + what
                + Spelling.advice(
                        key.text(),
                        asked.stream().map(Fields::firstWord).distinct().toList());
    }

    /** For the peers' dialects, where other tools may have added keys. */
    public void warnOfOthers(Context context) {
        for (Scalar key : others()) {
            context.report(Rule.UNKNOWN_KEY, key.place(), unknown(key));
        }
    }

    /** For our own forms, where an unknown key is a mistake. */
    public void refuseOthers() {
        Mistakes.forEach(others(), key -> {
            throw key.error(unknown(key));
        });
    }
}
