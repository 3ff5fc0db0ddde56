package dev.ganglion.formats.asb.sim;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.running.Cases;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import dev.ganglion.formats.asb.Asb;
import dev.ganglion.formats.asb.Body;
import dev.ganglion.formats.asb.Child;
import dev.ganglion.formats.asb.Node;
import dev.ganglion.formats.asb.Select;
import dev.ganglion.formats.asb.schema.DeadCases;
import dev.ganglion.formats.exb.ExbType;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Any of the selectors. */
final class SelectorRun extends SwitchingRun {
    private static final int MOST_BARRED = 4;

    private final List<Child> cases;
    private int chosen = -1;

    SelectorRun(Seat seat) {
        super(seat);
        this.cases = node.links().children();
    }

    @Override
    void start(float progress) {
        chosen = choose();
        if (chosen < 0) {
            finishEmpty();
        } else {
            switchTo(cases.get(chosen).node(), progress, -1, () -> {});
        }
    }

    @Override
    void play(@Nullable Drive drive) {
        if (leader == null) {
            chooseAgain(drive);
        } else {
            playChildren(drive, present -> chooseAgain(drive));
        }
    }

    private void chooseAgain(@Nullable Drive drive) {
        int select = select();
        if (select != Select.EVERY_TICK.ordinal() && select != Select.EVERY_TICK_NO_FADE.ordinal()) {
            return;
        }
        int choice = choose();
        if (choice != chosen && choice >= 0) {
            engine.assume(Guess.RESELECTION);
            chosen = choice;
            float progress = drive != null ? drive.progress() : keepsInStep() ? progress() : AFRESH;
            float fade = select == Select.EVERY_TICK.ordinal() ? engine.commandFade : -1;
            switchTo(cases.get(choice).node(), progress, fade, this::fade);
        }
    }

    private int select() {
        if (node.body() instanceof Body.Selector selector) {
            return selector.input().select().ordinal();
        } else if (node.body() instanceof Body.RandomSelector random) {
            return random.select();
        }
        return node.body() instanceof Body.BonePositionSelector bones ? bones.select() : 0;
    }

    private boolean keepsInStep() {
        if (node.body() instanceof Body.Selector selector) {
            return truth(selector.sync());
        } else if (node.body() instanceof Body.RandomSelector random) {
            return truth(random.sync());
        }
        return node.body() instanceof Body.BonePositionSelector bones && truth(bones.sync());
    }

    /** The position of the child to play, or -1. */
    private int choose() {
        engine.charge(id, cases.size());
        Body body = node.body();
        if (cases.isEmpty()) {
            return -1;
        } else if (body instanceof Body.BonePositionSelector bones) {
            return byCases(ExbType.FLOAT.fit(inputs().boneOffset(bones.bone1(), bones.bone2(), bones.axis())));
        } else if (body instanceof Body.Selector selector) {
            return byCases(value(selector.input()));
        }
        engine.probe.offer(
                new World.Question(engine.tick, id, node.type().toString(), List.of(), 0),
                () -> IntStream.range(0, cases.size())
                        .filter(i -> !(cases.get(i) instanceof Child.Weighted own
                                && own.weight().isLiteral()
                                && !(own.weight().value() > 0)))
                        .mapToObj(i -> Value.of(i))
                        .toList());
        return engine.ask(this, node.type().toString(), List.of())
                .map(this::answered)
                .orElseGet(() -> body instanceof Body.RandomSelector random ? atRandom(random) : byTags());
    }

    /** The first child that matches, or else the last. */
    private int first(Predicate<Child> matches) {
        int position = 0;
        while (position < cases.size() - 1 && !matches.test(cases.get(position))) {
            position++;
        }
        return position;
    }

    private int byCases(Value input) {
        if (input instanceof Value.Real) {
            engine.assume(Guess.RANGES);
        }
        int position =
                engine.probe.decide(id, "", cases.size(), DeadCases.operands(input, cases, this::value), Cases::choose);
        return position < cases.size() ? position : -1;
    }

    private int byTags() {
        engine.assume(Guess.PREVIOUS_TAGS);
        return first(child ->
                child instanceof Child.Tagged tagged && engine.previous.tags().containsAll(tagged.tags()));
    }

    /** The names by which a scenario can choose each child: its clip if it has one, or else its id. */
    static List<String> choices(Asb model, List<String> ids, Node node) {
        return node.links().children().stream()
                .map(Child::node)
                .map(index -> index < 0 || index >= ids.size()
                        ? ""
                        : model.nodes().get(index).body() instanceof Body.Animation leaf
                                        && leaf.clip().isLiteral()
                                ? leaf.clip().value()
                                : ids.get(index))
                .toList();
    }

    private int answered(Value answer) {
        List<String> choices = choices(engine.model, engine.ids, node);
        for (int i = 0; i < cases.size(); i++) {
            int child = cases.get(i).node();
            boolean byId = child >= 0 && child < engine.ids.size() && answer.equals(Value.of(engine.ids.get(child)));
            if (byId || answer.equals(Value.of(i)) || answer.equals(Value.of(choices.get(i)))) {
                return i;
            }
        }
        throw GanglionException.usage("the answer for " + id + " is an "
                + Spelling.unknown("child", answer.toNode().toString(), choices));
    }

    private int atRandom(Body.RandomSelector selector) {
        engine.assume(Guess.RANDOM_SELECTOR);
        Deque<Integer> recent = engine.picks.computeIfAbsent(index, key -> new ArrayDeque<>());
        int barred = Math.max(0, Math.min(MOST_BARRED, whole(selector.barred())));
        float[] all = new float[cases.size()];
        for (int i = 0; i < all.length; i++) {
            float weight = cases.get(i) instanceof Child.Weighted weighted ? real(weighted.weight()) : 0;
            all[i] = weight > 0 ? weight : 0;
        }
        float[] allowed = all.clone();
        recent.stream().limit(barred).forEach(position -> allowed[position] = 0);
        int pick = pick(sum(allowed) > 0 ? allowed : all);
        recent.addFirst(pick);
        if (recent.size() > MOST_BARRED) {
            recent.removeLast();
        }
        return pick;
    }

    private static float sum(float[] weights) {
        float sum = 0;
        for (float weight : weights) {
            sum += weight;
        }
        return sum;
    }

    private int pick(float[] weights) {
        float left = engine.random.nextFloat() * sum(weights);
        int pick = 0;
        for (int i = 0; i < weights.length && left >= 0; i++) {
            pick = weights[i] > 0 ? i : pick;
            left -= weights[i];
        }
        return pick;
    }
}
