package dev.ganglion.core;

/** A fault or an oddity that did not stop the work. */
public record Finding(Rule rule, Place place, String message) {
    public Severity severity() {
        return rule.severity();
    }

    public boolean isError() {
        return rule.severity() == Severity.ERROR;
    }

    @Override
    public String toString() {
        String where = place.toString();
        return (where.isEmpty() ? "" : where + ": ") + severity() + ": " + message + " [" + rule.id() + "]";
    }
}
