package dev.ganglion.cli;

import dev.ganglion.core.Finding;
import dev.ganglion.core.Place;
import dev.ganglion.core.Rule;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** How a finding is printed. */
final class Findings {
    private static final int MOST_PLACES = 5;

    /** So many findings fit a screen, and are not folded. */
    private static final int FEW = 25;

    private Findings() {}

    static String before(Finding finding) {
        String place = finding.place().toString();
        return place.isEmpty() ? "" : place + ": ";
    }

    static Terminal.Colour colour(Finding finding) {
        return finding.isError() ? Terminal.Colour.RED : Terminal.Colour.YELLOW;
    }

    static String after(Finding finding) {
        return ": " + finding.message() + " [" + finding.rule().id() + "]";
    }

    static Mapping json(Finding finding) {
        Place place = finding.place();
        Mapping.Builder object = Mapping.builder()
                .put("location", place.location())
                .put("severity", finding.severity().toString())
                .put("rule", finding.rule().id())
                .put("message", finding.message())
                .put("fix", finding.rule().fix())
                .putUnlessEmpty("node", Scalar.of(place.node()));
        if (place.line() > 0) {
            object.put("line", place.line()).put("column", place.column());
        }
        return (place.offset() >= 0 ? object.put("offset", place.offset()) : object).build();
    }

    /** Prints each rule's fix once. Unless all are asked for, a rule has its first few places, and a member of many packs one. */
    static void print(List<Finding> findings, boolean all, Terminal terminal) {
        Map<Object, List<Finding>> alike = findings.stream()
                .collect(Collectors.groupingBy(
                        finding -> all ? finding : inAnyPack(finding), LinkedHashMap::new, Collectors.toList()));
        Map<Rule, Integer> seen = new HashMap<>();
        Map<Rule, Integer> hidden = new LinkedHashMap<>();
        for (List<Finding> same : alike.values()) {
            Finding first = same.get(0);
            int count = seen.merge(first.rule(), 1, Integer::sum);
            if (!all && count > MOST_PLACES && alike.size() > FEW) {
                hidden.merge(first.rule(), same.size(), Integer::sum);
                continue;
            }
            terminal.line(
                    before(first),
                    colour(first),
                    first.severity().toString(),
                    after(first)
                            + (same.size() > 1
                                    ? " (and in " + Action.count(same.size() - 1L, "other pack") + ")"
                                    : ""));
            if (count == 1) {
                terminal.line(
                        "", Terminal.Colour.FAINT, "  fix: " + first.rule().fix(), "");
            }
        }
        hidden.forEach((rule, count) -> terminal.line("... and " + count + " more of [" + rule.id() + "], "
                + findings.stream()
                        .filter(finding -> finding.rule().equals(rule))
                        .count() + " in all; --all lists them."));
    }

    private static Finding inAnyPack(Finding finding) {
        Place at = finding.place();
        return new Finding(
                finding.rule(),
                new Place(
                        at.location().replaceFirst("(?s).*(//|pack(\\.zs)?[/\\\\])", "//"),
                        at.offset(),
                        at.line(),
                        at.column(),
                        at.node()),
                finding.message());
    }
}
