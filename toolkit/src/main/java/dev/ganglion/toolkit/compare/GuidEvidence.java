package dev.ganglion.toolkit.compare;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Weighs the GUIDs that a tree shares with its base. An editor that numbers them by position gives a node its
 * neighbour's as soon as one is added or removed, so they count only where content and place do not speak against them.
 */
final class GuidEvidence {
    /** How far the pairs can be relied on. */
    enum Weight {
        /** The GUIDs follow their nodes. */
        PROOF,
        /** They may be mere positions, but nothing has moved. */
        LIKELY,
        /** They say nothing. */
        NONE
    }

    private static final int MOST_COMPARED = 10_000;
    /** Of a GUID's 36 characters, a counter leaves at least so many as they were. */
    private static final int SHARED_BY_COUNTED = 28;

    /** The base's node with the same GUID, where that is unique on both sides. */
    final Map<String, String> pairs = new LinkedHashMap<>();

    /** Nodes of the base for which GUID and content give different partners, and neither can be ruled out. */
    final Set<String> disputed = new HashSet<>();

    final Weight weight;
    private final NodeFacts base;
    private final NodeFacts other;

    GuidEvidence(NodeFacts base, NodeFacts other) {
        this.base = base;
        this.other = other;
        Map<String, String> inBase = unique(base);
        unique(other)
                .forEach(
                        (guid, id) -> Optional.ofNullable(inBase.get(guid)).ifPresent(baseId -> pairs.put(id, baseId)));
        List<String> changed = pairs.keySet().stream()
                .filter(id -> !other.of(id).content().equals(partner(id).content()))
                .toList();
        Map<String, String> closer = closerNodes(changed);
        boolean counted = isCounted();
        boolean unmoved = pairs.entrySet().stream()
                .allMatch(pair -> other.position(pair.getKey()) == base.position(pair.getValue()));
        boolean sameLinks = hasSameLinks();
        boolean doubted = counted
                ? unmoved || !closer.isEmpty()
                : closer.keySet().stream()
                                .anyMatch(id ->
                                        !other.of(id).kind().equals(partner(id).kind()))
                        || (unmoved
                                && (sameLinks
                                        ? closer.size() > 1 && 2 * closer.size() > changed.size()
                                        : !closer.isEmpty()));
        weight = !doubted ? Weight.PROOF : sameLinks && closer.isEmpty() ? Weight.LIKELY : Weight.NONE;
        // With all links as they were, two nodes may have changed places, or as well their values.
        if (doubted && (sameLinks || !counted || !unmoved)) {
            closer.forEach((id, baseId) -> disputed.addAll(List.of(baseId, requireNonNull(pairs.get(id)))));
        }
    }

    private NodeFacts.Facts partner(String id) {
        return base.of(requireNonNull(pairs.get(id)));
    }

    private static Map<String, String> unique(NodeFacts facts) {
        Map<String, String> ids = new LinkedHashMap<>();
        facts.ids().forEach(id -> ids.merge(facts.of(id).identity(), id, (first, second) -> NodeFacts.TOP));
        ids.entrySet()
                .removeIf(guid -> guid.getKey().isEmpty() || guid.getValue().equals(NodeFacts.TOP));
        return ids;
    }

    /** Whether most of the shared GUIDs are nearly the one before them. */
    private boolean isCounted() {
        List<String> guids =
                pairs.keySet().stream().map(id -> other.of(id).identity()).toList();
        long near = IntStream.range(1, guids.size())
                .filter(i -> isNear(guids.get(i - 1), guids.get(i)))
                .count();
        return near > 0 && 2 * near >= guids.size() - 1;
    }

    private static boolean isNear(String a, String b) {
        return a.length() == b.length()
                && IntStream.range(0, a.length())
                                .filter(i -> a.charAt(i) == b.charAt(i))
                                .count()
                        >= SHARED_BY_COUNTED;
    }

    private boolean hasSameLinks() {
        Function<String, String> inBase = id -> pairs.getOrDefault(id, NodeFacts.TOP);
        return pairs.size() + 1 == base.ids().size()
                && pairs.size() + 1 == other.ids().size()
                && other.ids().stream().allMatch(id -> {
                    NodeFacts.Facts was = base.of(inBase.apply(id));
                    return was.kind().equals(other.of(id).kind())
                            && was.out()
                                    .equals(other.of(id).out().stream()
                                            .map(end -> new NodeFacts.End(end.slot(), inBase.apply(end.node())))
                                            .toList());
                });
    }

    /** For each changed node that has one, a node of the base that it is more like, and that has not stayed as it was. */
    private Map<String, String> closerNodes(List<String> changed) {
        Set<String> lost = new LinkedHashSet<>(base.ids());
        lost.remove(NodeFacts.TOP);
        pairs.values().forEach(lost::remove);
        // A node that shares its GUID with another may well be there still.
        Set<String> guids =
                other.ids().stream().map(id -> other.of(id).identity()).collect(Collectors.toSet());
        lost.removeIf(id -> guids.contains(base.of(id).identity()));
        changed.forEach(id -> lost.add(pairs.get(id)));
        Map<String, String> byContent = new HashMap<>();
        lost.forEach(id -> byContent.putIfAbsent(base.of(id).content(), id));
        Set<String> compared = (long) changed.size() * lost.size() <= MOST_COMPARED ? lost : Set.of();
        Map<String, String> closer = new HashMap<>();
        for (String id : changed) {
            long own = other.distance(id, base, requireNonNull(pairs.get(id)));
            Optional.ofNullable(byContent.get(other.of(id).content()))
                    .or(() -> compared.stream()
                            .filter(baseId ->
                                    base.of(baseId).kind().equals(other.of(id).kind())
                                            && other.distance(id, base, baseId) < own)
                            .findFirst())
                    .ifPresent(baseId -> closer.put(id, baseId));
        }
        return closer;
    }
}
