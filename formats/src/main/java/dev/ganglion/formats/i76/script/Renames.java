package dev.ganglion.formats.i76.script;

import dev.ganglion.core.Place;
import dev.ganglion.core.walk.Pairing;
import dev.ganglion.formats.i76.Script;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Changes names in source code, which keeps its layout and comments. */
public final class Renames {
    private static final double ALIKE = 0.6;

    private Renames() {}

    /** The parts with other labels for some entities or paths. The compiler tells which words are those labels. */
    public static Parts labels(
            Parts parts, List<String> entities, List<String> paths, Table table, String from, String to) {
        Tables tables = new Tables(Script.EMPTY, entities, paths);
        ScriptCompiler compiler = new ScriptCompiler(tables);
        boolean taken = (table == Table.ENTITY ? paths : entities).contains(to)
                || parts.variables().containsKey(to);
        UnaryOperator<String> respell = source -> {
            List<Tokens.Token> words = Tokens.all(source);
            boolean hidden = taken || words.stream().anyMatch(word -> word.is(to));
            Map<Tokens.Token, String> spellings = new HashMap<>();
            for (Tables.Constant use : tables.seen) {
                if (use.table() == table && use.token().text().equals(from)) {
                    boolean bare = !source.substring(0, use.token().from())
                            .stripTrailing()
                            .endsWith(".");
                    spellings.put(use.token(), (hidden && bare ? table + "." : "") + Tokens.spellLabel(to));
                }
            }
            tables.seen.clear();
            return Tokens.respelt(source, spellings);
        };
        Parts renamed = new Parts(new LinkedHashMap<>(), new LinkedHashMap<>(), new ArrayList<>());
        parts.variables().forEach((name, value) -> {
            compiler.addVariable(name, Place.NOWHERE, value, Place.NOWHERE);
            renamed.variables().put(name, respell.apply(value));
        });
        parts.routines().forEach((name, source) -> {
            compiler.addRoutine(name, source, Place.NOWHERE);
            renamed.routines().put(name, respell.apply(source));
        });
        for (String source : parts.machines()) {
            compiler.addMachine(source, Place.NOWHERE);
            renamed.machines().add(respell.apply(source));
        }
        return renamed;
    }

    /** A source in which the words that a test picks, by their position among all its tokens, have other names. */
    private static String renamed(
            String source, Map<String, String> names, BiPredicate<List<Tokens.Token>, Integer> picks) {
        List<Tokens.Token> tokens = Tokens.all(source);
        Map<Tokens.Token, String> spellings = new HashMap<>();
        for (int i = 0; i < tokens.size(); i++) {
            Tokens.Token token = tokens.get(i);
            if (token.type() == Tokens.Type.WORD && names.containsKey(token.text()) && picks.test(tokens, i)) {
                spellings.put(token, names.get(token.text()));
            }
        }
        return Tokens.respelt(source, spellings);
    }

    private static boolean follows(List<Tokens.Token> tokens, int at, String... words) {
        return at > 0 && Stream.of(words).anyMatch(tokens.get(at - 1)::is);
    }

    private static boolean isArgument(List<Tokens.Token> tokens, int at) {
        return follows(tokens, at, "(", ",", "local") && !follows(tokens, Math.min(at + 2, tokens.size()), "(", ".");
    }

    private static boolean isState(List<Tokens.Token> tokens, int at) {
        return follows(tokens, at, "state", "->");
    }

    private static boolean isRoutine(List<Tokens.Token> tokens, int at) {
        return at == 0 || follows(tokens, at, "routine", "assembly", "call", "jmp", "jz", "yield");
    }

    /** The parts with the uses of routines and variables renamed. The keys stay. */
    public static Parts uses(Parts parts, Map<String, String> routines, Map<String, String> variables) {
        Map<String, String> sources = new LinkedHashMap<>(parts.routines());
        sources.replaceAll((name, source) -> renamed(source, routines, Renames::isRoutine));
        List<String> machines = parts.machines().stream()
                .map(source -> renamed(renamed(source, routines, Renames::isRoutine), variables, Renames::isArgument))
                .toList();
        return new Parts(parts.variables(), sources, machines);
    }

