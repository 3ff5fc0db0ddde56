package dev.ganglion.formats.ainb.classes;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.game.Catalogue.Signature;
import dev.ganglion.core.game.Knowledge;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Mistakes;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Fills in what the nodes of a named file leave out, since the game's exporter writes every parameter. */
public final class Completion {
    public static final String KEY = "complete";

    private Completion() {}

    /** The tree with whole nodes, if it asks for that. A class that is not known is a mistake then. */
    public static Mapping of(Mapping tree, Context context) {
        if (!tree.get(KEY).map(TextNode::asBoolean).orElse(false)) {
            return tree;
        }
        Knowledge game = Knowledge.of(context);
        Mapping nodes = Trees.table(tree, Named.NODES);
        return tree.with(
                Named.NODES,
                Mapping.of(Mistakes.each(
                        nodes.entries(),
                        (entry, position) -> new Mapping.Entry(
                                entry.key(),
                                entry.value() instanceof Mapping node ? completed(node, game) : entry.value()))));
    }

    private static Mapping completed(Mapping node, Knowledge game) {
        Mapping whole = node.get("class")
                .map(name -> filled(
                        node, AinbClasses.node(name.asString(), null, game).orElseThrow(() -> unknown(name, game))))
                .orElse(node);
        return node.get("attachments").orElse(null) instanceof Sequence attachments
                ? whole.with("attachments", Sequence.of(attachments.items(), item -> {
                    Mapping own = Fields.lengthen(item, "class");
                    TextNode name = Fields.of(own, "an attachment").get("class");
                    return filled(
                            own,
                            AinbClasses.learnt(AinbClasses.ATTACHMENTS, name.asString(), null, game)
                                    .orElseThrow(() -> unknown(name, game)));
                }))
                : whole;
    }

    private static GanglionException unknown(TextNode name, Knowledge game) {
        return name.error("the class '" + name.asString() + "' is not known, so it cannot be completed"
                + (game.keys(AinbClasses.NODES).isEmpty()
                        ? "; name the dumped game with --game, or with 'ganglion game DIR'"
                        : Spelling.advice(name.asString(), new AinbClasses().names(game))));
    }

    private static Mapping filled(Mapping node, Signature signature) {
        Mapping whole = node;
        for (Mapping.Entry section : signature.node().entries()) {
            TextNode own = node.get(section.name()).orElse(Scalar.NULL);
            if (section.value() instanceof Mapping usual) {
                whole = whole.with(section.name(), table(Fields.entries(own), usual));
            } else if (own.isNull()) {
                whole = whole.with(section.name(), section.value());
            }
        }
        return whole;
    }

    /** A name without its type takes the class's, and a pointer its class. */
    private static Mapping table(List<Mapping.Entry> given, Mapping usual) {
        List<Mapping.Entry> entries = new ArrayList<>(given);
        for (Mapping.Entry member : usual.entries()) {
            String name = member.name().substring(member.name().indexOf(' ') + 1);
            int at = IntStream.range(0, given.size())
                    .filter(i -> given.get(i).name().equals(name)
                            || given.get(i).name().equals(member.name())
                            || given.get(i)
                                    .name()
                                    .replaceFirst("^(int|bool|float|string|vector|pointer) ", "")
                                    .equals(name))
                    .findFirst()
                    .orElse(-1);
            if (at < 0) {
                entries.add(member);
                continue;
            }
            Scalar key = given.get(at).key();
            TextNode value = given.get(at).value() instanceof Mapping fields
                            && member.value() instanceof Mapping pointer
                            && fields.get("class").isEmpty()
                    ? fields.with("class", pointer.entries().get(0).value())
                    : given.get(at).value();
            entries.set(
                    at,
                    new Mapping.Entry(
                            key.text().equals(name)
                                    ? new Scalar(member.name(), true, "", key.line(), key.column())
                                    : key,
                            value));
        }
        return Mapping.of(entries);
    }
}
