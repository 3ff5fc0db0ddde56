package dev.ganglion.formats.asb;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.Vector3;
import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.asb.schema.Bodies;
import dev.ganglion.formats.asb.schema.BodyField;
import dev.ganglion.formats.asb.schema.BodySchema;
import dev.ganglion.formats.asb.schema.ChildKind;
import dev.ganglion.formats.asb.schema.Parameters;
import dev.ganglion.formats.asb.schema.ValueType;
import dev.ganglion.formats.asb.schema.Versions;
import dev.ganglion.formats.blackboard.Blackboard;
import dev.ganglion.formats.blackboard.BlackboardEntry;
import dev.ganglion.formats.blackboard.EnumPatch;
import dev.ganglion.formats.blackboard.named.BlackboardNames;
import dev.ganglion.formats.exb.Exb;
import dev.ganglion.formats.exb.Expression;
import dev.ganglion.formats.exb.infix.Infix;
import dev.ganglion.formats.exb.infix.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes graphs of any version, with every rare field in use. */
final class RandomGraphs {
    private static final List<String> WORDS =
            List.of("", "Walk", "Run", "その他", "a b: #c", "5", "null", "X#2", "X", "Random.root", "line\nbreak\"");
    private static final float[] FLOATS = {0, -0f, 1, -1, 0.1f, 30, 1e-9f, 3e30f, Float.NaN, Float.NEGATIVE_INFINITY};

    private final Random random;
    private final Asb.Version version;
    private final Versions traits;
    private final int nodeCount;
    private final List<Expression> expressions = new ArrayList<>();
    private final List<NodeType> otherSizes = new ArrayList<>();
    private final Blackboard blackboard;

    private RandomGraphs(long seed) {
        random = new Random(seed);
        version = pick(List.of(Asb.Version.values()));
        traits = Versions.of(version);
        nodeCount = 1 + random.nextInt(14);
        List<BlackboardEntry> entries = new ArrayList<>();
        for (ValueType type : ValueType.values()) {
            for (int i = 0; i < 2; i++) {
                Value value = ValueType.valueOf(Parameter.of(value(type)));
                entries.add(BlackboardEntry.of(type.list(), pick(WORDS), value, Blackboard.Inherit.FROM_ROOT));
            }
        }
        blackboard = Blackboard.of(entries);
    }

    static Asb of(long seed) {
        return new RandomGraphs(seed).graph();
    }

    private <T> T pick(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }

    private <T> List<T> some(int most, Supplier<T> item) {
        return Stream.generate(item).limit(random.nextInt(most + 1)).toList();
    }

    private int small() {
        return random.nextInt(4);
    }

    private int node() {
        return random.nextInt(nodeCount);
    }

    private float real() {
        return FLOATS[random.nextInt(FLOATS.length)];
    }

    private UUID guid() {
        return new UUID(random.nextLong() & 0x0003_FFFF_FFFF_FFFFL, random.nextLong());
    }

    private List<String> words() {
        return some(2, () -> pick(WORDS));
    }

    private Asb graph() {
        List<Node> nodes =
                IntStream.range(0, nodeCount).mapToObj(i -> newNode()).toList();
        List<Command> commands = some(
                3,
                () -> new Command(
                        pick(WORDS),
                        traits.later() ? words() : List.of(),
                        parameter(ValueType.FLOAT),
                        parameter(ValueType.BOOL),
                        small(),
                        guid(),
                        node(),
                        small()));
        Sections sections = new Sections(
                some(
                        2,
                        () -> new Sections.TransitionGroup(
                                small() - 1,
                                some(
                                        2,
                                        () -> new Sections.Transition(
                                                pick(WORDS),
                                                pick(WORDS),
                                                words(),
                                                small(),
                                                pick(WORDS),
                                                parameter(pick(List.of(ValueType.values()))))))),
                small(),
                some(
                        2,
                        () -> new Sections.Partial(
                                pick(WORDS),
                                small(),
                                pick(WORDS),
                                some(
                                        2,
                                        () -> new Sections.PartialBone(
                                                pick(WORDS), random.nextInt(0x10000), small())))),
                some(
                        2,
                        () -> new Sections.BoneGroup(
                                pick(WORDS), small(), some(2, () -> new Sections.WeightedBone(pick(WORDS), real())))),
                words(),
                traits.later() ? List.of() : some(2, this::transition),
                otherSizes);
        Asb model = Asb.of(version, "Random.root", commands, nodes, blackboard).withSections(sections);
        return expressions.isEmpty()
                ? model
                : model.withExpressions(Exb.of(2, expressions, Parameters.expressionUses(model)));
    }

    private Node newNode() {
        NodeType type = pick(List.of(NodeType.values()));
        if (traits.absentOtherwise().containsKey(type) && nodeCount % 2 == 0) {
            otherSizes.add(type);
        }
        String absent = traits.absent(type, otherSizes);
        Object[] values = BodySchema.fields(type).stream()
                .map(field -> field.name().equals(absent) || random.nextBoolean() ? field.usual() : field(field))
                .toArray();
        return new Node(
                guid(),
                Bodies.make(type, values),
                type.isStateEnd() ? LinkBlock.NONE : links(ChildKind.of(type)),
                words(),
                some(2, this::syncData),
                small() > 0 ? null : new Node.Marking(pick(WORDS), "slot", pick(WORDS)),
                small());
    }

