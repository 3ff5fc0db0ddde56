package dev.ganglion.core.named;

import java.util.List;
import java.util.function.Supplier;

/**
 * Describes a named form. It tells diff, merge and the editor which scalars are links and where order matters, and the
 * JSON Schema is made from it.
 */
public sealed interface Shape {
    Shape ANY = new Leaf(LeafType.ANY, List.of());
    Shape TEXT = new Leaf(LeafType.TEXT, List.of());
    Shape INTEGER = new Leaf(LeafType.INTEGER, List.of());
    Shape NUMBER = new Leaf(LeafType.NUMBER, List.of());
    Shape BOOLEAN = new Leaf(LeafType.BOOLEAN, List.of());
    Shape VECTOR = new Leaf(LeafType.VECTOR, List.of());
    Shape SOURCE = new Leaf(LeafType.SOURCE, List.of());
    Shape LINK = new Link();

    /** One of these words. */
    static Shape choice(List<String> words) {
        return new Leaf(LeafType.TEXT, words);
    }

    static Shape struct(Field... fields) {
        return new Struct(List.of(fields));
    }

    static Field field(String name, Shape shape, String description) {
        return new Field(name, shape, description, Role.CONTENT);
    }

    /** A mapping whose keys the file chooses, in an order that means nothing. */
    static Shape table(Shape value) {
        return new Table(value, false);
    }

    /** A list whose order matters. */
    static Shape list(Shape item) {
        return new Items(item, true, "");
    }

    static Shape either(Shape... options) {
        return new Either(List.of(options));
    }

    /** A value that is compared and merged whole, whatever it holds; only {@link LeafType#SOURCE} goes by lines. */
    record Leaf(LeafType type, List<String> choices) implements Shape {
        public Leaf {
            choices = List.copyOf(choices);
        }
    }

    /** The types of leaf. */
    enum LeafType {
        ANY,
        TEXT,
        INTEGER,
        NUMBER,
        BOOLEAN,
        VECTOR,
        /** Source code, in lines. */
        SOURCE
    }

    /** A scalar that is a key of {@link Named#NODES} and nothing more, or a null for no node. Ids stand nowhere else. */
    record Link() implements Shape {}

    /** A mapping with known keys, any of which may be left out. */
    record Struct(List<Field> fields) implements Shape {
        public Struct {
            fields = List.copyOf(fields);
        }
    }

    /** One key of a {@link Struct}. The description is shown by editors. */
    record Field(String name, Shape shape, String description, Role role) {
        public Field as(Role other) {
            return new Field(name, shape, description, other);
        }
    }

    /** What a field says about which nodes of two files are the same node. */
    enum Role {
        CONTENT,
        /** A GUID. Nodes that share a unique one are the same node, and a change of it is no difference. */
        IDENTITY,
        /** The class or kind. Without an identity, nodes that differ here are different nodes. */
        KIND,
        /** A name that the file stores. It is content, and strong evidence of sameness. */
        NAME
    }

    /** A mapping whose keys the file chooses. */
    record Table(Shape value, boolean ordered) implements Shape {}

    /**
     * A list.
     *
     * @param key the field that tells which items of two lists are the same item; empty to go by content and position
     */
    record Items(Shape item, boolean ordered, String key) implements Shape {}

    /** The first option that suits the node: a struct or table for a mapping, items for a list, else a link or leaf. */
    record Either(List<Shape> options) implements Shape {
        public Either {
            options = List.copyOf(options);
        }
    }

    /** A shape that holds itself. The name tells such shapes apart. */
    record Recursive(String name, Supplier<Shape> shape) implements Shape {}
}
