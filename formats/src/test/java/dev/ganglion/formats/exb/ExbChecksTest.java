package dev.ganglion.formats.exb;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.core.Context;
import dev.ganglion.core.Finding;
import dev.ganglion.core.text.Text;
import dev.ganglion.formats.exb.check.ExbChecks;
import dev.ganglion.formats.exb.text.ExbJson;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExbChecksTest {
    private static List<Finding> check(Exb exb, Context context) {
        for (int i = 0; i < exb.expressions().size(); i++) {
            ExbChecks.checkCode(exb, i, Samples.BLACKBOARD.blackboard(), "Node_1234", context);
            ExbChecks.checkPorts(exb, i, Samples.NODE, "Node_1234", context);
        }
        return context.findings();
    }

    private static Stream<String> rules(Expression expression) {
        return check(Exb.of(2, List.of(expression), 1), Context.create()).stream()
                .map(finding -> finding.rule().id());
    }

    @Test
    void compiledCodeHasNoFindings() {
        assertThat(check(Samples.block(2), Context.create())).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            JMP 0x10; END => exb.jump-target
            JZE GMem[0], 0x0; END => exb.backward-jump
            NOT bool GMem[0] => exb.no-end
            STR int UserIn[0], int 1; END => exb.destination
            MOD float GMem[0], float 2; END => exb.operand-type
            STR float GMem[0], float In[0]; END => exb.operand-range
            STR float GMem[0], float UserIn[0x8C00]; END => exb.operand-range
            STR int GMem[0], int 1; CFN GetBBCodeInt( Int, Int ), GMem[0]; END => exb.blackboard-index
            STR float UserOut[1].x, float 1; END => exb.parameter-index
            CFN Abs(Float, Float), GMem[0]; END => exb.signature
            CFN abs( Float, Float ), GMem[0]; END => exb.signature
            """)
    void eachFaultIsNamed(String listing, String rule) {
        assertThat(rules(Samples.assemble(ExbType.IMM, ExbType.IMM, listing))).containsExactly(rule);
    }

    @Test
    void tooLittleMemoryAndNoResultAreNamed() {
        assertThat(rules(Samples.assemble(ExbType.IMM, ExbType.INT, "INC int LMem32[0]; END")
                        .withMemory(MemorySizes.ZERO)))
                .containsExactly("exb.memory-size", "exb.no-result");
    }

    @Test
    void aFindingInTextHasItsLine() {
        Context context = Context.create();
        Exb exb = ExbJson.read(Text.of("""
                {"Version": 2, "Expressions": [{"Input Type": "IMM", "Output Type": "IMM", "Main": [
                  "NOT bool GMem[0x0]",
                  "JMP 0x40",
                  "END"]}]}""").tree(), 1, context);
        assertThat(check(exb, context))
                .singleElement()
                .hasToString(
                        "line 3, column 3: Node_1234: error: expression 0, at 0x0008, jumps to 0x0040, but its last instruction is at 0x0010 [exb.jump-target]");
    }
}
