package dev.ganglion.core.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ganglion.core.Place;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.notation.YamlWriter;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextTest {
    private static TextNode randomTree(Random random, int depth) {
        List<String> pieces = List.of(
                "a",
                "yes",
                "1",
                ".5",
                "-",
                ": ",
                " #",
                "\n",
                " ",
                "'",
                "\"",
                "[",
                "}",
                ",",
                "敵",
                "\uD83D\uDE00",
                "\t",
                "~",
                "null",
                "\\");
        Supplier<String> text = () -> random.ints(random.nextInt(4), 0, pieces.size())
                .mapToObj(pieces::get)
                .collect(Collectors.joining());
        return switch (random.nextInt(depth > 4 ? 3 : 5)) {
            case 0, 1 -> Scalar.of(text.get());
            case 2 -> Scalar.of(random.nextInt(2000) / 8f);
            case 3 ->
                Sequence.of(Stream.generate(() -> randomTree(random, depth + 1))
                        .limit(random.nextInt(5))
                        .toList());
            default ->
                Mapping.of(Stream.generate(() -> new Mapping.Entry(text.get(), randomTree(random, depth + 1)))
                        .limit(random.nextInt(5))
                        .toList());
        };
    }

    @Property(seed = "11", tries = 500)
    void treesComeBackThroughYamlAndJson(@ForAll long seed) {
        Mapping tree =
                Mapping.builder().put("root", randomTree(new Random(seed), 0)).build();
        assertThat(Text.of(YamlWriter.document(tree, List.of("a hint"))).tree()).isEqualTo(tree);
        assertThat(Text.of(JsonWriter.line(tree)).tree()).isEqualTo(tree);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void readsJsonAsWindowsEditorsSaveIt(String charset) {
        Text text = Text.decode(
                "\uFEFF// mine\r\n{\r\n \"敵\": 5, /* x */\r\n \"b\": [1,],\r\n}".getBytes(Charset.forName(charset)));
        TextNode five = text.tree().asMapping().get("敵").orElseThrow();
        assertThat(text.topKeys()).containsExactly("敵", "b");
        assertThat(five.asFloat()).isEqualTo(5f);
        assertThat(five.place()).isEqualTo(Place.ofLine(3, 7));
    }

    @Test
    void mistakesHaveTheirLines() {
        assertThatThrownBy(() -> Text.decode("a: 1\nb: 敵".getBytes(Charset.forName("Shift_JIS"))))
                .hasMessageContainingAll("line 2", "UTF-8");
        assertThatThrownBy(() -> Text.of("{\n\"a\": 1\n\"b\": 2}").tree()).hasMessageContaining("line 3");
        assertThatThrownBy(() -> Text.of("a: 1\nb: [1\nc: 2").tree()).hasMessageContaining("line 3");
        assertThatThrownBy(() ->
                        Fields.of(Text.of("x: 1\nNmae: a").tree(), "a node").get("Name"))
                .hasMessageContainingAll("line 2", "'Nmae'");
        assertThatThrownBy(
                        () -> Fields.of(Text.of("x: 1\nx: 2").tree(), "a node").get("x"))
                .hasMessageContainingAll("line 2", "repeated");
        assertThatThrownBy(() -> Text.of("[256]").tree().asList().get(0).asInt(0, 255))
                .hasMessageContaining("from 0 to 255");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a: 1\nb:\u00A02\nc: 3\n", "a:\n  b:\u00A02\n", "a: 1\nc: {d:\u00A04}\n"})
    void aNoBreakSpaceAfterAKeyIsNamed(String text) {
        assertThatThrownBy(() -> Text.of(text).tree())
                .hasMessageContaining("line 2")
                .hasMessageContaining("no-break space");
        assertThat(Text.of("a: " + Scalar.of(text)).tree().asMapping().get("a")).contains(Scalar.of(text));
    }
}
