package dev.ganglion.core.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class LongAliasTest {
    private static TextNode withAliases(int count) {
        return Text.of("- &long " + "ab".repeat(50_000) + "\n" + "- *long\n".repeat(count))
                .tree();
    }

    @Test
    void aliasesOfALongTextAreLimitedByItsLength() {
        assertThat(withAliases(10).asList()).hasSize(11);
        assertThatThrownBy(() -> withAliases(1000)).hasMessageContaining("through YAML aliases");
    }
}