    private Object field(BodyField field) {
        return switch (field.kind()) {
            case PARAMETER -> parameter(field.type());
            case FLAG, NUMBER -> random.nextInt(11) - 1;
            case TAGS -> words();
            case EVENTS -> new Events(some(2, () -> event(0)), some(2, () -> event(real())));
            case BLEND -> Optional.of(new Body.MaterialBlend(pick(WORDS), real()));
        };
    }

    private Events.Entry event(float end) {
        List<Parameter<?>> values = some(3, () -> parameter(ValueType.values()[small()]));
        return new Events.Entry(pick(WORDS), small(), random.nextInt(), real(), end, values);
    }

    private SyncData syncData() {
        return switch (small()) {
            case 0 -> new SyncData.Tolerant(guid());
            case 1 ->
                new SyncData.Start(
                        guid(), parameter(ValueType.FLOAT), parameter(ValueType.FLOAT), parameter(ValueType.FLOAT));
            default -> new SyncData.FadeIn(guid(), parameter(ValueType.FLOAT), small());
        };
    }

    private LinkBlock links(ChildKind kind) {
        List<Child> children = new ArrayList<>();
        for (int left = small(); left > 0; left--) {
            children.add(
                    left == 1 && kind.hasDefault()
                            ? new Child.Otherwise(parameter(kind.caseType()), node())
                            : child(kind));
        }
        return new LinkBlock(
                some(1, this::node),
                small() > 0 ? List.of() : some(2, () -> Bytes.of(new byte[small() * 4])),
                children,
                some(2, () -> new LinkBlock.Exit(traits.later() && small() > 0 ? transition() : null, node())),
                some(1, this::node),
                some(2, this::node));
    }

    private Child child(ChildKind kind) {
        return switch (kind) {
            case PLAIN -> new Child.Plain(node());
            case INT_CASE, STRING_CASE -> new Child.Case(parameter(kind.caseType()), node());
            case WEIGHT -> new Child.Weighted(parameter(ValueType.FLOAT), node());
            case TAG_CASE -> new Child.Tagged(words(), node());
            case RANGE, RANGE_WITH_DEFAULT ->
                new Child.Range(parameter(ValueType.FLOAT), parameter(ValueType.FLOAT), node());
        };
    }

    private StateTransition transition() {
        return new StateTransition(
                node(), small() == 0 ? 0xFFFF : node(), small(), small(), small(), small(), small(), some(4, () -> {
                    ValueType type = pick(List.of(ValueType.FLOAT, ValueType.INT, ValueType.STRING));
                    return new StateTransition.Condition(
                            random.nextInt(7), small() == 0 ? List.of() : List.of(parameter(type), parameter(type)));
                }));
    }

    private Object value(ValueType type) {
        return switch (type) {
            case FLOAT -> real();
            case INT -> random.nextInt(5) - 2;
            case BOOL -> random.nextBoolean();
            case STRING -> pick(WORDS);
            case VECTOR -> new Vector3(real(), real(), real());
        };
    }

    private <T> Parameter<T> parameter(ValueType type) {
        Object value = value(type);
        Source source = source(type);
        Select select = source instanceof Source.Literal ? Select.ON_ENTRY : Select.values()[small()];
        Parameter.Extra extra = random.nextInt(8) > 0
                ? Parameter.Extra.NONE
                : new Parameter.Extra(
                        small() << 17,
                        value.equals(true) ? 2 * small() : 0,
                        small() > 1 ? null : new EnumPatch("Enum", pick(WORDS)));
        return Bodies.p(new Parameter<>(value, source, select, extra));
    }

    private Source source(ValueType type) {
        int choice = random.nextInt(12);
        int index = random.nextInt(2);
        if (choice == 0 && (type == ValueType.FLOAT || type == ValueType.STRING)) {
            return new Source.CommandData(random.nextInt(7));
        } else if (choice == 1 && type == ValueType.FLOAT) {
            return new Source.Component(index, random.nextInt(3));
        } else if (choice == 2 && type == ValueType.FLOAT) {
            Source input = random.nextBoolean() ? new Source.Variable(index) : new Source.CommandData(small());
            int mode = traits.calculationModes() ? random.nextInt(6) : 0;
            return new Source.Calculation(input, real(), mode, real(), real(), real(), real(), real(), index << 20);
        } else if (choice == 3) {
            Scope scope = Scope.ofParameter(BlackboardNames.of(blackboard), type.exb(), type.exb());
            expressions.add(Infix.compile(type == ValueType.INT ? "in + " + small() : "in", scope));
            return new Source.Computed(expressions.size() - 1);
        }
        return choice < 6 ? new Source.Variable(index) : Source.LITERAL;
    }
}
