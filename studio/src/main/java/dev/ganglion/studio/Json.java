package dev.ganglion.studio;

import dev.ganglion.core.Finding;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.toolkit.edit.Revision;
import dev.ganglion.toolkit.results.Change;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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
        return problem(
                finding.severity().toString(),
                finding.rule().id(),
                finding.message(),
                finding.rule().fix(),
                finding.place());
    }

    static Mapping problem(String severity, String rule, String message, String fix, Place place) {
        return Mapping.builder()
                .put("severity", severity)
                .put("rule", rule)
                .put("message", message)
                .put("fix", fix)
                .put("node", place.node())
                .put("line", place.line())
                .put("column", place.column())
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

    /** The first of many things, as many as the request asks for, with their number. */
    static <T> Mapping some(String key, List<T> all, Fields request, Function<T, Mapping> toJson) {
        return Mapping.builder()
                .put("total", all.size())
                .put(
                        key,
                        Sequence.of(
                                all.subList(
                                        0, Math.min(all.size(), request.integer("most", 0, Integer.MAX_VALUE, 200))),
                                toJson))
                .build();
    }

    static Mapping table(Map<String, String> texts) {
        Mapping.Builder table = Mapping.builder();
        texts.forEach(table::put);
        return table.build();
    }
}
