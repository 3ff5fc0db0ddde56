package dev.ganglion.core.game;

import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.TextNode;
import java.util.List;

/** The capability of a format whose nodes are classes of the game. */
public interface Catalogue {
    /** How well a class is known. */
    enum Origin {
        /** From its uses in the game. */
        GAME,
        /** From the game's table of definitions. */
        TABLE,
        BUILT_IN
    }

    /**
     * A parameter of a class.
     *
     * @param section the key of its table in the named form, such as {@code inputs}
     * @param type for a pointer, {@code pointer} and its class
     * @param usual the value to start from
     * @param always whether every use has it
     */
    record Member(String section, String type, String name, TextNode usual, List<TextNode> values, boolean always) {}

    /**
     * A class.
     *
     * @param kinds its categories, or its lists in an AI program
     * @param node a node of it in the named form
     */
    record Signature(
            String name,
            Origin origin,
            List<String> kinds,
            List<Member> members,
            List<String> children,
            Mapping node,
            int uses,
            List<Knowledge.Example> examples) {}

    /** The names of all known classes, sorted. */
    List<String> names(Knowledge game);

    List<Signature> find(String name, Knowledge game);
}
