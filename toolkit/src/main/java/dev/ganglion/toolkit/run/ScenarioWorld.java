package dev.ganglion.toolkit.run;

import dev.ganglion.core.Place;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Answers for the game from a scenario, after a program's own world has had its turn. */
final class ScenarioWorld implements World {
    private final Scenario scenario;
    private final World first;
    private final long[] uses;
    private Place lastAnswer = Place.NOWHERE;

    ScenarioWorld(Scenario scenario, World first) {
        this.scenario = scenario;
        this.first = first;
        this.uses = new long[scenario.answers().size()];
    }

    /** Whether a name is a node's id, with or without the calls that lead to its file. */
    static boolean isNode(String name, String node) {
        return node.equals(name) || (node.endsWith(name) && node.charAt(node.length() - name.length() - 1) == '>');
    }

    @Override
    public Optional<Answer> answer(Question question) {
        Optional<Answer> own = first.answer(question);
        for (int i = 0; own.isEmpty() && i < uses.length; i++) {
            Scenario.Reply reply = scenario.answers().get(i);
            String name = reply.name().text();
            if ((name.equals(question.name()) || isNode(name, question.node()))
                    && reply.span().holds(question.tick())
                    && reply.args().match(question.arguments())) {
                Map<String, Value> outputs = new LinkedHashMap<>();
                reply.outputs().forEach((output, value) -> outputs.put(output.text(), value));
                lastAnswer = reply.name().place();
                return Optional.of(new Answer(
                        reply.values()
                                .get((int) Math.min(uses[i]++, reply.values().size() - 1L)),
                        outputs));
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

    /** Where the latest answer was written, which is the one to blame if the simulation refuses a value. */
    Place lastAnswer() {
        return lastAnswer;
    }
}
