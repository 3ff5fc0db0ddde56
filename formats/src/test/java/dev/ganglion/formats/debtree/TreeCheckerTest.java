package dev.ganglion.formats.debtree;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.ganglion.btree.BehaviorTree;
import dev.ganglion.btree.BehaviorTreeException;
import dev.ganglion.btree.Bindings;
import dev.ganglion.btree.TreeContext;
import dev.ganglion.core.Finding;
import dev.ganglion.testkit.Corpus;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TreeCheckerTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
                    duplicate-id        | <yield id='top'/>
                    missing-subtree     | <subtree>gone.debt</subtree>
                    subtree-not-found   | <subtree>/content/gone.debt</subtree>
                    missing-parameter   | <action name='flags.set'/>
                    missing-parameter   | <success><condition>parameterTable.check</condition></success>
                    unknown-name        | <action id='a' name='timer.strat'/>
                    unknown-name        | <success><condition>flags.check</condition></success>
                    condition-parameter | <success><condition>flags.state</condition><parameter name='flag'/><parameter name='cleared'/></success>
                    unsaveable          | <running/>
                    runaway             | <sequence loop='true'><success/></sequence>
                    runaway             | <sequence loop='true'><action id='a' name='a' doNotFail='true'><condition>c</condition></action></sequence>
                    unreachable         | <choice><success/><failure/></choice>
                    unreachable         | <sequence><sequence loop='true'><yield id='y'/></sequence><success/></sequence>
                    empty-composite     | <choice/>
                    unused-conditions   | <failure><condition>c</condition></failure>
                    unused-conditions   | <success><conditionMode>anyTrue</conditionMode></success>
                    engine-refuses      | <yield id  ='y'/>
                    engine-differs      | <yield id='&#233;'/>
                    ignored-attribute   | <yield id='y' doNotFail='true'/>
                    ignored-attribute   | <action id='a' name='a' doNotFail='1'/>
                    ignored-content     | <subtree>part.debt<condition>c</condition></subtree>
                    ignored-content     | <action id='a' name='a'>walk</action>
                    repeated            | <success><parameter name='k'/><parameter name='k'/></success>
                    altered-text        | <success><parameter name='k'> v</parameter></success>
                    altered-text        | <success><condition>a<!-- -->b</condition></success>
                    """)
    void aPlantedFaultIsFoundOnItsLine(String rule, String fault) {
        List<Finding> findings = Trees.of("<sequence id='top'>\n" + fault + "\n</sequence>", "part.debt", "<success/>")
                .check();
        assertThat(findings).map(finding -> finding.rule().id()).containsExactly("debtree." + rule);
        assertThat(findings.get(0).place().line()).isEqualTo(3);
    }

    private static List<String> rules(Trees file) {
        return file.check().stream()
                .map(finding -> finding.rule().id().replace("debtree.", ""))
                .toList();
    }

    @Test
    void faultsOfTheWholeFile() {
        assertThat(rules(Trees.of("<yield id='a'/><yield id='b'/>"))).containsExactly("subtree-only");
        assertThat(rules(Trees.of("<yield id='.a'/>"))).containsExactly("relative-id");
        assertThat(rules(Trees.of("<success/>"))).containsExactly("unsaveable");
        assertThat(rules(Trees.of(""))).isEmpty();
    }

    @Test
    void faultsThroughSubtrees() {
        String main = "<sequence id='top'><subtree>a</subtree><subtree>a</subtree></sequence>";
        assertThat(rules(Trees.of(main, "a", "<yield id='y'/>"))).containsExactly("duplicate-id");
        assertThat(rules(Trees.of(main, "a", "<oops/>"))).containsExactly("bad-subtree");
        assertThat(rules(Trees.of(main, "a", "<subtree>b</subtree>"))).containsExactly("missing-subtree");
        assertThat(rules(Trees.of(main, "a", "<failure/>"))).containsExactly("unreachable");
        assertThat(Trees.of(main, "a", "<subtree>main.debt</subtree>").check())
                .singleElement()
                .asString()
                .contains("main.debt:2:20", "a -> main.debt -> a", "include-cycle");
    }

    @Test
    void aLongPathRunsAwayExactlyWhereTheEngineDoes() {
        for (String start : List.of("", "<yield id='y'/>")) {
            for (int leaves = 47; leaves <= 51; leaves++) {
                Trees file = Trees.of("<sequence id='s'>" + start + "<success/>".repeat(leaves) + "</sequence>");
                TreeContext<String> context = BehaviorTree.parse(new String(file.bytes(), UTF_8))
                        .bind(new Bindings<String>())
                        .start("");
                BehaviorTreeException runaway = catchThrowableOfType(BehaviorTreeException.class, () -> {
                    context.step();
                    context.step();
                });
                assertThat(rules(file)).isEqualTo(runaway == null ? List.of() : List.of("runaway"));
            }
        }
    }

    @Test
    void aLoopAroundWhatCanKeepRunningIsFine() {
        assertThat(rules(Trees.of("<sequence id='s' loop='true'><action id='a' name='a'/></sequence>")))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "btree/guard.debt",
                "btree/parts/patrol.debt",
                "debtree/merchant.debt",
                "debtree/merchant.debt.named.yml"
            })
    void theExamplesAreClean(String path) {
        assertThat(Trees.in(Corpus.project("examples"), path).check()).isEmpty();
    }

    @Test
    void thePublishedTreeIsClean() {
        Path file = Corpus.files("debtree/deexamples", ".debt").get(0);
        assertThat(Trees.in(file.getParent(), file.getFileName().toString()).check())
                .isEmpty();
    }
}
