package dev.ganglion.cli;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.graph.Term;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.toolkit.Ganglion;
import dev.ganglion.toolkit.Prefer;
import dev.ganglion.toolkit.files.Game;
import dev.ganglion.toolkit.results.BehaviorDiff;
import dev.ganglion.toolkit.results.Change;
import dev.ganglion.toolkit.results.Conflict;
import dev.ganglion.toolkit.results.Hit;
import dev.ganglion.toolkit.results.Merged;
import dev.ganglion.toolkit.results.Outcome;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands that work on the named form: diff, merge and search. */
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
final class CompareCommands {
    private CompareCommands() {}

    private static String joined(String... parts) {
        return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(": "));
    }

    private static Mapping.Builder place(String location, String node, String field) {
        return Mapping.builder()
                .put("location", location)
                .putUnlessEmpty("node", Scalar.of(node))
                .putUnlessEmpty("field", Scalar.of(field));
    }

    @Command(
            description = "Says what changed, in the format's own terms. Renumbering and re-saving are no change.",
            footer = {
                "  ganglion diff romfs/Pack/Actor/Enemy.pack.zs MyMod/romfs/Pack/Actor/Enemy.pack.zs",
                "  ganglion diff Enemy.root.ainb Enemy.root.ainb.json",
                "  ganglion diff MyMod --game romfs",
                "  ganglion diff Old.root.ainb New.root.ainb --behavior -o parts.scenario.yml"
            })
    static final class Diff extends Action {
        @Parameters(index = "0", paramLabel = "A", description = "The old file, archive or folder.")
        String before;

        @Parameters(
                index = "1",
                arity = "0..1",
                paramLabel = "B",
                description = "The new one. Without it, A is a mod that is compared with the game.")
        @Nullable
        String after;

        @Option(
                names = "--behavior",
                description = "Searches for a scenario in which two logic files do different things.")
        boolean behavior;

        @Mixin
        SearchOptions search;

        @Override
        int run(Ganglion ganglion, Terminal terminal) {
            if (behavior) {
                return behavior(ganglion, terminal);
            }
            if (search.output != null) {
                throw GanglionException.usage("-o saves a scenario, which only --behavior finds");
            }
            List<Change> changes = report(after == null ? ganglion.diff(before) : ganglion.diff(before, after));
            print(
                    after == null && !options().json ? ModSummary.folded(changes, terminal) : changes,
                    terminal,
                    options().json);
            return changes.isEmpty() ? DONE : NO;
        }

        private int behavior(Ganglion ganglion, Terminal terminal) {
            if (after == null) {
                throw GanglionException.usage("--behavior compares two logic files; name both");
            }
            BehaviorDiff diff = report(ganglion.diffBehavior(before, after, search.toOptions()))
                    .get(0);
            if (options().json) {
                Mapping.Builder line = Mapping.builder()
                        .put("found", diff.found())
                        .put("reached", diff.reached())
                        .put("nodes", diff.nodes());
                terminal.json((diff.found()
                                ? line.put("tick", diff.tick())
                                        .put("old", diff.before())
                                        .put("new", diff.after())
                                        .put("scenario", diff.scenario())
                                : line)
                        .build());
            } else if (!diff.found()) {
                summary("Found no difference in behaviour. The search ran " + diff.reached() + " of the "
                        + count(diff.nodes(), "node") + " of both that may run; that is no proof that there is none.");
            } else {
                terminal.line("They part at tick " + diff.tick() + ":");
                terminal.line("  ", Terminal.Colour.RED, "A", " " + diff.before());
                terminal.line("  ", Terminal.Colour.GREEN, "B", " " + diff.after());
                if (!diff.scenario().isEmpty()) {
                    search.show(diff.scenario().replaceAll("(?m)^#.*\\n", ""), this, terminal);
                }
            }
            return diff.found() ? NO : DONE;
        }

        static void print(List<Change> changes, Terminal terminal, boolean json) {
            String file = "";
            for (Change change : changes) {
                if (json) {
                    terminal.json(place(change.location(), change.node(), change.field())
                            .put("change", change.kind().name().toLowerCase(Locale.ROOT))
                            .putUnlessEmpty("old", Scalar.of(change.before()))
                            .putUnlessEmpty("new", Scalar.of(change.after()))
                            .build());
                } else if (change.node().isEmpty() && change.field().isEmpty()) {
                    print("", change.location(), change, terminal);
                } else {
                    if (!file.equals(change.location())) {
                        file = change.location();
                        terminal.line(file);
                    }
                    print(
                            "  ",
                            change.field().isEmpty() ? "node " + change.node() : joined(change.node(), change.field()),
                            change,
                            terminal);
                }
            }
        }

        private static void print(String indent, String subject, Change change, Terminal terminal) {
            switch (change.kind()) {
                case ADDED -> terminal.line(indent, Terminal.Colour.GREEN, "+ " + subject, ": " + change.after());
                case REMOVED -> terminal.line(indent, Terminal.Colour.RED, "- " + subject, ": " + change.before());
                case CHANGED ->
                    terminal.line(
                            indent,
                            Terminal.Colour.YELLOW,
                            "~ " + subject,
                            ": " + change.before() + " -> " + change.after());
                case RELINKED ->
                    terminal.line(
                            indent,
                            Terminal.Colour.YELLOW,
                            "~ " + subject,
                            ": link moved, " + change.before() + " -> " + change.after());
                case REORDERED ->
                    terminal.line(
                            indent,
                            Terminal.Colour.YELLOW,
                            "~ " + subject,
                            ": reordered, " + change.before() + " -> " + change.after());
            }
        }
    }

    @Command(
            description = "Combines the edits of several mods. On a conflict it writes nothing.",
            footer = {
                "  ganglion merge --base romfs ModA ModB -o Both",
                "  ganglion merge --base Enemy.pack.zs a.pack.zs b.pack.zs -o both.pack.zs --prefer last"
            })
    static final class Merge extends Action {
        @Option(names = "--base", paramLabel = "BASE", required = true, description = "What the mods were made from.")
        String base;

        @Parameters(paramLabel = "MOD", arity = "1..*", description = "Files, archives or folders, as BASE is.")
        List<String> mods;

        @Option(
                names = {"-o", "--output"},
                paramLabel = "DEST",
                required = true,
                description = "Where the result goes.")
        String destination;

        @Option(
                names = "--prefer",
                paramLabel = "first|last",
                description = "Settles conflicts for the earlier or the later mod.")
        Prefer prefer = Prefer.NONE;

        @Override
        int run(Ganglion ganglion, Terminal terminal) {
            Merged merged =
                    report(ganglion.merge(base, mods, destination, prefer)).get(0);
            merged.conflicts().forEach(conflict -> print(conflict, terminal));
            if (!merged.conflicts().isEmpty() && prefer == Prefer.NONE) {
                remark(count(merged.conflicts().size(), "conflict")
                        + ", so nothing was written. Edit a mod, or choose with --prefer first or --prefer last.");
                return NO;
            }
            return written(new Outcome<>(merged.written(), List.of(), List.of(), List.of()));
        }

        private void print(Conflict conflict, Terminal terminal) {
            if (options().json) {
                terminal.json(place(conflict.location(), conflict.node(), conflict.field())
                        .put("conflict", conflict.message())
                        .put(
                                "sides",
                                Sequence.of(
                                        conflict.sides(),
                                        side -> Mapping.builder()
                                                .put("mod", side.mod())
                                                .put("value", side.value())
                                                .build()))
                        .put("settled", prefer != Prefer.NONE)
                        .build());
                return;
            }
            String label = prefer == Prefer.NONE
                    ? "conflict"
                    : "conflict, settled for the " + prefer.name().toLowerCase(Locale.ROOT);
            terminal.line(
                    "",
                    prefer == Prefer.NONE ? Terminal.Colour.RED : Terminal.Colour.YELLOW,
                    label,
                    ": " + joined(conflict.location(), conflict.node(), conflict.field(), conflict.message()));
            conflict.sides().forEach(side -> terminal.line("  " + side.mod() + ": " + side.value()));
        }
    }

    @Command(
            description = "Finds where a class, variable, clip, module, key or value is used.",
            footer = {
                "  ganglion search ExecuteASPlay romfs/Pack/Actor --kind class",
                "  ganglion search --regex \"^Is.*Hurt$\" romfs --kind variable"
            })
    static final class Search extends Action {
        @Parameters(index = "0", paramLabel = "TEXT", description = "Part of a name or value, in any letter case.")
        String text;

        @Parameters(
                index = "1..*",
                arity = "0..*",
                paramLabel = "LOCATION",
                description = "Files, folders or archives. Default: the game.")
        String[] locations = {};

        @Option(names = "--regex", description = "TEXT is a regular expression, and letter case counts.")
        boolean regex;

        @Option(
                names = "--kind",
                paramLabel = "KIND",
                split = ",",
                description = "Any of: ${COMPLETION-CANDIDATES}. Default: all.")
        Set<Term.Kind> kinds = new HashSet<>();

        @Override
        int run(Ganglion ganglion, Terminal terminal) {
            String[] where = locations.length > 0
                    ? locations
                    : options().gameFolders().stream()
                            .map(folder -> Game.rootOf(folder).toString())
                            .toArray(String[]::new);
            if (where.length == 0) {
                throw GanglionException.usage("name a LOCATION to search, or the game with 'ganglion game DIR'");
            }
            List<Hit> hits = report(ganglion.search(text, regex, kinds, where));
            for (Hit hit : hits) {
                if (options().json) {
                    terminal.json(place(hit.location(), hit.node(), "")
                            .put("kind", hit.kind().toString())
                            .put("text", hit.text())
                            .put("context", hit.context())
                            .build());
                } else {
                    terminal.line(
                            joined(hit.location(), hit.node()) + ": " + hit.kind() + " ",
                            Terminal.Colour.GREEN,
                            hit.text(),
                            hit.context().equals(hit.text()) ? "" : "  (" + hit.context() + ")");
                }
            }
            if (hits.isEmpty()) {
                remark("Found nothing.");
            }
            return hits.isEmpty() ? NO : DONE;
        }
    }
}
