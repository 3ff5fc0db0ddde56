package dev.ganglion.btree;

/** How the conditions of one rule combine. They are tested in order, until the answer is known. No conditions pass. */
public enum ConditionMode {
    ALL_TRUE("allTrue", false, false),
    ANY_TRUE("anyTrue", true, true),
    ANY_FALSE("anyFalse", false, true),
    ALL_FALSE("allFalse", true, false);

    final boolean stopsAt;
    final boolean passesIfStopped;
    private final String word;

    ConditionMode(String word, boolean stopsAt, boolean passesIfStopped) {
        this.word = word;
        this.stopsAt = stopsAt;
        this.passesIfStopped = passesIfStopped;
    }

    /** The mode as files spell it, such as {@code allTrue}. */
    @Override
    public String toString() {
        return word;
    }
}
