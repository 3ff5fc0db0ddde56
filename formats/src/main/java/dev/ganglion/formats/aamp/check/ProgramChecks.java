package dev.ganglion.formats.aamp.check;

import dev.ganglion.core.KeyNames;
import dev.ganglion.core.Rule;
import dev.ganglion.core.walk.Walks;
import dev.ganglion.formats.aamp.Parameter;
import dev.ganglion.formats.aamp.ParameterValue;
import dev.ganglion.formats.aamp.schema.Keys;
import dev.ganglion.formats.aamp.schema.Program;
import dev.ganglion.formats.aamp.schema.Trail;
import dev.ganglion.formats.aamp.schema.Trees;
import dev.ganglion.formats.aamp.schema.UsualTypes;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The checks of an AI program. */
final class ProgramChecks {
    // The game keeps the indices of states in 16 bits, which a file cannot exceed, and those of Behaviors in 8.
    private static final int MOST_BEHAVIORS = 256;
    private static final int FEW = 5;

    private final Program program;
    private final Report report;

    private ProgramChecks(Program program, Report report) {
        this.program = program;
        this.report = report;
    }

    static void check(Program program, Report report) {
        ProgramChecks checks = new ProgramChecks(program, report);
        for (Program.Kind kind : Program.Kind.values()) {
            checks.list(kind);
        }
        program.entries().forEach(checks::entry);
        checks.states(Trail.ROOT.object(Keys.DEMO_AI_ACTION_IDX), "", program.demos(), AampRules.DEMO_ORDER);
        checks.behaviors(Trail.ROOT.object(Keys.DEMO_BEHAVIOR_IDX), "", program.demoBehaviors());
        checks.shape();
    }

    private void list(Program.Kind kind) {
        if (kind.isState() && program.tree().list(kind.list()).isEmpty()) {
            report.add(
                    AampRules.MISSING_KEY,
                    Trail.ROOT,
                    "an AI program needs the list " + kind.list() + ", even if empty");
        }
        List<Trail> trails = program.entries().stream()
                .filter(entry -> entry.kind() == kind)
                .map(Program.Entry::trail)
                .toList();
        report.numbering(kind.list() + "_", trails, "its settings go astray");
    }

    private void entry(Program.Entry entry) {
        List<Parameter> definition = Trees.parameters(entry.list(), Keys.DEF);
        Trail trail = entry.trail();
        for (String key : entry.kind().isState() ? List.of("Name", "ClassName") : List.of("ClassName")) {
            if (!(Trees.value(definition, KeyNames.hash(key)) instanceof ParameterValue.Str)) {
                report.add(
                        AampRules.MISSING_KEY,
                        trail.object(Keys.DEF),
                        entry.id(),
                        entry.kind().entry(entry.position()) + " needs the string " + key + " in its object Def");
            }
        }
        report.usualTypes(trail.object(Keys.DEF), definition, UsualTypes.DEFINITION::of);
        states(trail.object(Keys.CHILD_IDX), entry.id(), entry.children(), AampRules.CHILD_ORDER);
        behaviors(trail.object(Keys.BEHAVIOR_IDX), entry.id(), entry.behaviors());
    }

    private void states(Trail object, String node, List<Parameter> references, Rule order) {
        report.indices(object, node, references, program.states().size(), "AIs and Actions");
        List<String> names = new ArrayList<>();
        for (int i = 0; i < references.size(); i++) {
            Program.Entry target = Trees.target(references.get(i), program.states());
            if (target == null) {
                continue;
            }
            names.add(target.name());
            if (references.get(i).key() != KeyNames.hash(target.name())) {
                Trail trail = object.parameter(references.get(i).key());
                report.add(
                        AampRules.STALE_INDEX,
                        trail,
                        node,
                        report.name(trail, i) + " is " + target.index() + ", which is the entry named '" + target.name()
                                + "'");
            }
        }
        int unsorted = Program.firstUnsorted(names);
        if (unsorted >= 0) {
            report.add(
                    order,
                    object,
                    node,
                    (node.isEmpty() ? "the demo entries" : "the children") + " are not sorted by name: '"
                            + names.get(unsorted) + "' must come before '" + names.get(unsorted - 1) + "'");
        }
    }

    private void behaviors(Trail object, String node, List<Parameter> references) {
        report.indices(object, node, references, program.behaviors().size(), "Behaviors");
        for (Program.Entry behavior : program.behaviors(references)) {
            if (behavior.position() >= MOST_BEHAVIORS) {
                report.add(
                        AampRules.INDEX,
                        object,
                        node,
                        "Behavior " + behavior.position() + " is used, but the game keeps such an index in 8 bits");
            }
        }
    }

    private void shape() {
        List<Program.Entry> states = program.states();
        Walks.cycles(
                states.size(),
                state -> program.states(states.get(state).children()).stream().mapToInt(Program.Entry::index),
                cycle -> {
                    Program.Entry parent = states.get(cycle.get(cycle.size() - 1));
                    report.add(
                            AampRules.CYCLE,
                            parent.trail().object(Keys.CHILD_IDX),
                            parent.id(),
                            "the child " + states.get(cycle.get(0)).id() + " leads back to this entry");
                });
        List<Program.Entry> tops = program.unreferenced();
        if (tops.stream().noneMatch(top -> top.name().equals(Program.ROOT_NAME))) {
            report.add(AampRules.ROOT_ENTRY, Trail.ROOT, "no entry is both named Root and the child of no other");
        }
        int root = program.root().map(Program.Entry::index).orElse(-1);
        List<Program.Entry> strays =
                tops.stream().filter(top -> top.index() != root).toList();
        if (!strays.isEmpty()) {
            String ids = strays.stream().limit(FEW).map(Program.Entry::id).collect(Collectors.joining(", "));
            report.add(
                    AampRules.ROOT_ENTRY,
                    strays.get(0).trail(),
                    strays.get(0).id(),
                    "beside the root, nothing refers to " + ids
                            + (strays.size() > FEW ? " and " + (strays.size() - FEW) + " more" : ""));
        }
    }
}
