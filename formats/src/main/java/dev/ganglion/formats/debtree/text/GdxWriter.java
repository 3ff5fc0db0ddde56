package dev.ganglion.formats.debtree.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.btree.BehaviorTreeException;
import dev.ganglion.btree.Rule.Kind;
import dev.ganglion.btree.RuleSpec;
import dev.ganglion.btree.Setting;
import dev.ganglion.btree.TreeFile;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.walk.Pairing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes rules as a gdx-ai tree. Where there is an earlier text, the lines that still hold stay as they are, with its comments and imports. */
public final class GdxWriter {
    private static final Pattern BARE = Pattern.compile("true|false|-?\\d+|-?\\d*\\.\\d+(?:[eE][-+]?\\d+)?");
    private static final Pattern COMMENT = Pattern.compile("^(?:[^\"#]++|\"(?:[^\"\\\\]++|\\\\.)*+\")*+(#.*)$");

    /** One statement, and the line that its rule was read from. */
    private record Line(int depth, String text, int source) {
        String key() {
            return depth + text;
        }
    }

    private final List<Line> lines = new ArrayList<>();
    private final Map<String, String> imports = new LinkedHashMap<>();

    /** The parameters that an earlier text has in quotes, and so as strings, though they may look like numbers. */
    private final Set<String> quoted;

    private GdxWriter(List<RuleSpec> top, Set<String> quoted, boolean wrapped) {
        this.quoted = quoted;
        if (top.stream().filter(rule -> rule.kind() != Kind.DEFINE).count() != 1) {
            throw refusal(RuleSpec.sequence(), "anything but one rule at the top");
        }
        for (RuleSpec rule : top) {
            boolean named = rule.kind() == Kind.DEFINE;
            lines.add(new Line(
                    0,
                    named ? "subtree name:" + string(rule.name()) : "root",
                    named ? rule.location().line() : 0));
            boolean unwraps = named
                    || (wrapped
                            && rule.children().size() == 1
                            && rule.equals(RuleSpec.sequence(rule.children().get(0)))
                            && rule.children().get(0).kind() == Kind.ACTION);
            (unwraps ? rule.children() : List.of(rule)).forEach(child -> add(child, 1));
        }
    }

    public static boolean isNamedSo(String file) {
        return file.toLowerCase(Locale.ROOT).matches("(?s).*\\.b?tree");
    }

    public static byte[] write(TreeFile file, @Nullable TreeFile earlier) {
        String source = earlier == null ? "" : earlier.gdxSource().orElse("");
        List<RuleSpec> old = earlier == null || source.isEmpty() ? List.of() : earlier.rules();
        if (!Unlinked.in(file).isEmpty()) {
            throw refusal(Unlinked.in(file).get(0), "rules that nothing holds");
        }
        Set<String> quoted = Pattern.compile("(\\w+\\??)\\s*:\\s*\"")
                .matcher(source)
                .results()
                .map(match -> match.group(1))
                .collect(Collectors.toSet());
        boolean wrapped = old.stream()
                .anyMatch(rule -> rule.kind() == Kind.SEQUENCE
                        && rule.children().get(0).location().equals(rule.location()));
        GdxWriter now = new GdxWriter(file.rules(), quoted, wrapped);
        String text = old.isEmpty() ? now.afresh() : now.over(new GdxWriter(old, quoted, wrapped), source);
        return (means(text, file) ? text : checked(now.afresh(), file)).getBytes(UTF_8);
    }

    private static boolean means(String text, TreeFile file) {
        try {
            return TreeFile.readGdx("", text.getBytes(UTF_8)).rules().equals(file.rules());
        } catch (BehaviorTreeException e) {
            return false;
        }
    }

    private static String checked(String text, TreeFile file) {
        // A leaf at the top comes back in a sequence, and a path with a slash in front. Neither changes what it does.
        try {
            TreeFile.readGdx("", text.getBytes(UTF_8));
            return text;
        } catch (BehaviorTreeException e) {
            throw refusal(file.rules().get(0), "this (" + e.problem() + ")");
        }
    }

    private Stream<String> importsBeyond(Map<String, String> known) {
        return imports.entrySet().stream()
                .filter(each -> !known.containsKey(each.getKey()))
                .map(each -> "import " + each.getKey() + ":" + string(each.getValue()));
    }

    private String afresh() {
        return Stream.concat(
                        importsBeyond(Map.of()),
                        lines.stream().map(line -> (line.depth == 0 ? "\n" : "") + "  ".repeat(line.depth) + line.text))
                .collect(Collectors.joining("\n", "", "\n"))
                .stripLeading();
    }

