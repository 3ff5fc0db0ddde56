package dev.ganglion.formats.ainb.binary;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.bytes.ByteWriter;
import dev.ganglion.formats.ainb.Case;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.Version;
import java.util.ArrayList;
import java.util.List;

/** Writes the plugs of node bodies, and then the table of the active node updates among them. */
final class PlugWriter {
    private static final Plug.Group[] GROUPS = Plug.Group.values();

    private final Sink sink;
    private final ByteWriter out;
    private final Version version;
    private final List<Plug.Update> updates = new ArrayList<>();

    PlugWriter(Sink sink, Version version) {
        this.sink = sink;
        this.out = sink.out;
        this.version = version;
    }

    void plugs(Node node) {
        List<Plug> plugs = node.plugs();
        int next = 0;
        for (Plug.Group group : GROUPS) {
            int first = next;
            while (next < plugs.size() && plugs.get(next).group() == group) {
                next++;
            }
            out.u8(next - first, "the number of a node's plugs of one kind").u8(first, "the number of a node's plugs");
        }
        int table = out.position();
        out.zeros(4 * plugs.size());
        boolean wide = isWide(node);
        for (int i = 0; i < plugs.size(); i++) {
            Plug plug = plugs.get(i);
            sink.start(table + 4 * i);
            out.s32(plug.node());
            int padding = 0;
            if (plug instanceof Plug.Child child) {
                child(node, child, i + 1 == plugs.size() || plugs.get(i + 1).group() != Plug.Group.CHILD);
                padding = node.type() == NodeType.F32_SELECTOR ? 16 : 0;
            } else if (plug instanceof Plug.Data data) {
                data(node, data);
                padding = wide && data.group() == Plug.Group.GENERIC ? 8 : 0;
            } else if (plug instanceof Plug.Update update) {
                out.s32(updates.size());
                updates.add(update);
            } else if (plug instanceof Plug.Other other) {
                sink.string(other.name());
            }
            if (plug.extra().isEmpty()) {
                out.zeros(padding);
            } else {
                out.bytes(plug.extra());
            }
        }
    }

    private boolean isWide(Node node) {
        return node.type() == NodeType.EXPRESSION
                && !node.layout().shortPlugs()
                && node.plugs().stream()
                        .anyMatch(plug -> plug instanceof Plug.Data data
                                && data.group() == Plug.Group.GENERIC
                                && PlugRecords.widens(version, node.type(), node.outputs(), data.name()));
    }

    private void data(Node node, Plug.Data plug) {
        sink.string(plug.name());
        if (PlugRecords.hasEcho(
                version, node.type(), plug.group(), node.layout().shortPlugs())) {
            Plug.Echo echo = PlugRecords.echo(node, plug);
            out.s32(echo.unknown());
            if (plug.group() == Plug.Group.STRING) {
                sink.string(echo.text());
            } else {
                out.s32(echo.bits());
            }
        }
    }

    private void child(Node node, Plug.Child child, boolean last) {
        sink.string(child.name());
        Case when = child.when();
        PlugRecords.Cases cases = PlugRecords.cases(node.type(), node.name(), child.name());
        if (when instanceof Case.Otherwise && last && PlugRecords.mayBeDefault(node.type(), child.name())) {
            otherwise(node, cases);
        } else if (!cases.allow(when, node.type(), node.name())) {
            throw GanglionException.invalid(
                    Place.NOWHERE,
                    when instanceof Case.Otherwise
                            ? "only the last child of an int, float or string selector can be the default"
                            : "a child of a " + node.title() + " cannot have the case " + when);
        } else if (when instanceof Case.IntIs is) {
            out.s32(FlagWord.ofCase(is.blackboard()));
            sink.integer(is.value());
        } else if (when instanceof Case.StringIs is) {
            out.s32(FlagWord.ofCase(is.blackboard()));
            sink.string(is.value());
        } else if (when instanceof Case.Range range) {
            amount(range.min());
            amount(range.max());
        } else if (when instanceof Case.Weight weight) {
            amount(weight.weight());
        }
    }

    private void otherwise(Node node, PlugRecords.Cases cases) {
        boolean range = node.type() == NodeType.F32_SELECTOR;
        out.s32(0);
        if (cases == PlugRecords.Cases.INT || (range && node.layout().shortPlugs())) {
            out.s32(0);
        } else {
            sink.string(PlugRecords.OTHERWISE);
        }
        out.zeros(range ? 8 : 0);
    }

    private void amount(Case.Amount amount) {
        out.s32(FlagWord.ofCase(amount.blackboard()));
        sink.f32(amount.value());
    }

    void updates() {
        sink.start(Header.SECTION_50);
        sink.start(Header.UPDATES);
        int table = out.position();
        out.zeros(4 * updates.size());
        for (int i = 0; i < updates.size(); i++) {
            Plug.Update update = updates.get(i);
            sink.start(table + 4 * i);
            out.u8(update.kind(), "the kind of an active node update").zeros(2).put(update.postCalc() ? 0x80 : 0);
            if (update.kind() == Plug.Update.NAMED) {
                sink.string(update.name());
            }
        }
    }
}
