package dev.ganglion.formats.asb.check;

import dev.ganglion.core.Checker;
import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.Rule;
import dev.ganglion.formats.asb.Asb;
import dev.ganglion.formats.asb.Command;
import dev.ganglion.formats.asb.Node;
import dev.ganglion.formats.asb.NodeType;
import dev.ganglion.formats.asb.Sections;
import dev.ganglion.formats.asb.StateTransition;
import dev.ganglion.formats.asb.binary.AsbWriter;
import dev.ganglion.formats.asb.schema.DeadCases;
import dev.ganglion.formats.asb.schema.EventFile;
import dev.ganglion.formats.asb.schema.MergedEvents;
import dev.ganglion.formats.asb.schema.Parameters;
import dev.ganglion.formats.asb.schema.Versions;
import dev.ganglion.formats.baev.check.BaevChecker;
import dev.ganglion.formats.baev.text.Hex;
import dev.ganglion.formats.exb.Exb;
import dev.ganglion.formats.exb.check.ExbChecks;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Checks a graph, and that it agrees with its BAEV file and its own file name. */
public final class AsbChecker implements Checker<Asb> {
    private static final Pattern FILE_NAME =
            Pattern.compile("(.+?)(?:\\.asb)?(?:\\.zs)?(?:\\.named)?(?:\\.json|\\.ya?ml)?", Pattern.CASE_INSENSITIVE);

    @Override
    public List<Rule> rules() {
        return Stream.concat(AsbRules.ALL.stream(), ExbChecks.RULES.stream()).toList();
    }

    @Override
    public void check(Asb model, Context context) {
        Reports reports = new Reports(model, context);
        NodeChecks checks = new NodeChecks(reports);
        boolean rooted = commands(reports, checks);
        IntStream.range(0, model.nodes().size()).forEach(checks::node);
        deadBranches(reports);
        transitions(reports, checks);
        Reachability reachability = new Reachability(reports);
        reachability.cycles();
        reachability.unreachable();
        guids(reports);
        Exb expressions = model.expressions();
        for (int i = 0; expressions != null && i < expressions.expressions().size(); i++) {
            ExbChecks.checkCode(
                    expressions, i, model.blackboard(), checks.expressionUsers.getOrDefault(i, ""), context);
        }
        events(reports);
        fileName(model, context);
        if (rooted) {
            room(model, context);
        }
    }

    /** Tells whether every command has a node. */
    private static boolean commands(Reports reports, NodeChecks checks) {
        List<Command> commands = reports.model.commands();
        Set<String> names = new HashSet<>();
        boolean sorted = true;
        boolean rooted = true;
        for (int i = 0; i < commands.size(); i++) {
            Command command = commands.get(i);
            Place place = reports.context.placeOf("command", i);
            String name = "the command '" + command.name() + "'";
            rooted &= reports.link(command.root(), () -> place, name);
            checks.tags(command.tags(), () -> place);
            Parameters.of(command, parameter -> checks.parameter(parameter, () -> place));
            if (!names.add(command.name())) {
                reports.context.report(AsbRules.COMMAND_REPEATED, place, name + " is there twice");
            } else if (sorted && i > 0 && Command.BY_NAME.compare(commands.get(i - 1), command) > 0) {
                sorted = false;
                reports.context.report(
                        AsbRules.COMMAND_ORDER,
                        place,
                        name + " belongs before '" + commands.get(i - 1).name() + "'");
            }
        }
        return rooted;
    }

    private static void transitions(Reports reports, NodeChecks checks) {
        Set<String> commands = new LinkedHashSet<>();
        reports.model.commands().forEach(command -> commands.add(command.name()));
        Set<String> told = new HashSet<>(Set.of(""));
        List<Sections.TransitionGroup> groups = reports.model.sections().transitions();
        for (int g = 0; g < groups.size(); g++) {
            for (int i = 0; i < groups.get(g).transitions().size(); i++) {
                Sections.Transition transition = groups.get(g).transitions().get(i);
                Place place = reports.context.placeOf("transition", g, i);
                checks.parameter(transition.value(), () -> place);
                List<String> named = new ArrayList<>(List.of(transition.current(), transition.next()));
                named.addAll(transition.commandGroup());
                for (String name : named) {
                    if (!commands.contains(name) && told.add(name)) {
                        reports.context.report(
                                AsbRules.TRANSITION,
                                place,
                                "a transition has an " + checks.unknown("command", name, commands));
                    }
                }
            }
        }
        for (StateTransition transition : reports.model.sections().stateTable()) {
            checks.ends(transition, () -> Place.NOWHERE);
            Parameters.of(transition, parameter -> checks.parameter(parameter, () -> Place.NOWHERE));
        }
    }

