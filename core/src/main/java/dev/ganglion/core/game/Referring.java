package dev.ganglion.core.game;

import dev.ganglion.core.Context;
import dev.ganglion.core.Format;
import dev.ganglion.core.Place;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The capability of a format whose files name other files, or names within them. */
public interface Referring<M> {
    /** The sort of name that a blackboard table offers. */
    String VARIABLE = "variable";

    /** The sort of name that an animation graph offers. */
    String ANIMATION = "animation command";

    /** The sort of name that an action root offers. */
    String ACTION = "action";

    /**
     * A name that another file must offer.
     *
     * @param path that file; empty for any that the actor loads
     */
    record Request(String sort, String name, String path, Place place) {}

    @SuppressWarnings("unchecked") // A format's capability is for its own model.
    static <M> Optional<Referring<M>> of(Format<M> format) {
        return format.capability(Referring.class).map(own -> (Referring<M>) own);
    }

    /** The files that this one names, with those that it inherits from parents that can be found. */
    List<Reference> references(M model, Context context);

    /** The model in which each reference to one path leads to another, and which, if it is that file, has its new name. */
    M retargeted(M model, String from, String to, boolean itself);

    /** The names of a sort that it offers; empty if it is no file of that sort, or if they cannot all be known. */
    default Optional<Set<String>> offers(String sort, M model, Context context) {
        return Optional.empty();
    }

    default List<Request> requests(M model, Context context) {
        return List.of();
    }

    /** The name of the actor that starts at a member of this name, if one does. */
    default Optional<String> actorAt(String path) {
        return Optional.empty();
    }

    /** Where else the game must be told of a new actor, a line each. */
    default List<String> registrations(String original, String actor) {
        return List.of();
    }

    /** Whether a member of this name is loaded only if another file names it. */
    default boolean mustBeNamed(String path) {
        return false;
    }
}
