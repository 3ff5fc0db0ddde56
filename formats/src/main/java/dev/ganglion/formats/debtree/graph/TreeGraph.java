package dev.ganglion.formats.debtree.graph;

import dev.ganglion.btree.Rule;
import dev.ganglion.btree.RuleSpec;
import dev.ganglion.btree.Setting;
import dev.ganglion.btree.TreeFile;
import dev.ganglion.core.Context;
import dev.ganglion.core.Resolver;
import dev.ganglion.core.graph.Condition;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.graph.Link;
import dev.ganglion.core.graph.LinkGraph;
import dev.ganglion.core.graph.Term;
import dev.ganglion.formats.debtree.text.BuiltIn;
import dev.ganglion.formats.debtree.text.Outline;
import dev.ganglion.formats.debtree.text.Subtrees;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The graph of one file. A subtree is one node, which calls the file that it names. */
public final class TreeGraph {
    private TreeGraph() {}

    public static LinkGraph of(TreeFile file, Context context) {
        Outline outline = Outline.of(file);
        Outline.Item root = outline.root();
        Set<String> tops = new HashSet<>();
        outline.unlinked().forEach(item -> tops.add(item.node()));
        List<Graph.Node> nodes = new ArrayList<>();
        List<Link> links = new ArrayList<>();
        for (Outline.Item item : outline.items()) {
            nodes.add(node(
                    item,
                    (root != null && item.node().equals(root.node())) || tops.contains(item.node()),
                    context.resolver()));
            for (int i = 0; i < item.children().size(); i++) {
                Outline.Item child = item.children().get(i);
                links.add(Link.flow(
                        item.node(), "children/" + i, child.node(), Graph.Kind.CONTROL, GuardWords.of(child.spec())));
            }
            outline.usedBy(item)
                    .ifPresent(used -> links.add(
                            Link.flow(item.node(), "name", used.node(), Graph.Kind.CONTROL, Condition.ALWAYS)));
        }
        return new LinkGraph(
                root == null ? List.of() : List.of(new Graph.Entry(root.node(), root.node())), nodes, links);
    }

    private static Graph.Node node(Outline.Item item, boolean top, Resolver resolver) {
        RuleSpec spec = item.spec();
        List<String> details = new ArrayList<>();
        // Any other rule's guard is on the edge that leads to it.
        String guard = top ? GuardWords.of(spec).words() : "";
        if (!guard.isEmpty()) {
            details.add("if " + guard);
        }
        if (item.isGroup()) {
            details.add("the rules at the top, as an including file runs them");
        }
        if (spec.loop()) {
            details.add("loop");
        }
        if (spec.doNotFail()) {
            details.add("doNotFail");
        }
        spec.kind().settings().stream()
                .filter(setting -> setting == Setting.SECONDS
                        || (setting != Setting.CLASS && !spec.get(setting).equals(setting.usual())))
                .forEach(setting -> details.add(setting + " = " + spec.get(setting)));
        spec.parameters().forEach((name, value) -> details.add(value.isEmpty() ? name : name + " = " + value));
        String calls = spec.kind() == Rule.Kind.SUBTREE ? Subtrees.pathOf(spec, resolver) : "";
        String title = spec.name().isEmpty()
                ? spec.kind().toString()
                : spec.kind().isDragengine() || spec.kind() == Rule.Kind.CUSTOM
                        ? spec.name()
                        : spec.kind() + " " + spec.name();
        return new Graph.Node(item.node(), role(spec.kind()), title, details, terms(spec), calls);
    }

    private static Graph.Role role(Rule.Kind kind) {
        return switch (kind) {
            case ACTION, CUSTOM -> Graph.Role.ACTION;
            case SEQUENCE, RANDOM_SEQUENCE, REACTIVE_SEQUENCE -> Graph.Role.SEQUENCE;
            case CHOICE, RANDOM_CHOICE, REACTIVE_CHOICE, UTILITY_CHOICE -> Graph.Role.SELECTOR;
            case PARALLEL -> Graph.Role.PARALLEL;
            case GUARD, SCORE -> Graph.Role.QUERY;
            case SUBTREE, DEFINE, USE -> Graph.Role.MODULE;
            default -> Graph.Role.OTHER;
        };
    }

    private static List<Term> terms(RuleSpec spec) {
        Set<Term> terms = new LinkedHashSet<>();
        terms.add(
                switch (spec.kind()) {
                    case ACTION, CUSTOM, SCORE -> new Term(Term.Kind.CLASS, spec.name());
                    case SUBTREE, USE, DEFINE -> new Term(Term.Kind.MODULE, spec.name());
                    case SEMAPHORE -> new Term(Term.Kind.VARIABLE, spec.name());
                    default -> new Term(Term.Kind.CLASS, spec.kind().toString());
                });
        BuiltIn.unnegated(spec.conditions()).forEach(name -> terms.add(new Term(Term.Kind.CLASS, name)));
        BuiltIn.variables(BuiltIn.actionOf(spec), spec.conditions(), spec.parameters())
                .forEach(variable -> terms.add(new Term(Term.Kind.VARIABLE, variable.name())));
        spec.parameters().forEach((name, value) -> {
            terms.add(new Term(Term.Kind.KEY, name));
            terms.add(new Term(Term.Kind.VALUE, value));
        });
        terms.removeIf(term -> term.text().isEmpty());
        return List.copyOf(terms);
    }
}
