package dev.ganglion.formats.debtree.check;

import dev.ganglion.btree.Rule;
import dev.ganglion.btree.Setting;
import dev.ganglion.formats.debtree.text.BuiltIn;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The ways in which a rule can end, and the longest stretch of runs without a pause on each. Any condition is taken to
 * go either way, and a loop is followed for one round.
 *
 * @param peak the highest count that any run inside the rule can have
 * @param lap for a loop, the count on coming round again
 */
record Flow(Runs success, Runs failure, Runs peak, Runs lap) {
    /**
     * A count of runs in one step.
     *
     * @param sinceEntry the most on a way from the rule's entry that never paused; -1 if there is none
     * @param sincePause the most on a way that paused inside the rule; -1 if there is none
     */
    record Runs(int sinceEntry, int sincePause) {
        static final Runs NEVER = new Runs(-1, -1);
        static final Runs ONE = new Runs(1, -1);
        static final Runs AFTER_PAUSE = new Runs(-1, 1);

        boolean isPossible() {
            return most() >= 0;
        }

        int most() {
            return Math.max(sinceEntry, sincePause);
        }

        Runs or(Runs other) {
            return new Runs(Math.max(sinceEntry, other.sinceEntry), Math.max(sincePause, other.sincePause));
        }

        Runs then(Runs next) {
            int paused = Math.max(sum(sincePause, next.sinceEntry), next.sincePause);
            return isPossible() ? new Runs(sum(sinceEntry, next.sinceEntry), paused) : NEVER;
        }

        private static int sum(int a, int b) {
            return a < 0 || b < 0 ? -1 : a + b;
        }
    }

    /**
     * Works out a rule's flow from those of its children.
     *
     * @param patient whether an action that can give {@code running} is taken to do so, rather than maybe not
     */
    static Flow of(Rule rule, List<Flow> children, boolean patient) {
        List<Flow> body = IntStream.range(0, children.size())
                .filter(i -> rule.children().get(i).kind() != Rule.Kind.GUARD)
                .mapToObj(children::get)
                .toList();
        Flow flow = unguarded(rule, body, patient);
        return body.size() == children.size()
                ? flow
                : new Flow(flow.success, flow.failure.or(Runs.ONE), flow.peak, flow.lap);
    }

    private static Flow unguarded(Rule rule, List<Flow> children, boolean patient) {
        Runs blocked = rule.conditions().isEmpty() ? Runs.NEVER : Runs.ONE;
        Flow only = children.isEmpty() ? leaf(rule, Runs.NEVER, Runs.ONE) : children.get(0);
        Runs ended = only.success.or(only.failure);
        return switch (rule.kind()) {
            case INVERT -> leaf(rule, only.failure, only.success.or(blocked));
            case ALWAYS_FAIL -> leaf(rule, Runs.NEVER, ended.or(blocked));
            case UNTIL_SUCCESS -> ending(rule, only.success, blocked, only.peak, only.failure);
            case REPEAT ->
                rule.get(Setting.TIMES).matches("-\\d+")
                        ? ending(rule, Runs.NEVER, blocked, only.peak, ended)
                        : leaf(rule, ended, blocked);
            case WAIT -> leaf(rule, Runs.AFTER_PAUSE, blocked);
            case CHANCE -> children.isEmpty() ? leaf(rule, Runs.ONE, Runs.ONE) : leaf(rule, ended, ended);
            // Nothing is claimed of the rules that run children side by side or in an order of their own.
            case REACTIVE_CHOICE,
                    REACTIVE_SEQUENCE,
                    PARALLEL,
                    RANDOM_CHOICE,
                    RANDOM_SEQUENCE,
                    SEMAPHORE,
                    CUSTOM,
                    TIMEOUT,
                    COOLDOWN,
                    UTILITY_CHOICE -> leaf(rule, Runs.AFTER_PAUSE, Runs.AFTER_PAUSE);
            case GUARD, SCORE, DEFINE, USE -> leaf(rule, only.success, only.failure.or(blocked));
            case SEQUENCE, CHOICE, SUBTREE ->
                children.isEmpty() ? leaf(rule, Runs.NEVER, Runs.ONE) : composite(rule, children, blocked);
            case SUCCESS -> leaf(rule, Runs.ONE, blocked);
            case FAILURE -> leaf(rule, Runs.NEVER, Runs.ONE);
            case RUNNING -> leaf(rule, Runs.NEVER, blocked.isPossible() ? blocked.or(Runs.AFTER_PAUSE) : blocked);
            case YIELD -> leaf(rule, Runs.AFTER_PAUSE, blocked);
            case ACTION -> {
                Map<String, String> parameters = rule.parameters().toMap();
                Runs answer = Runs.ONE;
                if (BuiltIn.canRun(rule.action(), parameters)) {
                    answer = patient ? Runs.AFTER_PAUSE : answer.or(Runs.AFTER_PAUSE);
                }
                yield leaf(rule, answer, BuiltIn.canFail(rule.action(), parameters) ? answer.or(blocked) : blocked);
            }
        };
    }

    private static Flow leaf(Rule rule, Runs success, Runs failure) {
        return ending(rule, success, failure, Runs.NEVER, Runs.NEVER);
    }

    private static Flow composite(Rule rule, List<Flow> children, Runs blocked) {
        boolean sequence = rule.kind() == Rule.Kind.SEQUENCE;
        Runs reach = Runs.ONE;
        Runs early = Runs.NEVER;
        Runs peak = Runs.ONE;
        Runs stopped = blocked;
        for (Flow child : children) {
            peak = peak.or(reach.then(child.peak));
            early = early.or(
                    reach.then(sequence ? child.failure : child.success).then(Runs.ONE));
            reach = reach.then(sequence ? child.success : child.failure).then(Runs.ONE);
            peak = peak.or(reach);
            stopped = blocked.isPossible() ? stopped.or(reach) : stopped;
        }
        Runs done = sequence ? reach : early;
        Runs failure = stopped.or(sequence ? early : reach);
        if (!rule.loop()) {
            return ending(rule, done, failure, peak, Runs.NEVER);
        }
        return ending(rule, Runs.NEVER, blocked.isPossible() ? failure.or(done) : failure, peak.or(done), done);
    }

    private static Flow ending(Rule rule, Runs success, Runs failure, Runs inside, Runs lap) {
        Runs either = success.or(failure);
        return rule.doNotFail()
                ? new Flow(either, Runs.NEVER, inside.or(either), lap)
                : new Flow(success, failure, inside.or(either), lap);
    }
}
