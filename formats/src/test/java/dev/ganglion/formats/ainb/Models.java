package dev.ganglion.formats.ainb;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.Vector3;
import dev.ganglion.formats.ainb.binary.PlugRecords;
import dev.ganglion.formats.ainb.meaning.BuiltIns;
import dev.ganglion.formats.blackboard.Blackboard;
import dev.ganglion.formats.blackboard.EnumPatch;
import dev.ganglion.formats.exb.Exb;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes random files. They may be faulty in any way that can be stored. */
final class Models {
    private static final List<String> WORDS = List.of(
            "",
            "A",
            "a",
            "A#2",
            "Input",
            "InputValue",
            "Name",
            "float x",
            "true",
            "5",
            "null",
            "その他",
            "a: b",
            "line\nbreak",
            " pad ",
            "\u2028",
            "QueryA",
            "SelectorBSAFormChangeUpdater",
            "X.module",
            "ExpressionBase");
    private static final float[] FLOATS = {0, -0f, 1, -2.5f, 0.1f, 1e-30f, 3e38f, Float.NaN, Float.NEGATIVE_INFINITY};

    private final Random random;
    private final Version version;
    private final int size;
    private final List<Integer> queries = new ArrayList<>();

    private Models(long seed) {
        random = new Random(seed);
        version = pick(List.of(Version.values()));
        size = 1 + random.nextInt(7);
        IntStream.range(0, size).filter(i -> random.nextBoolean()).forEach(queries::add);
    }

    /** The file as the reader gives it. */
    static Ainb of(long seed) {
        return Ainb.fromBinary(new Models(seed).file().toBinary());
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }

    private <T> List<T> some(int most, Supplier<T> maker) {
        return Stream.generate(maker).limit(random.nextInt(most + 1)).toList();
    }

    private boolean rarely() {
        return random.nextInt(8) == 0;
    }

    private String word() {
        return pick(WORDS);
    }

    private float real() {
        return rarely() ? Float.intBitsToFloat(0xFFC0_0000 | random.nextInt(9)) : FLOATS[random.nextInt(FLOATS.length)];
    }

    private int link() {
        return rarely() ? pick(List.of(size + 3, Plug.NO_NODE)) : random.nextInt(size);
    }

    private UUID guid() {
        return new UUID(rarely() ? 0 : random.nextLong(), random.nextLong());
    }

    private Ainb file() {
        Ainb donor = Samples.EVERYTHING;
        Exb exb = donor.expressions();
        return Ainb.builder(version, word(), pick(List.of("AI", "Logic", "Odd")))
                .blackboardId(random.nextInt())
                .commands(some(3, () -> new Command(word(), guid(), link(), rarely() ? link() : -1)))
                .nodes(IntStream.range(0, size).mapToObj(this::node).toList())
                .blackboard(rarely() ? Blackboard.EMPTY : donor.blackboard())
                .expressions(rarely() ? null : Exb.of(1 + random.nextInt(3), exb.expressions(), 0))
                .modules(some(2, () -> new ModuleEntry(word() + (rarely() ? "" : ".ainb"), word(), random.nextInt(3))))
                .replacements(some(version == Version.V404 ? 0 : 3, this::replacement))
                .description(rarely() ? new Ainb.Description(word(), -1, 2, 3) : null)
                .layout(new Layout(
                        rarely() ? Map.of() : Map.of(random.nextInt(30), "game::Unused\u0085"),
                        rarely() ? Map.of(1, attachment()) : Map.of(),
                        rarely(),
                        null,
                        0,
                        null,
                        !rarely(),
                        List.of()))
                .build();
    }

    private Replacement replacement() {
        int position = random.nextInt(2);
        return pick(List.of(
                new Replacement.RemoveChild(link(), position),
                new Replacement.ReplaceChild(link(), position, link()),
                new Replacement.RemoveAttachment(link(), position)));
    }

