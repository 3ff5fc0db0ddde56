package dev.ganglion.formats.exb.infix;

/** The instructions have no form as source, so they stay a listing. */
final class NotRaisable extends RuntimeException {
    private static final long serialVersionUID = 1;

    NotRaisable() {
        super(null, null, false, false);
    }

    static void unless(boolean condition) {
        if (!condition) {
            throw new NotRaisable();
        }
    }
}
