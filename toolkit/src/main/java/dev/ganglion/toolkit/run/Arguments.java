package dev.ganglion.toolkit.run;

import dev.ganglion.core.notation.Numbers;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.toolkit.run.Scenario.Given;
import dev.ganglion.toolkit.run.Scenario.Name;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The {@code args} of an answer: a list for the leading arguments, or a mapping by parameter name. Null matches anything. */
record Arguments(List<Given> leading, Map<Name, Given> named) {
    static final Arguments ANY = new Arguments(List.of(), Map.of());

    boolean match(List<World.Argument> arguments) {
        for (int i = 0; i < leading.size(); i++) {
            Value wanted = leading.get(i).value();
            if (!(wanted instanceof Value.None) && (i >= arguments.size() || !matches(wanted, arguments.get(i)))) {
                return false;
            }
        }
        for (Map.Entry<Name, Given> wanted : named.entrySet()) {
            if (arguments.stream()
                    .noneMatch(
                            argument -> argument.name().equals(wanted.getKey().text())
                                    && matches(wanted.getValue().value(), argument))) {
                return false;
            }
        }
        return true;
    }

    private static boolean matches(Value wanted, World.Argument argument) {
        return wanted instanceof Value.None
                || same(wanted, argument.value())
                || (wanted instanceof Value.Str text
                        && !argument.label().isEmpty()
                        && text.value().equals(argument.label()));
    }

    /** Whether two values are the same to a person: 5 is 5.0, true is 1, and text is whatever it spells. */
    static boolean same(Value a, Value b) {
        if (a.equals(b)) {
            return true;
        }
        if (!(a.toNode() instanceof Scalar x)
                || !(b.toNode() instanceof Scalar y)
                || (a instanceof Value.Str && b instanceof Value.Str)) {
            return false;
        }
        Double number = number(x.text());
        return x.text().equals(y.text()) || (number != null && number.equals(number(y.text())));
    }

    private static @Nullable Double number(String text) {
        return switch (text) {
            case "true" -> Double.valueOf(1);
            case "false", "-0.0" -> Double.valueOf(0);
            default -> Numbers.parseDouble(text);
        };
    }
}
