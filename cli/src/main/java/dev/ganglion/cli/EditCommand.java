package dev.ganglion.cli;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.toolkit.Edit;
import dev.ganglion.toolkit.EditOptions;
import dev.ganglion.toolkit.Ganglion;
import dev.ganglion.toolkit.results.Edited;
import dev.ganglion.toolkit.results.Outcome;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Changes files by path, in place without -o. Edits apply in order, and all or none.",
        footer = {
            "  ganglion edit Enemy.root.ainb --set nodes/ExecuteBite/properties/Speed=2.5",
            "  ganglion edit MyMod --rename blackboard/Range=SightRange --dry-run",
            "  ganglion edit MyMod/romfs/Pack/Actor/Enemy.pack.zs//AI/Enemy.root.ainb --remove nodes/ExecuteRoar --all-copies",
            "  ganglion edit Enemy.root.ainb --copy Other.root.ainb#nodes/Sequential_3fa2=nodes/Simultaneous_77c0",
            "A PATH is keys of the named form ('convert --to named' shows it), joined by /. A node goes by id, label or class; * matches any."
        })
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
final class EditCommand extends Action {
    @Parameters(paramLabel = "LOCATION", arity = "1..*", description = "Files, archives or folders.")
    List<String> locations;

    @Option(names = "--set", paramLabel = "PATH=VALUE", description = "Sets a value, given as YAML. It keeps its type.")
    List<String> sets;

    @Option(names = "--remove", paramLabel = "PATH", description = "Removes a node, an entry or an item.")
    List<String> removals;

    @Option(names = "--rename", paramLabel = "PATH=NAME", description = "Renames an entry, in every use too.")
    List<String> renames;

    @Option(
            names = "--copy",
            paramLabel = "[LOCATION#]FROM=PATH",
            description = "Copies a value, or a branch with all that it needs.")
    List<String> copies;

    @Option(names = "--add", paramLabel = "PATH=VALUE", description = "Adds a node, an entry, or an item of a list.")
    List<String> additions;

    @Option(
            names = "--connect",
            paramLabel = "PATH=NODE[/OUTPUT]",
            description = "Links a node, a slot or an input to a node.")
    List<String> links;

    @Option(names = "--disconnect", paramLabel = "PATH", description = "Cuts one link.")
    List<String> cuts;

    @Option(names = "--move", paramLabel = "PATH=POSITION", description = "Moves an item to a position, from 0.")
    List<String> moves;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DEST",
            description = "Writes the one edited file here.")
    @Nullable
    String destination;

    @Option(names = "--mod", paramLabel = "DIR", description = "The mod into which files of the game are saved.")
    @Nullable
    Path mod;

    @Option(names = "--all-copies", description = "Makes the same edit in every pack that holds the file.")
    boolean allCopies;

    @Option(names = "--dry-run", description = "Says what would change, and writes nothing.")
    boolean dryRun;

    @Override
    int run(Ganglion ganglion, Terminal terminal) {
        EditOptions where = EditOptions.create().withAllCopies(allCopies).withDryRun(dryRun);
        where = destination == null ? where : where.withDestination(destination);
        Outcome<Edited> outcome = ganglion.edit(locations, edits(), mod == null ? where : where.withMod(mod));
        for (Edited file : outcome.results()) {
            CompareCommands.Diff.print(file.changes(), terminal, options().json);
            for (String effect : file.effects()) {
                if (options().json) {
                    terminal.json(Mapping.builder()
                            .put("location", file.location())
                            .put("effect", effect)
                            .build());
                } else {
                    terminal.line("  " + effect + (effect.endsWith("?") ? "" : "."));
                }
            }
        }
        List<Edited> files = report(outcome);
        if (dryRun && !files.isEmpty()) {
            summary("A dry run: "
                    + count(
                            files.stream()
                                    .filter(file -> !file.changes().isEmpty())
                                    .count(),
                            "file") + " would change.");
        }
        return written(new Outcome<>(
                files.stream().flatMap(file -> file.written().stream()).toList(), List.of(), List.of(), List.of()));
    }

    /** The edits in the order in which they were typed. */
    private List<Edit> edits() {
        Map<String, Iterator<String>> values = new HashMap<>();
        List<Edit> edits = new ArrayList<>();
        for (OptionSpec option : spec.commandLine().getParseResult().matchedOptions()) {
            if (option.isMultiValue() && !option.inherited()) {
                edits.add(edit(
                        option,
                        values.computeIfAbsent(
                                        option.longestName(),
                                        name -> option.<List<String>>getValue().iterator())
                                .next()));
            }
        }
        return edits;
    }

    private static Edit edit(OptionSpec option, String text) {
        String name = option.longestName();
        int equals = name.equals("--copy") ? text.lastIndexOf('=') : text.indexOf('=');
        if (equals < 0 && option.paramLabel().contains("=")) {
            throw GanglionException.usage(name + " expects " + option.paramLabel() + ", found '" + text + "'");
        }
        String left = text.substring(0, Math.max(0, equals));
        String right = text.substring(equals + 1);
        try {
            return switch (name) {
                case "--set" -> new Edit.Set(left, Edit.value(right));
                case "--add" -> new Edit.Add(left, Edit.value(right));
                case "--remove" -> new Edit.Remove(text);
                case "--disconnect" -> new Edit.Disconnect(text);
                case "--rename" -> new Edit.Rename(left, right);
                case "--connect" -> new Edit.Connect(left, right);
                case "--move" -> new Edit.Reorder(left, Scalar.plain(right).asInt());
                default -> Edit.Copy.of(left, right);
            };
        } catch (GanglionException e) {
            throw GanglionException.usage(name + " " + text + ": " + e.problem());
        }
    }
}
