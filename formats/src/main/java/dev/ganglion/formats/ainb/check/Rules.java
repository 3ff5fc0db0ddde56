package dev.ganglion.formats.ainb.check;

import dev.ganglion.core.Rule;
import dev.ganglion.formats.ainb.sim.AinbSimulator;
import java.util.List;

/** The faults that an AINB file can have. */
public final class Rules {
    public static final Rule TABLE_INDEX = Rule.error(
            "ainb.table-index",
            "A record names an update, an attachment or an owner that the file does not have",
            "Convert the file to text and back, which leaves the record out, and put back what was meant.");
    static final Rule NODE_INDEX = Rule.error(
            "ainb.node-index",
            "A command, child, update, input or query list names a node that is not there",
            "Point the link at a node of this file. For a child, 32767 means no node.");
    static final Rule OUTPUT_INDEX = Rule.error(
            "ainb.output-index",
            "An input reads an output that its source does not have",
            "Correct the index, which counts the source's outputs of one type, or add the output.");
    static final Rule BLACKBOARD_INDEX = Rule.error(
            "ainb.blackboard-index",
            "A parameter or a case names a blackboard entry that is not there",
            "Add the entry, or correct the index, which counts within one type.");
    static final Rule EXPRESSION_INDEX = Rule.error(
            "ainb.expression-index",
            "A parameter names an expression that is not there",
            "Add the expression, or correct the index, which counts from 0.");
    static final Rule NOT_A_QUERY = Rule.error(
            "ainb.not-a-query",
            "A query list names a node that is not a query",
            "Mark that node as a query, or take it off the list.");
    static final Rule REPLACEMENT = Rule.error(
            "ainb.replacement",
            "A replacement names a node, child or attachment that is not there",
            "Correct the entry of the replacement table, or remove it.");
    static final Rule MODULE_ENTRY = Rule.error(
            "ainb.module-entry",
            "A node calls a module that the file's list of modules lacks",
            "Add an entry whose path is the node's name plus .ainb.");
    static final Rule MISSING_MODULE = Rule.error(
            "ainb.missing-module",
            "A module is neither with the file nor in the game, or cannot be read",
            "Correct the name, or put the module in its category's folder of the mod.");
    static final Rule TOO_MANY = Rule.error(
            "ainb.too-many-plugs",
            "A node has more plugs than its body can count",
            "Move some children under another node.");
    static final Rule MODULE_INTERFACE = Rule.warning(
            "ainb.module-interface",
            "A module's inputs, outputs, children or blackboard do not match the node that calls it",
            "Give the calling node the names and types of the module's ModuleIF nodes and blackboard entries.");
    static final Rule MODULE_INSTANCES = Rule.warning(
            "ainb.module-instances",
            "A module that is called has an instance count of 0",
            "Set the count to the number of nodes that call the module.");
    static final Rule EXPRESSION_TYPE = Rule.warning(
            "ainb.expression-type",
            "An expression gives another type than its parameter has",
            "Make the expression's output type that of the parameter.");
    static final Rule NO_EXPRESSION = Rule.warning(
            "ainb.no-expression",
            "An Expression node has no expression, so its outputs are never set",
            "Give it an 'expression' in the named form, or an 'Expression Index' on its property ExpressionBase.");
    static final Rule COMPONENT = Rule.warning(
            "ainb.vector-component",
            "A parameter that is not a float takes a component of a vector",
            "Remove the component, or make the parameter a float.");
    static final Rule PARAMETER_TYPE = Rule.warning(
            "ainb.parameter-type",
            "A built-in node has a parameter with another type than the engine's, or lacks its input",
            "Give the parameter the type that the message names.");
    static final Rule QUERY_LIST = Rule.warning(
            "ainb.query-list",
            "An input reads a query that is not on its node's query list, so its value may be stale",
            "Add the query to the list. The named form derives it.");
    static final Rule DATA_PLUG = Rule.warning(
            "ainb.data-plug",
            "A data plug leads to no node or contradicts the inputs, or a connected input has none",
            "Make the plugs match the inputs. Converting to the named form with --plain and back does so.");
    static final Rule UNMARKED_OUTPUT = Rule.warning(
            "ainb.unmarked-output",
            "An output that an input reads is not marked as read",
            "Set 'Is Output' on it. Converting to the named form with --plain and back does so.");
    static final Rule CHILDREN = Rule.warning(
            "ainb.children",
            "A built-in node has too few or too many children, or has them in the wrong order",
            "A BoolSelector has True and False, a SplitTiming has Enter, Update and Leave, other selectors at least one.");
    static final Rule DEFAULT_CASE = Rule.warning(
            "ainb.default-case",
            "A selector's last child has a case, but the game takes it as the default",
            "Add a default child at the end.");
    static final Rule CLASS_CASE = Rule.warning(
            "ainb.class-case",
            "A case of a game's selector class was lost by another tool or an earlier Ganglion",
            "Copy it from the game's file: 'when' in the named form, or 'Child String' in JSON.");
    static final Rule DEAD_BRANCH = Rule.warning(
            "ainb.dead-branch",
            "A child can never run, whatever the game says",
            "Connect the input that decides, correct the case, or remove the child.");
    static final Rule UNDECLARED_KEY = Rule.warning(
            "ainb.undeclared-key",
            "A getter or setter names an entry that the file's own blackboard lacks",
            "Add the entry, or set BlackboardType to 1 for the actor's blackboard.");
    static final Rule DEAD_CASE = Rule.warning(
            "ainb.dead-case",
            "A selector's child can never be chosen",
            "Give the case a value of its own, a range that is not empty, or a weight above 0.");
    static final Rule NOT_RESIDENT = Rule.warning(
            "ainb.not-resident",
            "A command's main node is not resident, as it is in all the games' files",
            "Give the node the flag 'Is Root Node'. The named form derives it.");
    static final Rule REPEATED_NAME = Rule.warning(
            "ainb.repeated-name",
            "Two commands, or two parameters of one node, have the same name",
            "Rename or remove one; the game can find only one of them by name.");
    static final Rule CYCLE = Rule.warning(
            "ainb.cycle",
            "A node is among its own descendants",
            "Break the cycle. Use IsLoop of a Sequential, or an active node update, to repeat something.");
    static final Rule UNREACHABLE = Rule.warning(
            "ainb.unreachable", "No command leads to a node", "Link the node as a child or a source, or remove it.");
    static final Rule JOIN = Rule.warning(
            "ainb.join",
            "A Join waits for more branches than there are updates that lead to it",
            "Lower InFlowNum, or end each branch with an update to the Join.");

    private Rules() {}

    static List<Rule> all() {
        return List.of(
                NODE_INDEX,
                OUTPUT_INDEX,
                BLACKBOARD_INDEX,
                EXPRESSION_INDEX,
                TABLE_INDEX,
                NOT_A_QUERY,
                REPLACEMENT,
                MODULE_ENTRY,
                MISSING_MODULE,
                TOO_MANY,
                MODULE_INTERFACE,
                MODULE_INSTANCES,
                EXPRESSION_TYPE,
                NO_EXPRESSION,
                COMPONENT,
                PARAMETER_TYPE,
                QUERY_LIST,
                DATA_PLUG,
                UNMARKED_OUTPUT,
                CHILDREN,
                DEFAULT_CASE,
                CLASS_CASE,
                DEAD_CASE,
                DEAD_BRANCH,
                UNDECLARED_KEY,
                AinbSimulator.VALUE_AS_CASE,
                NOT_RESIDENT,
                REPEATED_NAME,
                CYCLE,
                UNREACHABLE,
                JOIN);
    }
}
