package dev.ganglion.toolkit.reach;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToIntFunction;

/** Takes from a plan whatever it does not need. */
final class Shrinker {
    private final ToIntFunction<Plan> ticksNeeded;
    private Plan plan;

    private Shrinker(Plan plan, ToIntFunction<Plan> ticksNeeded) {
        this.plan = plan;
        this.ticksNeeded = ticksNeeded;
    }

    /**
     * The least plan that still serves, with the ticks that it needs.
     *
     * @param ticksNeeded gives -1 for a plan that does not serve
     */
    static Plan shrink(Plan plan, ToIntFunction<Plan> ticksNeeded) {
        Shrinker shrinker = new Shrinker(plan, ticksNeeded);
        shrinker.offer(plan);
        for (int tick : plan.starts().keySet()) {
            Map<Integer, String> fewer = new TreeMap<>(shrinker.plan.starts());
            if (tick > 0 && fewer.remove(tick) != null) {
                shrinker.offer(shrinker.plan.withStarts(fewer));
            }
        }
        shrinker.drop();
        if (shrinker.plan.seed() != 0) {
            shrinker.offer(shrinker.plan.withSeed(0));
        }
        if (shrinker.plan.pace() != 0) {
            shrinker.offer(shrinker.plan.withPace(0));
        }
        for (Plan.Setting setting : shrinker.plan.inOrder()) {
            if (setting.from() > 0
                    && shrinker.plan.settings().stream()
                                    .filter(other -> other.input().equals(setting.input()))
                                    .count()
                            == 1) {
                shrinker.offer(shrinker.plan.with(setting.input(), 0, setting.value()));
            }
        }
        shrinker.plan.settings().stream()
                .map(setting -> setting.input().subject())
                .distinct()
                .toList()
                .forEach(shrinker::forAnyNode);
        return shrinker.plan;
    }

    private boolean offer(Plan other) {
        int ticks = ticksNeeded.applyAsInt(other);
        if (ticks > 0) {
            plan = other.endingAt(ticks);
        }
        return ticks > 0;
    }

    private void drop() {
        for (int size = Integer.highestOneBit(plan.settings().size()); size > 0; size /= 2) {
            for (int at = 0; at < plan.settings().size(); ) {
                List<Plan.Setting> fewer = new ArrayList<>(plan.settings());
                fewer.subList(at, Math.min(fewer.size(), at + size)).clear();
                at += offer(plan.withSettings(fewer)) ? 0 : size;
            }
        }
    }

    /** An answer that names no node outlasts more edits. */
    private void forAnyNode(Input.Subject subject) {
        if (!subject.node().isEmpty()
                && plan.settings().stream()
                        .map(setting -> setting.input().subject())
                        .allMatch(
                                other -> other.equals(subject) || !other.name().equals(subject.name()))) {
            offer(plan.withSettings(plan.settings().stream()
                    .map(setting -> setting.input().subject().equals(subject)
                            ? new Plan.Setting(
                                    new Input(subject.at(""), setting.input().output()),
                                    setting.from(),
                                    setting.value())
                            : setting)
                    .toList()));
        }
    }
}
