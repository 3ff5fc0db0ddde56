package dev.ganglion.btree;

/** {@link Rule.Kind#CHANCE}. Its slot holds the probability. */
final class Chance extends Control.Router {
    private final Distribution probability;

    Chance(Rule rule) {
        super(rule, 1);
        probability = Distribution.of(rule, Setting.SUCCESS);
    }

    @Override
    int enter(TreeContext<?> context) {
        setReal(context, slot, probability.draw(context));
        return rule.body.length > 0 ? 0 : afterChild(context, true);
    }

    @Override
    int afterChild(TreeContext<?> context, boolean success) {
        return give(Dice.nextFloat(context) <= real(context, slot));
    }
}
