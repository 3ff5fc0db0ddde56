package dev.ganglion.toolkit.run;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.running.RefusedOutput;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Answers for the game from a scenario, after a program's own world has had its turn. */
final class ScenarioWorld implements World {
    private final Scenario scenario;
    private final World first;
    private final long[] uses;
    private Place lastValue = Place.NOWHERE;
    private Set<Scenario.Name> lastOutputs = Set.of();

    ScenarioWorld(Scenario scenario, World first) {
        this.scenario = scenario;
        this.first = first;
        this.uses = new long[scenario.answers().size()];
    }

    @Override
    public Optional<Answer> answer(Question question) {
        Optional<Answer> own = first.answer(question);
        if (own.isPresent()) {
            lastValue = Place.NOWHERE;
            lastOutputs = Set.of();
        }
        for (int i = 0; own.isEmpty() && i < uses.length; i++) {
            Scenario.Reply reply = scenario.answers().get(i);
            String name = reply.name().text();
            if ((name.equals(question.name()) || reply.name().isNode(question.node()))
                    && reply.span().holds(question.tick())
                    && (reply.node() == null || reply.node().isNode(question.node()))
                    && reply.args().match(question.arguments())) {
                Map<String, Value> outputs = new LinkedHashMap<>();
                reply.outputs().forEach((output, value) -> outputs.put(output.text(), value));
                Scenario.Given given = reply.values()
                        .get((int) Math.min(uses[i]++, reply.values().size() - 1L));
                lastValue = given.place();
                lastOutputs = reply.outputs().keySet();
                return Optional.of(new Answer(given.value(), outputs));
            }
        }
        return own;
    }

    @Override
    public Optional<Clip> clip(String name) {
        return first.clip(name)
                .or(() -> scenario.clips().entrySet().stream()
                        .filter(clip -> clip.getKey().text().equals(name))
                        .map(Map.Entry::getValue)
                        .findFirst());
    }

    /** The place to blame if the simulation refuses the latest answer: the output that it names, or else the value. */
    Place blame(GanglionException failure) {
        return lastOutputs.stream()
                .filter(output -> failure.getCause() instanceof RefusedOutput refused
                        && refused.output().equals(output.text()))
                .map(Scenario.Name::place)
                .findFirst()
                .orElse(lastValue);
    }
}
