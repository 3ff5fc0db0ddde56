package dev.ganglion.toolkit;

import dev.ganglion.core.graph.Link;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A change to a logic file, in the terms of its named form.
 *
 * <p>A <em>path</em> is keys joined by {@code /}, as in {@code nodes/ExecuteBite_8ddb/properties/Speed}. A node goes by id,
 * label or class; a parameter's type may be left out; a list's item goes by its position from 0, or by its name, case or
 * target; {@code *} matches any. The id of a {@link Link} is a path too.
 *
 * @since 1.1
 */
public sealed interface Edit {
    /** The path that is changed. */
    String path();

    /** Reads a value from YAML, such as {@code 2.5} or <code>{from: Sensor}</code>. Nothing at all is the empty text. */
    static TextNode value(String yaml) {
        TextNode value = Text.of("value: " + yaml.replace("\n", "\n  "))
                .tree()
                .asMapping()
                .entries()
                .get(0)
                .value();
        boolean cut = value instanceof Scalar scalar
                && !scalar.quoted()
                && scalar.tag().isEmpty()
                && !scalar.text().equals(yaml.strip());
        // A # is part of a value here, and starts no comment.
        return yaml.isBlank() || cut ? Scalar.of(yaml.strip()) : value;
    }

    /** Adds a node or an entry under a new key, or an item at a position of a list or at its end. */
    record Add(String path, TextNode value) implements Edit {}

    /** Removes a node, an entry or an item. Each link to a node goes as its slot says, and one that must stay refuses. */
    record Remove(String path) implements Edit {}

    /**
     * Makes a link.
     *
     * @param path a node, to give it a further child; or a slot, an input or a list of links
     * @param target a node, and after a {@code /} perhaps its output
     */
    record Connect(String path, String target) implements Edit {}

    /** Cuts one link, as its slot says. */
    record Disconnect(String path) implements Edit {}

    /** Moves an item or an entry to a position, from 0. */
    record Reorder(String path, int position) implements Edit {}

    /** Sets a value, which keeps its type. A last key is added where the file chooses the keys. */
    record Set(String path, TextNode value) implements Edit {}

    /** Gives a node, a variable or another entry a new name, in every use too. */
    record Rename(String path, String name) implements Edit {}

    /**
     * Copies a value, or a node with all below it and its suppliers, variables and modules. Copies get new GUIDs.
     *
     * @param location the file to copy from; empty for the one that is edited
     * @param path a new key; or, for a node, whatever {@link Connect} takes
     */
    record Copy(String location, String from, String path) implements Edit {
        /** A copy from a path, which stands after {@code LOCATION#} if it lies in another file. */
        public static Copy of(String from, String path) {
            // An id may hold a # too, but then only a number follows it.
            Matcher split = Pattern.compile("(?s)(.+)#(?!\\d+(?:/|$))(.+)").matcher(from);
            return split.matches() ? new Copy(split.group(1), split.group(2), path) : new Copy("", from, path);
        }
    }
}
