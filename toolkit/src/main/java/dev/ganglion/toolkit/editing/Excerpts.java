package dev.ganglion.toolkit.editing;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.declare.DeclaredForm;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.tree.LinkSite;
import dev.ganglion.toolkit.tree.NamedTrees;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;

/** Nodes as text for the clipboard: a named form with just them, and the variables and modules that they use. */
public final class Excerpts {
    private Excerpts() {}

    public static String of(DeclaredForm<?> form, Mapping tree, Set<String> ids) {
        Cutting cutting = new Cutting();
        List<LinkSite> links = LinkSite.all(tree, form.schema());
        links.stream()
                .filter(link -> ids.contains(link.owner()) && !link.target().isEmpty() && !ids.contains(link.target()))
                .forEach(cutting::cut);
        Mapping cut = cutting.applyTo(tree, form.schema());
        Map<String, TextNode> nodes = NamedTrees.nodes(cut);
        nodes.keySet().retainAll(ids);
        Set<String> linking = links.stream().map(link -> link.path().get(0)).collect(Collectors.toSet());
        Mapping header = Mapping.of(tree.entries().stream()
                .filter(entry -> entry.value() instanceof Scalar && !linking.contains(entry.name()))
                .toList());
        TreeEditor excerpt = new TreeEditor(form, header, new Random());
        Mapping rest = Mapping.of(cut.entries().stream()
                .filter(entry -> !linking.contains(entry.name()))
                .toList());
        new BranchCopy(new TreeEditor(form, NamedTrees.withNodes(rest, nodes), new Random()), excerpt).copyAll();
        return new Named(excerpt.tree, List.of()).toYaml();
    }

    /** Adds the nodes of an excerpt, or of a bare mapping of nodes such as {@code ganglion class} prints. */
    public static void paste(String text, TreeEditor into) {
        if (!(Text.of(text).tree() instanceof Mapping given)
                || (given.get(Named.FORMAT).isPresent()
                        && !given.get(Named.FORMAT).equals(into.tree.get(Named.FORMAT)))) {
            throw GanglionException.usage("the clipboard holds no nodes of this format");
        }
        Mapping source = given.get(Named.FORMAT).isPresent()
                ? given
                : into.tree.with(Named.NODES, given.get(Named.NODES).orElse(given));
        NamedTrees.nodes(source).values().forEach(TextNode::asMapping);
        new BranchCopy(new TreeEditor(into.form, source, into.random), into).copyAll();
    }
}
