package dev.ganglion.formats.debtree.named;

import dev.ganglion.btree.BehaviorTreeException;
import dev.ganglion.btree.Location;
import dev.ganglion.btree.RuleSpec;
import dev.ganglion.btree.TreeFile;
import dev.ganglion.core.walk.Pairing;
import dev.ganglion.formats.debtree.text.Outline;
import dev.ganglion.formats.debtree.text.Unlinked;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Carries a file's comments and layout through the named form, as the lines in which it differs from what would be
 * written afresh. Hints that would change any rule are not used.
 *
 * <pre>
 * layout 1 INDENT QUOTE NEWLINE   the style, such as: layout 1 |  | double crlf
 * at LINE DROP HASH |LABEL|       at this line of this rule, drop so many lines...
 * |TEXT|                          ...and put these in their place
 * </pre>
 */
final class LayoutHints {
    private static final Pattern STYLE = Pattern.compile("layout 1 \\|([ \t]{0,16})\\| (single|double) (lf|crlf)");
    private static final Pattern AT = Pattern.compile("at (\\d{1,9}) (\\d{1,9}) ([0-9a-f]{4}) (\\|.*\\|)");
    private static final Pattern ESCAPE = Pattern.compile("\\\\u([0-9a-f]{4})");
    private static final Pattern COMMENT = Pattern.compile("[ \t]{0,256}+<!--.*?-->", Pattern.DOTALL);
    private static final Style USUAL = new Style("\t", false, false);
    /** The label of the lines before the first rule. */
    private static final String TOP = "";
    /** A line of rules longer than this is no layout worth a copy. */
    private static final int LONGEST_LINE = 400;

    private record Style(String indent, boolean doubleQuotes, boolean crlf) {
        String newline() {
            return crlf ? "\r\n" : "\n";
        }

        /** Writes afresh, into a file whose one rule shows the writer this style. */
        TreeFile write(List<RuleSpec> rules) {
            String seed = "<?xml version='1.0' encoding='UTF-8'?>\n<behaviorTree>\n" + indent
                    + "<yield id='style'/>\n</behaviorTree>\n";
            return TreeFile.parse(seed.replace('\'', doubleQuotes ? '"' : '\'').replace("\n", newline()))
                    .withRules(afresh(rules));
        }

        List<String> lines(TreeFile file) {
            return List.of(file.toString().split(newline(), -1));
        }

        @Override
        public String toString() {
            return "layout 1 |" + indent + "| " + (doubleQuotes ? "double " : "single ") + (crlf ? "crlf" : "lf");
        }
    }

    private record Hunk(String label, int line, int drop, String hash, List<String> lines) {}

    /** At a line, drop so many and put these in their place. */
    private record Change(int line, int drop, List<String> lines) {}

    private LayoutHints() {}

    /** A line pairs only with one of the same rule, which the list of starts tells. */
    private static List<Change> changes(
            List<String> from, List<Integer> fromStarts, List<String> to, List<Integer> toStarts) {
        int[] pairs = new int[to.size()];
        Arrays.fill(pairs, -1);
        for (int rule = 0; rule + 1 < fromStarts.size(); rule++) {
            int start = fromStarts.get(rule);
            int[] own = Pairing.of(
                    from.subList(start, fromStarts.get(rule + 1)),
                    to.subList(toStarts.get(rule), toStarts.get(rule + 1)));
            int line = toStarts.get(rule);
            // Of equal lines the first is taken, so that stored hints do not depend on how a tie is broken.
            for (int paired : IntStream.of(own).filter(at -> at >= 0).toArray()) {
                line += to.subList(line, to.size()).indexOf(from.get(start + paired));
                pairs[line++] = start + paired;
            }
        }
        return Pairing.gaps(pairs, from.size()).stream()
                .map(gap -> new Change(gap.from(), gap.to() - gap.from(), to.subList(gap.newFrom(), gap.newTo())))
                .toList();
    }

    /** A change that overlaps an earlier one is left out. */
    private static List<String> applied(List<String> lines, List<Change> changes) {
        List<String> out = new ArrayList<>();
        int done = 0;
        for (Change change :
                changes.stream().sorted(Comparator.comparingInt(Change::line)).toList()) {
            if (change.line >= done) {
                out.addAll(lines.subList(done, change.line));
                out.addAll(change.lines);
                done = Math.min(lines.size(), change.line + change.drop);
            }
        }
        out.addAll(lines.subList(done, lines.size()));
        return out;
    }

    static List<String> of(TreeFile whole) {
        TreeFile file = Unlinked.put(Unlinked.mended(whole), List.of());
        Style style = styleOf(file);
        TreeFile fresh = style.write(file.rules());
        List<String> labels = new ArrayList<>(List.of(TOP));
        Outline.of(file).linked().stream().filter(item -> !item.isGroup()).forEach(item -> labels.add(item.node()));
        List<String> written = style.lines(fresh);
        List<Integer> starts = starts(fresh, written.size());
        List<String> hints = new ArrayList<>();
        int rule = 0;
        List<String> real = style.lines(file);
        for (Change change : changes(written, starts, real, starts(file, real.size()))) {
            while (rule + 1 < labels.size() && starts.get(rule + 1) <= change.line()) {
                rule++;
            }
            if (change.lines().stream().allMatch(line -> line.length() <= LONGEST_LINE || !line.contains("><"))) {
                hints.add("at " + (change.line() - starts.get(rule)) + " " + change.drop() + " "
                        + hash(written, change.line(), change.drop()) + " " + escape(labels.get(rule)));
                change.lines().forEach(line -> hints.add(escape(line)));
            }
        }
        if (!hints.isEmpty() || !style.equals(USUAL)) {
            hints.add(0, style.toString());
        }
        return hints;
    }

