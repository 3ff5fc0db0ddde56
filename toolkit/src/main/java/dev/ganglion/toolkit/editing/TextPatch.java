package dev.ganglion.toolkit.editing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.ganglion.core.KeyNames;
import dev.ganglion.core.declare.Declaration;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.notation.Span;
import dev.ganglion.core.notation.YamlWriter;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.core.walk.Pairing;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Carries a change over to a text that a person wrote. The change is that from one tree to another, as Ganglion writes
 * them; the text spells the first in its own way. Whatever the change does not touch stays, character for character.
 */
final class TextPatch {
    /** A part of the new list or mapping: the position of the old part that it stands for, or -1, and what it is now. */
    private record Part(int old, Scalar key, @Nullable TextNode before, TextNode after) {}

    private static final String GUID = "guid";

    private final String text;
    private final boolean json;
    private final Splicing splicing;

    private TextPatch(String text, boolean json) {
        this.text = text;
        this.json = json;
        this.splicing = new Splicing(text);
    }

    static String apply(Text original, TextNode before, TextNode after) {
        String text = original.content().replace("\r\n", "\n");
        boolean json =
                original.syntax() == Text.Syntax.JSON && original.content().matches("(?s)[^{]*\\{\\s*[\"/}].*");
        Span whole = json ? Span.ofJson(text) : Span.ofYaml(text);
        TextPatch patch = new TextPatch(text, json);
        String body = patch.collection(whole, original.tree(), before, after, 1);
        String patched = body == null
                ? patch.spelt(after, 0, true)
                : text.substring(0, patch.splicing.start(whole, original.tree()))
                        + body
                        + text.substring(patch.splicing.end(whole));
        return original.content().contains("\r\n") ? patched.replace("\n", "\r\n") : patched;
    }

    /** The new text for all that a list or a mapping takes up, or null if it must be written afresh. */
    private @Nullable String collection(Span span, TextNode own, TextNode before, TextNode after, int level) {
        List<Part> parts = Stream.of(own, before, after).anyMatch(node -> node.getClass() != own.getClass())
                        || !before.tag().equals(after.tag())
                        || span.parts().isEmpty()
                ? List.of()
                : own instanceof Mapping mapping
                        ? entries(mapping, before.asMapping(), after.asMapping())
                        : items(own.asList(), before.asList(), after.asList());
        if (parts.isEmpty()) {
            return null;
        }
        List<Splicing.Slice> slices = splicing.slices(span, own);
        return splicing.joined(
                span,
                own,
                slices,
                parts.stream().map(Part::old).toList(),
                i -> part(span, own, slices, parts.get(i), level));
    }

    private String part(Span span, TextNode holder, List<Splicing.Slice> slices, Part part, int level) {
        boolean keyed = holder instanceof Mapping;
        int indent = splicing.indent(slices.get(0).start(), span.flow());
        if (part.old < 0) {
            return fresh(span, keyed ? part.key : null, part.after, indent, level);
        }
        Splicing.Slice slice = slices.get(part.old);
        Span at = span.parts().get(keyed ? 2 * part.old + 1 : part.old);
        Mapping.Entry own = Trees.parts(holder).get(part.old);
        String lead = text.substring(slice.start(), at.start());
        if (keyed && !own.name().equals(part.key.text())) {
            lead = spelt(part.key, 0, span.flow())
                    + text.substring(span.parts().get(2 * part.old).end(), at.start());
        }
        if (part.after.equals(part.before)) {
            return lead + text.substring(at.start(), slice.end());
        }
        String patched = collection(
                at, own.value(), Objects.requireNonNullElse(part.before, own.value()), part.after, level + 1);
        if (patched != null) {
            int start = splicing.start(at, own.value());
            String head = start < at.start()
                    ? lead.substring(0, lead.length() - (at.start() - start))
                    : lead + text.substring(at.start(), start);
            return head + patched + text.substring(Math.min(slice.end(), splicing.end(at)), slice.end());
        }
        TextNode value = asBrief(own.value(), part.before, part.after);
        boolean inPlace = at.end() > at.start()
                && (span.flow()
                        || (!text.substring(slice.start(), at.end()).contains("\n")
                                && !fresh(span, null, value, indent, 3).contains("\n")));
        return inPlace
                ? lead
                        + spelt(value, isOneLine(span) ? -1 : indent, span.flow())
                        + text.substring(at.end(), slice.end())
                : fresh(span, keyed ? part.key : null, value, indent, level)
                        + (text.substring(at.start(), at.end()).contains("\n")
                                ? ""
                                : text.substring(at.end(), slice.end()));
    }

