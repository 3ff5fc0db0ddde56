package dev.ganglion.formats.exb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Vector3;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.text.Text;
import dev.ganglion.formats.exb.infix.Infix;
import dev.ganglion.formats.exb.vm.Evaluator;
import dev.ganglion.formats.exb.vm.Machine;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EvaluatorTest {
    private final TestHost host = new TestHost(1);
    private final Machine machine = new Machine();

    private Value evaluate(Expression expression) {
        return machine.use(expression).evaluate(Value.none(), host);
    }

    private Value evaluate(ExbType type, String source) {
        return evaluate(Infix.compile(source, Samples.parameter(ExbType.IMM, type)));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            INT => 7 / 2 * 2 + 7 % 4 - 1 => 8
            INT => 7 / 0 + 7 % 0 => 0
            INT => -7 / 2 * 10 + -7 % 2 => -31
            INT => 2147483647 + 1 => -2147483648
            INT => -2147483648 / -1 => -2147483648
            INT => (1 << 33) + (-16 >> 2) => -2
            INT => 12 & 10 | 5 ^ 4 => 9
            INT => int(-2.9) + ClampMinMax(0, 12, 9) => 7
            UINT => 4000000000u / 2 + (4294967295u >> 31) => 2000000001
            BOOL => 4000000000u > 1 and 2 >= 2 and 1 <= 1 and 1 != 2 => true
            BOOL => nan == nan or nan >= 0 or 0.0 != -0.0 => false
            BOOL => "a" == "a" and (true & false) == false and (1, 2, 3) != (1, 2, 4) => true
            FLOAT => 16777216.0 + 1 - 16777216 => 0.0
            FLOAT => Abs(-2) + Sqrt(9) + Pow(2, 3) + Min(1, 2) + Max(1, 2) + Sin(0) + Cos(0) => 17.0
            FLOAT => ClampMinMax(2.5, 1, 5) + CastToFloat(1) => 3.5
            FLOAT => (3, 12, 4).Length() + (3, 12, 4).LengthXZ() + (1, 1, 1).Distance((1, 1, 3)) => 20.0
            FLOAT => (1, 2, 3).Dot((4, 5, 6)) + GetY((1, 2, 3)) => 34.0
            FLOAT => (2, 0, 0).CalcAngle((0, 3, 0)) => 1.5707964
            VECTOR3F => (1, 0, 0).Cross((0, 1, 0)) + Normalize((0, 0, 0)) + (0, 4, 0).Normalized() => [0, 1, 1]
            VECTOR3F => -SetY(Lerp((0, 0, 2), (4, 4, 4), 0.5), 6) / 2 * 4 - (1, 1, 1) => [-5, -13, -7]
            STRING => if 1 > 2 then "yes" else "no" => "no"
            """)
    void formulasGiveTheirValues(ExbType type, String source, String expected) {
        assertThat(evaluate(type, source))
                .isEqualTo(Value.parse(
                        Text.of("[" + expected + "]").tree().asList().get(0)));
    }

    @Test
    void memoryIsUntypedAndAComparisonWritesOneByte() {
        assertThat(
                        evaluate(
                                Samples.assemble(
                                        ExbType.IMM,
                                        ExbType.INT,
                                        "STR float GMem[62], float 1.0; LST float GMem[62], float 2.0; STR int Out[0], int GMem[62]; END")))
                .isEqualTo(Value.of(0x3F80_0001));
    }

    @Test
    void localMemoryLastsAndBelongsToOneUse() {
        Expression counter =
                Infix.compile("keep n: int; setup { n = 10 }; n += in; n", Samples.parameter(ExbType.INT, ExbType.INT));
        Evaluator first = machine.use(counter);
        first.setUp(Value.of(0), host);
        first.evaluate(Value.of(1), host);
        assertThat(first.evaluate(Value.of(2), host)).isEqualTo(Value.of(13));
        assertThat(host.assumed).isEmpty();
        assertThat(machine.use(counter).evaluate(Value.of(2), host)).isEqualTo(Value.of(2));
        assertThat(host.assumed).containsExactly("exb.unset-memory");
    }

    @Test
    void aNodesOutputsAreSetWholeOrByComponent() {
        evaluate(Infix.compile("Goal = (1, 2, 3); Goal.y += Dir.z * 0 + 5; Near = IsEnter()", Samples.NODE));
        assertThat(host.output(ExbType.VECTOR3F, 0)).contains(Value.of(new Vector3(1, 7, 3)));
        assertThat(host.output(ExbType.BOOL, 0)).contains(Value.of(true));
    }

    @Test
    void theWorldIsAskedAndADefaultIsToldOnce() {
        assertThat(evaluate(ExbType.VECTOR3F, "Actor.Pos()")).isEqualTo(host.value(ExbType.VECTOR3F, "Actor.Pos"));
        assertThat(evaluate(ExbType.FLOAT, "StepRate() + StepRate() + Wind(2, \"x\") as float"))
                .isEqualTo(Value.of(2f));
        assertThat(host.assumed).containsExactly("StepRate", "Wind");
        assertThat(host.asked).last().isEqualTo("Wind" + List.of(Value.of(2), Value.of("x")));
    }

    @Test
    void randomNumbersLeaveOutTheirUpperEnd() {
        assertThat(Stream.generate(() -> evaluate(ExbType.INT, "GetRandRange(-1, 1) * 10 + GetRand(2)")
                                .asInt())
                        .limit(100))
                .containsOnly(-10, -9, 0, 1);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            JMP 0x0 => endless loop
            JMP 0x80; END => runs past the end
            STR int 1, int 2; END => writes to a constant
            MUL vec3f GMem[0], vec3f GMem[0]; END => no meaning for the type vector
            STR vec3f Out[0], vec3f GMem[0]; END => past the end of its output
            STR float GMem[0], float UserIn[0x8C00]; END => no component at the offset 12
            """)
    void faultsEndTheEvaluation(String listing, String problem) {
        assertThatThrownBy(() -> evaluate(Samples.assemble(ExbType.IMM, ExbType.INT, listing)))
                .isInstanceOf(GanglionException.class)
                .hasMessageContaining(problem);
    }
}