    private static Style styleOf(TreeFile file) {
        String text = file.toString();
        String indent = USUAL.indent;
        if (!file.rules().isEmpty()) {
            Location first = file.rules().get(0).location();
            String before =
                    text.lines().skip(first.line() - 1L).findFirst().orElse("").substring(0, first.column() - 1);
            indent = before.matches("[ \t]{0,16}") ? before : indent;
        }
        boolean crlf = text.contains("\r\n") && !text.replace("\r\n", "").contains("\n");
        return new Style(indent, text.contains(" name=\"") || text.contains(" id=\""), crlf);
    }

    /** Writes rules, whose labels are given parents first, with as much of the layout as still fits. */
    static TreeFile apply(List<String> hints, List<RuleSpec> rules, List<String> labels) {
        Matcher header = STYLE.matcher(hints.isEmpty() ? "" : hints.get(0));
        if (!header.matches()) {
            return TreeFile.of(rules);
        }
        Style style = new Style(
                header.group(1),
                header.group(2).equals("double"),
                header.group(3).equals("crlf"));
        TreeFile fresh = style.write(rules);
        List<Hunk> hunks = parse(hints);
        return patch(fresh, style, labels, hunks, false)
                .or(() -> patch(fresh, style, labels, hunks, true))
                .orElse(fresh);
    }

    private static List<Hunk> parse(List<String> hints) {
        List<Hunk> hunks = new ArrayList<>();
        for (String hint : hints) {
            Matcher at = AT.matcher(hint);
            if (at.matches()) {
                int line = Integer.parseInt(at.group(1));
                int drop = Integer.parseInt(at.group(2));
                hunks.add(new Hunk(unescape(at.group(4)), line, drop, at.group(3), new ArrayList<>()));
            } else if (!hunks.isEmpty() && hint.length() > 1 && hint.startsWith("|") && hint.endsWith("|")) {
                hunks.get(hunks.size() - 1).lines.add(unescape(hint));
            }
        }
        return hunks;
    }

    private static Optional<TreeFile> patch(
            TreeFile fresh, Style style, List<String> labels, List<Hunk> hunks, boolean commentsOnly) {
        List<String> written = style.lines(fresh);
        List<Integer> starts = starts(fresh, written.size());
        Map<String, Integer> rules = new HashMap<>(Map.of(TOP, 0));
        for (int rule = 1; rule < starts.size() - 1; rule++) {
            rules.putIfAbsent(labels.get(rule - 1), rule);
        }
        List<Change> changes = new ArrayList<>();
        for (Hunk hunk : hunks) {
            Integer rule = rules.get(hunk.label);
            if (rule != null) {
                int line = Math.min(starts.get(rule) + hunk.line, starts.get(rule + 1));
                boolean fits = !commentsOnly && hash(written, line, hunk.drop).equals(hunk.hash);
                // Nothing may come before the XML declaration.
                changes.add(
                        fits
                                ? new Change(line, hunk.drop, hunk.lines)
                                : new Change(Math.max(1, line), 0, comments(hunk, style)));
            }
        }
        try {
            TreeFile file = TreeFile.parse(String.join(style.newline(), applied(written, changes)));
            boolean sound = file.rules().equals(fresh.rules())
                    && file.warnings().stream().noneMatch(Unlinked::isAboutEngine);
            return sound ? Optional.of(file) : Optional.empty();
        } catch (BehaviorTreeException e) {
            return Optional.empty();
        }
    }

    private static List<String> comments(Hunk hunk, Style style) {
        String text = String.join(style.newline(), hunk.lines);
        int last = text.lastIndexOf("-->");
        return COMMENT.matcher(text)
                .region(0, last < 0 ? 0 : last + 3)
                .results()
                .map(comment -> comment.group())
                .toList();
    }

    /** The index of the first line, of each rule's first line, and of the end. */
    private static List<Integer> starts(TreeFile file, int lines) {
        List<Integer> starts = new ArrayList<>(List.of(0));
        addStarts(file.rules(), starts, lines);
        starts.add(lines);
        return starts;
    }

    private static void addStarts(List<RuleSpec> rules, List<Integer> starts, int lines) {
        for (RuleSpec rule : rules) {
            starts.add(Math.min(rule.location().line() - 1, lines));
            addStarts(rule.children(), starts, lines);
        }
    }

    private static List<RuleSpec> afresh(List<RuleSpec> rules) {
        List<RuleSpec> fresh = new ArrayList<>(rules.size());
        for (RuleSpec rule : rules) {
            fresh.add(rule.replacing(RuleSpec.success()).children(afresh(rule.children())));
        }
        return fresh;
    }

    /** Tells whether the lines that a hunk replaces are still the same. */
    private static String hash(List<String> lines, int from, int count) {
        int hash = lines.subList(from, Math.min(lines.size(), from + count)).hashCode();
        return HexFormat.of().toHexDigits((short) (hash ^ hash >>> 16));
    }

    private static String escape(String text) {
        StringBuilder out = new StringBuilder("|");
        text.chars().forEach(c -> {
            boolean plain = c == '\t' || (c >= ' ' && c < 0x7F && c != '\\') || (c < 0xD800 && Character.isLetter(c));
            out.append(plain ? String.valueOf((char) c) : "\\u" + HexFormat.of().toHexDigits((char) c));
        });
        return out.append('|').toString();
    }

    private static String unescape(String hint) {
        return ESCAPE.matcher(hint.substring(1, hint.length() - 1))
                .replaceAll(code ->
                        Matcher.quoteReplacement(String.valueOf((char) HexFormat.fromHexDigits(code.group(1)))));
    }
}
