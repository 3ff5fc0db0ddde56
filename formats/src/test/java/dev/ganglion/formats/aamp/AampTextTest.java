package dev.ganglion.formats.aamp;

import static dev.ganglion.formats.aamp.Samples.FORMAT;
import static dev.ganglion.formats.aamp.Samples.holding;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.KeyNames;
import dev.ganglion.core.Reading;
import dev.ganglion.core.Vector3;
import dev.ganglion.core.text.Text;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AampTextTest {
    static final String XML = """
            <param_root extra="65539" pointer="76" children="1">
                <Common address="76" children="3">
                    <Value0 address="1" type="int">4294967295</Value0>
                    <Value1 address="1" type="vector3">1, 2, 3.5</Value1>
                    <Value2 address="1" type="9">4</Value2>
                </Common>
            </param_root>
            <root_node hash="5" extra="3"/>
            """;

    private static String document(String parameters) {
        return "!io\nversion: 0\ntype: xml\nparam_root: !list\n  objects:\n    Common: !obj\n      "
                + parameters.replace("\n", "\n      ") + "\n  lists: {}\n";
    }

    private static ParameterObject parse(String parameters) {
        return Aamp.fromText(document(parameters)).root().objects().get(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            !!float 1e-05         | f32       | 1.0e-05
            !!float '1e-05'       | f32       | 1.0e-05
            !!float 3             | f32       | 3.0
            1e+10                 | f32       | 10000000000.0
            inf.0                 | f32       | .inf
            -inf.0                | f32       | -.inf
            nan.0                 | f32       | .nan
            -0.0                  | f32       | -0.0
            4.30000019            | f32       | 4.3
            010                   | int       | 8
            -0x10                 | int       | -16
            !u 0xFFFFFFFF         | u32       | !u 4294967295
            "true"                | stringRef | 'true'
            "null"                | stringRef | 'null'
            !!str 5               | stringRef | '5'
            yes                   | stringRef | 'yes'
            ~                     | stringRef | '~'
            1e5                   | stringRef | '1e5'
            1.2.3                 | stringRef | '1.2.3'
            ``                    | stringRef | ''
            !str32 true           | string32  | !str32 'true'
            !str64 123            | string64  | !str64 '123'
            !vec3 [1, 2, 3]       | vec3      | !vec3 [1.0, 2.0, 3.0]
            !vec2 [!!float 1e-05, inf.0] | vec2 | !vec2 [1.0e-05, .inf]
            !buffer_int [0xFFFFFFFF, 2] | buffer_int | !buffer_int [-1, 2]
            !buffer_f32 []        | buffer_f32 | !buffer_f32 []
            !!binary AQI=         | buffer_binary | !buffer_binary [1, 2]
            """)
    void valuesGetTheirTypeFromTagAndSpelling(String written, String type, String rewritten) {
        ParameterValue value = parse("Value0: " + written).get("Value0").orElseThrow();
        assertThat(value.type()).hasToString(type);
        assertThat(Aamp.fromBinary(holding(value).toBinary()).toText()).isEqualTo(document("Value0: " + rewritten));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            A: 4294967295           | 7, column 10 | from -2147483648 to 2147483647
            A: !u -1                | 7, column 10 | from 0 to 4294967295
            A: 09                   | 7, column 10 | octal
            A: 1.0e+60              | 7, column 10 | fits a 32-bit float
            A: !vec3 [1, 2]         | 7, column 10 | needs 3 numbers, found 2
            A: !vec3 [1, x, 2]      | 7, column 20 | found 'x'
            A: !curve [1]           | 7, column 10 | 32, 64, 96 or 128
            A: !buffer_binary [256] | 7, column 26 | from 0 to 255
            A: [1, 2]               | 7, column 10 | needs a tag
            A: !colour [1]          | 7, column 10 | did you mean '!color'
            A: !obj {}              | 7, column 10 | indentation
            A: "a\\0"               | 7, column 10 | NUL
            99999999999: 1          | 7, column 7  | a hash
            A: !str32 0123456789012345678901234567890123456789 | 7, column 10 | at most 31 bytes
            """)
    void mistakesGetTheirLineAndColumn(String parameter, String place, String message) {
        assertThatThrownBy(() -> parse(parameter))
                .isInstanceOf(GanglionException.class)
                .hasMessageStartingWith("line " + place + ":")
                .hasMessageContaining(message);
    }

    @Test
    void aQuotedNumberIsAName() {
        assertThat(parse("123: 1\n'123': 2\n0x10: 3").parameters().stream().map(Parameter::key))
                .containsExactly(123, KeyNames.hash("123"), 16);
    }

    @Test
    void aRepeatedKeyIsAnErrorHoweverItIsSpelt() {
        assertThatThrownBy(() -> parse("A: 1\nA: 2"))
                .hasMessageContaining("line 8")
                .hasMessageContaining("line 7");
        assertThatThrownBy(() -> parse("A: 1\n" + Integer.toUnsignedString(KeyNames.hash("A")) + ": 2"))
                .hasMessageContaining("as 'A'");
    }

    @Test
    void aMemberThatLostItsIndentationIsNotDropped() {
        assertThatThrownBy(() -> Aamp.fromText(document("A: 1") + "  Extra: !obj {B: 2}\n"))
                .hasMessageContaining("unknown key 'Extra'");
    }

    @Test
    void textIsReadAsEditorsSaveIt() {
        String text = Samples.exampleText("Sentry.bxml.yml");
        byte[] saved = ("\uFEFF# mine\n" + text).replace("\n", "\r\n").getBytes(UTF_16LE);
        assertThat(FORMAT.recognises(Text.decode(saved))).isTrue();
        assertThat(Reading.of(FORMAT, saved, Context.create()).model()).isEqualTo(Samples.example("Sentry.bxml"));
    }

    @Test
    void namesComeFromStringsAndNumbering() {
        ParameterValue one = ParameterValue.of(1);
        ParameterObject boxes = ParameterObject.of(
                "Boxes",
                Parameter.of("Box_00", ParameterValue.of("Boxes")),
                Parameter.of("Boxe002", one),
                Parameter.of("Child2", one),
                Parameter.of("Box_9", one));
        assertThat(Aamp.of(List.of(boxes), List.of()).toText(hash -> "Wrong"))
                .contains("Boxes: !obj", "Box_00: ", "Boxe002: ", "Child2: ")
                .doesNotContain("Box_9", "Wrong");
    }

    @Test
    void manyUnnamedKeysAreReportedOnce() {
        Context bare = Context.create();
        FORMAT.toText(Samples.example("Sentry.baiprog"), bare);
        assertThat(Samples.rules(bare)).containsExactly("aamp.unnamed-keys");
        assertThat(bare.findings().get(0).message()).contains("ganglion names import", "--names");
        Context named = Context.create().withNames(Samples.exampleDictionary());
        FORMAT.toText(Samples.example("Sentry.baiprog"), named);
        assertThat(named.findings()).isEmpty();
    }

    @Test
    void plainTextHasNoHints() {
        Aamp archive = holding(ParameterValue.of(Float.intBitsToFloat(0x7FC00123)));
        assertThat(archive.toText()).contains("# ganglion: v1 nans 7fc00123");
        assertThat(new String(FORMAT.toText(archive, Context.create().withPlain(true)), UTF_8))
                .isEqualTo(document("Value0: .nan"));
    }

    @Test
    void xmlIsImported() {
        Aamp expected = holding(ParameterValue.of(-1), ParameterValue.of(new Vector3(1, 2, 3.5f)));
        assertThat(Aamp.fromText(XML).root())
                .isEqualTo(expected.root().with(new ParameterList(5, List.of(), List.of())));
        assertThatThrownBy(() -> Aamp.fromText(XML.replace("65539", "65536"))).hasMessageContaining("'extra'");
        assertThatThrownBy(() -> Aamp.fromText(XML.replace("</Common>", ""))).hasMessageContaining("line 7");
        assertThatThrownBy(() -> Aamp.fromText("<!DOCTYPE a [<!ENTITY b 'c'>]>" + XML))
                .isInstanceOf(GanglionException.class);
    }
}
