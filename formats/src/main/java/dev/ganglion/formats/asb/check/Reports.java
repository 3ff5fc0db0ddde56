package dev.ganglion.formats.asb.check;

import dev.ganglion.core.Context;
import dev.ganglion.core.Place;
import dev.ganglion.formats.asb.Asb;
import dev.ganglion.formats.findings.NodeReport;
import java.util.function.Supplier;

/** Reports findings at a file's nodes and links. */
final class Reports extends NodeReport {
    final Asb model;

    Reports(Asb model, Context context) {
        super(model::nodeIds, context);
        this.model = model;
    }

    boolean exists(int node) {
        return node >= 0 && node < model.nodes().size();
    }

    /** Reports a link that leads nowhere, and tells whether it is sound. */
    boolean link(int target, Supplier<Place> place, String what) {
        if (!exists(target)) {
            String where = target == -1 || target == 0xFFFF
                    ? "no node"
                    : "node " + Integer.toUnsignedString(target) + ", but the file has "
                            + model.nodes().size();
            context.report(AsbRules.NODE_INDEX, place.get(), what + " leads to " + where);
        }
        return exists(target);
    }
}