    private static void guids(Reports reports) {
        Asb model = reports.model;
        Map<UUID, String> owners = new HashMap<>();
        for (int i = 0; i < model.nodes().size(); i++) {
            String first = owners.putIfAbsent(model.nodes().get(i).guid(), reports.id(i));
            if (first != null) {
                reports.at(AsbRules.GUID_REPEATED, i, "it has the GUID of " + first);
            }
        }
        for (int i = 0; i < model.commands().size(); i++) {
            String name = "the command '" + model.commands().get(i).name() + "'";
            String first = owners.putIfAbsent(model.commands().get(i).guid(), name);
            if (first != null) {
                reports.context.report(
                        AsbRules.GUID_REPEATED,
                        reports.context.placeOf("command", i),
                        name + " has the GUID of " + first);
            }
        }
    }

    private static void events(Reports reports) {
        Asb model = reports.model;
        EventFile file = EventFile.of(model, reports.context);
        if (!file.problem().isEmpty()) {
            reports.context.report(AsbRules.EVENT_FILE, Place.NOWHERE, file.problem());
        } else if (file.keys().isEmpty()
                && Versions.of(model.version()).later()
                && reports.context.resolver().seesGame()
                && model.nodes().stream().anyMatch(node -> node.type() == NodeType.EVENT)) {
            reports.context.report(
                    AsbRules.EVENT_FILE,
                    Place.NOWHERE,
                    "there are Event nodes, but " + model.eventsPath()
                            + " is neither with this file nor in the game, which keeps its shared modules in Pack/AI.Global.Product.*.pack.zs");
        }
        file.keys().ifPresent(keys -> {
            for (int i = 0; i < model.nodes().size(); i++) {
                Node node = model.nodes().get(i);
                if (node.type() == NodeType.EVENT && !keys.contains(MergedEvents.key(node))) {
                    reports.at(
                            AsbRules.EVENT_KEY,
                            i,
                            model.name() + ".baev lacks the key " + Hex.of(MergedEvents.key(node))
                                    + ", the hash of this node's GUID");
                }
            }
            for (int key : MergedEvents.strayKeys(model, keys)) {
                reports.context.report(
                        AsbRules.STRAY_KEY,
                        Place.NOWHERE,
                        "no Event node has the key " + Hex.of(key) + " of " + model.name() + ".baev");
            }
        });
        if (model.events() != null) {
            new BaevChecker().check(model.events(), reports.context);
        }
    }

    private static void fileName(Asb model, Context context) {
        Matcher name = FILE_NAME.matcher(context.fileName());
        if (name.matches() && !name.group(1).equalsIgnoreCase(model.name())) {
            context.report(
                    AsbRules.FILE_NAME,
                    context.placeOf("name"),
                    "the stored name is '" + model.name() + "', but the file is '" + name.group(1) + "'");
        }
    }

    /** The writer knows every field's size, so it is asked. */
    private static void room(Asb model, Context context) {
        try {
            AsbWriter.write(model, context);
        } catch (GanglionException e) {
            context.report(AsbRules.TOO_LARGE, e.place(), e.problem());
        }
    }

    /** One finding for each selector, unless its cases have had theirs. */
    private static void deadBranches(Reports reports) {
        Set<String> told = reports.context.findings().stream()
                .filter(finding -> List.of(AsbRules.CASE_REPEATED, AsbRules.BACKWARD_RANGE, AsbRules.CHILD_COUNT)
                        .contains(finding.rule()))
                .map(finding -> finding.place().node())
                .collect(Collectors.toCollection(HashSet::new));
        for (int i = 0; i < reports.model.nodes().size(); i++) {
            int index = i;
            Node node = reports.model.nodes().get(i);
            DeadCases.of(node).forEach((position, reason) -> {
                int child = node.links().children().get(position).node();
                if (reports.exists(child) && told.add(reports.id(index))) {
                    reports.at(
                            AsbRules.DEAD_BRANCH,
                            index,
                            "it never plays " + reports.id(child) + ": " + reason,
                            "children",
                            position);
                }
            });
        }
    }
}
