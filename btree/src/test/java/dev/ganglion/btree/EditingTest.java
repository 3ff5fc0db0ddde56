package dev.ganglion.btree;

import static dev.ganglion.btree.RuleSpec.action;
import static dev.ganglion.btree.RuleSpec.sequence;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ganglion.testkit.Corpus;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EditingTest {
    private static final String XML = """
            <?xml version="1.0"?>
            <!-- top -->
            <behaviorTree xmlns:xsi="x">
              <choice id="root" > <!-- pick one -->
                <!-- section -->

                <!-- about a -->
                <action name="a" colour='red' doNotFail="false"/> <!-- after a -->
                <subTree>part.debt</subTree>
                <action name="b">
                  <condition>ready</condition>
                  <!-- how fast -->
                  <parameter name="speed">4<!-- m/s --></parameter>
                </action>
                <!-- end -->
              </choice>
            </behaviorTree>
            """;
    private static final TreeFile FILE = TreeFile.parse(XML);
    private static final RuleSpec ROOT = FILE.rules().get(0);
    private static final RuleSpec A = ROOT.children().get(0);
    private static final RuleSpec PART = ROOT.children().get(1);
    private static final RuleSpec B = ROOT.children().get(2);
    private static final String TEXT_OF_A = XML.substring(XML.indexOf("    <!-- about a"), XML.indexOf("    <subTree"));
    private static final List<String> WORDS = List.of("a", "b c", "", " x", "y ", "1\r\n\t2", "<&'\">", "]]>", "é😀");

    private static String withChildren(RuleSpec... children) {
        return FILE.withRules(List.of(ROOT.children(List.of(children)))).toString();
    }

    @Test
    void aChangeTouchesOnlyItsOwnCharacters() {
        assertThat(withChildren(A.doNotFail(true), PART, B)).isEqualTo(XML.replace("\"false\"", "\"true\""));
        assertThat(withChildren(A, PART, B.with("speed", 5))).isEqualTo(XML.replace(">4<", ">5<"));
        assertThat(withChildren(A, PART, B.when("set"))).isEqualTo(XML.replace("ready", "set"));
        assertThat(withChildren(A, PART.name("other.debt").id("p"), B))
                .isEqualTo(XML.replace("<subTree>part", "<subTree id=\"p\">other"));
        RuleSpec other = sequence(A, PART, B).id("root").replacing(ROOT);
        assertThat(FILE.withRules(List.of(other))).hasToString(XML.replace("choice", "sequence"));
    }

    @Test
    void aRuleTakesItsOwnCommentsAlong() {
        assertThat(withChildren(PART, B)).isEqualTo(XML.replace("\n" + TEXT_OF_A, ""));
        assertThat(withChildren(sequence(A), PART, B))
                .contains("<!-- section -->\n    <sequence>\n\n" + TEXT_OF_A.indent(2) + "    </sequence>\n");
        assertThat(withChildren(PART, B, A)).contains(TEXT_OF_A + "    <!-- end -->");
    }

    @Test
    void newElementsFollowTheFilesStyle() {
        String crlf = XML.replace("\n", "\r\n");
        RuleSpec root = TreeFile.parse(crlf).rules().get(0);
        List<RuleSpec> children = new ArrayList<>(root.children());
        children.add(1, action("new").with("k", "v").unless("c"));
        String added = """
                <action name="new">
                  <parameter name="k">v</parameter>
                  <conditionMode>allFalse</conditionMode>
                  <condition>c</condition>
                </action>
                """;
        assertThat(TreeFile.parse(crlf).withRules(List.of(root.children(children))))
                .hasToString(XML.replace(TEXT_OF_A, TEXT_OF_A + added.indent(4)).replace("\n", "\r\n"));
    }

    @Test
    void aNewFileIsWrittenAsTheEnginesEditorWould() {
        assertThat(TreeFile.of(List.of(sequence(action("a").with("k", " v"), RuleSpec.subtree("b.debt"))
                        .loop(true))))
                .hasToString("""
                        <?xml version='1.0' encoding='UTF-8'?>
                        <behaviorTree>
                        \t<sequence loop='true'>
                        \t\t<action name='a'>
                        \t\t\t<parameter name='k'><![CDATA[ v]]></parameter>
                        \t\t</action>
                        \t\t<subtree>b.debt</subtree>
                        \t</sequence>
                        </behaviorTree>
                        """);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\u0001", " ]]>", "\uD800"})
    void aValueThatCannotBeWrittenIsAnError(String value) {
        assertThatThrownBy(() -> TreeFile.of(List.of(action("a").with("k", value))))
                .isInstanceOf(BehaviorTreeException.class);
    }

    @Test
    void writingWhatWasReadGivesTheSameText() {
        List<Path> files = Corpus.below(Corpus.project("btree/src/test/resources"), ".debtree");
        for (Path path : files) {
            if (!path.getFileName().toString().contains("error")) {
                assertRewrites(Corpus.bytes(path));
            }
        }
        assertRewrites(XML.getBytes(UTF_8));
        assertRewrites("<behaviorTree />".getBytes(UTF_8));
    }

    @Test
    void soDoesWritingThePublishedTree() {
        assertRewrites(Corpus.bytes(Corpus.files("debtree/deexamples", ".debt").get(0)));
    }

    private static void assertRewrites(byte[] bytes) {
        Element root = XmlParser.parse(Document.decode("", bytes));
        assertThat(RuleWriter.write(root, RuleReader.read(root))).isEqualTo(new String(bytes, UTF_8));
    }

    @Property(tries = 150, seed = "4")
    void anyEditReadsBackAsItWasMeant(@ForAll long seed) {
        Random random = new Random(seed);
        TreeFile file = random.nextBoolean() ? FILE : TreeFile.parse(XML.replaceAll(">\\s+<", "><"));
        for (int round = 0; round < 4; round++) {
            List<RuleSpec> edited = edit(file.rules(), random, 0);
            file = file.withRules(edited);
            assertThat(file.rules()).as(file.toString()).isEqualTo(edited);
            assertThat(file.toString()).contains("<!-- top -->");
        }
    }

    private static List<RuleSpec> edit(List<RuleSpec> rules, Random random, int depth) {
        List<RuleSpec> edited = new ArrayList<>();
        rules.forEach(rule -> edited.add(edit(rule, random, depth)));
        int at = random.nextInt(edited.size() + 1);
        switch (random.nextInt(depth > 3 ? 2 : 7)) {
            case 0 -> Collections.shuffle(edited, random);
            case 1 -> edited.removeIf(rule -> random.nextInt(4) == 0);
            case 2 -> edited.add(at, edit(RuleSpec.of(Rule.Kind.values()[random.nextInt(8)]), random, depth));
            case 3 -> edited.add(at, random.nextBoolean() ? A : B);
            case 4 -> edited.add(at, sequence().children(rules));
            default -> {}
        }
        return edited;
    }

    private static RuleSpec edit(RuleSpec rule, Random random, int depth) {
        Supplier<String> word = () -> WORDS.get(random.nextInt(WORDS.size()));
        boolean subtree = rule.kind() == Rule.Kind.SUBTREE;
        RuleSpec edited = switch (random.nextInt(9)) {
            case 0 -> rule.id(word.get());
            case 1 -> rule.kind() == Rule.Kind.ACTION || subtree ? rule.name(word.get()) : rule;
            case 2 -> rule.doNotFail(rule.kind().takesDoNotFail() && !rule.doNotFail());
            case 3 -> subtree ? rule : rule.with(word.get(), word.get());
            case 4 -> rule.parameters(Map.of());
            case 5 ->
                subtree
                        ? rule
                        : rule.when(
                                ConditionMode.values()[random.nextInt(4)],
                                Stream.generate(word).limit(random.nextInt(4)).toList());
            case 6 -> RuleSpec.of(Rule.Kind.values()[random.nextInt(8)]).replacing(rule);
            default -> rule;
        };
        return edited.kind().isComposite() ? edited.children(edit(edited.children(), random, depth + 1)) : edited;
    }
}