    private boolean isOneLine(Span span) {
        int lineBreak = text.indexOf('\n', span.start());
        return lineBreak < 0 || lineBreak >= span.end();
    }

    private String fresh(Span holder, @Nullable Scalar key, TextNode value, int indent, int level) {
        return holder.flow()
                ? (key == null ? "" : spelt(key, 0, true) + ": ") + spelt(value, isOneLine(holder) ? -1 : indent, true)
                : YamlWriter.part(key, value, indent, level);
    }

    /** A node in this text's notation. JSON goes over several lines unless the indent is negative. */
    private String spelt(TextNode node, int indent, boolean inFlow) {
        if (!json) {
            return inFlow ? YamlWriter.inFlow(node) : YamlWriter.inline(node);
        }
        JsonWriter writer = new JsonWriter(2, 256);
        return node instanceof Scalar scalar && !scalar.quoted()
                ? scalar.text()
                : new String(
                                (indent < 0 ? writer.oneLine() : writer)
                                        .value(node)
                                        .toBytes(),
                                UTF_8)
                        .replace("\n", "\n" + " ".repeat(Math.max(0, indent)));
    }

    /** Where a person wrote one value for a whole mapping, the new one says no more than it must either. */
    private static TextNode asBrief(TextNode own, @Nullable TextNode before, TextNode after) {
        if (own instanceof Scalar && before instanceof Mapping old && after instanceof Mapping now) {
            List<Mapping.Entry> said = now.entries().stream()
                    .filter(entry -> entry.value().equals(own) || !old.entries().contains(entry))
                    .toList();
            return said.size() == 1 && old.get(said.get(0).name()).equals(Optional.of(own))
                    ? said.get(0).value()
                    : Mapping.of(said);
        }
        return after;
    }

    /** The key of Ganglion's tree that a person's key stands for: it may lack a type, be a hash, or be another word. */
    private static @Nullable String keyFor(Mapping.Entry own, Set<String> spoken, Map<String, TextNode> tree) {
        String name = own.name();
        if (tree.containsKey(name)) {
            return name;
        }
        List<String> free =
                tree.keySet().stream().filter(key -> !spoken.contains(key)).toList();
        return free.stream()
                .filter(key -> key.endsWith(" " + name)
                        || name.endsWith(" " + key)
                        || Integer.toUnsignedString(KeyNames.hash(key)).equals(name)
                        || Declaration.areSynonyms(key, name))
                .findFirst()
                .orElse(null);
    }

    private static Map<String, TextNode> byKey(Mapping mapping) {
        Map<String, TextNode> values = new LinkedHashMap<>();
        mapping.entries().forEach(entry -> values.put(entry.name(), entry.value()));
        return values;
    }

    private static List<Part> entries(Mapping own, Mapping before, Mapping after) {
        Map<String, TextNode> old = byKey(before);
        Map<String, TextNode> now = byKey(after);
        Map<String, String> renames = renames(old, now);
        Set<String> spoken = new HashSet<>(own.keys());
        Map<String, Part> parts = new LinkedHashMap<>();
        for (int i = 0; i < own.entries().size(); i++) {
            Mapping.Entry entry = own.entries().get(i);
            String was = keyFor(entry, spoken, old);
            String key = was == null ? keyFor(entry, spoken, now) : renames.getOrDefault(was, was);
            if (key == null) {
                // It states what Ganglion leaves out, such as a usual value.
                parts.put("\n" + i, new Part(i, entry.key(), entry.value(), entry.value()));
            } else if (now.containsKey(key)) {
                boolean renamed = was != null && !was.equals(key);
                TextNode value = was == null ? null : old.get(was);
                TextNode changed = requireNonNull(now.get(key));
                // A GUID that was left out follows from the key, and stays left out.
                boolean derived = renamed && lacksGuid(entry.value());
                parts.put(
                        key,
                        new Part(
                                i,
                                renamed ? Trees.key(key) : entry.key(),
                                derived ? withoutGuid(requireNonNull(value)) : value,
                                derived ? withoutGuid(changed) : changed));
            }
        }
        List<String> order = new ArrayList<>(parts.keySet());
        List<String> kept = old.keySet().stream().filter(now::containsKey).toList();
        if (!kept.equals(now.keySet().stream().filter(old::containsKey).toList())) {
            Map<String, Integer> ranks = new HashMap<>();
            now.keySet().forEach(key -> ranks.put(key, ranks.size()));
            order.sort(Comparator.comparing(key -> ranks.getOrDefault(key, ranks.size())));
        }
        int next = 0;
        for (Mapping.Entry entry : after.entries()) {
            TextNode was = old.get(entry.name());
            if (parts.containsKey(entry.name())) {
                next = next < order.size() && order.get(next).equals(entry.name())
                        ? next + 1
                        : order.indexOf(entry.name()) + 1;
            } else if (!entry.value().equals(was)) {
                parts.put(entry.name(), new Part(-1, entry.key(), null, entry.value()));
                order.add(next++, entry.name());
            }
        }
        return order.stream().map(parts::get).toList();
    }