    /** A decompiled script with the names that its base has for the same routines, variables, parameters and states. */
    public static Parts alignedWith(Parts base, Parts parts) {
        Map<String, String> routines = distinct(
                pairRoutines(base, parts),
                parts.routines().keySet(),
                base.routines().keySet());
        Parts called = uses(parts, routines, Map.of());
        Map<String, String> variables = distinct(
                pairVariables(base, called),
                parts.variables().keySet(),
                base.variables().keySet());
        Parts used = uses(called, Map.of(), variables);
        Parts aligned = new Parts(new LinkedHashMap<>(), new LinkedHashMap<>(), used.machines());
        used.variables().forEach((name, value) -> aligned.variables().put(variables.getOrDefault(name, name), value));
        used.routines().forEach((name, source) -> {
            String key = routines.getOrDefault(name, name);
            String old = base.routines().getOrDefault(key, source);
            String withSlots = renamed(source, inOrder(slots(source), slots(old), true), Renames::isArgument);
            aligned.routines()
                    .put(key, renamed(withSlots, inOrder(states(source), states(old), false), Renames::isState));
        });
        return aligned;
    }

    /** The pairs, and a new name for whatever has lost its own to one of them. */
    private static Map<String, String> distinct(Map<String, String> pairs, Set<String> names, Set<String> inBase) {
        Naming naming = new Naming();
        Stream.concat(names.stream(), inBase.stream()).forEach(naming::reserve);
        Map<String, String> all = new HashMap<>(pairs);
        names.stream()
                .filter(name -> !pairs.containsKey(name) && pairs.containsValue(name))
                .forEach(name -> all.put(name, naming.next(name + "_new")));
        return all;
    }

    private static List<String> declared(String source, BiPredicate<List<Tokens.Token>, Integer> declares) {
        List<Tokens.Token> tokens = Tokens.all(source);
        return IntStream.range(0, tokens.size())
                .filter(i -> declares.test(tokens, i))
                .mapToObj(i -> tokens.get(i).text())
                .toList();
    }

    private static List<String> states(String source) {
        return declared(source, (tokens, at) -> follows(tokens, at, "state"));
    }

    private static List<String> slots(String source) {
        int body = source.indexOf("\n  state ");
        return declared(
                source.substring(0, Math.max(0, body)),
                (tokens, at) -> tokens.get(at).type() == Tokens.Type.WORD && follows(tokens, at, "(", ",", "local"));
    }

    /** Pairs two lists of names by position. Unless {@code mayShift}, a name that both have must have kept its place. */
    private static Map<String, String> inOrder(List<String> names, List<String> inBase, boolean mayShift) {
        Map<String, String> pairs = new HashMap<>();
        for (int i = 0; names.size() == inBase.size() && i < names.size(); i++) {
            if (!mayShift && inBase.contains(names.get(i)) && !inBase.get(i).equals(names.get(i))) {
                return Map.of();
            }
            pairs.put(names.get(i), inBase.get(i));
        }
        return pairs;
    }

    /** A routine's words, with its own names as numbers. */
    private static List<String> anonymous(String name, String source) {
        List<String> own = Stream.of(List.of(name), slots(source), states(source))
                .flatMap(List::stream)
                .toList();
        return Tokens.all(source).stream()
                .map(token -> own.contains(token.text()) ? "#" + own.indexOf(token.text()) : token.text())
                .toList();
    }

    private static Map<String, String> pairRoutines(Parts base, Parts parts) {
        Map<String, List<String>> old = new LinkedHashMap<>();
        base.routines().forEach((name, source) -> old.put(name, anonymous(name, source)));
        Map<String, List<String>> now = new LinkedHashMap<>();
        parts.routines().forEach((name, source) -> now.put(name, anonymous(name, source)));
        return Pairing.bestMatches(old, now, ALIKE);
    }

    /** A variable is the one that the same machine gets in the same place. */
    private static Map<String, String> pairVariables(Parts base, Parts parts) {
        BiFunction<Parts, String, String> blanked = (all, source) -> renamed(
                source,
                all.variables().keySet().stream().collect(Collectors.toMap(name -> name, name -> "_")),
                Renames::isArgument);
        int[] machines = Pairing.of(
                base.machines().stream()
                        .map(source -> blanked.apply(base, source))
                        .toList(),
                parts.machines().stream()
                        .map(source -> blanked.apply(parts, source))
                        .toList());
        Map<String, String> pairs = new HashMap<>();
        for (int i = 0; i < machines.length; i++) {
            List<String> names =
                    machines[i] < 0 ? List.of() : declared(parts.machines().get(i), Renames::isArgument);
            List<String> inBase =
                    machines[i] < 0 ? List.of() : declared(base.machines().get(machines[i]), Renames::isArgument);
            inOrder(names, inBase, true).forEach((name, old) -> {
                if (parts.variables().containsKey(name)
                        && !pairs.containsValue(old)
                        && (name.equals(old) || !base.variables().containsKey(name))) {
                    pairs.putIfAbsent(name, old);
                }
            });
        }
        return pairs;
    }
}
