package dev.ganglion.formats.asb.named;

import dev.ganglion.core.Context;
import dev.ganglion.core.Place;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.blackboard.named.BlackboardNames;
import dev.ganglion.formats.exb.Exb;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.exb.Expression;
import dev.ganglion.formats.exb.infix.Infix;
import dev.ganglion.formats.exb.infix.Scope;
import dev.ganglion.formats.exb.text.BlockHint;
import dev.ganglion.formats.hints.Hints;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Compiles the expressions of a named file, and numbers them as the hints say if that still fits, or else by use. */
final class ExpressionTable {
    private final BlackboardNames names;
    private final Map<String, Integer> hintedSlots = new HashMap<>();
    private final Map<String, TextNode> codeHints = new HashMap<>();
    private final Map<List<Object>, Expression> compiled = new HashMap<>();
    private final TreeMap<Integer, Expression> table = new TreeMap<>();
    private final boolean byHints;
    private final Context context;
    private final Map<Integer, Place> places = new HashMap<>();
    private boolean stale;

    ExpressionTable(BlackboardNames names, Fields hints, boolean byHints, Context context) {
        this.names = names;
        this.context = context;
        this.byHints = Hints.apply(hints, false, this::takeHints) && byHints;
    }

    private boolean takeHints(Fields hints) {
        hints.table("Expression Slots")
                .forEach(each -> hintedSlots.put(each.name(), each.value().asInt(0, 0xFFFF)));
        hints.table("Expression Code").forEach(each -> codeHints.put(each.name(), each.value()));
        return !hintedSlots.isEmpty();
    }

    /** Compiles the expression of a mapping, and gives its index. */
    int add(String path, Fields fields, ExbType usual) {
        TextNode source = fields.get("expr");
        ExbType input = type(fields, "in-type", usual);
        ExbType output = type(fields, "out-type", usual);
        int hinted = hintedSlots.getOrDefault(path, -1);
        Expression expression = compiled.computeIfAbsent(
                List.of(source.asString(), input, output, hinted),
                key -> Infix.compile(
                        source, Scope.ofParameter(names, input, output), codeHints.get(Integer.toString(hinted))));
        int slot = byHints ? Math.max(0, hinted) : table.size();
        Expression sharer = table.putIfAbsent(slot, expression);
        stale |= byHints && (hinted < 0 || (sharer != null && !sharer.equals(expression)));
        places.putIfAbsent(slot, source.place());
        return slot;
    }

    private static ExbType type(Fields fields, String key, ExbType usual) {
        return fields.optional(key)
                .map(node -> ExbType.values()[node.asIndexIn(Keys.EXB_TYPES, "type")])
                .orElse(usual);
    }

    /** Whether the hinted numbers clash or leave gaps, so that the file must be read again without them. */
    boolean isStale() {
        return stale || (!table.isEmpty() && table.lastKey() >= table.size());
    }

    /** The block; null if there are no expressions and the file does not ask for one by giving its version. */
    @Nullable
    Exb block(Optional<Integer> version, int uses, Fields hints) {
        if (table.isEmpty() && version.isEmpty()) {
            return null;
        }
        places.forEach((slot, place) -> context.mark(place, "expression", slot));
        Exb block = Exb.of(version.orElse(Keys.EXB_VERSION), List.copyOf(table.values()), uses);
        return Hints.apply(hints, block, sound -> BlockHint.apply(sound.get("Expression Block"), block));
    }
}