    private Node node(int index) {
        NodeType type = random.nextBoolean() ? NodeType.USER_DEFINED : pick(List.of(NodeType.values()));
        String name = type == NodeType.USER_DEFINED || rarely() ? word() : "";
        List<Plug> plugs = new ArrayList<>(
                some(3, () -> new Plug.Child(link(), word(), when(type, name), rarely() ? extra() : Bytes.EMPTY)));
        if (type.hasDefaultCase() && !rarely()) {
            plugs.add(new Plug.Child(link(), "", Case.OTHERWISE));
        }
        plugs.addAll(some(1, () -> new Plug.Update(link(), 0, word(), rarely(), Bytes.EMPTY)));
        plugs.addAll(some(1, () -> new Plug.Update(link(), 1 + random.nextInt(2), "", rarely(), Bytes.EMPTY)));
        plugs.addAll(some(
                2,
                () -> new Plug.Data(
                        pick(List.of(Plug.Group.GENERIC, Plug.Group.INT, Plug.Group.STRING)),
                        rarely() ? -100 : link(),
                        word(),
                        rarely() ? new Plug.Echo(1, 2, "echo") : null,
                        rarely() ? extra() : Bytes.EMPTY)));
        return Node.builder(type, name, guid())
                .flags(new Node.Flags(random.nextInt(rarely() ? 256 : 8))
                        .with(Node.Flags.QUERY, queries.contains(index)))
                .properties(rarely() ? BuiltIns.properties(type) : some(3, this::property))
                .inputs(some(3, this::input))
                .outputs(some(5, this::output))
                .plugs(plugs)
                .queries(some(queries.isEmpty() ? 0 : 2, () -> pick(queries)))
                .attachments(rarely() ? some(2, this::attachment) : List.of())
                .actions(some(1, () -> new Node.ExternalAction(word(), word())))
                .state(rarely() ? new Node.State(word(), 1, 2, 3, -4) : null)
                .layout(new NodeLayout(rarely() ? 2 : 0, rarely() ? List.of(0) : List.of(), false))
                .build();
    }

    private Bytes extra() {
        return Bytes.of(new byte[] {1, 2, 3});
    }

    private Attachment attachment() {
        return new Attachment(word(), rarely() ? 1 : 0, some(2, this::property));
    }

    private Case when(NodeType type, String name) {
        return switch (PlugRecords.cases(type, name, "")) {
            case NONE -> Case.NONE;
            case INT -> new Case.IntIs(integer(), entry());
            case STRING -> new Case.StringIs(word(), entry());
            case RANGE -> new Case.Range(new Case.Amount(real(), entry()), new Case.Amount(real(), entry()));
            case WEIGHT -> new Case.Weight(new Case.Amount(real(), entry()));
        };
    }

    private int entry() {
        return random.nextInt(3) - 1;
    }

    private ParameterValue.Int integer() {
        return new ParameterValue.Int(rarely() ? random.nextInt() : 1, rarely() ? new EnumPatch(word(), word()) : null);
    }

    private ParameterValue value() {
        return switch (pick(List.of(ParameterType.values()))) {
            case INT -> integer();
            case BOOL -> ParameterValue.of(random.nextBoolean());
            case FLOAT -> ParameterValue.of(real());
            case STRING -> ParameterValue.of(word());
            case VECTOR -> ParameterValue.of(new Vector3(real(), real(), real()));
            case POINTER -> new ParameterValue.Pointer(word());
        };
    }

    private Binding binding() {
        return switch (random.nextInt(6)) {
            case 0 -> Binding.expression(random.nextInt(7));
            case 1 ->
                new Binding.ToBlackboard(random.nextInt(2), rarely() ? Binding.Component.Y : Binding.Component.WHOLE);
            default -> Binding.NONE;
        };
    }

    private ParameterFlags flags() {
        return new ParameterFlags(rarely() ? random.nextInt() & 0x31FF_0000 : 0);
    }

    private Property property() {
        return new Property(word(), value(), binding(), flags());
    }

    private Source source() {
        return new Source(rarely() ? -1 : link(), rarely() ? 1 : 0, binding(), flags());
    }

    private Input input() {
        return rarely()
                ? new Input(word(), value(), new Feed.Multi(some(3, this::source)), false)
                : new Input(word(), value(), random.nextBoolean() ? Source.DEFAULT : source(), rarely());
    }

    private Output output() {
        ParameterType type = pick(List.of(ParameterType.values()));
        return new Output(word(), type, type == ParameterType.POINTER ? word() : "", random.nextBoolean());
    }
}
