package dev.ganglion.formats.ainb.sim;

import java.util.Locale;

/** The rules that the simulation follows without the engine being known to. A trace names each one that it rests on. */
enum Assumption {
    FIRST_UPDATE("a node is first updated in the tick in which it is entered"),
    SHARED_NODE(
            "a node with several active parents is entered by the first, left by the last, and updated once in a tick"),
    UNMARKED_OUTPUT("an output that is not marked as read is never written, so its reader gets zero"),
    REQUEST("a node that asks for an action or an animation starts the command of that name, and ends as that does"),
    DEFAULT_CASE("a class that selects by case runs its last child when no case matches"),
    QUERY_ONCE("a query runs once in a tick, however many nodes read it"),
    QUERY_CYCLE("queries that read each other see the values of the tick before"),
    LOGIC_ORDER("the nodes of a Logic file run in file order, each after its queries"),
    SOURCE_WINS("an input with both a source and a blackboard entry takes the source"),
    ENUM_NUMBER("an enum value that the game looks up by name has the number that is stored with it"),
    CALCULATE_TIMING("a selector chooses on every tick if CalculateTiming is 0, and otherwise only when entered"),
    SAME_INSTANCE("a new case with the same child restarts it, unless IsNoSelectIfSameInstance is set"),
    NO_CHILD("a node whose chosen child is missing succeeds"),
    RANGE_ENDS("a range holds its minimum and not its maximum, whatever PlugJudgeType says"),
    RANDOM_TIMING("a random selector chooses once, when entered, and keeps no history"),
    SEQUENTIAL_POLICY(
            "a failing child ends a Sequential unless ResultPolicy is 1, and IsLoop repeats it NumLoop times"),
    SIMULTANEOUS_END(
            "a Simultaneous with ResultPolicy 0 is Busy while a child is, and else fails as soon as one has failed"),
    SPLIT_RESULT("a SplitTiming runs a distinct Enter or Leave child for one step, and takes the result of Update"),
    ALERT_RESULT("an Alert takes its property Result as its result"),
    ATTACHMENT_LIFE("an attachment lives while its node is active, and does nothing here"),
    MODULE_RESULT("a module's node takes the result of the module's main node"),
    INHERIT_BY_NAME("inherited blackboard entries are matched by name and type"),
    PLAIN_UPDATE("a plain active node update fires when its node succeeds"),
    DORMANT_JOIN("a branch that waits at a Join still counts in later ticks");

    final String message;

    Assumption(String message) {
        this.message = message;
    }

    String subject() {
        return "ainb." + name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
