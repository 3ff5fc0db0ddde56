package dev.ganglion.formats.ainb.classes;

import dev.ganglion.core.Context;
import dev.ganglion.core.game.Knowledge;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Binding;
import dev.ganglion.formats.ainb.Input;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.ParameterValue;
import dev.ganglion.formats.ainb.Property;
import dev.ganglion.formats.ainb.Source;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the nodes of some classes ask of their actor: an animation, or an action of its action root. */
public final class Requests {
    public static final String VERB = "ActionVerb";
    static final String VERBS = "action-verbs";

    /** The numbers that Tears of the Kingdom gives the commonest actions, as the names left in its files' string pools show. */
    private static final Map<Integer, String> USUAL_VERBS = Stream.of("""
        0 Walk,4 Run,5 Glide,22 Turn,40 Wait,46 Throw,57 Drawn,58 Sheathed,65 LockOnWait,69 DashUp,82 Creep,92 WasteTime,\
        129 BasicAttack,130 LargeAttack,138 RangedAttack,266 Confuse,269 InterruptFlick""".split(","))
            .map(pair -> pair.split(" "))
            .collect(Collectors.toUnmodifiableMap(pair -> Integer.valueOf(pair[0]), pair -> pair[1]));

    private Requests() {}

    public static boolean playsAnimation(Node node) {
        return !node.isModule() && node.name().matches("(Execute|OneShot)ASPlay.*");
    }

    public static boolean invokesAction(Node node) {
        return !node.isModule() && node.name().matches("(Execute|OneShot)BSA(Set|Invoke)\\w*ActionVerb\\w*");
    }

    /** The value of a parameter that nothing supplies. */
    private static Optional<ParameterValue> fixed(Node node, String name) {
        return node.property(name)
                .filter(property -> property.binding() instanceof Binding.None)
                .map(Property::value)
                .or(() -> node.input(name)
                        .filter(input -> input.feed() instanceof Source source
                                && !source.isConnected()
                                && source.binding() instanceof Binding.None)
                        .map(Input::value));
    }

    /** The command that a node plays, or that it hands to a module under the usual name. */
    static Optional<String> animation(Node node) {
        return fixed(node, "ASCommand")
                .filter(any -> playsAnimation(node) || node.isModule())
                .map(value -> value instanceof ParameterValue.Str command ? command.value() : "")
                .filter(command -> !command.isEmpty());
    }

    static Optional<String> action(Node node, Ainb file, Context context) {
        return fixed(node, VERB)
                .filter(any -> invokesAction(node))
                .flatMap(value -> value instanceof ParameterValue.Int verb
                        ? (verb.patch() != null
                                ? Optional.of(verb.patch().valueName())
                                : verb(verb.value(), file, context))
                        : Optional.empty());
    }

    /** The name of an action's number. */
    public static Optional<String> verb(int number, Ainb file, Context context) {
        return onlyVerb(file)
                .filter(own -> own.getKey() == number)
                .map(Map.Entry::getValue)
                .or(() -> Optional.ofNullable(USUAL_VERBS.get(number)))
                .or(() -> Knowledge.of(context).facts(VERBS, String.valueOf(number)).stream()
                        .findFirst()
                        .map(fact -> fact.word(0)));
    }

    /** The exporter leaves the name of each enum and value in the pool. In a file with one action, they tell its number. */
    static Optional<Map.Entry<Integer, String>> onlyVerb(Ainb file) {
        Map<Integer, String> strays = file.layout().strayStrings();
        List<ParameterValue> numbers = file.nodes().stream()
                .flatMap(node -> Stream.concat(
                        node.input(VERB).stream().map(Input::value),
                        node.property(VERB).stream().map(Property::value)))
                .distinct()
                .toList();
        return strays.entrySet().stream()
                .filter(stray ->
                        stray.getValue().equals("game::bsa::ActionVerb") && strays.containsKey(stray.getKey() + 1))
                .findFirst()
                .flatMap(stray -> numbers.size() == 1
                                && numbers.get(0) instanceof ParameterValue.Int number
                                && !Objects.requireNonNull(strays.get(stray.getKey() + 1))
                                        .contains("::")
                        ? Optional.of(Map.entry(number.value(), strays.get(stray.getKey() + 1)))
                        : Optional.empty());
    }
}
