package dev.ganglion.btree;

/** {@link Rule.Kind#UTILITY_CHOICE}. Its slots hold the children's scores, and NaN for those that were tried. */
final class UtilityChoice extends Control.Router {
    UtilityChoice(Rule rule) {
        super(rule, rule.body.length);
    }

    @Override
    int enter(TreeContext<?> context) {
        for (int i = 0; i < slots; i++) {
            setReal(context, slot + i, score(context, rule.body[i]));
        }
        return afterChild(context, false);
    }

    private static <A> double score(TreeContext<A> context, Rule child) {
        Score<A> score = context.behavior.scores[child.index];
        return score == null ? 0 : score.of(context.agent, context);
    }

    @Override
    int afterChild(TreeContext<?> context, boolean success) {
        int best = give(success);
        for (int i = 0; !success && i < slots; i++) {
            double score = real(context, slot + i);
            best = !Double.isNaN(score) && (best < 0 || score > real(context, slot + best)) ? i : best;
        }
        if (best >= 0) {
            setReal(context, slot + best, Double.NaN);
        }
        return best;
    }
}
