package dev.ganglion.toolkit.compare;

import static java.util.Objects.requireNonNull;

import dev.ganglion.core.walk.Pairing;
import dev.ganglion.toolkit.compare.NodeFacts.End;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells which nodes of a tree are which nodes of its base. GUIDs decide as far as {@link GuidEvidence} lets them. Games repeat
 * GUIDs and tools renew them, so the rest go by content and by their place among nodes that are already paired. A node
 * with no convincing partner counts as removed and another as added, which a merge turns into a conflict if it matters.
 */
final class Matching {
    private static final int SURROUNDINGS = 4;
    private static final int ROUNDS = 8;
    private static final int MOST_RIVALS = 16;

    private final NodeFacts base;
    private final NodeFacts other;
    private final Map<String, String> toBase = new LinkedHashMap<>();
    private final Set<String> paired = new HashSet<>();
    private final Set<String> certain = new HashSet<>();
    private final Set<String> disputed = new HashSet<>();
    private final Deque<String> fresh = new ArrayDeque<>();
    private Predicate<String> mayGuess = id -> true;

    private Matching(NodeFacts base, NodeFacts other) {
        this.base = base;
        this.other = other;
        pair(NodeFacts.TOP, NodeFacts.TOP);
    }

    static Matching of(NodeFacts base, NodeFacts other) {
        Matching matching = new Matching(base, other);
        matching.run();
        matching.preferOriginals();
        return matching;
    }

    /** Extends known pairs by nodes of equal content in the same places, and by equal nodes that nothing links to. */
    static Map<String, String> equalAdditions(NodeFacts base, NodeFacts other, Map<String, String> known) {
        Matching matching = new Matching(base, other);
        known.forEach((id, baseId) -> {
            if (base.ids().contains(baseId)) {
                matching.pair(id, baseId);
            }
        });
        matching.spread();
        matching.byKey((facts, id) -> facts.of(id).in().isEmpty() ? facts.of(id).content() : "", false);
        matching.spread();
        Map<String, String> added = new HashMap<>(matching.toBase());
        added.keySet().removeAll(known.keySet());
        return added;
    }

    /** The base's id for each node that has a partner there. */
    Map<String, String> toBase() {
        Map<String, String> ids = new LinkedHashMap<>(toBase);
        ids.remove(NodeFacts.TOP);
        return ids;
    }

    /** Nodes of the base that have a removed twin under the same parent, so that either may be the one that went. */
    Set<String> perhapsRemoved() {
        Set<String> removed = base.ids().stream()
                .filter(id -> !paired.contains(id))
                .flatMap(this::twinKeys)
                .collect(Collectors.toSet());
        return paired.stream()
                .filter(id -> !certain.contains(id) && twinKeys(id).anyMatch(removed::contains))
                .collect(Collectors.toSet());
    }

    /** Nodes of the base that were copied, where a node that counts as new may as well be the original. */
    Set<String> perhapsCopies() {
        Map<String, List<String>> newcomers = newcomers();
        return toBase.entrySet().stream()
                .filter(pair -> standIns(pair.getValue(), newcomers)
                        .anyMatch(rival -> !isInPlace(pair.getKey())
                                || other.isBefore(rival, pair.getKey())
                                || (isUnedited(rival, pair.getValue()) && !isUnedited(pair.getKey(), pair.getValue()))))
                .map(Map.Entry::getValue)
                .collect(Collectors.toSet());
    }

    /**
     * Nodes of the base that seem to have moved, while an edited node of their class stands where they stood. That may as
     * well be the node itself, and what seems to have moved a copy. The edited node's partner is in the same doubt.
     */
    Set<String> perhapsNotMoved() {
        Map<String, Set<String>> editedAt = new HashMap<>();
        toBase.forEach((id, baseId) -> {
            if (!certain.contains(baseId) && !isUnedited(id, baseId)) {
                places(other.of(id), toBase::get)
                        .forEach(place -> editedAt.computeIfAbsent(place, key -> new HashSet<>())
                                .add(baseId));
            }
        });
        Set<String> doubtful = new HashSet<>();
        toBase.forEach((id, baseId) -> {
            if (!certain.contains(baseId) && !isInPlace(id)) {
                places(base.of(baseId), parent -> parent)
                        .filter(editedAt::containsKey)
                        .forEach(place -> {
                            doubtful.add(baseId);
                            doubtful.addAll(requireNonNull(editedAt.get(place)));
                        });
            }
        });
        return doubtful;
    }

