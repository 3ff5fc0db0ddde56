package dev.ganglion.formats.exb;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Text;
import dev.ganglion.formats.exb.binary.ExbReader;
import dev.ganglion.formats.exb.binary.ExbWriter;
import dev.ganglion.formats.exb.check.ExbChecks;
import dev.ganglion.formats.exb.infix.Infix;
import dev.ganglion.formats.exb.infix.Scope;
import dev.ganglion.formats.exb.text.AsbExbJson;
import dev.ganglion.formats.exb.text.ExbJson;
import dev.ganglion.formats.exb.text.Listing;
import dev.ganglion.formats.exb.vm.Uses;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class ExbProperties {
    private static final int TRIES = 500;

    /** What an expression does, or that it ends in a fault. */
    private static Object outcome(Expression expression, long seed) {
        try {
            return TestHost.behaviour(expression, seed);
        } catch (GanglionException e) {
            return "a fault";
        }
    }

    private static boolean loops(Expression expression) {
        return Stream.of(expression.setup(), expression.main())
                .anyMatch(routine -> IntStream.range(0, routine.size())
                        .anyMatch(i -> routine.get(i).b() instanceof Operand.Target to && to.instruction() <= i));
    }

    /** Source keeps the meaning, is canonical, and with its hint gives the very same expression. */
    private static String assertSourceIsFaithful(Expression expression, Scope scope) {
        Infix.Decompiled source = Infix.decompile(expression, scope);
        String what = source.text() + "\nfrom\n" + String.join("\n", Listing.lines(expression.instructions()));
        Expression compiled = Infix.compile(source.text(), scope);
        for (int seed = 0; seed < 4 && !loops(expression); seed++) {
            assertThat(outcome(compiled, seed)).as(what).isEqualTo(outcome(expression, seed));
        }
        assertThat(Infix.decompile(compiled, scope).text()).as(what).isEqualTo(source.text());
        assertThat(Infix.compile(Scalar.of(source.text()), scope, source.hint()))
                .as(what)
                .isEqualTo(expression);
        assertThat(Infix.describe(expression, scope)).doesNotContain("\n");
        return source.text();
    }

    /** About one program in 3,000 has unused values that keep it a listing. None of these does. */
    @Property(seed = "11", tries = TRIES, shrinking = ShrinkingMode.OFF)
    void whateverIsCompiledIsRaisedAgain(@ForAll long seed) {
        String written = new SourceGenerator(new Random(seed)).program();
        assertThat(assertSourceIsFaithful(Infix.compile(written, Samples.NODE), Samples.NODE))
                .as(written)
                .doesNotStartWith("listing");
    }

    @Property(seed = "12", tries = TRIES, shrinking = ShrinkingMode.OFF)
    void codeThatNoCompilerWroteKeepsItsMeaningAsSource(@ForAll long seed) {
        Random random = new Random(seed);
        Expression sound = Infix.compile(new SourceGenerator(random).program(), Samples.NODE);
        List<Instruction> main = new ArrayList<>(sound.main());
        for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
            int at = random.nextInt(main.size());
            Instruction step = main.get(at);
            Operand elsewhere = new Operand.Location(Area.GLOBAL, 4 * random.nextInt(8));
            main.set(
                    at,
                    switch (step.opcode().isBinary() ? random.nextInt(3) : 0) {
                        case 0 -> main.get(random.nextInt(main.size()));
                        case 1 -> new Instruction(step.opcode(), step.type(), elsewhere, step.b());
                        default -> new Instruction(step.opcode(), step.type(), step.a(), elsewhere);
                    });
        }
        assertSourceIsFaithful(Expression.of(ExbType.IMM, ExbType.IMM, sound.setup(), main), Samples.NODE);
    }

    @Property(seed = "13", tries = TRIES, shrinking = ShrinkingMode.OFF)
    void aDamagedBlockIsRefusedOrGoesThroughEveryView(@ForAll long seed) {
        Random random = new Random(seed);
        byte[] bytes = ExbWriter.write(Samples.block(1 + random.nextInt(3)));
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            bytes[random.nextInt(bytes.length)] = (byte) (random.nextBoolean() ? random.nextInt(12) : random.nextInt());
        }
        Context context = Context.create();
        Exb exb;
        try {
            exb = ExbReader.read(ByteReader.littleEndian(bytes), context);
        } catch (GanglionException e) {
            assertThat(e.place().offset()).isNotNegative();
            return;
        }
        if (context.findings().isEmpty()) {
            assertThat(ExbWriter.write(exb)).isEqualTo(bytes);
            JsonWriter ainb = new JsonWriter(2, 0);
            ExbJson.write(ainb, exb, 1, context);
            assertThat(ExbWriter.write(ExbJson.read(Text.decode(ainb.toBytes()).tree(), 1, context)))
                    .isEqualTo(bytes);
            JsonWriter asb = new JsonWriter(2, 0);
            AsbExbJson.write(asb, exb, 1, context);
            assertThat(ExbWriter.write(
                            AsbExbJson.read(Text.decode(asb.toBytes()).tree(), 1, context)))
                    .isEqualTo(bytes);
        }
        for (int i = 0; i < exb.expressions().size(); i++) {
            Expression expression = exb.expressions().get(i);
            ExbChecks.checkCode(exb, i, Samples.BLACKBOARD.blackboard(), "", context);
            ExbChecks.checkPorts(exb, i, Samples.NODE, "", context);
            Uses.terms(expression, Samples.BLACKBOARD.blackboard());
            boolean ofNode = expression.inputType() == ExbType.IMM && expression.outputType() == ExbType.IMM;
            assertSourceIsFaithful(
                    expression,
                    ofNode ? Samples.NODE : Samples.parameter(expression.inputType(), expression.outputType()));
        }
    }

    @Property(seed = "14", tries = 3 * TRIES, shrinking = ShrinkingMode.OFF)
    void mistypedSourceIsRefusedAtALineOrCompiles(@ForAll long seed) {
        Random random = new Random(seed);
        String sound = Samples.SOURCES.get(random.nextInt(Samples.SOURCES.size()));
        if (random.nextInt(3) == 0) {
            sound = "listing\n"
                    + String.join(
                            "\n",
                            Listing.lines(Infix.compile(sound, Samples.NODE).main()));
        }
        String alphabet = "()[]{}.,;:=+-*/<!&\"'`\\#~_ \n019exu";
        StringBuilder source = new StringBuilder(sound);
        int at = random.nextInt(source.length());
        source.replace(
                at,
                at + random.nextInt(4),
                random.nextBoolean() ? "" : String.valueOf(alphabet.charAt(random.nextInt(alphabet.length()))));
        Expression expression;
        try {
            expression = Infix.compile(source.toString(), Samples.NODE);
        } catch (GanglionException e) {
            assertThat(e.place().line()).as("%s", source).isPositive();
            return;
        }
        assertSourceIsFaithful(expression, Samples.NODE);
    }
}
