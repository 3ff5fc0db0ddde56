package dev.ganglion.studio;

import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.ReachOptions;
import dev.ganglion.toolkit.edit.Draft;
import dev.ganglion.toolkit.edit.OpenFolders;
import dev.ganglion.toolkit.edit.Recording;
import dev.ganglion.toolkit.edit.ScenarioFiles;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.reach.BehaviorDiffing;
import dev.ganglion.toolkit.reach.Reaching;
import dev.ganglion.toolkit.results.BehaviorDiff;
import dev.ganglion.toolkit.results.Covered;
import dev.ganglion.toolkit.results.Reached;
import dev.ganglion.toolkit.run.Run;
import org.jspecify.annotations.Nullable;

/** The calls of the debugger: runs, scenarios and searches. */
record DebugCalls(OpenFolders folders, Jobs jobs) {
    @Nullable
    Mapping call(String route, Draft draft, Fields request, LiveCalls live) {
        Logic<?> logic = draft.now().logic().afresh();
        ScenarioFiles scenarios = new ScenarioFiles(folders, draft);
        ReachOptions options = ReachOptions.defaults().withBudget(request.f32("budget", 1));
        String against = request.string("against", "");
        return switch (route) {
            case "vocabulary" -> RunJson.vocabulary(Run.vocabulary(logic));
            case "run" ->
                RunJson.recording(
                        Recording.of(
                                against.isEmpty() ? logic : draft.earlier(against.equals("game")),
                                request.get("scenario").asMapping()),
                        folders);
            case "scenarios" ->
                Mapping.builder()
                        .put(
                                "scenarios",
                                Sequence.of(
                                        scenarios.list(),
                                        stored -> Mapping.builder()
                                                .put("name", stored.name())
                                                .put("scenario", stored.scenario())
                                                .put("passes", stored.passes())
                                                .build()))
                        .build();
            case "scenario" ->
                scenarios
                        .save(
                                request.get("name").asString(),
                                request.has("heard")
                                        ? live.scenario(request.get("heard").asInt())
                                        : request.get("scenario").asMapping(),
                                request.bool("replace", false))
                        .map(saved -> Mapping.builder()
                                .put("file", saved.file().toString())
                                .put("notes", Json.strings(saved.notes()))
                                .build())
                        .orElse(Mapping.EMPTY);
            case "reach" -> {
                String node = request.get("node").asString();
                yield jobs.start(progress -> reached(new Reaching(logic, "", options, progress).one(node)));
            }
            case "cover" -> {
                Logic<?> stored = scenarios.stored();
                String file = scenarios.fromSuite();
                yield jobs.start(progress -> covered(new Reaching(stored, file, options, progress).all(), scenarios));
            }
            case "behavior" -> {
                Logic<?> earlier = draft.earlier(against.equals("game"));
                yield jobs.start(progress -> parted(new BehaviorDiffing(earlier, logic, "", options, progress).run()));
            }
            default -> null;
        };
    }

    private static TextNode tree(String scenario) {
        return scenario.isEmpty()
                ? Scalar.NULL
                : Text.of(scenario).tree().asMapping().without("file").without("expect");
    }

    private static Mapping reached(Reached reached) {
        return Mapping.builder()
                .put("verdict", Json.word(reached.verdict()))
                .put("reason", reached.reason())
                .put("tick", reached.tick())
                .put("scenario", tree(reached.scenario()))
                .build();
    }

    private static Mapping covered(Covered covered, ScenarioFiles files) {
        return Mapping.builder()
                .put("folder", files.saveSuite(covered.scenarios()).toString())
                .put("scenarios", covered.scenarios().size())
                .put("reached", Json.strings(covered.reached()))
                .put("never", Json.table(covered.never()))
                .put("notFound", Json.strings(covered.notFound()))
                .build();
    }

    private static Mapping parted(BehaviorDiff diff) {
        return Mapping.builder()
                .put("tick", diff.tick())
                .put("before", diff.before())
                .put("after", diff.after())
                .put("scenario", tree(diff.scenario()))
                .put("reached", diff.reached())
                .put("nodes", diff.nodes())
                .build();
    }
}
