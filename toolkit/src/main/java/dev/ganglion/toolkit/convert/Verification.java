package dev.ganglion.toolkit.convert;

import dev.ganglion.core.Form;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.Rule;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Sink;
import dev.ganglion.toolkit.files.Source;
import dev.ganglion.toolkit.files.Walk;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.results.Outcome;
import dev.ganglion.toolkit.results.Verified;
import java.util.Arrays;

/** Takes each file to text and back. */
public final class Verification {
    private Verification() {}

    public static Outcome<Verified> run(Scope scope) {
        Sink<Verified> sink = new Sink<>(scope.workspace());
        sink.attempt(() -> sink.addAll(Walk.all(scope, Verification::visit)));
        // An archive that cannot be opened counts as failed too, or its members would go missing unnoticed.
        sink.outcome().failures().forEach(failure -> sink.result(failed(failure)));
        if (sink.outcome().results().isEmpty()) {
            sink.note(scope.location() + " holds no logic file.");
        }
        return sink.outcome();
    }

    private static void visit(Source source, Sink<Verified> sink) {
        source.recognise().map(source::read).ifPresent(logic -> {
            sink.result(verify(logic, source.item().content(), Form.TEXT));
            sink.findings(logic.context().findings().stream()
                    .filter(finding -> Rule.COMMON.contains(finding.rule()))
                    .toList());
        });
    }

    private static Verified failed(GanglionException failure) {
        Place at = failure.place();
        String within = new Place("", at.offset(), at.line(), at.column(), at.node()).toString();
        return new Verified(
                at.location(), Verified.Status.FAILED, (within.isEmpty() ? "" : within + ": ") + failure.problem());
    }

    /** Takes a binary through a form and back. A text is made a binary first. */
    static Verified verify(Logic<?> logic, byte[] content, Form through) {
        String location = logic.context().location();
        try {
            byte[] binary = logic.form() == Form.BINARY ? content : logic.binary(null);
            Logic<?> before = logic.form() == Form.BINARY ? logic : logic.reread(binary);
            byte[] again = before.reread(before.in(through, null)).binary(binary);
            int difference = Arrays.mismatch(binary, again);
            if (difference < 0) {
                return new Verified(location, Verified.Status.IDENTICAL, "");
            }
            String where = "the bytes differ from " + Place.ofOffset(difference);
            return before.sameMeaning(before.reread(again))
                    ? new Verified(location, Verified.Status.SAME_MEANING, where)
                    : new Verified(location, Verified.Status.FAILED, "the meaning changed; " + where);
        } catch (GanglionException e) {
            return new Verified(location, Verified.Status.FAILED, "it does not come back: " + e.problem());
        }
    }
}
