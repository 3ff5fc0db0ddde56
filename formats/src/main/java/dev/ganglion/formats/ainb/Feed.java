package dev.ganglion.formats.ainb;

import java.util.List;

/** Where an input gets its value: one {@link Source}, or several. */
public sealed interface Feed permits Source, Feed.Multi {
    List<Source> sources();

    /** A multi-parameter. The node's class decides how the values are combined. */
    record Multi(List<Source> sources) implements Feed {
        public Multi {
            sources = List.copyOf(sources);
        }
    }
}
