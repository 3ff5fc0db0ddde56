package dev.ganglion.formats.exb;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.Context;
import dev.ganglion.core.Finding;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Rule;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.text.Text;
import dev.ganglion.formats.exb.binary.ExbReader;
import dev.ganglion.formats.exb.binary.ExbWriter;
import dev.ganglion.formats.exb.infix.Infix;
import dev.ganglion.formats.exb.text.AsbExbJson;
import dev.ganglion.formats.exb.text.ExbJson;
import dev.ganglion.formats.exb.text.Listing;
import dev.ganglion.formats.exb.text.OldExpressions;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The binary and the JSON dialects. */
class ExbFormsTest {
    private final Context context = Context.create();

    private Exb read(byte[] bytes) {
        return ExbReader.read(ByteReader.littleEndian(bytes), context);
    }

    private static String ainbJson(Exb exb, Context context) {
        JsonWriter json = new JsonWriter(2, 0);
        ExbJson.write(json, exb, 1, context);
        return new String(json.toBytes(), UTF_8);
    }

    private static String asbJson(Exb exb, Context context) {
        JsonWriter json = new JsonWriter(4, 0);
        AsbExbJson.write(json, exb, 1, context);
        return new String(json.toBytes(), UTF_8);
    }

    /** A block with everything that only a hint can carry. */
    private static Exb odd() {
        Expression expression = Expression.of(
                        ExbType.FLOAT,
                        ExbType.FLOAT,
                        Samples.routine("STR str LMem64[0], str ~\"far\"; END"),
                        Samples.routine("""
                                STR float GMem[0], float ~2; ADD float GMem[0], float NaN:ffc00001; STR int GMem[4], int ~1;
                                STR bool GMem[4], bool 2; CFN Abs( Float, Float ), GMem[0]; STR float Out[0], float GMem[0]; END"""))
                .withMemory(new MemorySizes(16, 0, 8));
        Exb.Layout layout = new Exb.Layout(
                new MemorySizes(16, 0, 0),
                new MemorySizes(16, 0, 8),
                List.of("unused", "Abs( Float, Float )", "far"),
                List.of("unused", "Abs( Float, Float )"),
                Bytes.of(HexFormat.of().parseHex("01000000" + "0100c0ff" + "1b000000" + "ffffffff")),
                List.of(8, 4, 0),
                Bytes.of(new byte[1]));
        return new Exb(2, List.of(expression), 5, layout);
    }

