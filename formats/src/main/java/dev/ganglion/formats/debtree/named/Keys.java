package dev.ganglion.formats.debtree.named;

import dev.ganglion.btree.ConditionMode;
import dev.ganglion.btree.Rule;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.Shape;
import java.util.List;
import java.util.stream.Stream;

/** The words of the named form, and its shape. */
final class Keys {
    static final int VERSION = 1;

    static final String ROOT = "root";
    static final String KIND = "kind";
    static final String ACTION = "action";
    static final String SUBTREE = "subtree";
    static final String ID = "id";
    static final String LOOP = "loop";
    static final String DO_NOT_FAIL = "doNotFail";
    static final String PARAMETERS = "parameters";
    static final String MODE = "conditionMode";
    static final String CONDITIONS = "conditions";
    static final String CHILDREN = "children";

    /** The kind of the root of a file that has several rules at the top. */
    static final String GROUP = "group";

    /** In the order of {@link Rule.Kind}, and then {@link #GROUP}. */
    static final List<String> KINDS = Stream.concat(
                    Stream.of(Rule.Kind.values()).map(Rule.Kind::toString), Stream.of(GROUP))
            .toList();

    static final List<String> MODES =
            Stream.of(ConditionMode.values()).map(ConditionMode::toString).toList();

    static final Shape SHAPE = Shape.struct(
            Shape.field(Named.FORMAT, Shape.choice(List.of("debtree")), "The format."),
            Shape.field(Named.VERSION, Shape.INTEGER, "The version of the named form."),
            Shape.field(
                    ROOT, Shape.LINK, "Where the tree starts. By default, the first rule that is no other's child."),
            Shape.field(Named.NODES, Shape.table(node()), "The rules, under any labels."));

    private Keys() {}

    private static Shape node() {
        return Shape.struct(
                Shape.field(
                                KIND,
                                Shape.choice(KINDS),
                                "The kind of rule. It can be left out beside 'action' or 'subtree'.")
                        .as(Shape.Role.KIND),
                Shape.field(ACTION, Shape.TEXT, "The name of the action.").as(Shape.Role.NAME),
                Shape.field(SUBTREE, Shape.TEXT, "The path of the file to include.")
                        .as(Shape.Role.NAME),
                Shape.field(
                                ID,
                                Shape.TEXT,
                                "The id for jumps and saves. After a '.', it adds to the nearest ancestor's.")
                        .as(Shape.Role.NAME),
                Shape.field(LOOP, Shape.BOOLEAN, "A sequence, choice or subtree starts again when it would succeed."),
                Shape.field(DO_NOT_FAIL, Shape.BOOLEAN, "An action, sequence, choice or subtree never fails."),
                Shape.field(PARAMETERS, Shape.table(Shape.TEXT), "Texts for the rule's action and conditions."),
                Shape.field(MODE, Shape.choice(MODES), "How the conditions combine; allTrue by default."),
                Shape.field(
                        CONDITIONS, Shape.list(Shape.TEXT), "The names of the conditions, in the order of testing."),
                Shape.field(CHILDREN, Shape.list(Shape.LINK), "The rules of a sequence or choice, in order."));
    }
}
