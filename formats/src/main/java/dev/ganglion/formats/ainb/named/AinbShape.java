package dev.ganglion.formats.ainb.named;

import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.Shape;
import dev.ganglion.formats.blackboard.named.NamedBlackboard;
import java.util.List;
import java.util.stream.Stream;

/** What the named form of an AINB file may hold. */
final class AinbShape {
    static final Shape FILE = file();

    private AinbShape() {}

    private static Shape.Field field(String name, Shape shape, String description) {
        return Shape.field(name, shape, description);
    }

    /** A link, and the key that holds its index instead if that leads nowhere. */
    private static List<Shape.Field> link(String name, String description) {
        return List.of(
                field(name, Shape.LINK, description),
                field(name + "-index", Shape.INTEGER, "In a faulty file, the bad index that '" + name + "' holds."));
    }

    private static Shape struct(List<Shape.Field> shared, Shape.Field... own) {
        return new Shape.Struct(Stream.concat(shared.stream(), Stream.of(own)).toList());
    }

    private static List<Shape.Field> join(List<Shape.Field> first, List<Shape.Field> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private static Shape file() {
        return Shape.struct(
                field(Named.FORMAT, Shape.choice(List.of("ainb")), "The format."),
                field(Named.VERSION, Shape.INTEGER, "The version of the named form."),
                field("name", Shape.TEXT, "The file's name without .ainb."),
                field("version", Shape.INTEGER, "0x404, 0x407 or 0x408. The default is 0x407."),
                field("category", Shape.TEXT, "AI, Logic, Sequence or a game's own. The default is AI."),
                field("blackboard-id", Shape.INTEGER, "The id of this file's blackboard."),
                field("parent-blackboard-id", Shape.INTEGER, "The id of the blackboard that this file inherits from."),
                field(
                        "description",
                        Shape.struct(field("text", Shape.TEXT, "The text."), unknownWords()),
                        "The section at header field 0x58."),
                field("commands", new Shape.Table(command(), true), "The entry points, by name."),
                field("blackboard", NamedBlackboard.shape(), "The variables, by name."),
                field("modules", Shape.table(module()), "Modules whose entries do not follow from their callers."),
                field(Named.NODES, Shape.table(node()), "The nodes, each under a label of your choice."),
                field("replacements", Shape.list(replacement()), "Replacements that edit no child or attachment."),
                field("expression-version", Shape.INTEGER, "The version of the expressions, if it is unusual."),
                field(
                        "unused-expressions",
                        Shape.list(new Shape.Struct(expression())),
                        "Expressions that no parameter uses."));
    }

    private static Shape.Field unknownWords() {
        return field("unknown", Shape.ANY, "A list of numbers of unknown meaning.");
    }

    private static Shape.Field guid() {
        return field("guid", Shape.TEXT, "Leave it out, and one is made from the label.")
                .as(Shape.Role.IDENTITY);
    }

    private static Shape.Field storedName() {
        return field("name", Shape.TEXT, "The stored name, where the key has a #2 to tell repeats apart.");
    }

    private static Shape command() {
        return Shape.either(
                struct(
                        join(link("node", "The main node."), link("secondary", "The secondary node.")),
                        storedName(),
                        guid()),
                Shape.LINK);
    }

    private static Shape module() {
        return Shape.struct(
                field("path", Shape.TEXT, "The stored path, if it is not the key plus .ainb."),
                field("category", Shape.TEXT, "The module's folder. The default is this file's category."),
                field("instances", Shape.INTEGER, "The instance count. The default is the number of calling nodes."),
                field("listed", Shape.BOOLEAN, "False in a faulty file that calls the module without listing it."));
    }

    private static Shape replacement() {
        return struct(
                join(link("node", "The node that is edited."), link("replaced-by", "The new child.")),
                field("type", Shape.choice(Keys.REPLACEMENTS), "What is done."),
                field("position", Shape.INTEGER, "The position among the node's children or attachments."));
    }

    private static Shape node() {
        Shape links =
                new Shape.Items(Shape.either(new Shape.Struct(link("node", "The query.")), Shape.LINK), false, "");
        return Shape.struct(
                field("kind", Shape.choice(Keys.KINDS), "A built-in kind of node.")
                        .as(Shape.Role.KIND),
                field("class", Shape.TEXT, "A class of the game.").as(Shape.Role.KIND),
                field("module", Shape.TEXT, "The file to call, without .ainb.").as(Shape.Role.KIND),
                field("name", Shape.TEXT, "A name stored in a built-in node.").as(Shape.Role.NAME),
                guid(),
                field("query", Shape.BOOLEAN, "Whether it runs before the nodes that read it. Query classes do."),
                field("resident", Shape.BOOLEAN, "Whether it lives as long as the file. A command's main node does."),
                field("flag-bits", Shape.INTEGER, "Further bits of the node's flags."),
                field("defaults", Shape.BOOLEAN, "False if a built-in node has only the parameters that are listed."),
                field("expression", Shape.SOURCE, "What an Expression node does: it sets its outputs from its inputs."),
                field("properties", properties(), "Settings, each under its type and name, as in 'float Speed'."),
                field("inputs", inputs(), "Values that other nodes can supply, each under its type and name."),
                field("outputs", outputs(), "The values that it offers, each with its type."),
                field("children", Shape.list(child()), "The nodes that it runs, in order."),
                field("updates", Shape.list(update()), "The nodes that become active after it."),
                field("other-plugs", Shape.list(otherPlug()), "Plugs that hold what Ganglion does not understand."),
                field("attachments", new Shape.Items(attachment(), true, ""), "Add-on objects that live with it."),
                field(
                        "actions",
                        Shape.list(Shape.struct(
                                field("slot", Shape.TEXT, "The action slot."),
                                field("action", Shape.TEXT, "The action."))),
                        "Effect and sound states that are set when it is entered."),
                field("queries", links, "Queries that run before it although no input reads them."),
                field("skipped-queries", links, "In a faulty file, queries that it reads without running them."),
                field(
                        "state",
                        Shape.either(
                                Shape.struct(field("desired", Shape.TEXT, "The desired state."), unknownWords()),
                                Shape.BOOLEAN),
                        "The state record of version 0x404, or false for none."));
    }

    private static List<Shape.Field> expression() {
        return List.of(
                field("expression", Shape.SOURCE, "A formula. 'in' is the value of the source, or the stored value."),
                field("takes", Shape.choice(Keys.EXB_TYPES), "The formula's input type, if it is unusual."),
                field("gives", Shape.choice(Keys.EXB_TYPES), "The formula's output type, if it is unusual."));
    }

    private static List<Shape.Field> stored() {
        return List.of(
                field("value", Shape.ANY, "The stored value."),
                field("enum-class", Shape.TEXT, "The enum whose value the game puts in this int."),
                field("enum-value", Shape.TEXT, "The name of that value."));
    }

    private static List<Shape.Field> entry() {
        return List.of(
                field("blackboard", Shape.TEXT, "The blackboard entry that gives the value."),
                field("blackboard-index", Shape.INTEGER, "In a faulty file, the index of an entry that is not there."));
    }

    private static List<Shape.Field> binding() {
        return join(
                join(entry(), expression()),
                List.of(
                        field("component", Shape.choice(Keys.AXES), "The part of a vector entry that a float takes."),
                        field(
                                "expression-index",
                                Shape.INTEGER,
                                "In a faulty file, the index of a missing expression."),
                        field("uses-default", Shape.BOOLEAN, "The flag 'Uses Default', where it is not as derived."),
                        field("is-output", Shape.BOOLEAN, "A flag of unknown meaning. Keep it as the game has it."),
                        field("flag-bits", Shape.INTEGER, "Further bits of the parameter's flags.")));
    }

    private static Shape.Field pointerClass() {
        return field("class", Shape.TEXT, "The class of a pointer.");
    }

    private static Shape properties() {
        return Shape.table(Shape.either(struct(join(stored(), binding()), storedName(), pointerClass()), Shape.ANY));
    }

    private static Shape inputs() {
        List<Shape.Field> source = join(
                join(link("from", "The node that supplies the value."), binding()),
                List.of(
                        field("output", Shape.TEXT, "Which of that node's outputs."),
                        field("output-index", Shape.INTEGER, "In a faulty file, the index of a missing output.")));
        return Shape.table(Shape.either(
                struct(
                        join(stored(), source),
                        storedName(),
                        pointerClass(),
                        field(
                                "sources",
                                Shape.list(Shape.either(new Shape.Struct(source), Shape.LINK)),
                                "Several sources, which the node's class combines."),
                        field("sets-blackboard", Shape.BOOLEAN, "It sets the module's blackboard entry of its name.")),
                Shape.ANY));
    }

    private static Shape outputs() {
        Shape type = Shape.choice(Keys.TYPES);
        return Shape.table(
                Shape.either(Shape.struct(field("type", type, "The type."), pointerClass(), storedName()), type));
    }

    private static Shape.Field extra() {
        return field("extra", Shape.TEXT, "Further bytes of the plug, in hex.");
    }

    private static Shape.Field removed() {
        return field("removed", Shape.BOOLEAN, "The game takes it away when it loads the file.");
    }

    private static Shape child() {
        Shape operand = Shape.either(new Shape.Struct(join(stored(), entry())), Shape.ANY);
        return Shape.either(
                struct(
                        join(
                                link("node", "The child, or null."),
                                link("replaced-by", "What the game puts here at load.")),
                        field("name", Shape.TEXT, "The branch's label."),
                        field("when", operand, "The value for which an int or string selector takes this child.")
                                .as(Shape.Role.NAME),
                        field("min", operand, "The least value for which a float selector takes this child."),
                        field("max", operand, "The value below which it does."),
                        field("weight", operand, "How likely a random selector is to take this child."),
                        field("default", Shape.BOOLEAN, "This child is taken when no case matches."),
                        removed(),
                        extra()),
                Shape.LINK);
    }

    private static Shape update() {
        return Shape.either(
                struct(
                        link("node", "The node that becomes active."),
                        field("state-end", Shape.TEXT, "It fires when the module ends with a StateEnd of this name."),
                        field("post-calc", Shape.BOOLEAN, "It takes effect at once, and not before the next tick."),
                        field("kind", Shape.INTEGER, "The stored kind, if it is neither plain nor named."),
                        extra()),
                Shape.LINK);
    }

    private static Shape otherPlug() {
        return struct(
                link("node", "The node at the other end."),
                field("group", Shape.choice(Keys.GROUPS), "The plug's group."),
                field("name", Shape.TEXT, "The plug's name."),
                extra());
    }

    private static Shape attachment() {
        return Shape.either(
                Shape.struct(
                        field("class", Shape.TEXT, "The attachment's class."),
                        field("debug", Shape.INTEGER, "A word that is 0 in the games' files."),
                        removed(),
                        field("properties", properties(), "Its settings.")),
                Shape.TEXT);
    }
}
