package dev.ganglion.core.graph;

import java.util.Locale;

/** A name that logic uses. */
public record Term(Kind kind, String text) {
    /** What the name stands for. */
    public enum Kind {
        /** A class, built-in kind, action or condition. */
        CLASS,
        /** A blackboard entry, flag, timer or shared variable. */
        VARIABLE,
        /** An animation or a sound. */
        CLIP,
        /** Another logic file. */
        MODULE,
        /** The name of a parameter. */
        KEY,
        /** Any other value. */
        VALUE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
