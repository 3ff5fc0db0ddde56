package dev.ganglion.studio;

import dev.ganglion.core.Finding;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.toolkit.edit.OpenFolders;
import dev.ganglion.toolkit.edit.Recording;
import dev.ganglion.toolkit.run.Timeline;
import dev.ganglion.toolkit.run.TraceJson;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the debugger takes: the names that a run can be given, and recordings. */
final class RunJson {
    private RunJson() {}

    private static Mapping values(Map<String, Value> values) {
        Mapping.Builder object = Mapping.builder();
        values.forEach((name, value) -> object.put(name, value.toNode()));
        return object.build();
    }

    static Mapping vocabulary(Simulator.Vocabulary vocabulary) {
        return Mapping.builder()
                .put("entries", Json.strings(vocabulary.entries()))
                .put("variables", values(vocabulary.variables()))
                .put("clips", Json.strings(vocabulary.clips()))
                .put(
                        "questions",
                        Sequence.of(
                                vocabulary.questions(),
                                question -> Mapping.builder()
                                        .put("name", question.name())
                                        .put("value", question.usual().value().toNode())
                                        .put("outputs", values(question.usual().outputs()))
                                        .put("choices", Json.strings(question.choices()))
                                        .build()))
                .build();
    }

    static Mapping recording(Recording recording, OpenFolders folders) {
        return Mapping.builder()
                .put("frames", Sequence.of(recording.frames(), RunJson::frame))
                .put("outcome", recording.summary().outcome())
                .put(
                        "fault",
                        recording.summary().faults().stream()
                                .map(Event.Fault::message)
                                .findFirst()
                                .orElse(""))
                .put(
                        "assumed",
                        Json.strings(recording.summary().assumed().stream()
                                .map(assumed -> assumed.subject() + ": " + assumed.message())
                                .toList()))
                .put(
                        "warnings",
                        Json.strings(recording.warnings().stream()
                                .map(Finding::message)
                                .toList()))
                .put("files", files(recording.files(), folders))
                .put("asked", Sequence.of(recording.asked(), question -> Sequence.of(question, Value::toNode)))
                .build();
    }

    static Mapping files(Map<String, String> locations, OpenFolders folders) {
        Map<String, String> paths = new LinkedHashMap<>(locations);
        paths.replaceAll((prefix, location) -> folders.pathOf(location).orElse(""));
        return Json.table(paths);
    }

    static Mapping frame(Recording.Frame frame) {
        List<Event> told = frame.events().stream()
                .filter(event -> !Timeline.describe(event).isEmpty())
                .toList();
        return TraceJson.of(frame.state())
                .with("traced", Json.strings(frame.state().active()))
                .with("active", Json.strings(frame.active()))
                .with("ran", Json.strings(frame.ran()))
                .with("entered", Json.strings(frame.entered()))
                .with("focus", Scalar.of(frame.focus()))
                .with("changed", values(frame.changed()))
                .with(
                        "events",
                        Sequence.of(
                                told, event -> TraceJson.of(event).with("text", Scalar.of(Timeline.describe(event)))));
    }
}