    private String over(GdxWriter old, String source) {
        List<String> text = source.lines().toList();
        List<Line> before = old.lines.stream().filter(line -> line.source > 0).toList();
        List<Line> after = lines.stream()
                .filter(line -> !line.text.equals("root") || line.depth > 0)
                .toList();
        int[] pairs = Pairing.of(
                before.stream().map(Line::key).toList(),
                after.stream().map(Line::key).toList());
        for (Pairing.Gap gap : Pairing.gaps(pairs.clone(), before.size())) {
            for (int i = 0; i < Math.min(gap.to() - gap.from(), gap.newTo() - gap.newFrom()); i++) {
                pairs[gap.newFrom() + i] = gap.from() + i;
            }
        }
        Map<Integer, String> indents = new HashMap<>();
        Set<Integer> statements = before.stream().map(line -> line.source - 1).collect(Collectors.toSet());
        List<String> out = new ArrayList<>(importsBeyond(old.imports)
                .filter(line -> !source.contains(line.substring(line.indexOf(':') + 1)))
                .toList());
        int done = 0;
        for (int i = 0; i < after.size(); i++) {
            Line line = after.get(i);
            Line was = pairs[i] < 0 ? null : before.get(pairs[i]);
            String own = was == null ? "" : text.get(was.source - 1);
            for (; was != null && done < was.source; done++) {
                if (!statements.contains(done)) {
                    out.add(text.get(done));
                }
            }
            if (was != null && was.depth == line.depth) {
                indents.put(
                        line.depth,
                        own.substring(0, own.length() - own.stripLeading().length()));
            }
            String indent = indents.computeIfAbsent(
                    line.depth,
                    depth -> before.stream()
                            .filter(other -> other.depth == depth)
                            .findFirst()
                            .map(other -> text.get(other.source - 1).replaceFirst("\\S.*", ""))
                            .orElse(indents.getOrDefault(depth - 1, "") + "  "));
            Matcher comment = COMMENT.matcher(own);
            out.add(
                    was != null && was.key().equals(line.key())
                            ? own
                            : indent + line.text + (comment.matches() ? " " + comment.group(1) : ""));
        }
        IntStream.range(done, text.size())
                .filter(at -> !statements.contains(at))
                .forEach(at -> out.add(text.get(at)));
        String newline = source.contains("\r\n") ? "\r\n" : "\n";
        return String.join(newline, out) + (source.endsWith("\n") ? newline : "");
    }

    private static List<RuleSpec> children(RuleSpec rule, boolean guards) {
        return rule.children().stream()
                .filter(child -> (child.kind() == Kind.GUARD) == guards)
                .toList();
    }

    private void add(RuleSpec rule, int depth) {
        StringBuilder text = new StringBuilder();
        for (RuleSpec guard : children(rule, true)) {
            if (guard.children().size() != 1
                    || !guard.children().get(0).children().isEmpty()) {
                throw refusal(guard, "a guard of more than one task; define it, and use that");
            }
            text.append('(').append(task(guard.children().get(0))).append(") ");
        }
        List<RuleSpec> body = children(rule, false);
        boolean guardedInclude = !text.isEmpty()
                && body.size() == 1
                && body.get(0).kind() == Kind.SUBTREE
                && task(rule).equals("sequence");
        lines.add(new Line(
                depth,
                text.append(task(guardedInclude ? body.get(0) : rule)).toString(),
                rule.location().line()));
        (guardedInclude ? List.<RuleSpec>of() : body).forEach(child -> add(child, depth + 1));
    }

    private String task(RuleSpec rule) {
        boolean action = !BuiltIn.actionOf(rule).isEmpty();
        boolean decorates = rule.kind() == Kind.SEQUENCE
                && rule.doNotFail()
                && children(rule, false).size() == 1;
        if (!rule.conditions().isEmpty()
                || !rule.id().isEmpty()
                || (!action && !rule.parameters().isEmpty())
                || (!decorates && (rule.loop() || rule.doNotFail()))) {
            throw refusal(rule, "ids, conditions, loop, doNotFail, or parameters of a built-in");
        }
        if (action && !rule.get(Setting.CLASS).isEmpty()) {
            imports.put(rule.name(), rule.get(Setting.CLASS));
        }
        return switch (rule.kind()) {
            case ACTION, CUSTOM ->
                rule.name()
                        + rule.parameters().entrySet().stream()
                                .map(each -> " " + each.getKey() + ":"
                                        + (quoted.contains(each.getKey())
                                                ? string(each.getValue())
                                                : value(each.getValue())))
                                .collect(Collectors.joining());
            case SEQUENCE -> !decorates ? "sequence" : rule.loop() ? "untilFail" : "alwaysSucceed";
            case CHOICE -> "selector";
            case RANDOM_CHOICE -> "randomSelector";
            case REACTIVE_CHOICE -> "dynamicGuardSelector";
            case SUCCESS, FAILURE, RANDOM_SEQUENCE, INVERT, ALWAYS_FAIL, UNTIL_SUCCESS ->
                rule.kind().toString();
            case PARALLEL ->
                "parallel" + unusual(rule, Setting.POLICY)
                        + (rule.get(Setting.JOIN).equals("true") ? " orchestrator:\"join\"" : "");
            case REPEAT -> "repeat" + unusual(rule, Setting.TIMES);
            case CHANCE -> "random" + unusual(rule, Setting.SUCCESS);
            case WAIT -> "wait seconds:" + value(rule.get(Setting.SECONDS));
            case SEMAPHORE -> "semaphoreGuard name:" + string(rule.name());
            case USE -> "$" + rule.name();
            case SUBTREE -> "include subtree:" + string(rule.name().replaceFirst("^/", ""));
            default -> throw refusal(rule, "the rule '" + rule.kind() + "'");
        };
    }

    private static String unusual(RuleSpec rule, Setting setting) {
        return rule.get(setting).equals(setting.usual()) ? "" : " " + setting + ":" + value(rule.get(setting));
    }

    private static String value(String text) {
        return BARE.matcher(text).matches() ? text : string(text);
    }

    private static String string(String text) {
        return '"'
                + text.replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("\n", "\\n")
                        .replace("\r", "\\r")
                        .replace("\t", "\\t")
                + '"';
    }

    private static GanglionException refusal(RuleSpec rule, String what) {
        return GanglionException.unsupported(
                Place.NOWHERE,
                "a gdx-ai tree has no room for " + what + (rule.name().isEmpty() ? "" : ", at '" + rule.name() + "'")
                        + ". Convert the file to a .debt, which has");
    }
}
