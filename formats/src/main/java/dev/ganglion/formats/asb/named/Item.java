package dev.ganglion.formats.asb.named;

import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.asb.schema.ValueType;
import dev.ganglion.formats.baev.text.Hex;
import java.util.List;

/** A mapping being read, in which what is left out is neutral. */
record Item(Fields fields) {
    /** A null counts as an empty mapping. */
    static Item of(TextNode node, String what) {
        return new Item(Fields.of(node.isNull() ? new Mapping(List.of(), "", node.line(), node.column()) : node, what));
    }

    /** Refuses the keys that were not asked for, and passes on what was read. */
    <T> T done(T result) {
        fields.refuseOthers();
        return result;
    }

    /** The name of an item of a table. */
    String name(Mapping.Entry entry) {
        return fields.string("name", Ids.withoutRepeat(entry.name()));
    }

    List<String> texts(String key) {
        return fields.list(key, TextNode::asString);
    }

    int number(String key) {
        return word(key, List.of());
    }

    int u16(String key) {
        return fields.integer(key, 0, 0xFFFF, 0);
    }

    int word(String key, List<String> words) {
        return fields.optional(key).map(node -> Keys.number(node, words, key)).orElse(0);
    }

    int hex(String key) {
        return fields.optional(key).map(Hex::bits).orElse(0);
    }

    int flag(String key, int usual) {
        return fields.optional(key)
                .map(node -> ValueType.spelt(node) == ValueType.INT ? node.asBits32() : node.asBoolean() ? 1 : 0)
                .orElse(usual);
    }
}
