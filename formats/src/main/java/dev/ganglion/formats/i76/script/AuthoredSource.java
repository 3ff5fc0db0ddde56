package dev.ganglion.formats.i76.script;

import dev.ganglion.core.walk.Pairing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An author's source code as its declarations, so that some can change and all else stays as it was written. */
public final class AuthoredSource {
    private static final List<String> SORTS = List.of("var", "routine", "start");

    /** One declaration, with where it stands. A routine takes in the comments just above it. */
    private record Declared(String sort, String name, String value, int from, int to) {}

    private final String source;
    private final List<Declared> all = new ArrayList<>();

    public AuthoredSource(String source) {
        this.source = source;
        List<Tokens.Token> tokens = Tokens.all(source);
        for (int first = 0, next = 1, depth = 0; next <= tokens.size(); next++) {
            Tokens.Token last = tokens.get(next - 1);
            depth += last.is("(") ? 1 : last.is(")") ? -1 : 0;
            boolean wantsName = Stream.of(
                            "->", "=", ",", ".", "state", "local", "call", "push", "var", "routine", "start")
                    .anyMatch(last::is);
            if (next == tokens.size()
                    || (depth == 0 && !wantsName && ScriptCompiler.startsDeclaration(tokens.get(next)))) {
                add(tokens.subList(first, last.is(";") ? next - 1 : next));
                first = next;
            }
        }
    }

    private void add(List<Tokens.Token> tokens) {
        Tokens.Token keyword = tokens.get(0);
        int to = tokens.get(tokens.size() - 1).to();
        String name = tokens.get(1).text();
        if (keyword.is("var")) {
            all.add(new Declared(
                    "var",
                    name,
                    tokens.size() > 3 ? source.substring(tokens.get(3).from(), to) : "0",
                    keyword.from(),
                    to));
        } else if (keyword.is("start")) {
            all.add(new Declared("start", "", source.substring(tokens.get(1).from(), to), keyword.from(), to));
        } else {
            int from = keyword.from();
            while (from > 1
                    && source.charAt(from - 1) == '\n'
                    && source.startsWith("#", source.lastIndexOf('\n', from - 2) + 1)) {
                from = source.lastIndexOf('\n', from - 2) + 1;
            }
            Matcher comment = Pattern.compile("[ \\t]*(#|//).*").matcher(source).region(to, source.length());
            int end = comment.lookingAt() ? comment.end() : to;
            all.add(new Declared("routine", name, source.substring(from, end) + "\n", from, end));
        }
    }

    public Parts parts() {
        Parts parts = new Parts(new LinkedHashMap<>(), new LinkedHashMap<>(), new ArrayList<>());
        for (Declared each : all) {
            switch (each.sort) {
                case "var" -> parts.variables().put(each.name, each.value);
                case "routine" -> parts.routines().put(each.name, each.value);
                default -> parts.machines().add(each.value);
            }
        }
        return parts;
    }

    private static List<String> spelt(Parts parts, String sort) {
        return switch (sort) {
            case "var" ->
                parts.variables().entrySet().stream()
                        .map(each -> "var " + each.getKey() + " = " + each.getValue())
                        .toList();
            case "routine" ->
                parts.routines().values().stream().map(String::strip).toList();
            default -> parts.machines().stream().map(each -> "start " + each).toList();
        };
    }

    /** The source with these declarations in the place of its own. */
    public String with(Parts edited) {
        record Change(int from, int to, String text) {}
        List<Change> changes = new ArrayList<>();
        for (String sort : SORTS) {
            List<Declared> old =
                    all.stream().filter(each -> each.sort.equals(sort)).toList();
            List<String> now = spelt(edited, sort);
            String between = sort.equals("routine") ? "\n\n" : "\n";
            for (Pairing.Gap gap : Pairing.gaps(Pairing.of(spelt(parts(), sort), now), old.size())) {
                for (int i = gap.from(), j = gap.newFrom(); i < gap.to() || j < gap.newTo(); i++, j++) {
                    if (i < gap.to()) {
                        Declared was = old.get(i);
                        changes.add(
                                j < gap.newTo()
                                        ? new Change(was.from, was.to, now.get(j))
                                        : new Change(was.from, afterLine(was), ""));
                    } else {
                        int at = gap.to() > 0
                                ? afterLine(old.get(gap.to() - 1))
                                : !old.isEmpty() ? old.get(0).from : sort.equals("var") ? 0 : source.length();
                        changes.add(new Change(
                                at,
                                at,
                                gap.to() > 0 ? between.substring(1) + now.get(j) + "\n" : now.get(j) + between));
                    }
                }
            }
        }
        StringBuilder out = new StringBuilder();
        int done = 0;
        changes.sort(Comparator.comparingInt(Change::from).thenComparingInt(Change::to));
        for (Change change : changes) {
            out.append(source, done, Math.max(done, change.from)).append(change.text);
            done = Math.max(done, change.to);
        }
        return out.append(source.substring(done)).toString();
    }

    /** The end of a declaration with the comment and the line break after it, unless another follows on its line. */
    private int afterLine(Declared declared) {
        Matcher rest = Pattern.compile("[ \\t;]*((#|//).*)?\n?").matcher(source).region(declared.to, source.length());
        return rest.lookingAt() ? rest.end() : declared.to;
    }
}
