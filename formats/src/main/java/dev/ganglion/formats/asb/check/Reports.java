package dev.ganglion.formats.asb.check;

import dev.ganglion.core.Context;
import dev.ganglion.core.Place;
import dev.ganglion.core.Rule;
import dev.ganglion.formats.asb.Asb;
import java.util.List;
import java.util.function.Supplier;

/** Reports findings at a file's nodes. */
record Reports(Asb model, List<String> ids, Context context) {
    boolean exists(int node) {
        return node >= 0 && node < ids.size();
    }

    Place at(int node) {
        return context.placeOf("node", node).withNode(ids.get(node));
    }

    /** The place of a link, by its group's name in the named form. */
    Place at(int node, String group, int position) {
        return context.placeOf("node", node, group, position).withNode(ids.get(node));
    }

    void report(Rule rule, Place place, String message) {
        context.report(rule, place, message);
    }

    /** Reports a link that leads nowhere, and tells whether it is sound. */
    boolean link(int target, Supplier<Place> place, String what) {
        if (!exists(target)) {
            report(
                    AsbRules.NODE_INDEX,
                    place.get(),
                    target == -1 || target == 0xFFFF
                            ? what + " leads to no node"
                            : what + " leads to node " + Integer.toUnsignedString(target) + ", but the file has "
                                    + ids.size());
        }
        return exists(target);
    }
}
