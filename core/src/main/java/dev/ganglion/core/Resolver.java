package dev.ganglion.core;

import java.util.Optional;

/**
 * How a format asks for a neighbouring file without knowing of archives. Paths use {@code /} and give the binary's name.
 * A resolver also finds the file compressed, as text or in another letter case, and never leaves the folder in use.
 */
public interface Resolver {
    /** Finds nothing. */
    Resolver NONE = new Resolver() {
        @Override
        public Optional<Resource> beside(String path) {
            return Optional.empty();
        }

        @Override
        public Optional<Resource> find(String path) {
            return Optional.empty();
        }
    };

    /** The file at a path counted from this file's own folder. */
    Optional<Resource> beside(String path);

    /**
     * The file at a path as the game names it, such as {@code AI/Eat.module.ainb}: in this file's archive, below the
     * folder in use, or in the game folder.
     */
    Optional<Resource> find(String path);

    /** The game folder's own copy of this file, if a game folder was given and this file is not that copy. */
    default Optional<Resource> original() {
        return Optional.empty();
    }

    /** Whether a game folder was given, so that what {@link #find} misses is absent from the game too. */
    default boolean seesGame() {
        return false;
    }

    /** Whether this file is a member of an archive, or of a folder that stands for one. */
    default boolean inArchive() {
        return false;
    }

    /** This file's path from the root that {@link #find} counts from; empty if not known. */
    default String path() {
        return "";
    }

    /** A neighbouring file, decompressed. */
    interface Resource {
        /** The location, for messages. Equal locations are the same file. */
        String location();

        byte[] bytes();

        /** Finds this file's own neighbours. */
        Resolver neighbours();
    }
}
