package dev.ganglion.btree;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.ganglion.btree.BehaviorTreeException.Kind;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LoadingTest {
    private static String file(String rules) {
        return "<behaviorTree>" + rules + "</behaviorTree>";
    }

    private static TreeSource source(Function<String, String> rules) {
        return name -> new ByteArrayInputStream(file(rules.apply(name)).getBytes(UTF_8));
    }

    private static BehaviorTreeException failure(Runnable load) {
        return catchThrowableOfType(BehaviorTreeException.class, load::run);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
                    "<condition> is   ready </condition>"                   | "is ready"
                    "<parameter name='k'> a  b </parameter>"                | " a b"
                    "<parameter name='k'>   </parameter>"                   | ""
                    "<condition>p<!-- c -->q</condition>"                   | "p"
                    "<condition><!-- c --> q </condition>"                  | "q"
                    "<condition>p <!-- c -->q</condition>"                  | "p "
                    "<condition><x/> q</condition>"                         | " q"
                    "<condition>a&amp;&#32; &#x41;</condition>"             | "a& A"
                    "<parameter name='k'><![CDATA[ a  b ]]></parameter>"    | " a  b "
                    "<parameter name='k'> <![CDATA[ a  b ]]></parameter>"   | " "
                    """)
    void readsTextAsTheEngineDoes(String element, String value) {
        Rule rule =
                BehaviorTree.parse(file("<success>" + element + "</success>")).root();
        assertThat(
                        rule.conditions().isEmpty()
                                ? rule.parameters().getString("k")
                                : rule.conditions().get(0))
                .isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
                    <action/>                               | MISSING_ATTRIBUTE | 3
                    <success><parameter/></success>         | MISSING_ATTRIBUTE | 12
                    <yield id=''/>                          | INVALID_VALUE     | 3
                    <condition>a</condition>                | UNKNOWN_TAG       | 3
                    <yield><yield/></yield>                 | UNKNOWN_TAG       | 10
                    <yield/><yield/>                        | SECOND_ROOT_RULE  | 11
                    <subtree>a.debt</subtree>               | MISSING_FILE      | 3
                    <yield id=a/>                           | MALFORMED         | 13
                    """)
    void errorsPointAtTheStartOfTheTag(String rules, Kind kind, int column) {
        BehaviorTreeException error = failure(() -> BehaviorTree.parse(file("\r\n<!-- < -->\r\n  " + rules)));
        assertThat(error.kind()).isEqualTo(kind);
        assertThat(error.location()).isEqualTo(new Location("", 3, column));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
    void aMarkedFileLoadsWithAWarningAndIsMendedByAnEdit(String encoding) {
        String xml = "\uFEFF<?xml version='1.0' encoding='" + encoding + "'?>" + file("<action name='走る'/>");
        byte[] bytes = xml.getBytes(Charset.forName(encoding));
        TreeFile file = TreeFile.read("a.debt", bytes);
        assertThat(file.warnings()).extracting(Warning::kind).containsExactly(Warning.Kind.ENGINE_REFUSES);
        assertThat(file.withRules(List.of(RuleSpec.action("走る"))).toBytes()).isEqualTo(bytes);
        assertThat(new String(
                        file.withRules(List.of(file.rules().get(0).id("a"))).toBytes(), UTF_8))
                .isEqualTo("<?xml version='1.0' encoding='UTF-8'?>" + file("<action name='走る' id='a'/>"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<?xml version='1.1'?><behaviorTree><yield/></behaviorTree>",
                "\n<?xml version='1.0'?><behaviorTree><yield/></behaviorTree>",
                "<?xml-model href='a--b'?><behaviorTree><yield/></behaviorTree>",
                "<behaviorTree><yield id='a\r\n\tb'/></behaviorTree>",
                "<behaviorTree><yield id  ='a'/></behaviorTree>",
                "<behaviorTree><yield id='&#233;'/></behaviorTree>",
            })
    void whatTheEngineWouldNotReadIsWarnedOfAndMendedByAnEdit(String xml) {
        TreeFile file = TreeFile.parse(xml);
        assertThat(file.warnings()).singleElement().asString().contains("Drag[en]gine");
        List<RuleSpec> edited = List.of(file.rules().get(0).when("c"));
        assertThat(file.withRules(edited).warnings()).isEmpty();
        assertThat(file.withRules(edited).rules()).isEqualTo(edited);
    }

    @Test
    void theDeclaredEncodingCountsOnlyIfTheBytesAreNotUtf8() {
        String xml = "<?xml version='1.0' encoding='ISO-8859-1'?>" + file("<action name='café'/>");
        assertThat(TreeFile.read("", xml.getBytes(UTF_8)).rules()).containsExactly(RuleSpec.action("café"));
        TreeFile latin = TreeFile.read("", xml.getBytes(ISO_8859_1));
        assertThat(latin.rules()).containsExactly(RuleSpec.action("café"));
        assertThat(latin.warnings()).extracting(Warning::kind).containsExactly(Warning.Kind.ENGINE_DIFFERS);
    }

    @Test
    void aDoctypeIsNeverLoaded(@TempDir Path folder) throws IOException {
        Path dtd = Files.writeString(folder.resolve("a.dtd"), "<!ATTLIST yield id CDATA 'loaded'>");
        String named = "<!DOCTYPE behaviorTree SYSTEM '" + dtd.toUri() + "'>";
        assertThat(BehaviorTree.parse(named + file("<yield/>")).root().id()).isEmpty();
        assertThat(failure(() -> BehaviorTree.parse("<!DOCTYPE a [<!ENTITY e 'x'>]>" + file("&e;"))))
                .hasMessageContaining("DOCTYPE");
    }

    @Test
    void aCycleIsNamed() {
        TreeSource source = source(name -> name.equals("a") ? "<subtree>d/b</subtree>" : "<subtree>../a</subtree>");
        assertThat(failure(() -> BehaviorTree.load(source, "a")))
                .hasMessage("d/b:1:15: a file includes itself: a -> d/b -> a");
    }

    @Test
    void theRootCannotBeLeft(@TempDir Path folder) throws IOException {
        Path root = Files.createDirectory(folder.resolve("root"));
        Path outside = Files.writeString(folder.resolve("outside.debt"), file("<yield/>"));
        Path main = Files.writeString(root.resolve("main.debt"), file("<subtree>../outside.debt</subtree>"));
        assertThat(failure(() -> BehaviorTree.load(main))).hasMessageContaining("climbs above the root");
        assertThat(BehaviorTree.load(TreeSource.folder(folder), "root/main.debt")
                        .files())
                .containsExactly("root/main.debt", "outside.debt");
        assertThatThrownBy(
                        () -> TreeSource.folder(root).open(outside.toString()).close())
                .hasMessageContaining("outside the root");
    }

    @Test
    void subtreesThatDoubleAreRefusedBeforeTheyAreExpanded() {
        TreeSource source = source(name ->
                name.length() > 40 ? "" : "<choice>" + ("<subtree>" + name + "x</subtree>").repeat(2) + "</choice>");
        assertThat(failure(() -> BehaviorTree.load(source, "x"))).hasMessageContaining("1,000,000 rules");
    }

    @Test
    void soAreConditionsThatDouble() {
        TreeSource source = source(name -> name.length() > 12
                ? "<success>" + "<condition/>".repeat(2000) + "</success>"
                : "<choice>" + ("<subtree>" + name + "x</subtree>").repeat(2) + "</choice>");
        assertThat(failure(() -> BehaviorTree.load(source, "x"))).hasMessageContaining("4,000,000 conditions");
    }

    @Test
    void nestingIsLimitedInOneFileAndAcrossFiles() {
        Function<Integer, String> nested = depth -> file("<choice>".repeat(depth) + "</choice>".repeat(depth));
        assertThat(BehaviorTree.parse(nested.apply(256)).rules()).hasSize(256);
        assertThat(failure(() -> BehaviorTree.parse(nested.apply(257))).kind()).isEqualTo(Kind.LIMIT);
        assertThat(failure(() -> BehaviorTree.parse(nested.apply(50_000))).kind())
                .isEqualTo(Kind.LIMIT);
        assertThat(failure(() -> BehaviorTree.load(source(name -> "<subtree>" + name + "x</subtree>"), "x")))
                .hasMessageContaining("256 levels");
    }

    @Test
    void longIdsCannotMultiplyWithoutEnd() {
        RuleSpec[] leaves = IntStream.range(0, 1000)
                .mapToObj(i -> RuleSpec.success().id("." + i))
                .toArray(RuleSpec[]::new);
        assertThat(failure(() -> BehaviorTree.of(RuleSpec.choice(leaves).id("x".repeat(100_000)))))
                .hasMessageContaining("full ids");
    }

    @Test
    void theBuilderRefusesWhatAFileCouldNotSay() {
        assertThatThrownBy(() -> RuleSpec.action("a").loop(true)).hasMessageContaining("takes no loop");
        assertThatThrownBy(() -> RuleSpec.subtree("a").when("c")).hasMessageContaining("takes no conditions");
        assertThatThrownBy(() -> RuleSpec.running().doNotFail(true)).isInstanceOf(IllegalArgumentException.class);
    }
}
