package dev.ganglion.formats.ainb.check;

import dev.ganglion.core.notation.Spelling;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Input;
import dev.ganglion.formats.ainb.ModuleEntry;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.Parameter;
import dev.ganglion.formats.ainb.ParameterValue;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.meaning.BuiltIns;
import dev.ganglion.formats.ainb.meaning.Modules;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Checks each node that calls a module against the list of modules, and against the module itself if it is at hand. */
final class ModuleChecks {
    private final Report report;
    private final Ainb file;
    private final Modules modules;
    private final Map<String, Ports> ports = new HashMap<>();

    /** What a module offers, each as its type and name, and the children that it cannot do without. */
    private record Ports(
            Set<String> inputs, Set<String> outputs, Set<String> children, Set<String> needed, Set<String> entries) {
        static Ports of(Ainb module) {
            Ports ports =
                    new Ports(new TreeSet<>(), new TreeSet<>(), new TreeSet<>(), new TreeSet<>(), new TreeSet<>());
            for (Node node : module.nodes()) {
                String name = BuiltIns.text(node, BuiltIns.NAME);
                if (node.type() == NodeType.MODULE_CHILD) {
                    ports.children.add(name);
                    if (node.property("IsAcceptNoConnect")
                            .filter(property -> property.value().equals(ParameterValue.of(true)))
                            .isEmpty()) {
                        ports.needed.add(name);
                    }
                } else if (node.type().isModuleInput() || node.type().isModuleOutput()) {
                    (node.type().isModuleInput() ? ports.inputs : ports.outputs)
                            .add(node.type().valueType().orElseThrow() + " " + name);
                }
            }
            module.blackboard()
                    .entries()
                    .forEach(entry -> ports.entries.add(entry.type().word() + " " + entry.name()));
            return ports;
        }
    }

    ModuleChecks(Report report) {
        this.report = report;
        this.file = report.file;
        this.modules = new Modules(file, report.context);
    }

    void run() {
        Set<String> called = new HashSet<>();
        for (int i = 0; i < file.nodes().size(); i++) {
            Node node = file.nodes().get(i);
            if (!node.isModule()) {
                continue;
            }
            Modules.Lookup lookup = modules.find(node);
            if (called.add(Modules.entryPath(node))) {
                presence(i, node, lookup);
            }
            // The game ships some modules emptied of all nodes, and still calls them.
            if (lookup instanceof Modules.Found found && !found.file().nodes().isEmpty()) {
                match(i, node, ports.computeIfAbsent(node.name(), name -> Ports.of(found.file())));
            }
        }
        for (int i = 0; i < file.modules().size(); i++) {
            ModuleEntry entry = file.modules().get(i);
            if (entry.instances() == 0 && called.contains(entry.path())) {
                report.context.report(
                        Rules.MODULE_INSTANCES,
                        report.context.placeOf("module", i),
                        "the module " + entry.path() + " is called, but its instance count is 0");
            }
        }
    }

    private void presence(int index, Node node, Modules.Lookup lookup) {
        if (!modules.hasEntry(node)) {
            report.at(Rules.MODULE_ENTRY, index, "the list of modules has no entry for " + Modules.entryPath(node));
        }
        if (lookup instanceof Modules.Unreadable bad) {
            report.at(
                    Rules.MISSING_MODULE,
                    index,
                    "the module " + modules.path(node) + " cannot be read: " + bad.problem());
        } else if (lookup instanceof Modules.Absent && report.context.resolver().seesGame()) {
            report.at(
                    Rules.MISSING_MODULE,
                    index,
                    "the module " + modules.path(node)
                            + " is neither with this file nor in the game, which has most in Pack/AI.Global.Product.*.pack.zs");
        }
    }

    private void match(int index, Node node, Ports module) {
        for (int i = 0; i < node.properties().size(); i++) {
            expect(index, label(node.properties().get(i)), module.entries, "blackboard entry", "property", i);
        }
        Set<String> given = new HashSet<>();
        for (int i = 0; i < node.inputs().size(); i++) {
            Input input = node.inputs().get(i);
            boolean sets = input.setsBlackboard();
            expect(
                    index,
                    label(input),
                    sets ? module.entries : module.inputs,
                    sets ? "blackboard entry" : "input",
                    "input",
                    i);
            given.add(label(input));
        }
        for (int i = 0; i < node.outputs().size(); i++) {
            expect(index, label(node.outputs().get(i)), module.outputs, "output", "output", i);
        }
        for (int i = 0; i < node.plugs().size(); i++) {
            if (node.plugs().get(i) instanceof Plug.Child child) {
                expect(index, child.name(), module.children, "child", "plug", i);
                given.add(child.name());
            }
        }
        module.inputs.forEach(name -> require(index, name, given, "input"));
        module.needed.forEach(name -> require(index, name, given, "child"));
    }

    private static String label(Parameter parameter) {
        return parameter.type() + " " + parameter.name();
    }

    private void expect(int index, String name, Set<String> offered, String what, Object... part) {
        if (!offered.contains(name)) {
            report.at(
                    Rules.MODULE_INTERFACE,
                    index,
                    "the module has no " + what + " '" + name + "'" + Spelling.advice(name, offered),
                    part);
        }
    }

    private void require(int index, String name, Set<String> given, String what) {
        if (!given.contains(name)) {
            report.at(
                    Rules.MODULE_INTERFACE,
                    index,
                    "the module needs the " + what + " '" + name + "', which this node lacks");
        }
    }
}
