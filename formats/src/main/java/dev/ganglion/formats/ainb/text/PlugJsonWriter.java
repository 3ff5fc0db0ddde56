package dev.ganglion.formats.ainb.text;

import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Case;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.binary.ClassCases;
import dev.ganglion.formats.ainb.binary.PlugRecords;
import java.util.List;
import java.util.Map;

/** Writes a node's plugs. */
final class PlugJsonWriter {
    private final JsonWriter json;
    private final Extras.Writer extras;
    private final Ainb file;
    private Map<String, Integer> offsets = Map.of();

    PlugJsonWriter(JsonWriter json, Extras.Writer extras, Ainb file) {
        this.file = file;
        this.json = json;
        this.extras = extras;
    }

    void plugs(Node node) {
        List<Plug> plugs = node.plugs();
        json.key("Plugs").beginObject();
        for (int i = 0; i < plugs.size(); ) {
            Plug.Group group = plugs.get(i).group();
            json.key(Words.GROUPS.get(group.ordinal())).beginArray();
            while (i < plugs.size() && plugs.get(i).group() == group) {
                plug(node, plugs.get(i++));
            }
            json.endArray();
        }
        json.endObject();
    }

    private void plug(Node node, Plug plug) {
        json.beginObject().key("Node Index").value(plug.node());
        if (plug instanceof Plug.Child child) {
            json.key("Name").value(child.name());
            when(node, child);
        } else if (plug instanceof Plug.Data data) {
            json.key("Name").value(data.name());
            echo(node, data);
        } else if (plug instanceof Plug.Update update) {
            json.key("Transition Type").value(update.kind());
            json.key("Update Post Calc").value(update.postCalc());
            if (update.kind() == Plug.Update.NAMED) {
                json.key("Transition Name").value(update.name());
            }
        } else if (plug instanceof Plug.Other other) {
            json.key("Name").value(other.name());
        }
        extras.extraBytes(node.title(), plug.extra());
        extras.endObject();
    }

    private int offsetOf(String text) {
        offsets = offsets.isEmpty() ? ClassCases.offsets(file) : offsets;
        return offsets.getOrDefault(text, 0);
    }

    private void when(Node node, Plug.Child child) {
        Case when = child.when();
        if (node.type() == NodeType.USER_DEFINED && when instanceof Case.Otherwise) {
            boolean string = PlugRecords.cases(node.type(), node.name(), child.name()) == PlugRecords.Cases.STRING;
            json.key("Child Enum Value").value(string ? offsetOf(PlugRecords.OTHERWISE) : 0);
        } else if (node.type() == NodeType.USER_DEFINED && when instanceof Case.StringIs is) {
            boolean stored = is.blackboard() == Case.STORED;
            json.key(stored ? "Child Enum Value" : "Child Enum BB Index")
                    .value(stored ? offsetOf(is.value()) : is.blackboard());
            json.key(Words.CHILD_STRING).value(is.value());
        } else if (when instanceof Case.Otherwise) {
            json.key("Is Default").value(true);
        } else if (when instanceof Case.IntIs is) {
            if (node.type() == NodeType.S32_SELECTOR) {
                bound("Condition", is.blackboard()).value(extras.shown(is.value()));
            } else if (is.blackboard() == Case.STORED) {
                json.key("Child Enum Value").unsigned(extras.shown(is.value()));
            } else {
                json.key("Child Enum BB Index").value(is.blackboard());
                if (is.value().value() != 0) {
                    extras.hint("value", Scalar.of(is.value().value()));
                }
            }
            extras.patch(node.title(), is.value().patch());
        } else if (when instanceof Case.StringIs is) {
            bound("Condition", is.blackboard()).value(is.value());
        } else if (when instanceof Case.Weight weight) {
            bound("Weight", weight.weight().blackboard()).value(weight.weight().value());
        } else if (when instanceof Case.Range range) {
            end("Condition Min", "min", range.min());
            end("Condition Max", "max", range.max());
        }
    }

    /** Writes the keys up to a case's stored value. */
    private JsonWriter bound(String key, int blackboard) {
        return blackboard == Case.STORED
                ? json.key(key)
                : json.key("Blackboard Index").value(blackboard).key("Default " + key);
    }

    private void end(String key, String hint, Case.Amount amount) {
        if (amount.blackboard() == Case.STORED) {
            json.key(key).value(amount.value());
            return;
        }
        json.key(key + " Blackboard Index").value(amount.blackboard());
        if (Float.floatToRawIntBits(amount.value()) != 0) {
            extras.hint(hint, Scalar.of(Float.floatToRawIntBits(amount.value())));
        }
    }

    private void echo(Node node, Plug.Data plug) {
        // The reference tool shows just the echoes that it writes itself.
        if (!PlugRecords.hasEcho(file.version(), node.type(), plug.group(), true)) {
            Plug.Echo own = plug.echo();
            if (own != null) {
                extras.hint("echo", LayoutHints.echo(own));
            }
            return;
        }
        Plug.Echo echo = PlugRecords.echo(node, plug);
        if (node.type() == NodeType.BOOL_SELECTOR) {
            json.key("Unknown 1").unsigned(echo.unknown()).key("Unknown 2").unsigned(echo.bits());
        } else if (node.type() == NodeType.F32_SELECTOR) {
            json.key("Unknown 1").unsigned(echo.unknown()).key("Unknown 2").value(Float.intBitsToFloat(echo.bits()));
            if (Float.isNaN(Float.intBitsToFloat(echo.bits()))) {
                extras.hint("echo", LayoutHints.echo(echo));
            }
        } else if (plug.group() == Plug.Group.STRING) {
            json.key("Unknown").unsigned(echo.unknown()).key("Default Value").value(echo.text());
        } else {
            json.key("Unknown").unsigned(echo.unknown()).key("Default Value").value(echo.bits());
        }
    }
}
