package dev.ganglion.formats.asb.graph;

import dev.ganglion.core.Context;
import dev.ganglion.core.Place;
import dev.ganglion.core.game.Reference;
import dev.ganglion.core.game.Referring;
import dev.ganglion.formats.asb.Asb;
import dev.ganglion.formats.asb.AsbFormat;
import dev.ganglion.formats.asb.Command;
import dev.ganglion.formats.blackboard.named.SharedTables;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The events and tables that an animation graph names, and the commands that it offers. */
public final class AsbReferences implements Referring<Asb> {
    @Override
    public List<Reference> references(Asb graph, Context context) {
        return Stream.concat(
                        AsbFormat.INSTANCE.references(graph, context).stream()
                                .map(path ->
                                        new Reference(path, "events", Reference.Kind.CHECKED, () -> Place.NOWHERE)),
                        SharedTables.references(graph.blackboard()))
                .toList();
    }

    /** The stored name leads to the events, which keep theirs. */
    @Override
    public Asb retargeted(Asb graph, String from, String to, boolean itself) {
        boolean renames =
                itself && AsbFormat.INSTANCE.references(graph, Context.create()).isEmpty();
        return new Asb(
                graph.version(),
                renames ? to.replaceAll(".*/|\\.asb$", "") : graph.name(),
                graph.commands(),
                graph.nodes(),
                SharedTables.retargeted(graph.blackboard(), from, to),
                graph.expressions(),
                graph.sections(),
                graph.events(),
                graph.layout());
    }

    @Override
    public Optional<Set<String>> offers(String sort, Asb graph, Context context) {
        return sort.equals(ANIMATION)
                ? Optional.of(
                        graph.commands().stream().map(Command::name).collect(Collectors.toCollection(TreeSet::new)))
                : Optional.empty();
    }

    @Override
    public List<Request> requests(Asb graph, Context context) {
        return SharedTables.requests(graph.blackboard()).toList();
    }

    @Override
    public boolean mustBeNamed(String path) {
        return path.startsWith("AS/");
    }
}
