package dev.ganglion.formats.ainb.text;

import dev.ganglion.core.Context;
import dev.ganglion.core.Rule;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.binary.PlugRecords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Respells the old tool's plugs, and turns its marks on plugs and attachments into replacements. */
final class OldPlugs {
    static final String REMOVED = "Is Removed at Runtime";

    private static final String[][] GROUPS = {
        {"Bool/Float Input Link and Output Link", "Output/bool Input/float Input Link"},
        {},
        {"Standard Link"},
        {"Resident Update Link"},
        {"String Input Link"},
        {"Int Input Link", "int Input Link"}
    };
    private static final List<String> UPDATE_FLAGS =
            List.of("Is Valid Update", "Update Post Calc", "Update Post Current Command Calc");

    private final Context context;
    private final List<TextNode> replacements = new ArrayList<>();

    OldPlugs(Context context) {
        this.context = context;
    }

    TextNode plugs(TextNode node, NodeType type, String name, TextNode link) {
        Respelling groups = new Respelling(node, "the plugs", context);
        List<Integer> removed = new ArrayList<>();
        int position = 0;
        for (int g = 0; g < GROUPS.length; g++) {
            Plug.Group group = Plug.Group.values()[g];
            List<TextNode> plugs = new ArrayList<>();
            for (TextNode item : groups.list(GROUPS[g])) {
                Respelling plug = new Respelling(item, "a plug", context).require("Node Index", "Node Index");
                if (group == Plug.Group.UPDATE) {
                    update(plug);
                } else if (group == Plug.Group.CHILD) {
                    child(plug, type, name);
                } else {
                    // The condition of a data link is the input's default, which the writer copies itself.
                    name(plug).old.ignore("Condition");
                }
                // The tool counts over all groups where the file counts children, so its count is the file's number.
                if (plug.old.bool(REMOVED, false)) {
                    removed.add(position);
                }
                Optional<TextNode> newChild = plug.any("Replacement Node Index");
                if (newChild.isPresent()) {
                    replace(1, link, position, item, newChild.get());
                }
                plugs.add(plug.finish());
                position++;
            }
            groups.put(Words.GROUPS.get(g), Sequence.of(plugs));
        }
        // It shows the removal of the first child as a mark on every plug.
        for (int each : position > 0 && removed.size() == position ? List.of(0) : removed) {
            replace(0, link, each, node, null);
        }
        return groups.finish();
    }

    private static Respelling name(Respelling plug) {
        return plug.rename("Name", "Plug Name", "Link Name", "Parameter", "Connection Name");
    }

    private void update(Respelling plug) {
        Fields info = Fields.of(plug.any("Update Info").orElse(Mapping.EMPTY), "'Update Info'");
        List<Integer> flags = info.list("Flags", flag -> flag.asIndexIn(UPDATE_FLAGS, "flag"));
        plug.put("Transition Type", Scalar.of(flags.contains(0) ? Plug.Update.PLAIN : Plug.Update.NAMED))
                .put("Update Post Calc", Scalar.of(flags.contains(1) || flags.contains(2)));
        String name = info.string("String", "");
        if (!flags.contains(0)) {
            plug.put("Transition Name", Scalar.of(name));
        }
        info.warnOfOthers(context);
    }

    private void child(Respelling plug, NodeType type, String className) {
        if (type == NodeType.BOOL_SELECTOR) {
            plug.rename("Name", "Plug Name", "Link Name", "Connection Name", "Condition");
            return;
        }
        name(plug);
        if (type.hasDefaultCase() && isDefault(plug, type)) {
            plug.put("Is Default", Respelling.at(plug.old.mapping(), Scalar.of(true)));
        } else if (type == NodeType.S32_SELECTOR) {
            TextNode value = plug.old.get("Condition");
            plug.put("Condition", Respelling.at(value, Scalar.of(value.asBits32())));
        } else if (type == NodeType.STRING_SELECTOR) {
            plug.require("Condition", "Condition");
        } else if (type == NodeType.F32_SELECTOR) {
            plug.require("Condition Min", "Condition Min").require("Condition Max", "Condition Max");
        } else if (type == NodeType.RANDOM_SELECTOR) {
            weight(plug);
        } else if (PlugRecords.cases(
                        type,
                        className,
                        plug.any("Plug Name", "Link Name", "Connection Name")
                                .map(TextNode::asString)
                                .orElse(""))
                != PlugRecords.Cases.NONE) {
            enumCase(plug);
        }
    }

    /** The key of a default case is whatever string the file had there. */
    private static boolean isDefault(Respelling plug, NodeType type) {
        for (Mapping.Entry entry : plug.old.mapping().entries()) {
            boolean label = entry.name().endsWith(" Name")
                    || (entry.name().equals("Condition") && type != NodeType.S32_SELECTOR);
            if (!label && entry.value().equals(Scalar.of("Default"))) {
                plug.old.ignore(entry.name());
                return true;
            }
        }
        return false;
    }

    private void weight(Respelling plug) {
        TextNode weight = plug.any("Weight", "Probability").orElseGet(() -> plug.old.get("Weight"));
        if (weight.asFloat() == 0) {
            context.report(
                    Rule.LOST_CONTENT,
                    weight.place(),
                    "the old tool printed every weight as 0, so the real one is lost; type it in");
        }
        plug.put("Weight", weight);
    }

    private void enumCase(Respelling plug) {
        int word = plug.any("Unknown 1").map(TextNode::asBits32).orElse(0);
        Optional<TextNode> value = plug.any("Unknown 2");
        if (value.isEmpty()) {
            context.report(
                    Rule.LOST_CONTENT,
                    plug.old.mapping().place(),
                    "this generation of the old tool left out the child's enum value; it is taken as 0");
        }
        if (word < 0) {
            plug.put("Child Enum BB Index", Scalar.of(word & 0xFFFF));
        } else {
            plug.put("Child Enum Value", value.orElse(Scalar.of(0)));
        }
    }

    /** Adds a replacement of a kind in {@link Words#REPLACEMENTS}, for a mark that stands at a place. */
    void replace(int kind, TextNode link, int position, TextNode mark, @Nullable TextNode newChild) {
        Mapping.Builder entry = Mapping.builder()
                .put("Type", Words.REPLACEMENTS.get(kind))
                .put("Node Index", link)
                .put(kind == 2 ? "Attachment Index" : "Child Plug Index", position);
        if (newChild != null) {
            entry.put("Replacement Node Index", newChild);
        }
        replacements.add(new Mapping(entry.build().entries(), "", mark.line(), mark.column()));
    }

    Sequence replacements() {
        return Sequence.of(replacements);
    }
}
