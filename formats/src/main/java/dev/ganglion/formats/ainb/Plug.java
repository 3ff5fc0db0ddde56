package dev.ganglion.formats.ainb;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import org.jspecify.annotations.Nullable;

/** A link that is stored in a node's body. */
public sealed interface Plug {
    /** The index that means "no node". */
    int NO_NODE = 0x7FFF;

    /** The index of the node at the other end. */
    int node();

    Group group();

    /** Bytes of the record after those that are understood. Classes of the game may store their own. */
    Bytes extra();

    /** The lists in which a body keeps its plugs. */
    enum Group {
        /** Data links of bool and float inputs, and of vector, pointer and int outputs. */
        GENERIC,
        UNKNOWN_1,
        CHILD,
        UPDATE,
        /** Data links of string inputs. */
        STRING,
        /** Data links of int inputs. */
        INT,
        UNKNOWN_6,
        UNKNOWN_7,
        UNKNOWN_8,
        UNKNOWN_9;

        /** Whether plugs of this group are {@link Data}. */
        public boolean isData() {
            return this == GENERIC || this == STRING || this == INT;
        }
    }

    /**
     * A child, which its parent runs.
     *
     * @param name the branch's label, often empty
     */
    record Child(int node, String name, Case when, Bytes extra) implements Plug {
        public Child(int node, String name, Case when) {
            this(node, name, when, Bytes.EMPTY);
        }

        @Override
        public Group group() {
            return Group.CHILD;
        }
    }

    /**
     * An active node update, which makes another node the active one.
     *
     * @param kind {@link #PLAIN} or {@link #NAMED}
     * @param name for a named update, the StateEnd that it waits for; else empty
     * @param postCalc whether it takes effect straight after the present calculation
     */
    record Update(int node, int kind, String name, boolean postCalc, Bytes extra) implements Plug {
        public static final int NAMED = 0;
        public static final int PLAIN = 1;

        public Update {
            if (kind != NAMED && !name.isEmpty()) {
                throw GanglionException.invalid(Place.NOWHERE, "only an update of kind 0 has a name");
            }
        }

        @Override
        public Group group() {
            return Group.UPDATE;
        }
    }

    /**
     * A data link. These repeat part of what the inputs say, and the inputs are the truth.
     *
     * @param name the name of the input or output
     * @param echo what the record holds in place of the usual copy of its input's default; null if it is as usual
     */
    record Data(
            Group group, int node, String name, @Nullable Echo echo, Bytes extra) implements Plug {
        public Data {
            if (!group.isData()) {
                throw GanglionException.invalid(Place.NOWHERE, "the group " + group + " holds no data links");
            }
        }

        public Data(Group group, int node, String name) {
            this(group, node, name, null, Bytes.EMPTY);
        }
    }

    /**
     * The two words that follow a data link of a built-in node.
     *
     * @param bits the default, unless the group is {@link Group#STRING}
     * @param text the default in that group
     */
    record Echo(int unknown, int bits, String text) {}

    /** A plug of a group that no known file uses. */
    record Other(Group group, int node, String name, Bytes extra) implements Plug {
        public Other {
            if (group.isData() || group == Group.CHILD || group == Group.UPDATE) {
                throw GanglionException.invalid(Place.NOWHERE, "the group " + group + " has its own kind of plug");
            }
        }
    }
}