    /**
     * Nodes of the base whose partner may as well be another node: its GUID and its content disagree, or it is only
     * guessed, and has kept little of its values or has been edited and moved too.
     */
    Set<String> perhapsOthers() {
        Set<String> doubtful = new HashSet<>(disputed);
        Set<String> overtaking = overtaking();
        toBase.forEach((id, baseId) -> {
            if (!certain.contains(baseId) && !isUnedited(id, baseId)) {
                long distance = other.distance(id, base, baseId);
                boolean named = !base.of(baseId).name().isEmpty()
                        && base.of(baseId).name().equals(other.of(id).name());
                boolean moved =
                        overtaking.contains(id) || (!base.of(baseId).in().isEmpty() && !isUnderSameNode(id, baseId));
                if (!named
                        && distance > 0
                        && (moved
                                || (distance > 1
                                        && 2 * distance >= base.values(baseId).size()))) {
                    doubtful.add(baseId);
                }
            }
        });
        return doubtful;
    }

    private boolean isUnderSameNode(String id, String baseId) {
        Set<String> parents = base.of(baseId).in().stream().map(End::node).collect(Collectors.toSet());
        return other.of(id).in().stream().map(end -> toBase.get(end.node())).anyMatch(parents::contains);
    }

    /** The nodes that have changed their order with a sibling. */
    private Set<String> overtaking() {
        Set<String> moved = new HashSet<>();
        toBase.forEach((id, baseId) -> {
            Map<End, Integer> ranks = new HashMap<>();
            base.of(baseId).out().forEach(end -> ranks.putIfAbsent(end, ranks.size()));
            Function<End, End> inBase = end -> new End(end.slot(), toBase.getOrDefault(end.node(), ""));
            List<End> now = other.of(id).out().stream()
                    .filter(end -> ranks.containsKey(inBase.apply(end)))
                    .distinct()
                    .toList();
            List<End> sorted = now.stream()
                    .sorted(Comparator.comparing(end -> ranks.getOrDefault(inBase.apply(end), 0)))
                    .toList();
            IntStream.range(0, now.size())
                    .filter(i -> !now.get(i).equals(sorted.get(i)))
                    .forEach(i -> moved.add(now.get(i).node()));
        });
        return moved;
    }

    private boolean isUnedited(String id, String baseId) {
        return other.of(id).content().equals(base.of(baseId).content());
    }

    /**
     * Content pairs a node with its unedited copy if the original was edited. The original is the one that still has
     * its place and comes first in the file.
     */
    private void preferOriginals() {
        for (int round = 0, moved = 1; round < ROUNDS && moved > 0; round++) {
            Map<String, List<String>> newcomers = newcomers();
            moved = 0;
            for (String id : List.copyOf(toBase.keySet())) {
                String baseId = requireNonNull(toBase.get(id));
                List<String> rivals = isInPlace(id)
                        ? List.of()
                        : standIns(baseId, newcomers).distinct().limit(2).toList();
                if (rivals.size() == 1 && other.isBefore(rivals.get(0), id)) {
                    toBase.remove(id);
                    toBase.put(rivals.get(0), baseId);
                    moved++;
                }
            }
        }
    }

    /** The nodes without a partner that could have one, by each of their places. */
    private Map<String, List<String>> newcomers() {
        Map<String, List<String>> byPlace = new HashMap<>();
        other.ids().stream()
                .filter(id -> !toBase.containsKey(id) && mayGuess.test(id))
                .forEach(id -> places(other.of(id), toBase::get)
                        .forEach(place -> byPlace.computeIfAbsent(place, key -> new ArrayList<>())
                                .add(id)));
        return byPlace;
    }

    /** The newcomers of a base node's class and name that stand where it stood. */
    private Stream<String> standIns(String baseId, Map<String, List<String>> newcomers) {
        return certain.contains(baseId)
                ? Stream.empty()
                : places(base.of(baseId), id -> id)
                        .flatMap(place -> newcomers.getOrDefault(place, List.of()).stream()
                                .limit(MOST_RIVALS))
                        .filter(id -> !toBase.containsKey(id));
    }

    private boolean isInPlace(String id) {
        Set<String> before = places(base.of(requireNonNull(toBase.get(id))), parent -> parent)
                .collect(Collectors.toSet());
        return places(other.of(id), toBase::get).anyMatch(before::contains);
    }

    private static Stream<String> places(NodeFacts.Facts node, Function<String, @Nullable String> inBase) {
        return node.in().stream()
                .filter(end -> inBase.apply(end.node()) != null)
                .map(end -> new End(end.slot(), requireNonNull(inBase.apply(end.node()))) + node.kind() + node.name());
    }

    private Stream<String> twinKeys(String id) {
        return base.of(id).in().stream().map(end -> end + base.of(id).content());
    }

