package dev.ganglion.formats.ainb.named;

import static dev.ganglion.core.declare.Codec.SOURCE;

import dev.ganglion.core.declare.Codec;
import dev.ganglion.core.declare.Declaration;
import dev.ganglion.core.declare.Schema.Role;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.exb.Expression;
import dev.ganglion.formats.exb.infix.Infix;
import dev.ganglion.formats.exb.infix.Scope;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression as source code, with its input and output types where they are not the usual ones. */
record Formula(
        TextNode source, @Nullable ExbType takes, @Nullable ExbType gives) {
    static final String KEY = "expression|expr";

    static final Codec<ExbType> TYPE =
            Codec.choice("type", List.of(ExbType.values()), ExbType::word).as(Role.SUPPLY);

    static Formula declare(Declaration<Formula> d) {
        return new Formula(
                d.required(
                        KEY,
                        Codec.raw(SOURCE::schema).as(Role.SUPPLY),
                        Formula::source,
                        "A formula; 'in' is the value of the source, or the stored value"),
                d.nullable("takes|in-type", TYPE, Formula::takes, "The formula's input type, if it is unusual"),
                d.nullable("gives|out-type", TYPE, Formula::gives, "The formula's output type, if it is unusual"));
    }

    Expression compile(Scope scope, @Nullable TextNode hint, int exbVersion) {
        Expression expression = Infix.compile(source, scope, hint);
        if (exbVersion < 3 && expression.instructions().stream().anyMatch(step -> step.type() == ExbType.UINT)) {
            throw source.error("this expression uses a uint, which only version 0x408 has");
        }
        return expression;
    }
}
