package dev.ganglion.formats.i76;

import static dev.ganglion.formats.i76.Samples.at;
import static dev.ganglion.formats.i76.Samples.ints;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ganglion.core.Context;
import dev.ganglion.core.Finding;
import dev.ganglion.core.Vector3;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.i76.script.Program;
import dev.ganglion.formats.i76.script.Routine;
import dev.ganglion.formats.i76.script.Table;
import dev.ganglion.testkit.Corpus;
import java.util.HexFormat;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Compares what is read with the corpus's own account of each file. */
class CorpusTablesTest {

    @Test
    void everyFormGivesTheBytesBack() {
        Samples.composed().keySet().forEach(file -> {
            byte[] bytes = Corpus.bytes(file);
            Mission mission = Mission.fromBinary(bytes);
            assertThat(mission.toBinary()).as("%s", file).isEqualTo(bytes);
            assertThat(Mission.fromText(mission.toText())).as("%s", file).isEqualTo(mission);
            assertThat(Mission.fromText(mission.toText()).toBinary()).isEqualTo(bytes);
            assertThat(Samples.fromYaml(Samples.named(mission).toYaml()).toBinary())
                    .isEqualTo(bytes);
        });
    }

    @Test
    void withoutHintsTheMeaningIsKept() {
        Samples.composed().keySet().forEach(file -> {
            Mission mission = Samples.read(file);
            String plain =
                    new String(Samples.FORMAT.toText(mission, Context.create().withPlain(true)), UTF_8);
            Mission again = Samples.stored(Mission.fromText(plain));
            assertThat(plain).doesNotContain(Text.HINT);
            assertThat(Samples.FORMAT.sameMeaning(mission, again))
                    .as("%s", file)
                    .isTrue();
            assertThat(Samples.named(again).tree())
                    .isEqualTo(Samples.named(mission).tree());
        });
    }

    @Test
    void noFileHasAnErrorAndEachCanBeDrawn() {
        Samples.composed().keySet().forEach(file -> {
            Context context = Samples.contextOf(file);
            Mission mission = Samples.read(file);
            Samples.FORMAT.checker().orElseThrow().check(mission, context);
            assertThat(context.findings()).noneMatch(Finding::isError).hasSizeLessThan(4);
            assertThat(Samples.FORMAT.cartographer().orElseThrow().svg(mission, context))
                    .contains("<image");
            assertThat(Samples.FORMAT.graph(mission, context).entries())
                    .hasSameSizeAs(mission.script().machines());
        });
    }

    @Test
    void worldsAndHeightsAreAsExpected() {
        Samples.composed().forEach((file, expected) -> {
            Mission mission = Samples.read(file);
            Terrain terrain = mission.terrain();
            assertThat(mission.world().revision())
                    .isEqualTo(at(expected, "revisions", "WREV").asInt());
            assertWorld(mission.world(), at(expected, "world"));
            assertThat(terrain.zones())
                    .isEqualTo(at(expected, "terrain", "zoneCount").asInt());
            assertThat(terrain.squares())
                    .containsExactlyInAnyOrderElementsOf(each(
                            at(expected, "terrain", "squares"),
                            s -> new Terrain.Square(
                                    at(s, "column").asInt(),
                                    at(s, "row").asInt(),
                                    at(s, "zone").asInt())));
            HeightField field = HeightField.of(terrain, Corpus.bytes(file.resolveSibling(terrain.file())));
            for (TextNode probe : at(expected, "terrain", "probes").asList()) {
                double x = at(probe, "x").asDouble();
                double z = at(probe, "z").asDouble();
                assertThat(field.height(x, z)).isCloseTo(at(probe, "height").asDouble(), within(0.001));
                assertThat(field.surface(x, z)).isEqualTo(at(probe, "surface").asInt());
                assertThat(field.isClosed(x, z)).isEqualTo(at(probe, "blocked").asBoolean());
            }
        });
    }

    private static void assertWorld(WorldSettings world, TextNode expected) {
        assertThat(List.of(world.musicTrack(), world.hour(), world.viewDistance()))
                .isEqualTo(Stream.of("musicTrack", "hour", "viewDistance")
                        .map(key -> at(expected, key).asInt())
                        .toList());
        assertThat(world.title()).isEqualTo(at(expected, "title").asString());
        for (WorldSettings.Asset asset : WorldSettings.Asset.values()) {
            assertThat(world.asset(asset))
                    .isEqualTo(expected.asMapping()
                            .get(asset.toString())
                            .filter(node -> !node.isNull())
                            .map(TextNode::asString)
                            .orElse(""));
        }
        assertThat(world.surfaces()).isEqualTo(each(at(expected, "surfaces"), row -> {
            List<TextNode> v = row.asList();
            return new WorldSettings.Surface(
                    v.get(0).asFloat(),
                    v.get(1).asFloat(),
                    v.get(2).asFloat(),
                    v.get(3).asBits32(),
                    v.get(4).asInt());
        }));
    }