    private void run() {
        GuidEvidence guids = new GuidEvidence(base, other);
        disputed.addAll(guids.disputed);
        if (guids.weight != GuidEvidence.Weight.NONE) {
            guids.pairs.forEach(this::pair);
        }
        certain.addAll(guids.weight == GuidEvidence.Weight.PROOF ? paired : Set.of(NodeFacts.TOP));
        if (2 * certain.size() > Math.min(base.ids().size(), other.ids().size()) + 1) {
            // GUIDs were kept in this file, so a GUID of its own marks a node that is really new.
            Set<String> known =
                    base.ids().stream().map(id -> base.of(id).identity()).collect(Collectors.toSet());
            mayGuess = id -> known.contains(other.of(id).identity());
        }
        if (isComplete()) {
            return;
        }
        Map<NodeFacts, Map<String, Long>> around =
                Map.of(base, base.surroundings(SURROUNDINGS), other, other.surroundings(SURROUNDINGS));
        BiFunction<NodeFacts, String, String> surrounded = (facts, id) ->
                facts.of(id).content() + requireNonNull(around.get(facts)).get(id);
        byKey(surrounded, true);
        spread();
        byKey((facts, id) -> facts.of(id).content(), true);
        spread();
        for (int before = -1, round = 0; before < paired.size() && round < ROUNDS && !isComplete(); round++) {
            before = paired.size();
            byKey(
                    (facts, id) -> facts.of(id).name().isEmpty() || (facts.equals(other) && !mayGuess.test(id))
                            ? ""
                            : facts.of(id).kind() + facts.of(id).name(),
                    true);
            guessByPlace();
        }
        // What is left can be told apart only by links among itself, so each choice is followed before the next is
        // made.
        byKey((facts, id) -> facts.of(id).in().isEmpty() ? surrounded.apply(facts, id) : "", false);
        byKey(surrounded, false);
        byKey((facts, id) -> facts.of(id).in().isEmpty() ? facts.of(id).content() : "", false);
        byKey(
                (facts, id) -> facts.of(id).in().isEmpty() && (facts.equals(base) || mayGuess.test(id))
                        ? facts.of(id).kind()
                        : "",
                true);
        guessByPlace();
        for (int before = -1, round = 0; before < paired.size() && round < ROUNDS && !isComplete(); round++) {
            before = paired.size();
            byNameInPlace();
            guessByPlace();
        }
    }

    /** Pairs nodes whose class was changed: they have their name and their place still. */
    private void byNameInPlace() {
        Predicate<String> named = mayGuess.and(id -> !other.of(id).name().isEmpty());
        List.copyOf(toBase.keySet())
                .forEach(id -> alone(
                        base.of(requireNonNull(toBase.get(id))).out(),
                        other.of(id).out(),
                        NodeFacts.Facts::name,
                        named));
        byKey(
                (facts, id) -> facts.of(id).in().isEmpty() && (facts.equals(base) || named.test(id))
                        ? facts.of(id).name()
                        : "",
                true);
    }

    private boolean isComplete() {
        return paired.size() == base.ids().size()
                || toBase.size() == other.ids().size();
    }

    private void pair(String id, String baseId) {
        if (!toBase.containsKey(id) && paired.add(baseId)) {
            toBase.put(id, baseId);
            fresh.add(id);
        }
    }

    /** Pairs the free nodes that have the same key, unless it is empty: only where it is unique, or else in order. */
    private void byKey(BiFunction<NodeFacts, String, String> key, boolean uniqueOnly) {
        Map<String, List<String>> inBase = base.ids().stream()
                .filter(id -> !paired.contains(id))
                .collect(Collectors.groupingBy(id -> key.apply(base, id)));
        Map<String, List<String>> inOther = other.ids().stream()
                .filter(id -> !toBase.containsKey(id))
                .collect(Collectors.groupingBy(id -> key.apply(other, id), LinkedHashMap::new, Collectors.toList()));
        inOther.remove("");
        inOther.forEach((value, ids) -> {
            Deque<String> partners = new ArrayDeque<>(inBase.getOrDefault(value, List.of()));
            for (String id : uniqueOnly && (ids.size() > 1 || partners.size() > 1) ? List.<String>of() : ids) {
                while (!partners.isEmpty() && !toBase.containsKey(id)) {
                    pair(id, partners.remove());
                }
                if (!uniqueOnly) {
                    spread();
                }
            }
        });
    }

    /** From each new pair, pairs the neighbours that look the same and stand in the same order. */
    private void spread() {
        Function<NodeFacts.Facts, String> look = NodeFacts.Facts::content;
        while (!fresh.isEmpty()) {
            String id = fresh.remove();
            String baseId = requireNonNull(toBase.get(id));
            alongside(base.of(baseId).out(), other.of(id).out(), look);
            alone(base.of(baseId).in(), other.of(id).in(), look, free -> true);
        }
    }