    @Test
    void aSmallBlockHasTheseBytes() {
        Exb exb = Exb.of(2, List.of(Infix.compile("Abs(in) * 2", Samples.parameter(ExbType.FLOAT, ExbType.FLOAT))), 1);
        assertThat(HexFormat.of().formatHex(ExbWriter.write(exb))).isEqualTo("""
                45584220 02000000 04000000 01000000 00000000 00000000 2c000000 4c000000 78000000 80000000 84000000
                01000000 ffffffff 00000000 00000000 05000000 04000000 0000 0000 0400 0400
                05000000 0204020600000000 1b04000000000000 0704020300000000 0204050200000000 0100000000000000
                01000000 00000000 00000040 4162732820466c6f61742c20466c6f6174202900""".replaceAll("\\s", ""));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void everyVersionComesBackWithNoHints(int version) {
        Exb exb = Samples.block(version).withInstanceCount(1);
        assertThat(read(ExbWriter.write(exb))).isEqualTo(exb);
        assertThat(ExbJson.read(Text.of(ainbJson(exb, context)).tree(), 1, context))
                .isEqualTo(exb);
        assertThat(AsbExbJson.read(Text.of(asbJson(exb, context)).tree(), 1, context))
                .isEqualTo(exb);
        assertThat(ainbJson(exb, context)).doesNotContain("Ganglion");
        assertThat(context.findings()).isEmpty();
    }

    @Test
    void hintsKeepAnOddBlockAsItWas() {
        byte[] bytes = ExbWriter.write(odd());
        assertThat(read(bytes)).isEqualTo(odd());
        assertThat(ExbWriter.write(
                        ExbJson.read(Text.of(ainbJson(odd(), context)).tree(), 1, context)))
                .isEqualTo(bytes);
        assertThat(ExbWriter.write(
                        AsbExbJson.read(Text.of(asbJson(odd(), context)).tree(), 1, context)))
                .isEqualTo(bytes);
        assertThat(context.findings()).isEmpty();
    }

    @Test
    void versionOneOfTheHintsStillOpens() {
        byte[] bytes = ExbWriter.write(odd());
        assertThat(ExbWriter.write(ExbJson.read(Samples.resource("ainb-hints-v1.json"), 1, context)))
                .isEqualTo(bytes);
        assertThat(ExbWriter.write(AsbExbJson.read(Samples.resource("asb-hints-v1.json"), 1, context)))
                .isEqualTo(bytes);
    }

    @Test
    void staleHintsLeaveAnEditAsItWasMade() {
        String edited = ainbJson(odd(), context)
                .replace("float NaN\"", "float 7.5\"")
                .replace("int GMem[0x4], int 1", "int GMem[0x20], int 1");
        Exb exb = read(ExbWriter.write(ExbJson.read(Text.of(edited).tree(), 2, context)));
        assertThat(Listing.lines(exb.expressions().get(0).main()).get(1)).endsWith("float 7.5");
        assertThat(exb.memory()).isEqualTo(new MemorySizes(0x24, 0, 8));
        assertThat(exb.instanceCount()).isEqualTo(2);
    }

    @Test
    void hintsOfAnotherVersionArePassedOver() {
        Exb plain =
                ExbJson.read(Text.of(ainbJson(odd(), context.withPlain(true))).tree(), 1, context);
        assertThat(ExbJson.read(
                        Text.of(ainbJson(odd(), context).replace("\"v\": 1", "\"v\": 2"))
                                .tree(),
                        1,
                        context))
                .isEqualTo(plain);
        assertThat(plain.layout()).isEqualTo(Exb.Layout.USUAL);
    }

    @Test
    void plainAsbJsonSaysThatItLosesASetupRoutine() {
        AsbExbJson.read(Text.of(asbJson(odd(), context.withPlain(true))).tree(), 1, context);
        assertThat(context.findings()).extracting(Finding::rule).containsExactly(Rule.LOST_CONTENT, Rule.LOST_CONTENT);
    }

    @Test
    void ofTwoValuesInTheOldFormTheFirstWinsWithAWarning() {
        Expression expression = OldExpressions.read(Text.of("""
                {"Instructions": [
                  {"Type": "Store", "Data Type": "s32", "LHS Source": "Output", "RHS Source": "Imm",
                   "LHS Index/Value": 0, "RHS Index/Value": 1, "RHS Value": 70000},
                  {"Type": "Store", "Data Type": "f32", "LHS Source": "StaticMem", "RHS Source": "Input",
                   "LHS Index/Value": 0, "RHS Index/Value": 4},
                  {"Type": "Terminator"}]}""").tree(), 0, context);
        assertThat(expression)
                .isEqualTo(Samples.assemble(
                        ExbType.VECTOR3F,
                        ExbType.INT,
                        "STR int Out[0], int 70000; STR float GMem[0], float In[4]; END"));
        assertThat(context.findings()).extracting(Finding::rule).containsExactly(OldExpressions.TWO_VALUES);
    }

    @Test
    void aStringFarIntoThePoolGoesThroughTheConstantTable() {
        Expression expression = Infix.compile("Label = \"" + "x".repeat(70_000) + "\"; Label = \"far\"", Samples.NODE);
        assertThat(read(ExbWriter.write(Exb.of(2, List.of(expression), 1)))
                        .expressions()
                        .get(0)
                        .main()
                        .get(1)
                        .b())
                .isEqualTo(new Operand.Literal(Value.of("far"), true));
    }

    @Test
    void everyCutIsALocatedError() {
        byte[] bytes = ExbWriter.write(Samples.block(2));
        for (int length = 0; length < bytes.length; length++) {
            byte[] cut = Arrays.copyOf(bytes, length);
            assertThat(catchThrowableOfType(GanglionException.class, () -> read(cut))
                            .place()
                            .offset())
                    .isBetween(0L, (long) length);
        }
    }

    @Test
    void whatIsSharedBeyondMeasureIsRefused() {
        Instruction text = Samples.routine("STR str GMem[0], str \"" + "x".repeat(50_000) + "\"")
                .get(0);
        byte[] strings = ExbWriter.write(Exb.of(
                2, List.of(Expression.of(ExbType.IMM, ExbType.IMM, List.of(), Collections.nCopies(1000, text))), 1));
        assertThatThrownBy(() -> read(strings)).hasMessageContaining("repeat their strings");

        Expression end = Samples.assemble(ExbType.IMM, ExbType.IMM, "END");
        ByteBuffer shared = ByteBuffer.wrap(ExbWriter.write(Exb.of(2, Collections.nCopies(2000, end), 1)))
                .order(ByteOrder.LITTLE_ENDIAN);
        IntStream.range(0, 2000).forEach(i -> shared.putInt(0x38 + 0x1C * i, 0).putInt(0x3C + 0x1C * i, 2000));
        assertThatThrownBy(() -> read(shared.array())).hasMessageContaining("1,000,000 shared instructions");
    }

    @Test
    void uintNeedsVersionThree() {
        Exb exb = Exb.of(2, List.of(Samples.assemble(ExbType.IMM, ExbType.IMM, "INC uint GMem[0]; END")), 1);
        assertThatThrownBy(() -> ExbWriter.write(exb)).hasMessageContaining("version 3");
        assertThatThrownBy(() -> ExbJson.read(Text.of(ainbJson(exb, context)).tree(), 1, context))
                .hasMessageContaining("line 9");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '$', textBlock = """
            SRT int GMem[0], int 1 => did you mean 'STR'?
            STR flaot GMem[0], float 1 => did you mean 'float'?
            STR int GMem[0], float 1 => expected the type int for the second operand
            STR int Gmem[0], int 1 => did you mean 'GMem'?
            STR int GMem[70000], int 1 => from 0 to 65535
            STR int GMem[0], int 1.5 => expected an int
            STR int GMem[0] => two operands
            JMP 0x4 => a multiple of 8
            CFN Abs( Float, Float ) => expected a call such as
            """)
    void mistakesInAListingAreExplained(String line, String problem) {
        assertThatThrownBy(() -> Samples.routine(line))
                .isInstanceOf(GanglionException.class)
                .hasMessageContaining(problem);
    }
}
