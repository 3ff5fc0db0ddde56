package dev.ganglion.formats.asb.named;

import static java.util.Objects.requireNonNull;

import dev.ganglion.core.Context;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.text.Scalar;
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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Takes a file's expressions to source code and back. They are numbered as the hints say if that still fits, or else by use. */
final class ExpressionTable {
    private static final int USUAL_VERSION = 2;

    private final @Nullable Exb stored;
    private final Context context;
    private final boolean byHints;
    private final Map<String, Integer> slots = new LinkedHashMap<>();
    private final Map<String, TextNode> codeHints = new HashMap<>();
    private final Map<Integer, Infix.Decompiled> sources = new TreeMap<>();
    private final Map<List<Object>, Expression> compiled = new HashMap<>();
    private final TreeMap<Integer, Expression> table = new TreeMap<>();
    private final Map<Integer, Place> places = new HashMap<>();
    private long sourceLength;
    private boolean stale;

    /** {@code stored} is the block of a file that is written. */
    ExpressionTable(@Nullable Exb stored, Fields hints, boolean byHints, Context context) {
        this.stored = stored;
        this.context = context;
        this.byHints = Hints.apply(hints, false, this::takeHints) && byHints;
    }

    private boolean takeHints(Fields hints) {
        hints.table("Expression Slots")
                .forEach(each -> slots.put(each.name(), each.value().asInt(0, 0xFFFF)));
        hints.table("Expression Code").forEach(each -> codeHints.put(each.name(), each.value()));
        return !slots.isEmpty();
    }

    @Nullable
    Expression stored(int index) {
        return stored != null && index >= 0 && index < stored.expressions().size()
                ? stored.expressions().get(index)
                : null;
    }

    Scalar decompile(String path, int index, BlackboardNames names) {
        Expression expression = requireNonNull(stored(index));
        slots.put(path, index);
        String text = sources.computeIfAbsent(
                        index,
                        any -> Infix.decompile(
                                expression, Scope.ofParameter(names, expression.inputType(), expression.outputType())))
                .text();
        sourceLength += text.length();
        Limits.check(sourceLength, Limits.BINARY, "characters of expressions, counted at each use", Place.NOWHERE);
        return Scalar.of(text);
    }

    /** The expressions that no parameter written so far has used. */
    List<Integer> unused() {
        return IntStream.range(0, stored == null ? 0 : stored.expressions().size())
                .filter(index -> !sources.containsKey(index))
                .boxed()
                .toList();
    }

    @Nullable
    Integer unusualVersion() {
        return stored != null
                        && (stored.version() != USUAL_VERSION
                                || stored.expressions().isEmpty())
                ? stored.version()
                : null;
    }

    void hints(JsonWriter json, int uses) {
        if (stored != null) {
            json.key("Expression Slots").beginObject();
            slots.forEach((path, index) -> json.key(path).value(index));
            json.endObject().key("Expression Code").beginObject();
            sources.entrySet().stream()
                    .filter(each -> !each.getValue().hint().entries().isEmpty())
                    .forEach(each -> json.key(each.getKey().toString())
                            .value(each.getValue().hint()));
            json.endObject().key("Expression Block").value(BlockHint.of(stored, uses));
        }
    }

    /** Compiles an expression that has these input and output types, and gives its index. */
    int add(String path, TextNode source, Scope scope, List<ExbType> types) {
        int hinted = slots.getOrDefault(path, -1);
        Expression expression = compiled.computeIfAbsent(
                List.of(source.asString(), types, hinted),
                key -> Infix.compile(source, scope, codeHints.get(Integer.toString(hinted))));
        int slot = byHints ? Math.max(0, hinted) : table.size();
        Expression sharer = table.putIfAbsent(slot, expression);
        stale |= byHints && (hinted < 0 || (sharer != null && !sharer.equals(expression)));
        places.putIfAbsent(slot, source.place());
        return slot;
    }

    /** Whether the hinted numbers clash or leave gaps, so that the file must be read again without them. */
    boolean isStale() {
        return stale || (!table.isEmpty() && table.lastKey() >= table.size());
    }

    /** The block; null if there are no expressions and the file does not ask for one by giving its version. */
    @Nullable
    Exb block(@Nullable Integer version, int uses, Fields hints) {
        if (table.isEmpty() && version == null) {
            return null;
        }
        places.forEach((slot, place) -> context.mark(place, "expression", slot));
        Exb block = Exb.of(version != null ? version : USUAL_VERSION, List.copyOf(table.values()), uses);
        return Hints.apply(hints, block, sound -> BlockHint.apply(sound.get("Expression Block"), block));
    }
}
