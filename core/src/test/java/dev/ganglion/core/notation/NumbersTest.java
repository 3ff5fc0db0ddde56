package dev.ganglion.core.notation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumbersTest {
    @ParameterizedTest
    @CsvSource({
        "0.1, 0.1, 0.10000000149011612, 0.1",
        "1, 1.0, 1.0, 1",
        "-0.0, -0.0, -0.0, -0",
        "1e-5, 1.0e-05, 9.999999747378752e-06, 1e-05",
        "0.0005, 0.0005, 0.0005000000237487257, 0.0005",
        "1e10, 10000000000.0, 10000000000.0, 10000000000",
        "33554448, 33554450.0, 33554448.0, 33554450",
        "1e20, 1.0e+20, 1.0000000200408773e+20, 1e+20",
        "NaN, .nan, NaN, NaN",
        "-Infinity, -.inf, -Infinity, -Infinity"
    })
    void spellsFloats(float value, String yaml, String python, String brief) {
        assertThat(List.of(Numbers.yaml(value), Numbers.python(value), Numbers.brief(value)))
                .containsExactly(yaml, python, brief);
    }

    @Property(seed = "1", tries = 3000)
    void everyFloatReadsBack(@ForAll int bits) {
        float value = Float.intBitsToFloat(bits * 0x9E3779B1);
        assertThat(Numbers.parseFloat(Numbers.yaml(value))).isEqualTo(Float.valueOf(value));
        assertThat(Numbers.parseFloat(Numbers.python(value))).isEqualTo(Float.valueOf(value));
    }

    @Test
    void refusesWhatDoesNotFit() {
        assertThat(Numbers.parseFloat("1e39")).isNull();
        assertThat(Numbers.parseFloat("1f")).isNull();
        assertThat(Numbers.parseWhole("5.5")).isEmpty();
        assertThat(Numbers.parseWhole("1e999999999")).isEmpty();
        assertThat(Numbers.parseWhole("5.0")).hasValue(5);
        assertThat(Numbers.parseWhole("-0x10")).hasValue(-16);
    }
}