    @Test
    void roadsObjectsAndFencesAreAsExpected() {
        Samples.composed().forEach((file, expected) -> {
            Mission mission = Samples.read(file);
            assertEach(mission.roads(), at(expected, "roads"), (road, json) -> {
                assertThat(road.type()).isEqualTo(at(json, "type").asInt());
                assertThat(road.kind()).hasToString(at(json, "kind").asString());
                assertEach(
                        road.sections(),
                        at(json, "sections"),
                        (s, row) -> assertThat(words(row))
                                .containsExactly(
                                        bits(s.leftX()),
                                        s.leftFiller(),
                                        bits(s.leftZ()),
                                        bits(s.rightX()),
                                        s.rightFiller(),
                                        bits(s.rightZ())));
            });
            assertEach(mission.objects(), at(expected, "objects"), CorpusTablesTest::assertObject);
            assertEach(mission.fences(), at(expected, "lines"), (fence, json) -> {
                assertObject(fence.object(), json);
                assertPoints(fence.points(), at(json, "points"));
            });
        });
    }

    private static void assertObject(Placement object, TextNode json) {
        assertKey(object.key(), json);
        assertThat(words(
                        object.axes().right(), object.axes().up(), object.axes().forward()))
                .isEqualTo(words(at(json, "rotation")));
        assertThat(words(object.position())).isEqualTo(words(at(json, "position")));
        assertThat(List.of(object.classId(), object.flags(), object.team()))
                .isEqualTo(Stream.of("classId", "flags", "team")
                        .map(key -> at(json, key).asInt())
                        .toList());
    }

    private static void assertKey(ObjectKey key, TextNode json) {
        assertThat(HexFormat.of().toHexDigits(Long.reverseBytes(key.bits())))
                .isEqualTo(at(json, "key").asString());
        assertThat(key.name()).isEqualTo(at(json, "name").asString());
        assertThat(key.instance()).isEqualTo(at(json, "instance").asInt());
    }

    private static void assertPoints(List<Vector3> points, TextNode json) {
        assertEach(points, json, (point, row) -> assertThat(words(point)).isEqualTo(words(row)));
    }

    @Test
    void scriptTablesAndRoutinesAreAsExpected() {
        Samples.composed().forEach((file, all) -> {
            Mission mission = Samples.read(file);
            Script script = mission.script();
            TextNode expected = at(all, "script");
            if (expected.isNull() || expected.asMapping().get("code").isEmpty()) {
                assertThat(script.isEmpty()).isTrue();
                return;
            }
            assertThat(script.actions()).isEqualTo(each(at(expected, "actions"), TextNode::asString));
            assertThat(script.clips()).isEqualTo(each(at(expected, "clips"), TextNode::asString));
            assertThat(script.cells()).isEqualTo(ints(at(expected, "cells")));
            assertThat(script.code())
                    .isEqualTo(each(
                            at(expected, "code"),
                            row -> new Instruction(ints(row).get(0), ints(row).get(1))));
            assertThat(script.machines()).isEqualTo(each(at(expected, "machines"), CorpusTablesTest::machine));
            assertThat(mission.entityObjects())
                    .isEqualTo(each(
                            at(expected, "entities"),
                            e -> at(e, "object").isNull() ? -1 : at(e, "object").asInt()));
            assertEach(script.entities(), at(expected, "entities"), (entity, json) -> {
                assertThat(entity.label()).isEqualTo(at(json, "label").asString());
                assertKey(entity.key(), json);
            });
            assertEach(script.paths(), at(expected, "paths"), (path, json) -> {
                assertThat(path.label()).isEqualTo(at(json, "label").asString());
                assertPoints(path.points(), at(json, "points"));
            });
            List<Routine> routines = Program.of(script).routines();
            TextNode wanted = script.code().isEmpty() ? Sequence.EMPTY : at(expected, "routines");
            assertEach(
                    routines,
                    wanted,
                    (routine, json) -> assertThat(describe(routine)).isEqualTo(json));
            assertThat(Samples.listing(mission)
                            .lines()
                            .filter(line -> line.startsWith("routine "))
                            .count())
                    .isEqualTo(routines.stream()
                            .filter(routine -> !routine.isAssembly())
                            .count());
        });
    }

    private static Script.Machine machine(TextNode json) {
        return new Script.Machine(
                at(json, "start").asInt(),
                ints(at(json, "cells")),
                json.asMapping().get("tail").map(Samples::ints).orElse(List.of()));
    }

