package dev.ganglion.formats.ainb;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;

/**
 * A value that a node offers.
 *
 * @param className the class of a pointer; empty for other types
 * @param isRead whether the file marks it as read by some input
 */
public record Output(String name, ParameterType type, String className, boolean isRead) implements Parameter {
    public Output {
        if (type != ParameterType.POINTER && !className.isEmpty()) {
            throw GanglionException.invalid(Place.NOWHERE, "the output '" + name + "' has a class but is no pointer");
        }
    }

    public Output withRead(boolean read) {
        return new Output(name, type, className, read);
    }
}
