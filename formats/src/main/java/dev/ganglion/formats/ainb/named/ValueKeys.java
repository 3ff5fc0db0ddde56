package dev.ganglion.formats.ainb.named;

import static dev.ganglion.core.declare.Codec.BOOLEAN;
import static dev.ganglion.core.declare.Codec.TEXT;
import static dev.ganglion.core.declare.Codec.U16;

import dev.ganglion.core.declare.Codec;
import dev.ganglion.core.declare.Declaration;
import dev.ganglion.core.declare.Schema.Role;
import dev.ganglion.core.declare.Slot;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.named.Shape.LeafType;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.ainb.Binding;
import dev.ganglion.formats.ainb.Feed;
import dev.ganglion.formats.ainb.Input;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.ParameterFlags;
import dev.ganglion.formats.ainb.ParameterType;
import dev.ganglion.formats.ainb.ParameterValue;
import dev.ganglion.formats.ainb.Property;
import dev.ganglion.formats.ainb.Source;
import dev.ganglion.formats.ainb.meaning.BuiltIns;
import dev.ganglion.formats.ainb.meaning.Scopes;
import dev.ganglion.formats.ainb.meaning.Values;
import dev.ganglion.formats.ainb.meaning.Wiring;
import dev.ganglion.formats.blackboard.BlackboardType;
import dev.ganglion.formats.blackboard.EnumPatch;
import dev.ganglion.formats.blackboard.named.NamedBlackboard;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.exb.Expression;
import dev.ganglion.formats.exb.infix.Infix;
import dev.ganglion.formats.exb.infix.Scope;
import dev.ganglion.formats.exb.vm.Uses;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Declares the value, binding and sources of one node's parameters, and takes their expressions to code and back. */
final class ValueKeys {
    private static final Codec<Binding.Component> COMPONENT = Codec.choice(
                    "component",
                    List.of(Binding.Component.X, Binding.Component.Y, Binding.Component.Z),
                    List.of("x", "y", "z"))
            .as(Role.SUPPLY);
    private static final String[] SUPPLY = {"output", "output-index", "expression", "takes", "gives", "uses-default"};

    /** For each use of an expression, in order: its number, and the hint for its instructions. */
    final List<Integer> numbers;

    final List<TextNode> code;

    /** The node, at least with the names of its inputs and outputs. */
    Node owner;

    boolean compiles = true;

    private final FileKeys file;
    private int uses;

    ValueKeys(FileKeys file, NodeType type, String label) {
        this.file = file;
        owner = Node.builder(type, "", new UUID(0, 0)).build();
        numbers =
                new ArrayList<>(file.hints.ofNode(label, List.of(), hint -> hint.list("expressions", TextNode::asInt)));
        code = new ArrayList<>(file.hints.ofNode(label, List.of(), hint -> hint.list("code")));
    }

    static boolean usesDefault(Source source) {
        return source.node() < 0 && source.binding() instanceof Binding.None;
    }

    Codec<Property> property(ParameterHead head) {
        return Codec.struct(
                "the parameter '%s'",
                "value", d -> {
                    head.declareName(d);
                    Binding binding = d.part(Property::binding, own -> binding(own, head, null));
                    ParameterFlags flags = d.part(Property::flags, own -> flags(own, false));
                    return new Property(
                            head.name(),
                            value(d, head, Property::value, binding instanceof Binding.None),
                            binding,
                            flags);
                });
    }

    Codec<Input> input(ParameterHead head) {
        return Codec.struct(
                "the parameter '%s'",
                "value", d -> {
                    head.declareName(d);
                    Codec<Source> item = Codec.longStruct(
                            "a source", "from", own -> source(own, head, Slot.ITEM.carrying(Graph.Kind.DATA)));
                    List<Source> several = d.nullable(
                            "sources",
                            item.list().as(Role.SUPPLY),
                            input -> input.feed() instanceof Feed.Multi multi ? multi.sources() : null,
                            "Several sources, which the node's class combines");
                    Feed feed = several != null
                            ? new Feed.Multi(several)
                            : d.part(input -> (Source) input.feed(), own -> source(own, head, Slot.source(SUPPLY)));
                    boolean sets = d.when(several == null || d.model() != null)
                            .flag(
                                    "sets-blackboard",
                                    Input::setsBlackboard,
                                    "It sets the module's blackboard entry of its name");
                    return new Input(
                            head.name(),
                            value(d, head, Input::value, feed instanceof Source one && usesDefault(one)),
                            feed,
                            sets);
                });
    }

