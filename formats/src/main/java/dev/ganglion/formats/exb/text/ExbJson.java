package dev.ganglion.formats.exb.text;

import dev.ganglion.core.Context;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.blackboard.text.ValueBits;
import dev.ganglion.formats.exb.Exb;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.exb.Expression;
import dev.ganglion.formats.exb.Operand;
import dev.ganglion.formats.hints.Hints;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The value of {@code Expressions} in the reference tool's AINB JSON. Hints stand inside it, so a host keeps none for
 * expressions. Places are marked as {@code "expression", index, "main" or "setup", instruction}.
 */
public final class ExbJson {
    static final List<String> TYPES =
            Stream.of(ExbType.values()).map(ExbType::name).toList();

    private ExbJson() {}

    /**
     * Writes one value, which is {@code {}} for no block.
     *
     * @param uses how many parameters of the host use an expression
     */
    public static void write(JsonWriter json, @Nullable Exb exb, int uses, Context context) {
        json.beginObject();
        if (exb != null) {
            json.key("Version").value(exb.version()).key("Expressions").beginArray();
            for (int i = 0; i < exb.expressions().size(); i++) {
                write(json, exb.expressions().get(i), i, context);
            }
            json.endArray();
            if (!context.plain()) {
                Hints.write(json, BlockHint.of(exb, uses));
            }
        }
        json.endObject();
    }

    private static void write(JsonWriter json, Expression expression, int index, Context context) {
        json.beginObject().key("Expression Index").value(index);
        json.key("Input Type").value(expression.inputType().name());
        json.key("Output Type").value(expression.outputType().name());
        if (!expression.setup().isEmpty()) {
            json.key("Setup").array(Listing.lines(expression.setup()), json::value);
        }
        json.key("Main").array(Listing.lines(expression.main()), json::value);
        if (!context.plain()) {
            Hints.write(json, ExpressionHint.between(shown(expression), expression));
        }
        json.endObject();
    }

    /** What the listing of an expression gives when it is read. */
    public static Expression shown(Expression expression) {
        return ExpressionHint.withLiterals(
                expression, (literal, type) -> Operand.Literal.of(ValueBits.withUsualNaN(type.fit(literal.value()))));
    }

    /**
     * Reads the value; null for {@code {}}.
     *
     * @param uses how many parameters of the host use an expression, which becomes the instance count
     */
    public static @Nullable Exb read(TextNode node, int uses, Context context) {
        if (isAbsent(node)) {
            return null;
        }
        Fields fields = Fields.of(node, "the expressions");
        int version = fields.get("Version").asInt(1, 3);
        List<Expression> expressions = new ArrayList<>();
        for (TextNode item : fields.get("Expressions").asList()) {
            expressions.add(expression(item, expressions.size(), version, context));
        }
        TextNode hint = fields.optional(Hints.KEY).orElse(null);
        fields.warnOfOthers(context);
        return BlockHint.apply(hint, Exb.of(version, expressions, uses));
    }

    static boolean isAbsent(TextNode node) {
        return node.isNull() || node.equals(Mapping.EMPTY) || node.equals(Sequence.EMPTY);
    }

    private static Expression expression(TextNode node, int index, int version, Context context) {
        Fields fields = Fields.of(node, "an expression").ignorePosition("Expression Index", index, context);
        context.mark(node.place(), "expression", index);
        Routines routines = new Routines(index, version, context);
        Expression expression = Expression.of(
                routines.type(fields.get("Input Type"), TYPES),
                routines.type(fields.get("Output Type"), TYPES),
                routines.read("setup", fields.list("Setup"), Assembler::read),
                routines.read("main", fields.get("Main").asList(), Assembler::read));
        TextNode hint = fields.optional(Hints.KEY).orElse(null);
        fields.warnOfOthers(context);
        return ExpressionHint.apply(hint, expression, ExbJson::shown);
    }
}
