package dev.ganglion.studio;

import dev.ganglion.core.Finding;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.toolkit.draw.Card;
import dev.ganglion.toolkit.draw.Layout;
import dev.ganglion.toolkit.draw.Look;
import dev.ganglion.toolkit.edit.GraphView;
import dev.ganglion.toolkit.edit.Revision;
import dev.ganglion.toolkit.results.Change;
import java.util.Collection;
import java.util.Locale;
import java.util.function.Function;

/** The toolkit's results as the page takes them. */
final class Json {
    private Json() {}

    static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    static Sequence strings(Collection<String> texts) {
        return Sequence.of(texts, text -> Scalar.of(text));
    }

    static Mapping refusal(GanglionException refusal) {
        return mistake(refusal).with("mistakes", Sequence.of(refusal.mistakes(), Json::mistake));
    }

    private static Mapping mistake(GanglionException refusal) {
        return Mapping.builder()
                .put("error", refusal.problem())
                .put("line", refusal.place().line())
                .put("column", refusal.place().column())
                .put("offset", refusal.place().offset())
                .build();
    }

    static Mapping problem(Finding finding) {
        return Mapping.builder()
                .put("severity", finding.severity().toString())
                .put("rule", finding.rule().id())
                .put("message", finding.message())
                .put("fix", finding.rule().fix())
                .put("node", finding.place().node())
                .put("line", finding.place().line())
                .put("column", finding.place().column())
                .build();
    }

    static Mapping change(Change change) {
        return Mapping.builder()
                .put("kind", word(change.kind()))
                .put("node", change.node())
                .put("field", change.field())
                .put("before", change.before())
                .put("after", change.after())
                .build();
    }

    static Mapping page(Revision.Page page) {
        Mapping.Builder lines = Mapping.builder();
        page.lines().forEach((node, line) -> lines.put(node, Scalar.of(line)));
        return Mapping.builder()
                .put("text", page.text())
                .put("lines", lines.build())
                .put("problems", Sequence.of(page.problems(), Json::problem))
                .build();
    }

    static Mapping view(GraphView view, Function<Graph.Edge, String> links) {
        return Mapping.builder()
                .put("entry", view.entry())
                .put(
                        "boxes",
                        Sequence.of(
                                view.layout().boxes(),
                                box -> box(
                                        box,
                                        view.hidden()
                                                .getOrDefault(box.card().node().id(), 0))))
                .put(
                        "routes",
                        Sequence.of(
                                view.layout().routes(),
                                route -> route(route).with("link", Scalar.of(links.apply(route.edge())))))
                .build();
    }

    private static Mapping box(Layout.Box box, int hidden) {
        Card card = box.card();
        return Mapping.builder()
                .put("id", card.node().id())
                .put("role", word(card.node().role()))
                .put("title", card.title())
                .put("entries", card.entries())
                .put("lines", strings(card.lines()))
                .put("details", strings(card.node().details()))
                .put("calls", card.node().calls())
                .put("outline", Look.outline(card.node().role(), card.width(), card.height()))
                .put("hidden", hidden)
                .put("x", (float) box.x())
                .put("y", (float) box.y())
                .put("width", (float) card.width())
                .put("height", (float) card.height())
                .build();
    }

    private static Mapping route(Layout.Route route) {
        return Mapping.builder()
                .put("from", route.edge().from())
                .put("to", route.edge().to())
                .put("kind", word(route.edge().kind()))
                .put("condition", route.edge().condition())
                .put("path", route.path())
                .put("label", strings(route.label()))
                .put("x", (float) route.labelAt().x())
                .put("y", (float) route.labelAt().y())
                .build();
    }
}
