package dev.ganglion.formats.aamp;

import static dev.ganglion.formats.aamp.Samples.FORMAT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ganglion.core.Context;
import dev.ganglion.core.Finding;
import dev.ganglion.core.KeyNames;
import dev.ganglion.core.Reading;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.NamedForm;
import dev.ganglion.core.named.Shape;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.aamp.schema.ElementType;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AampNamedTest {
    private static final NamedForm<Aamp> FORM = FORMAT.named().orElseThrow();
    private static final Context PLAIN = Context.create().withPlain(true);

    private static String named(String example) {
        return FORM.toNamed(Samples.example(example), PLAIN).toYaml();
    }

    private static Aamp build(Mapping tree) {
        return FORM.fromNamed(new Named(tree, List.of()), null, Context.create());
    }

    private static List<Finding> check(Aamp archive) {
        Context context = Context.create();
        FORMAT.checker().orElseThrow().check(archive, context);
        return context.findings();
    }

    /** Whether a tree holds only what its shape allows, with links that lead to nodes. */
    static boolean conforms(TextNode node, Shape shape, Set<String> ids) {
        if (shape instanceof Shape.Recursive recursive) {
            return conforms(node, recursive.shape().get(), ids);
        } else if (shape instanceof Shape.Either either) {
            return either.options().stream().anyMatch(option -> conforms(node, option, ids));
        } else if (shape instanceof Shape.Link) {
            return node.isNull() || (node instanceof Scalar link && ids.contains(link.text()));
        } else if (shape instanceof Shape.Items items) {
            return node instanceof Sequence list
                    && list.items().stream().allMatch(item -> conforms(item, items.item(), ids));
        } else if (shape instanceof Shape.Table table) {
            return node instanceof Mapping
                    && Fields.entries(node).stream().allMatch(entry -> conforms(entry.value(), table.value(), ids));
        } else if (shape instanceof Shape.Struct struct) {
            return node instanceof Mapping
                    && Fields.entries(node).stream()
                            .allMatch(entry -> struct.fields().stream()
                                    .anyMatch(field -> field.name().equals(entry.name())
                                            && conforms(entry.value(), field.shape(), ids)));
        }
        return !(node instanceof Mapping);
    }

    private static void assertSurvives(Aamp archive, Object name) {
        Context context = Context.create();
        Named named = FORM.toNamed(archive, context);
        Set<String> ids = Set.copyOf(
                named.tree().get("nodes").orElse(Mapping.EMPTY).asMapping().keys());
        assertThat(conforms(named.tree(), FORM.shape(), ids)).as("%s", name).isTrue();
        assertThat(Samples.rules(context)).as("%s", name).doesNotContain("oddity");
        assertThat(Aamp.fromText(named.toYaml()).toBinary()).as("%s", name).isEqualTo(archive.toBinary());
    }

    @Test
    void everyCorpusFileComesBackIdentical() {
        for (Path file : Samples.corpus()) {
            Aamp archive = Samples.read(file);
            Mapping tree = FORM.toNamed(archive, PLAIN).tree();
            if (file.toString().matches(".*\\.(baiprog|bas)")) {
                assertThat(tree.get("nodes").orElseThrow().asMapping().keys())
                        .isEqualTo(FORMAT.graph(archive, PLAIN).nodes().stream()
                                .map(Graph.Node::id)
                                .toList());
                assertThat(tree.toString()).as("%s", file).doesNotContain("objects:", "lists:", "extend:");
            }
            if (file.endsWith("Guardian_A.mod.baiprog")) {
                // Its stale keys are derived afresh, and without hints its children are sorted too.
                assertThat(FORMAT.sameMeaning(
                                Aamp.fromText(
                                        FORM.toNamed(archive, Context.create()).toYaml()),
                                archive))
                        .isTrue();
                assertThat(check(build(tree))).isEmpty();
            } else {
                assertSurvives(archive, file);
                assertThat(FORMAT.sameMeaning(build(tree), archive))
                        .as("%s", file)
                        .isTrue();
            }
        }
    }

    @Property(seed = "21", tries = 200)
    void anyArchiveComesBackIdentical(@ForAll long seed) {
        assertSurvives(new Archives(seed).archive(), seed);
    }

    @Test
    void theExamplesComeBackIdenticalAndTheirNamedFilesAgree() {
        Samples.exampleNames().forEach(name -> assertSurvives(Samples.example(name), name));
        for (String name : List.of("Sentry.baiprog", "Sentry_Move.bas", "Sentry.bdrop")) {
            assertThat(Aamp.fromText(Samples.exampleText(name + ".named.yml"))).isEqualTo(Samples.example(name));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Sentry.baiprog", "Sentry_Move.bas", "Sentry_Attack.bas", "Sentry.baslist", "Sentry.bdrop"})
    void version1StillOpens(String name) throws IOException {
        Aamp archive = Aamp.fromText(Samples.resource("named-v1/" + name + ".named.yml"));
        assertThat(archive).isEqualTo(Samples.example(name));
    }

    @Test
    void anAddedAiMovesEveryActionAndIsSortedIn() {
        Aamp edited = Aamp.fromText(
                named("Sentry.baiprog").replace("[Alert, Patrol, Sleep]", "[Sleep, Alert, Patrol, 食事]")
                        + "  食事: {class: Meal, children: [Walk, Eat]}\n  Eat: {class: EatFood, settings: {Time: 2.0}}\n");
        assertThat(check(edited)).isEmpty();
        assertThat(edited.toText())
                .contains("Demo_Salute: 10")
                .containsSubsequence("Alert: 1", "Patrol: 2", "Sleep: 9", "食事: 3");
    }

    @Test
    void unsortedChildrenStayOnlyWhileUntouched() {
        Aamp faulty = Aamp.fromText(Samples.exampleText("Sentry.baiprog.yml").replace("Chase", "Pursue"));
        String text = FORM.toNamed(faulty, Context.create()).toYaml();
        assertThat(Aamp.fromText(text)).isEqualTo(faulty);
        assertThat(check(Aamp.fromText(text.replace("Pursue, Flee]", "Pursue, Flee, Sleep]"))))
                .isEmpty();
    }

    @Test
    void aBadIndexIsShownAndStillFound() {
        Aamp faulty = Aamp.fromText(Samples.exampleText("Sentry_Move.bas.yml").replace("Child1: 4", "Child1: 9"));
        Context context = Context.create();
        String text = FORM.toNamed(faulty, context).toYaml();
        assertThat(text).contains("node: null");
        assertThat(Samples.rules(context)).containsExactly("oddity");
        assertThat(check(Aamp.fromText(text))).singleElement().asString().contains("aamp.index");
    }

    @Test
    void itemsAreNumberedCountedAndSortedAfresh() {
        Aamp drops = Aamp.fromText("""
                format: aamp
                named: 1
                objects:
                  Normal:
                    ColumnNum: !count auto
                    ItemName##(Bread): {ItemProbability: 5}
                    ItemName##(Bread)#2: {ItemProbability: 95}
                lists:
                  ASDefines:
                    objects:
                      ASDefine_#(Wait): {}
                      ASDefine_#(Jump): {}
                """);
        ParameterObject table = drops.root().objects().get(0);
        assertThat(table.get("ColumnNum")).contains(ParameterValue.of(2));
        assertThat(table.get("ItemName02")).contains(new ParameterValue.Str(ParameterType.STRING64, "Bread"));
        assertThat(table.get("ItemProbability02")).contains(ParameterValue.of(95f));
        assertThat(drops.toText()).containsSubsequence("ASDefine_0", "Jump", "ASDefine_1", "Wait");
    }

    @Test
    void theStructureDoesNotDependOnTheDictionary() {
        KeyNames dictionary = Samples.exampleDictionary();
        String text = FORM.toNamed(Samples.example("Sentry.bdrop"), PLAIN.withNames(dictionary))
                .toYaml();
        for (String name : List.of("Header", "RepeatNumMin", "RepeatNumMax")) {
            text = text.replace(name + ":", Integer.toUnsignedString(KeyNames.hash(name)) + ":");
        }
        assertThat(Text.of(text).tree())
                .isEqualTo(Text.of(named("Sentry.bdrop")).tree());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Sentry.baiprog  | Chase, Flee]     | Chase, Flea]      | did you mean 'Flee'
            Sentry.baiprog  | [DrawWeapon]     | [Walk]            | expected a behavior
            Sentry.baiprog  | kind: query      | kind: qeury       | did you mean 'query'
            Sentry.baiprog  | behaviors: [Draw | behaviours: [Draw | did you mean 'behaviors'
            Sentry_Move.bas | class: SpeedBl   | class: SpedBl     | did you mean 'SpeedBlender'
            Sentry_Move.bas | case: Crouch     | kase: Crouch      | did you mean 'case'
            Sentry_Move.bas | , case: Crouch   | ``                | needs a case
            Sentry_Move.bas | case: default    | range: [0, 1]     | use one sort
            Sentry_Move.bas | [0.0, 0.2]       | [0.2]             | a range such as
            Sentry_Move.bas | Morph: 3.0       | TypeIndex: 3      | already given
            Sentry.bdrop    | ItemName##(Gate  | ItemNam##(Gate    | did you mean 'ItemName##'
            Sentry.bdrop    | ColumnNum        | RowNum            | give its number
            Sentry.bdrop    | named: 1         | named: 2          | newer Ganglion
            """)
    void aMistakeGetsItsLine(String example, String from, String to, String message) {
        String text = named(example);
        assertThat(text).contains(from);
        long line = text.substring(0, text.indexOf(from) + 1).lines().count();
        assertThatThrownBy(() -> Aamp.fromText(text.replace(from, to)))
                .hasMessageStartingWith("line " + line + ",")
                .hasMessageContaining(message);
    }

    @Test
    void aFindingGetsItsLineInTheNamedForm() {
        String text = named("Sentry.baiprog").replace("Chase, Flee]", "Chase, Flee, Root]");
        Context context = Context.create();
        FORMAT.checker()
                .orElseThrow()
                .check(Reading.of(FORMAT, Text.of(text), context).model(), context);
        Finding cycle =
                context.findings().stream().filter(Finding::isError).findFirst().orElseThrow();
        assertThat(text.lines().toList().get(cycle.place().line() - 1)).contains("Flee, Root]");
    }

    private static Mapping withNode(Mapping tree, String id, Mapping node) {
        return tree.with("nodes", tree.get("nodes").orElseThrow().asMapping().with(id, node));
    }

    @Test
    void everyTemplateOfASequenceCanBeAddedAndLinked() {
        Aamp archive = Samples.example("Sentry_Move.bas");
        assertThat(FORM.templates(archive, PLAIN)).hasSize(107);
        for (NamedForm.Template template : FORM.templates(archive, PLAIN)) {
            Mapping tree = withNode(FORM.toNamed(archive, PLAIN).tree(), "New", template.node());
            tree = FORM.connect(tree, "PostureSelector", "New");
            if (ElementType.of(ElementType.NAMES.indexOf(template.name())).hasChildren()) {
                tree = FORM.connect(FORM.connect(tree, "New", "Walk"), "New", "Run");
            }
            assertThat(check(build(tree))).as(template.name()).isEmpty();
            assertThat(build(tree).toText()).containsSubsequence("Crouch", "Case1", "default");
        }
    }

    @Test
    void everyTemplateOfAProgramCanBeAddedAndLinked() {
        Aamp archive = Samples.example("Sentry.baiprog");
        Mapping original = FORM.toNamed(archive, PLAIN).tree();
        assertThat(FORM.templates(archive, PLAIN)).hasSize(11);
        for (NamedForm.Template template : FORM.templates(archive, PLAIN)) {
            Mapping tree = withNode(original, "New", template.node());
            tree = template.name().equals("IsOnDuty") ? tree : FORM.connect(tree, "Patrol", "New");
            assertThat(check(build(tree))).as(template.name()).noneMatch(Finding::isError);
        }
        assertThatThrownBy(() -> FORM.connect(original, "Walk", "Flee"))
                .hasMessageContaining("only an AI has children");
        assertThatThrownBy(() -> FORM.connect(original, "Alert", "Flee")).hasMessageContaining("already");
    }
}
