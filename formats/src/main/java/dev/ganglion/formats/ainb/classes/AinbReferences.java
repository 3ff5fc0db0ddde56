package dev.ganglion.formats.ainb.classes;

import dev.ganglion.core.Context;
import dev.ganglion.core.Place;
import dev.ganglion.core.game.Reference;
import dev.ganglion.core.game.Referring;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.AinbFormat;
import dev.ganglion.formats.ainb.Command;
import dev.ganglion.formats.ainb.ModuleEntry;
import dev.ganglion.formats.ainb.meaning.Modules;
import dev.ganglion.formats.blackboard.named.SharedTables;
import dev.ganglion.formats.findings.NodeReport;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The modules and tables that an AI file names, and what it asks of its actor. */
public final class AinbReferences implements Referring<Ainb> {
    @Override
    public List<Reference> references(Ainb file, Context context) {
        return Stream.concat(
                        AinbFormat.INSTANCE.references(file, context).stream()
                                .map(path ->
                                        new Reference(path, "module", Reference.Kind.CHECKED, () -> Place.NOWHERE)),
                        SharedTables.references(file.blackboard()))
                .toList();
    }

    @Override
    public Ainb retargeted(Ainb file, String from, String to, boolean itself) {
        Modules modules = new Modules(file, Context.create());
        String name = to.replaceAll(".*/|\\.ainb$", "");
        return file.toBuilder()
                .name(itself ? name : file.name())
                .blackboard(SharedTables.retargeted(file.blackboard(), from, to))
                .nodes(file.nodes().stream()
                        .map(node -> node.isModule() && modules.path(node).equals(from)
                                ? node.toBuilder().name(name).build()
                                : node)
                        .toList())
                .modules(file.modules().stream()
                        .map(entry -> from.equals(entry.category() + "/" + entry.path())
                                ? new ModuleEntry(
                                        name + ".ainb",
                                        to.substring(0, Math.max(0, to.lastIndexOf('/'))),
                                        entry.instances())
                                : entry)
                        .toList())
                .build();
    }

    @Override
    public Optional<Set<String>> offers(String sort, Ainb file, Context context) {
        return sort.equals(ACTION) && file.name().endsWith(".action.root")
                ? Optional.of(
                        file.commands().stream().map(Command::name).collect(Collectors.toCollection(TreeSet::new)))
                : Optional.empty();
    }

    @Override
    public List<Request> requests(Ainb file, Context context) {
        List<Request> requests =
                new ArrayList<>(SharedTables.requests(file.blackboard()).toList());
        NodeReport places = new NodeReport(file::nodeIds, context);
        for (int i = 0; i < file.nodes().size(); i++) {
            int index = i;
            Requests.animation(file.nodes().get(i))
                    .ifPresent(name -> requests.add(new Request(ANIMATION, name, "", places.place(index))));
            Requests.action(file.nodes().get(i), file, context)
                    .ifPresent(name -> requests.add(new Request(ACTION, name, "", places.place(index))));
        }
        return requests;
    }

    /** Logic and Sequence files are started by maps and events. */
    @Override
    public boolean mustBeNamed(String path) {
        return path.startsWith("AI/");
    }
}
