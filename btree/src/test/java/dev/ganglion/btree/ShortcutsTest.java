package dev.ganglion.btree;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** A context with a listener takes no shortcuts, so it shows what one without must do. */
class ShortcutsTest {
    @Property(tries = 300, seed = "9")
    void shortcutsChangeNothing(@ForAll long seed) {
        BehaviorTree tree = BehaviorTree.of(rule(new Random(seed), new AtomicInteger(), 0));
        assertThat(trace(tree, seed, false)).isEqualTo(trace(tree, seed, true));
    }

    private static RuleSpec rule(Random random, AtomicInteger ids, int depth) {
        RuleSpec rule;
        if (depth == 0 || (depth < 4 && random.nextInt(3) == 0)) {
            rule = RuleSpec.of(random.nextBoolean() ? Rule.Kind.SEQUENCE : Rule.Kind.CHOICE)
                    .loop(random.nextInt(4) == 0)
                    .doNotFail(random.nextInt(4) == 0)
                    .children(Stream.generate(() -> rule(random, ids, depth + 1))
                            .limit(random.nextInt(7))
                            .toList());
        } else if (random.nextInt(8) == 0) {
            rule = RuleSpec.of(Rule.Kind.values()[2 + random.nextInt(5)]);
        } else {
            rule = RuleSpec.action("a").doNotFail(random.nextInt(4) == 0);
        }
        return (random.nextInt(8) == 0 ? rule.when("c") : rule).id("r" + ids.getAndIncrement());
    }

    private static List<Object> trace(BehaviorTree tree, long seed, boolean listening) {
        List<Object> trace = new ArrayList<>();
        Random random = new Random(seed);
        TreeContext<Random> context = tree.bind(new Bindings<Random>()
                        .condition("c", dice -> dice.nextInt(4) > 0)
                        .onAbandon("a", dice -> trace.add("abandoned"))
                        .action("a", (dice, own) -> {
                            trace.add(List.of(own.current(), own.firstRun(), own.runs()));
                            if (dice.nextInt(30) == 0) {
                                own.jump("r" + dice.nextInt(tree.rules().size()));
                            }
                            return dice.nextInt(40) == 0 ? Status.RUNNING : Status.of(dice.nextInt(4) > 0);
                        }))
                .start(random);
        context.setListener(listening ? new TreeListener<>() {} : null);
        for (int step = 0; step < 10; step++) {
            context.setRunawayLimit(1 + random.nextInt(random.nextBoolean() ? 20 : 600));
            try {
                trace.add(context.step());
            } catch (BehaviorTreeException e) {
                trace.add(e.rules());
            }
            trace.add(List.of(context.current(), context.firstRun(), context.runs()));
        }
        return trace;
    }
}