    static boolean lacksGuid(TextNode entry) {
        return Trees.get(entry, List.of(GUID)).isEmpty();
    }

    static TextNode withoutGuid(TextNode entry) {
        return entry instanceof Mapping mapping ? mapping.without(GUID) : entry;
    }

    /** The keys that have given way to others: with the same value, or as the only ones to go and come. */
    private static Map<String, String> renames(Map<String, TextNode> old, Map<String, TextNode> now) {
        List<String> lost =
                old.keySet().stream().filter(key -> !now.containsKey(key)).toList();
        Map<TextNode, String> gained = new HashMap<>();
        now.forEach(
                (key, value) -> gained.compute(withoutGuid(value), (any, other) -> old.containsKey(key) ? other : key));
        Map<String, String> renames = new HashMap<>();
        for (String key : lost) {
            boolean only = lost.size() == 1 && gained.size() == 1;
            String other =
                    only ? gained.values().iterator().next() : gained.remove(withoutGuid(requireNonNull(old.get(key))));
            if (other != null) {
                renames.put(key, other);
            }
        }
        return renames;
    }

    /** Items pair if they are equal, then if they are but for their numbers, and then by their place. */
    private static List<Part> items(List<TextNode> own, List<TextNode> before, List<TextNode> after) {
        if (own.size() != before.size()) {
            return List.of();
        }
        int[] pairs = Pairing.of(before, after);
        Set<Integer> used = IntStream.of(pairs).boxed().collect(Collectors.toSet());
        Map<TextNode, Deque<Integer>> moved = new HashMap<>();
        IntStream.range(0, before.size())
                .filter(i -> !used.contains(i))
                .forEach(i -> moved.computeIfAbsent(before.get(i), any -> new ArrayDeque<>())
                        .add(i));
        for (Pairing.Gap gap : Pairing.gaps(pairs.clone(), before.size())) {
            Function<List<TextNode>, List<String>> blurred = items -> items.stream()
                    .map(item -> item.toString().replaceAll("(?<=[ \\[])-?\\d+(?=[,}\\]])", ""))
                    .toList();
            int[] alike = Pairing.of(
                    blurred.apply(before.subList(gap.from(), gap.to())),
                    blurred.apply(after.subList(gap.newFrom(), gap.newTo())));
            for (Pairing.Gap rest : Pairing.gaps(alike.clone(), gap.to() - gap.from())) {
                for (int i = 0;
                        rest.to() - rest.from() == rest.newTo() - rest.newFrom() && i < rest.to() - rest.from();
                        i++) {
                    alike[rest.newFrom() + i] = rest.from() + i;
                }
            }
            for (int i = 0; i < alike.length; i++) {
                Integer equal = moved.getOrDefault(after.get(gap.newFrom() + i), new ArrayDeque<>())
                        .poll();
                int old = equal != null ? equal : alike[i] < 0 ? -1 : gap.from() + alike[i];
                pairs[gap.newFrom() + i] = old >= 0 && used.add(old) ? old : -1;
            }
        }
        return IntStream.range(0, after.size())
                .mapToObj(
                        i -> new Part(pairs[i], Scalar.NULL, pairs[i] < 0 ? null : before.get(pairs[i]), after.get(i)))
                .toList();
    }
}
