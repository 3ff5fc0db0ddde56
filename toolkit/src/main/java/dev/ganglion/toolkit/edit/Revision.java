package dev.ganglion.toolkit.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.Finding;
import dev.ganglion.core.Form;
import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.graph.LinkGraph;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Text;
import dev.ganglion.toolkit.files.Walk;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.show.Adjacency;
import dev.ganglion.toolkit.tree.NamedTrees;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * One state of a file being edited. Its views are worked out when first asked for, so that an edit shows on the graph
 * before its text has been made.
 */
public final class Revision {
    /** The text, where each node stands in it, and the problems with their lines. */
    public record Page(String text, Map<String, Integer> lines, List<Finding> problems) {}

    private final Logic<?> logic;
    private Map<Form, String> typed;
    private @Nullable Named named;
    private @Nullable Adjacency graph;
    private @Nullable LinkGraph links;
    private @Nullable Wiring wiring;
    private byte @Nullable [] binary;
    private @Nullable List<Finding> problems;

    /** A revision; {@code typed} has its text as the user or the file had it, in the form that it came from. */
    Revision(Logic<?> logic, Map<Form, String> typed) {
        this.logic = logic;
        this.typed = typed;
    }

    public Logic<?> logic() {
        return logic;
    }

    /** The form of the text that this state was read from, or {@link Form#BINARY} if there is none. */
    Form typedForm() {
        return typed.keySet().stream().findFirst().orElse(Form.BINARY);
    }

    Optional<String> typed(Form form) {
        return Optional.ofNullable(typed.get(form));
    }

    /** Works out what an editor shows at once, but for the named form. What could not be written is refused. */
    Revision examined() {
        Logic<?> apart = logic.afresh();
        Future<Adjacency> drawn = Walk.start(() -> {
            binary = apart.binary(null);
            links = apart.links();
            return new Adjacency(links.graph());
        });
        problems();
        graph = Walk.await(drawn);
        return this;
    }

    /** Takes the named form, and any text, that were worked out meanwhile. */
    Revision with(Named known, Map<Form, String> text) {
        named = known;
        typed = text;
        return this;
    }

    /** A state that was read, from the text if there is one. */
    static Revision read(Logic<?> logic, Map<Form, String> text) {
        Future<Named> named = Walk.start(logic.afresh()::editable);
        return of(logic).examined().with(Walk.await(named), text);
    }

    byte[] binary() {
        return binary != null ? binary : logic.afresh().binary(null);
    }

    /** Gives up the views, which take more memory than the model. They are worked out again if asked for. */
    void forget() {
        named = null;
        graph = null;
        wiring = null;
        links = null;
        binary = null;
        problems = null;
    }

    public Named named() {
        if (named == null) {
            named = logic.afresh().editable();
        }
        return named;
    }

    /** The named form with what a neighbouring file holds for its nodes, which a copy of one must take along. */
    public Mapping whole() {
        Logic<?> joined = logic.joined();
        return (joined.equals(logic) ? named() : joined.afresh().editable()).tree();
    }

    public Schema schema() {
        return logic.namedForm().schema();
    }

    private LinkGraph links() {
        if (links == null) {
            links = logic.links();
        }
        return links;
    }

    public Adjacency graph() {
        if (graph == null) {
            graph = new Adjacency(links().graph());
        }
        return graph;
    }

    public Wiring wiring() {
        if (wiring == null) {
            wiring = new Wiring(links(), named().tree(), logic.namedForm());
        }
        return wiring;
    }

    /** A file that is only looked at. */
    public static Revision of(Logic<?> logic) {
        return new Revision(logic, Map.of());
    }

    public List<Finding> problems() {
        if (problems == null) {
            problems = logic.check();
        }
        return problems;
    }

    /** The text in a form. That of the named form is shown without its hints, which the draft keeps for it. */
    public Page page(Form form) {
        String text = typed(form)
                .orElseGet(() -> form == Form.NAMED
                        ? new Named(named().tree(), List.of()).toYaml()
                        : Text.decode(logic.afresh().in(Form.TEXT, null)).content());
        if (form != Form.NAMED) {
            Logic<?> read = logic.reread(text.getBytes(UTF_8));
            return new Page(text, linesOf(read), typed.containsKey(form) ? problems() : read.check());
        }
        Mapping tree = Named.parse(Text.of(text)).tree();
        List<Mapping.Entry> written = tree.get(Named.NODES).map(Fields::entries).orElse(List.of());
        List<String> ids = List.copyOf(NamedTrees.nodes(named().tree()).keySet());
        Map<String, Integer> lines = new HashMap<>();
        for (int i = 0; i < written.size(); i++) {
            // A label that a person typed is no id; the nodes are then told by their order.
            String label = written.get(i).name();
            lines.put(
                    graph().has(label) || ids.size() != written.size() ? label : ids.get(i),
                    written.get(i).key().line());
        }
        return new Page(
                text,
                lines,
                typed.containsKey(form) || problems().isEmpty()
                        ? problems()
                        : logic.edited(new Named(tree, named().hints())).check());
    }

    private static <M> Map<String, Integer> linesOf(Logic<M> read) {
        Map<String, Integer> lines = new HashMap<>();
        read.format().places(read.model(), read.context()).forEach((node, place) -> lines.put(node, place.line()));
        lines.values().removeIf(line -> line == 0);
        return lines;
    }
}
