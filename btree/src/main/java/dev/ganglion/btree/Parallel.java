package dev.ganglion.btree;

import static dev.ganglion.btree.Status.FAILURE;
import static dev.ganglion.btree.Status.RUNNING;

import java.util.Arrays;

/** {@link Rule.Kind#PARALLEL}. With {@code join}, a slot for each child says that it has finished. */
final class Parallel extends Control.Runner {
    private final Status deciding;

    Parallel(Rule rule) {
        super(rule, rule.get(Setting.JOIN).equals("true") ? rule.body.length : 0);
        deciding = Status.of(rule.get(Setting.POLICY).equals("selector"));
    }

    @Override
    Status run(TreeContext<?> context, boolean starting) {
        if (starting && slots > 0) {
            Arrays.fill(context.slots, slot, slot + slots, 0);
        }
        Status result = Status.of(deciding == FAILURE);
        Rule[] children = rule.body;
        for (int i = 0; i < children.length; i++) {
            if (slots == 0 || context.slots[slot + i] == 0) {
                Status given = Lanes.tick(context, children[i]);
                if (given == deciding) {
                    return given;
                } else if (given == RUNNING) {
                    result = RUNNING;
                } else if (slots > 0) {
                    context.slots[slot + i] = 1;
                }
            }
        }
        return result;
    }
}