    /** A value that something stands in for is left out if it is zero. */
    private static <P> ParameterValue value(
            Declaration<P> d, ParameterHead head, Function<P, ParameterValue> get, boolean fixed) {
        ParameterType type = head.type();
        Codec<ParameterValue> codec = Codec.leaf(
                LeafType.ANY,
                node -> switch (type) {
                    case INT -> ParameterValue.of(node.asInt());
                    case BOOL -> ParameterValue.of(node.asBoolean());
                    case FLOAT -> ParameterValue.of(node.asFloat());
                    case STRING -> ParameterValue.of(node.asString());
                    default -> ParameterValue.of(node.asVector());
                },
                value -> Values.of(value).toNode(),
                type.zero());
        Function<P, ParameterValue> shown =
                get.andThen(value -> fixed || !Values.of(value).equals(Values.of(type.zero())) ? value : null);
        ParameterValue value = d.first()
                .when(type != ParameterType.POINTER)
                .always("value", codec, shown, type.zero(), "The stored value");
        EnumPatch patch = NamedBlackboard.patch(
                d.when(type == ParameterType.INT), get.andThen(own -> ((ParameterValue.Int) own).patch()));
        String pointer = d.when(type == ParameterType.POINTER)
                .required(
                        "class",
                        TEXT,
                        get.andThen(own -> ((ParameterValue.Pointer) own).className()),
                        "The class of a pointer");
        return value instanceof ParameterValue.Int number
                ? new ParameterValue.Int(number.value(), patch)
                : type == ParameterType.POINTER ? new ParameterValue.Pointer(pointer) : value;
    }

    private Source source(Declaration<Source> d, ParameterHead head, Slot slot) {
        Integer from = file.names.link(
                d, "from", slot, own -> own.node() == -1 ? null : own.node(), "The node that supplies the value");
        int node = Objects.requireNonNullElse(from, -1);
        int position = d.model() == null ? -1 : Wiring.outputOf(file.file, head.type(), d.model());
        Fields text = d.text();
        boolean named = text.has("from") && (text.has("output") || !text.has("output-index"));
        References.Port port = position >= 0
                ? file.names.outputs(node).get(position)
                : named && d.isSound()
                        ? d.reading(
                                        () -> Optional.of(file.names.output(text, head.type())),
                                        Optional.<References.Port>empty())
                                .orElse(null)
                        : null;
        d.when(from != null || text.has("from"))
                .nullable(
                        "output",
                        TEXT.as(Role.PORT),
                        any -> port == null ? null : port.key(),
                        "Which of that node's outputs");
        Integer bad = d.nullable(
                "output-index",
                U16.as(Role.SUPPLY),
                own -> port == null && (node != -1 || own.output() != 0) ? own.output() : null,
                "An output that is not there");
        ParameterType fed = port == null ? null : port.output().type();
        Binding binding = d.part(Source::binding, own -> binding(own, head, fed));
        if (port != null && d.isSound()) {
            Optional<TextNode> takes = text.optional("takes|in-type");
            ParameterType wanted = !text.has(Formula.KEY)
                    ? head.type()
                    : takes.isEmpty()
                            ? fed
                            : Wiring.parameterType(Formula.TYPE.read(takes.get()))
                                    .orElse(head.type());
            d.refuse(
                    fed != wanted,
                    "from",
                    "expected an output of the type " + wanted + ", but '"
                            + port.output().name() + "' is of the type " + fed + "; an 'expression' can convert it");
        }
        int output = port != null ? port.index() : Objects.requireNonNullElse(bad, 0);
        return new Source(
                node,
                output,
                binding,
                d.part(Source::flags, own -> flags(own, node < 0 && binding instanceof Binding.None)));
    }

    private static ParameterFlags flags(Declaration<ParameterFlags> d, boolean usual) {
        boolean usesDefault = d.optional(
                "uses-default",
                BOOLEAN.as(Role.SUPPLY),
                own -> own.has(ParameterFlags.USES_DEFAULT),
                usual,
                "The flag 'Uses Default', where it is not as derived");
        boolean isOutput = d.flag("is-output", own -> own.has(ParameterFlags.IS_OUTPUT), "A flag of unknown meaning");
        return new ParameterFlags(
                        d.optional("flag-bits", Words.HEX, ParameterFlags::unknown, 0, "Further bits of its flags"))
                .with(ParameterFlags.USES_DEFAULT, usesDefault)
                .with(ParameterFlags.IS_OUTPUT, isOutput);
    }