    /** A routine in the corpus's notation. */
    private static Mapping describe(Routine routine) {
        Mapping.Builder out = Mapping.builder().put("start", routine.start()).put("end", routine.end());
        if (routine.isAssembly()) {
            return out.put("form", "raw").build();
        }
        List<Integer> addresses =
                routine.states().stream().map(Routine.State::address).toList();
        Function<Routine.When, Mapping> rule = when -> Mapping.builder()
                .put("when", describe(routine, when.condition()))
                .put("do", Sequence.of(when.body(), statement -> Scalar.of(describe(routine, statement))))
                .put(
                        "to",
                        when.target() == Routine.END ? Scalar.of("end") : Scalar.of(addresses.indexOf(when.target())))
                .build();
        return out.put("form", "states")
                .put("params", routine.parameters())
                .put(
                        "locals",
                        Sequence.of(routine.locals(), v -> v.isPresent() ? Scalar.of(v.getAsInt()) : Scalar.NULL))
                .put(
                        "states",
                        Sequence.of(
                                routine.states(),
                                state -> Mapping.builder()
                                        .put("address", state.address())
                                        .put("rules", Sequence.of(state.rules(), rule))
                                        .put("during", Sequence.of(List.of(Scalar.of(describe(routine, state.idle())))))
                                        .build()))
                .build();
    }

    private static String describe(Routine routine, Routine.Condition condition) {
        if (condition instanceof Routine.Pair pair) {
            return "(" + describe(routine, pair.left()) + (pair.both() ? " && " : " || ")
                    + describe(routine, pair.right()) + ")";
        }
        return condition instanceof Routine.Not not
                ? "!" + describe(routine, not.inner())
                : describe(routine, ((Routine.Ask) condition).test());
    }

    private static String describe(Routine routine, Routine.Statement statement) {
        String name = statement.action() == null ? "call @" + statement.target() : statement.action();
        return statement.operands().stream()
                .map(operand -> operand instanceof Routine.Slot s
                        ? (s.slot() > 0 ? "v" + s.slot() : "p" + (s.slot() + routine.parameters() + 1))
                        : Integer.toString(((Routine.Literal) operand).value()))
                .collect(Collectors.joining(", ", name + "(", ")"));
    }

    @Test
    void thePublishedFragmentsAgree() {
        Mission trip = Samples.read(Corpus.path("i76/composed/trip3.msn"));
        Script script = trip.script();
        assertThat(Action.stockTable())
                .isEqualTo(Samples.text(Corpus.path("i76/found/stock-actions.txt"))
                        .lines()
                        .toList());
        for (String name : List.of("a01", "t01-start", "t03")) {
            Mapping fragment = fragment(name + ".fragment.json").asMapping();
            for (Mapping.Entry entry : at(fragment, "machines").asMapping().entries()) {
                assertThat(script.machines().get(Integer.parseInt(entry.name())))
                        .isEqualTo(machine(entry.value()));
            }
            for (TextNode row : fragment.get("code").map(TextNode::asList).orElse(List.of())) {
                List<TextNode> v = row.asList();
                int operand = v.get(1).asInt() == 13
                        ? script.actions().indexOf(v.get(2).asString())
                        : v.get(2).asInt();
                assertThat(script.code().get(v.get(0).asInt()))
                        .isEqualTo(new Instruction(v.get(1).asInt(), operand));
            }
        }
        assertThat(Samples.listing(trip))
                .contains("when isDead(user): cbPrior(\"clip117.wav\", 1); failAllObj(5, 1); end\n");
        TextNode loop = at(fragment("t01.fragment.json"), "paths", "9");
        assertPoints(script.paths().get(Table.PATH.ids(script).indexOf("loop")).points(), at(loop, "points"));

        byte[] spliced = trip.toBinary();
        byte[] world = Corpus.bytes(Corpus.path("i76/found/n05.wrld.bin"));
        System.arraycopy(world, 0, spliced, 48, world.length);
        assertWorld(Mission.fromBinary(spliced).world(), at(fragment("n05.wrld.expected.json"), "world"));
        assertThat(Mission.fromText(Mission.fromBinary(spliced).toText()).toBinary())
                .isEqualTo(spliced);
    }

    private static TextNode fragment(String name) {
        return Text.of(Samples.text(Corpus.path("i76/found/" + name))).tree();
    }

    private static <T> List<T> each(TextNode list, Function<TextNode, T> reader) {
        return list.asList().stream().map(reader).toList();
    }

    private static <T> void assertEach(List<T> items, TextNode expected, BiConsumer<T, TextNode> assertion) {
        assertThat(items).hasSameSizeAs(expected.asList());
        for (int i = 0; i < items.size(); i++) {
            assertion.accept(items.get(i), expected.asList().get(i));
        }
    }

    private static int bits(float value) {
        return Float.floatToRawIntBits(value);
    }

    private static List<Integer> words(Vector3... vectors) {
        return Stream.of(vectors)
                .flatMap(v -> Stream.of(bits(v.x()), bits(v.y()), bits(v.z())))
                .toList();
    }

    private static List<Integer> words(TextNode row) {
        return each(
                row,
                v -> ((Scalar) v).quoted()
                        ? Integer.parseUnsignedInt(v.asString().substring(2), 16)
                        : bits(v.asFloat()));
    }
}