    private void alongside(List<End> before, List<End> after, Function<NodeFacts.Facts, String> look) {
        if (after.stream().allMatch(end -> toBase.containsKey(end.node()))) {
            return;
        }
        Map<String, List<End>> slots = before.stream().collect(Collectors.groupingBy(End::slot));
        after.stream()
                .collect(Collectors.groupingBy(End::slot, LinkedHashMap::new, Collectors.toList()))
                .forEach((slot, ends) -> {
                    List<End> old = slots.getOrDefault(slot, List.of());
                    int[] pairs = Pairing.of(
                            old.stream()
                                    .map(end -> paired.contains(end.node())
                                            ? "=" + end.node()
                                            : "~" + look.apply(base.of(end.node())))
                                    .toList(),
                            ends.stream()
                                    .map(end -> toBase.containsKey(end.node())
                                            ? "=" + toBase.get(end.node())
                                            : "~" + look.apply(other.of(end.node())))
                                    .toList());
                    for (int i = 0; i < pairs.length; i++) {
                        if (pairs[i] >= 0) {
                            pair(ends.get(i).node(), old.get(pairs[i]).node());
                        }
                    }
                });
        alone(before, after, look, id -> true);
    }

    /** Pairs the free ends that are the only ones of their look in their slot, on both sides. */
    private void alone(
            List<End> before, List<End> after, Function<NodeFacts.Facts, String> look, Predicate<String> allowed) {
        Map<String, Set<String>> old = free(before, base, paired, look);
        free(after, other, toBase.keySet(), look).forEach((key, ids) -> {
            Set<String> partners = old.getOrDefault(key, Set.of());
            if (ids.size() == 1
                    && partners.size() == 1
                    && allowed.test(ids.iterator().next())) {
                pair(ids.iterator().next(), partners.iterator().next());
            }
        });
    }

    private static Map<String, Set<String>> free(
            List<End> ends, NodeFacts facts, Set<String> taken, Function<NodeFacts.Facts, String> look) {
        return ends.stream()
                .filter(end -> !taken.contains(end.node()))
                .collect(Collectors.groupingBy(
                        end -> end.slot() + "\n" + look.apply(facts.of(end.node())),
                        LinkedHashMap::new,
                        Collectors.mapping(End::node, Collectors.toSet())));
    }

    /** Pairs edited nodes: those of one class that stand in the same place beside a pair. */
    private void guessByPlace() {
        spread();
        Deque<String> left = new ArrayDeque<>(toBase.keySet());
        Function<NodeFacts.Facts, String> kind = facts -> facts.kind() + facts.name();
        while (!left.isEmpty()) {
            String id = left.remove();
            NodeFacts.Facts before = base.of(requireNonNull(toBase.get(id)));
            NodeFacts.Facts after = other.of(id);
            alongside(before.out(), after.out(), NodeFacts.Facts::content);
            byLikeness(before.out(), after.out());
            int inStep = hasSameKinds(before.out(), after.out()) ? after.out().size() : 0;
            for (int i = 0; i < inStep; i++) {
                if (mayGuess.test(after.out().get(i).node())) {
                    pair(after.out().get(i).node(), before.out().get(i).node());
                }
            }
            alone(before.out(), after.out(), kind, mayGuess);
            alone(before.out(), after.out(), NodeFacts.Facts::kind, mayGuess);
            alone(before.in(), after.in(), kind, mayGuess);
            left.addAll(fresh);
            fresh.clear();
        }
    }

    /** Pairs the free ends of one class and slot that are each other's one nearest, and have most of their values alike. */
    private void byLikeness(List<End> before, List<End> after) {
        Function<NodeFacts.Facts, String> kind = facts -> facts.kind() + facts.name();
        Map<String, Set<String>> old = free(before, base, paired, kind);
        free(after, other, toBase.keySet(), kind).forEach((key, ids) -> {
            Set<String> partners = old.getOrDefault(key, Set.of());
            for (String id : ids.size() * partners.size() > MOST_RIVALS * MOST_RIVALS ? Set.<String>of() : ids) {
                for (String baseId : partners) {
                    long distance = other.distance(id, base, baseId);
                    if (mayGuess.test(id)
                            && 2 * distance < base.values(baseId).size()
                            && partners.stream()
                                            .filter(each -> other.distance(id, base, each) <= distance)
                                            .count()
                                    == 1
                            && ids.stream()
                                            .filter(each -> other.distance(each, base, baseId) <= distance)
                                            .count()
                                    == 1) {
                        pair(id, baseId);
                    }
                }
            }
        });
    }

    /** Whether two lists of links are alike in length, slots, classes and known pairs. */
    private boolean hasSameKinds(List<End> before, List<End> after) {
        return before.size() == after.size()
                && IntStream.range(0, before.size()).allMatch(at -> {
                    String was = before.get(at).node();
                    String is = after.get(at).node();
                    return before.get(at).slot().equals(after.get(at).slot())
                            && (toBase.containsKey(is)
                                    ? was.equals(toBase.get(is))
                                    : !paired.contains(was)
                                            && base.of(was)
                                                    .kind()
                                                    .equals(other.of(is).kind()));
                });
    }
}