    /** {@code fed} is the type of the output that feeds the parameter, if one does. */
    private Binding binding(Declaration<Binding> d, ParameterHead head, @Nullable ParameterType fed) {
        Binding entry = d.maybe(
                own -> own instanceof Binding.ToBlackboard bound ? bound : null,
                own -> entry(own, head),
                References.ENTRY,
                "blackboard-index|var-index");
        int number = d.model() instanceof Binding.ToExpression use ? use.index() : -1;
        Types usual = Types.of(owner.type(), head, fed);
        Formula formula = d.maybe(
                any -> file.file
                        .expression(number)
                        .map(found -> decompile(number, found, usual))
                        .orElse(null),
                Formula::declare,
                Formula.KEY);
        Integer missing = d.nullable(
                "expression-index|expr-index",
                U16.as(Role.SUPPLY),
                any -> formula == null && number >= 0 ? number : null,
                "An expression that is not there");
        d.refuse(
                entry != null && formula != null,
                Formula.KEY,
                "a parameter takes 'blackboard' or 'expression', not both; an expression can name the entry");
        if (formula != null && d.isSound() && compiles) {
            return d.reading(() -> Binding.expression(compile(formula, usual)), Binding.NONE);
        }
        return d.model() != null
                ? d.model()
                : entry != null ? entry : missing != null ? Binding.expression(missing) : Binding.NONE;
    }

    private Binding.ToBlackboard entry(Declaration<Binding.ToBlackboard> d, ParameterHead head) {
        boolean whole =
                d.derive(own -> own.component() == Binding.Component.WHOLE, text -> !text.has("component"), false);
        int index = file.names.entry(
                d,
                whole ? Wiring.entryType(head.type(), Binding.Component.WHOLE) : BlackboardType.VECTOR,
                Binding.ToBlackboard::index);
        Binding.Component component = d.nullable(
                "component",
                COMPONENT,
                own -> whole ? null : own.component(),
                "The part of a vector entry that a float takes");
        return new Binding.ToBlackboard(index, component == null ? Binding.Component.WHOLE : component);
    }

    private int compile(Formula formula, Types usual) {
        Scope scope = Scopes.of(
                file.names.blackboard,
                owner,
                Objects.requireNonNullElse(formula.takes(), usual.takes),
                Objects.requireNonNullElse(formula.gives(), usual.gives));
        int use = uses++;
        Expression expression = formula.compile(
                formula.takes() == null && usual.optional ? scope.withOptionalInput() : scope,
                use < code.size() ? code.get(use) : null,
                file.exbVersion);
        return file.expressions.add(expression, use < numbers.size() ? numbers.get(use) : -1, true);
    }

    private Formula decompile(int number, Expression expression, Types usual) {
        boolean takesUsual =
                expression.inputType() == (usual.optional && !Uses.input(expression) ? ExbType.IMM : usual.takes);
        Scope scope = takesUsual && usual.optional
                ? Scopes.of(file.names.blackboard, owner, usual.takes, expression.outputType())
                        .withOptionalInput()
                : Scopes.of(file.names.blackboard, owner, expression);
        Infix.Decompiled source = Infix.decompile(expression, scope);
        file.expressions.noteUse(number, expression);
        numbers.add(number);
        code.add(source.hint());
        return new Formula(
                Scalar.of(source.text()),
                takesUsual ? null : expression.inputType(),
                usual.gives == expression.outputType() ? null : expression.outputType());
    }

    /**
     * The types that a parameter's expression has unless it says otherwise.
     *
     * @param optional whether it takes nothing if it does not read its input
     */
    private record Types(ExbType takes, ExbType gives, boolean optional) {
        static Types of(NodeType owner, ParameterHead head, @Nullable ParameterType fed) {
            return owner == NodeType.EXPRESSION && head.name().equals(BuiltIns.EXPRESSION_BASE)
                    ? new Types(ExbType.IMM, ExbType.IMM, false)
                    : new Types(
                            Wiring.exbType(fed == null ? head.type() : fed), Wiring.exbType(head.type()), fed == null);
        }
    }
}
