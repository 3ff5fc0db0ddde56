package dev.ganglion.toolkit.edit;

import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.game.Catalogue;
import dev.ganglion.core.game.Knowledge;
import dev.ganglion.core.graph.Term;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.NamedForm;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.toolkit.files.Sums;
import dev.ganglion.toolkit.files.Walk;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.tree.NamedTrees;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Stream;

/** The nodes that an editor offers, and the names that it completes: from the file, the opened folder and the game. */
public final class Palette {
    private final OpenFolders folders;
    private final Map<String, List<NamedForm.Template>> ofGame = new ConcurrentHashMap<>();
    private final Map<String, Map<String, NamedForm.Template>> ofFolder = new ConcurrentHashMap<>();
    private final Set<Term> terms = ConcurrentHashMap.newKeySet();
    private boolean surveyed;

    public Palette(OpenFolders folders) {
        this.folders = folders;
    }

    private static <M> List<NamedForm.Template> templatesOf(Logic<M> logic) {
        return logic.namedForm().templates(logic.model(), logic.context());
    }

    /** Files can exchange nodes if they have the same built-in kinds; a format may hold several such families. */
    private static String familyOf(Logic<?> logic) {
        return logic.format().name()
                + templatesOf(logic).stream()
                        .filter(NamedForm.Template::builtIn)
                        .map(NamedForm.Template::name)
                        .findFirst()
                        .orElse("");
    }

    private synchronized void survey() {
        Set<String> seen = ConcurrentHashMap.newKeySet();
        if (!surveyed && !folders.isInGame(OpenFolders.WORK)) {
            Walk.all(
                    folders.scope(OpenFolders.WORK),
                    (source, sink) -> source.recognise()
                            .filter(found -> found.format().simulator().isPresent()
                                    && seen.add(Sums.of(source.item().content())))
                            .map(source::read)
                            .ifPresent(this::learn));
        }
        surveyed = true;
    }

    private void learn(Logic<?> logic) {
        Map<String, NamedForm.Template> family =
                ofFolder.computeIfAbsent(familyOf(logic), any -> new ConcurrentSkipListMap<>());
        templatesOf(logic).stream()
                .filter(template -> !template.builtIn())
                .forEach(template -> family.putIfAbsent(template.name(), template));
        logic.graph().nodes().forEach(node -> terms.addAll(node.terms()));
    }

    /** The nodes whose names hold a text, the best matches first; and then a new class of just that name. */
    public List<NamedForm.Template> find(Logic<?> logic, Mapping tree, String text) {
        survey();
        Stream<NamedForm.Template> known =
                logic.namedForm().classNodes(tree, "Any").isEmpty()
                        ? Stream.empty()
                        : ofGame.computeIfAbsent(logic.format().name(), any -> classes(logic)).stream();
        List<NamedForm.Template> own = templatesOf(logic);
        Map<String, Boolean> fromGame = new HashMap<>();
        String wanted = text.toLowerCase(Locale.ROOT);
        List<NamedForm.Template> found =
                new ArrayList<>(own.stream().filter(NamedForm.Template::builtIn).toList());
        known.forEach(template -> {
            fromGame.put(template.name(), true);
            found.add(template);
        });
        Stream.concat(own.stream(), ofFolder.getOrDefault(familyOf(logic), Map.of()).values().stream())
                .filter(template -> !template.builtIn() && fromGame.putIfAbsent(template.name(), false) == null)
                .forEach(found::add);
        found.removeIf(template ->
                !Stream.of(wanted.split(" ")).allMatch(template.name().toLowerCase(Locale.ROOT)::contains));
        found.sort(Comparator.comparing(
                        (NamedForm.Template template) -> !template.name().equalsIgnoreCase(text))
                .thenComparing(
                        template -> !template.name().toLowerCase(Locale.ROOT).startsWith(wanted)));
        if (!text.isEmpty()
                && found.stream().noneMatch(template -> template.name().equals(text))) {
            found.addAll(logic.namedForm().classNodes(tree, text));
        }
        return found;
    }

    private List<NamedForm.Template> classes(Logic<?> logic) {
        Knowledge game = folders.workspace().knowledge();
        return logic.format().capability(Catalogue.class).stream()
                .flatMap(catalogue ->
                        catalogue.names(game).stream().flatMap(name -> catalogue.find(name, game).stream()))
                .map(signature -> new NamedForm.Template(signature.name(), false, signature.node()))
                .toList();
    }

    /** The names of a kind that a value of a file may take. */
    public Set<String> names(Revision file, Term.Kind kind) {
        Set<String> names = new TreeSet<>();
        if (kind == Term.Kind.VARIABLE) {
            names.addAll(Trees.table(file.named().tree(), Named.BLACKBOARD).keys().stream()
                    .map(key -> NamedTrees.nameIn(
                            file.schema().resolve(file.named().tree()).inner(Named.BLACKBOARD), key))
                    .toList());
            return names;
        }
        survey();
        Stream.concat(file.graph().graph().nodes().stream().flatMap(node -> node.terms().stream()), terms.stream())
                .filter(term -> term.kind() == kind)
                .forEach(term -> names.add(term.text()));
        if (kind == Term.Kind.MODULE) {
            new FileFinder(folders)
                    .find(".module.")
                    .forEach(entry -> names.add(entry.name().replaceFirst("(?<=\\.module)\\..*", "")));
        } else if (kind == Term.Kind.CLASS) {
            find(file.logic().afresh(), file.named().tree(), "").stream()
                    .filter(template -> !template.builtIn())
                    .forEach(template -> names.add(template.name()));
        }
        return names;
    }
}
