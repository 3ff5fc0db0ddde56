package dev.ganglion.formats.ainb.classes;

import dev.ganglion.formats.ainb.Node;
import java.util.Locale;
import java.util.function.Predicate;

/** How a class of the game runs and finishes. */
public enum ClassKind {
    QUERY,
    ONE_SHOT,
    SELECTOR,
    EXECUTE,
    HOLD,
    TRIGGER;

    /** By the properties that each kind has, and failing those by the start of the name. */
    public static ClassKind of(Node node) {
        if (node.property("OutputOnlyOnEnter").isPresent()) {
            return QUERY;
        } else if (node.property("ExecuteEveryFrame").isPresent()) {
            return ONE_SHOT;
        } else if (node.property("SelectChildOnEnterOnly").isPresent()) {
            return SELECTOR;
        }
        String name = node.name().toLowerCase(Locale.ROOT);
        Predicate<String> starts = prefix -> name.startsWith(prefix) || name.startsWith("seq" + prefix);
        if (node.isModule()) {
            return node.isQuery() ? QUERY : EXECUTE;
        } else if (starts.test("oneshot") || starts.test("onshot")) {
            return ONE_SHOT;
        } else if (starts.test("hold") || starts.test("operate") || starts.test("actorlogic")) {
            return HOLD;
        } else if (starts.test("trigger")) {
            return TRIGGER;
        }
        return starts.test("query") || node.isQuery() ? QUERY : starts.test("selector") ? SELECTOR : EXECUTE;
    }
}
