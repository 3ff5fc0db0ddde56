package dev.ganglion.core.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.core.Place;
import org.junit.jupiter.api.Test;

class LiteralBlockTest {
    private static Place placeOfCode(String yaml) {
        return Text.of(yaml).tree().asMapping().get("code").orElseThrow().place();
    }

    @Test
    void standsWhereItsTextDoes() {
        assertThat(placeOfCode("a: 1\ncode: |\n    one\n      two\n")).isEqualTo(Place.ofLine(3, 5));
        assertThat(placeOfCode("code: | # note\r\n\r\n  one\r\n")).isEqualTo(Place.ofLine(2, 3));
    }

    @Test
    void standsAtItsHeaderIfEmpty() {
        assertThat(placeOfCode("code: |\nb: 2\n")).isEqualTo(Place.ofLine(1, 7));
    }
}
