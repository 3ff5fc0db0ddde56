package dev.ganglion.toolkit.run;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.running.Cast;
import dev.ganglion.core.running.Searchable;
import dev.ganglion.toolkit.actor.Actor;
import dev.ganglion.toolkit.files.Packs;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.show.Callees;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The files of a pack that run beside the one that leads. It is offered in the leader's context. */
public record Company(Cast.Part lead, List<Member> members) {
    /** A file, with the start of its nodes' ids. */
    public record Member(Cast.Part part, String prefix, Logic<?> logic) {}

    /** What is run for a location: a file, or a pack's brain in company with its other files. */
    public static Logic<?> read(Scope scope) {
        return !Packs.isPack(scope)
                ? scope.source().read()
                : of(scope)
                        .orElseThrow(
                                () -> GanglionException.usage(
                                        scope.location()
                                                + " has no brain, action root or animation graph to run. Name one file in it after //"));
    }

    /** A pack's leading file in company with the others; empty for any other location. */
    public static Optional<Logic<?>> of(Scope scope) {
        if (!Packs.isPack(scope)) {
            return Optional.empty();
        }
        List<Member> loaded = members(Actor.of(scope).map(Actor::files).orElse(Map.of()));
        List<Member> all = loaded.isEmpty() ? members(filesOf(scope)) : loaded;
        return all.stream()
                .findFirst()
                .map(lead -> inCompany(lead.logic(), new Company(lead.part(), all.subList(1, all.size()))));
    }

    private static <M> Logic<M> inCompany(Logic<M> lead, Company company) {
        return new Logic<>(
                lead.format(), lead.model(), lead.form(), lead.context().offering(company));
    }

    /** For a pack whose actor cannot be followed, all that it holds. */
    private static Map<String, Logic<?>> filesOf(Scope pack) {
        Map<String, Logic<?>> files = new LinkedHashMap<>();
        pack.parts().stream().map(Supplier::get).forEach(source -> {
            String path = Packs.memberName(source.item().location());
            if (path.matches("(?i).*(?<!\\.event|\\.actionseq)\\.(root\\.ainb|asb|baiprog)")) {
                try {
                    files.put(path, source.read());
                } catch (GanglionException e) {
                    // It is reported when the pack is checked.
                }
            }
        });
        return files;
    }

    private static List<Member> members(Map<String, Logic<?>> files) {
        return files.entrySet().stream()
                .flatMap(file -> part(file.getKey(), file.getValue())
                        .map(part -> new Member(part, file.getKey().replaceFirst(".*/", "") + ">", file.getValue()))
                        .stream())
                .sorted(Comparator.comparing(Member::part))
                .toList();
    }

    private static <M> Optional<Cast.Part> part(String path, Logic<M> file) {
        return file.format()
                .simulator()
                .flatMap(simulator ->
                        simulator instanceof Searchable<M> own ? own.part(path, file.model()) : Optional.empty());
    }

    /** The files that run beside one, by the start of their nodes' ids. */
    public static Map<String, Logic<?>> others(Logic<?> lead) {
        Map<String, Logic<?>> others = new LinkedHashMap<>();
        lead.context()
                .offered(Company.class)
                .ifPresent(company -> company.members.forEach(member -> others.put(member.prefix(), member.logic())));
        return others;
    }

    /** The graph of all that a run can come to: a file, those that it calls, and its company. */
    static Graph graph(Logic<?> lead) {
        return Callees.join(lead, note -> {});
    }
}
