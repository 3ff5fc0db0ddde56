package dev.ganglion.cli;

import dev.ganglion.toolkit.results.Change;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** What a mod changes, for people: a line for each actor, and then each change once, however many packs have it. */
final class ModSummary {
    private static final int MOST_NAMED = 5;

    private ModSummary() {}

    private static String fileOf(Change change) {
        return change.location().replaceFirst("//.*", "");
    }

    private static String memberOf(Change change) {
        return change.location().substring(fileOf(change).length()).replaceFirst("^//", "");
    }

    private static String actorOf(String file) {
        return file.matches("(?i)(.*/)?(Pack/Actor|Actor/Pack)/[^/]+") ? file.replaceAll(".*/|\\..*", "") : file;
    }

    /** Prints the summary, and gives the changes for the detail. */
    static List<Change> folded(List<Change> changes, Terminal terminal) {
        Map<String, List<Change>> byFile = changes.stream()
                .collect(Collectors.groupingBy(ModSummary::fileOf, LinkedHashMap::new, Collectors.toList()));
        byFile.entrySet().stream()
                .sorted(Comparator.comparing(file -> actorOf(file.getKey()).equals(file.getKey())))
                .forEach(file -> terminal.line(actorOf(file.getKey()) + ": " + summary(file.getValue())));
        terminal.text(changes.isEmpty() ? "" : "\n");
        Map<List<Change>, List<String>> places = new LinkedHashMap<>();
        changes.stream()
                .filter(change -> !(change.location().contains(".rsizetable")
                                || change.location().contains(".srsizetable"))
                        || !change.field().startsWith("0x"))
                .collect(Collectors.groupingBy(Change::location, LinkedHashMap::new, Collectors.toList()))
                .forEach((location, own) -> places.computeIfAbsent(
                                at(memberOf(own.get(0)).isEmpty() ? location : memberOf(own.get(0)), own),
                                any -> new ArrayList<>())
                        .add(location));
        return places.entrySet().stream()
                .flatMap(same -> {
                    List<String> packs = same.getValue().stream()
                            .map(location -> actorOf(location.replaceFirst("//.*", "")))
                            .toList();
                    return at(
                            packs.size() == 1
                                    ? same.getValue().get(0)
                                    : same.getKey().get(0).location() + " in " + packs.size() + " packs ("
                                            + String.join(", ", packs.subList(0, Math.min(MOST_NAMED, packs.size())))
                                            + (packs.size() > MOST_NAMED ? ", ..." : "") + ")",
                            same.getKey())
                            .stream();
                })
                .toList();
    }

    private static List<Change> at(String location, List<Change> changes) {
        return changes.stream()
                .map(change -> new Change(
                        location, change.kind(), change.node(), change.field(), change.before(), change.after()))
                .toList();
    }

    private static String summary(List<Change> changes) {
        Predicate<Change> whole =
                change -> change.node().isEmpty() && change.field().isEmpty();
        List<String> parts = new ArrayList<>();
        if (memberOf(changes.get(0)).isEmpty()) {
            long unnamed = changes.stream()
                    .filter(change -> change.field().matches("0x\\p{XDigit}{8}"))
                    .count();
            parts.add(
                    whole.test(changes.get(0))
                            ? (changes.get(0).kind() == Change.Kind.ADDED ? "new" : "replaced")
                            : Action.count(changes.size(), "change")
                                    + (unnamed == 0
                                            ? ""
                                            : ", " + unnamed
                                                    + " of them for files that are not at hand (--json lists those)"));
        }
        Map<String, Set<String>> members = new TreeMap<>();
        changes.stream()
                .filter(change -> !memberOf(change).isEmpty())
                .forEach(change -> members.computeIfAbsent(
                                whole.test(change) ? change.kind().name().toLowerCase(Locale.ROOT) : "changed",
                                any -> new HashSet<>())
                        .add(memberOf(change)));
        members.forEach((kind, names) -> parts.add(Action.count(names.size(), "file") + " " + kind));
        return String.join(", ", parts);
    }
}
