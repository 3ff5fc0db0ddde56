package dev.ganglion.formats.exb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.graph.Term;
import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.blackboard.Blackboard;
import dev.ganglion.formats.blackboard.BlackboardEntry;
import dev.ganglion.formats.blackboard.BlackboardType;
import dev.ganglion.formats.blackboard.named.BlackboardNames;
import dev.ganglion.formats.exb.infix.Infix;
import dev.ganglion.formats.exb.infix.Scope;
import dev.ganglion.formats.exb.vm.Uses;
import dev.ganglion.testkit.Corpus;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InfixTest {
    private static String canonical(String source) {
        return Infix.decompile(Infix.compile(source, Samples.NODE), Samples.NODE)
                .text();
    }

    @Test
    void canonicalSourceComesBackAsItIs() {
        Samples.SOURCES.forEach(source -> assertThat(canonical(source)).isEqualTo(source));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '$', textBlock = """
            Sum = 1 + A * 2 => Sum = 1.0 + A * 2.0
            Sum = (A + 1) * -(2) => Sum = (A + 1.0) * -2.0
            Sum = A - (A - 1) - (-(-A)) => Sum = A - (A - 1.0) - -(-A)
            Sum = N / 2 => Sum = float(N / 2)
            Sum = N / 2.0 => Sum = float(N) / 2.0
            Sum = if Flag then 1 else 2 => Sum = if Flag then 1.0 else 2.0
            Sum = .5f + 1e-7 + inf => Sum = 0.5 + 1.0e-07 + inf
            Sum = 距離 + input.Speed + blackboard.Speed => Sum = 距離 + Speed + blackboard.Speed
            A = A + output.A => A = A + output.A
            Count = int(A) + 0x10 - -2147483648 => Count = int(A) + 16 - -2147483648
            Count = (N << 1 | 1) & Lives => Count = (N << 1 | 1) & Lives
            Count = ClampMinMax(0, N, 9) => Count = ClampMinMax(0, N, 9)
            Sum = ClampMinMax(0, A, 9) => Sum = ClampMinMax(0.0, A, 9.0)
            Near = Mask >> 4 == 3 => Near = Mask >> 4u == 3u
            Near = !Flag && (N > 1 || True) // why => Near = not Flag and (N > 1 or true)
            Near = not N == 1 => Near = not (N == 1)
            Near = (not Flag) == (N < 2) => Near = (not Flag) == (N < 2)
            Near = `is \\`odd\\`` or `and` => Near = `is \\`odd\\`` or `and`
            Label = 'say "hi"\\t' => Label = "say \\"hi\\"\\u0009"
            Goal = 2 * (1, 2, N) => Goal = (1.0, 2.0, float(N)) * 2.0
            Sum = Length(Pos) + (Pos + Dir).x => Sum = Pos.Length() + (Pos + Dir).x
            Sum = Actor.Speed(N) as float + 1 => Sum = (Actor.Speed(N) as float) + 1.0
            Goal = Pos.Rotated(A) as vector => Goal = Pos.Rotated(A) as vector
            _ = Log(Word) as none => _ = Log(Word) as none
            Sum = GetBBCodeFloat(1) + GetBBCodeFloat(9) + GetBBCodeFloat(N) => Sum = Distance + GetBBCodeFloat(9) + GetBBCodeFloat(N)
            let same: float = 2; Sum = same => Sum = 2.0
            """)
    void spellingsSettle(String written, String expected) {
        assertThat(canonical(written)).isEqualTo(expected);
    }

    @Test
    void theCodeHasTheShapeOfTheGames() {
        Expression compiled =
                Infix.compile("Distance < 4.5 and not IsHurt", Samples.parameter(ExbType.IMM, ExbType.BOOL));
        assertThat(compiled).isEqualTo(Samples.assemble(ExbType.IMM, ExbType.BOOL, """
                        STR int GMem[0], int 1; CFN GetBBCodeFloat( Float, Int ), GMem[0]; LST float GMem[0], float 4.5;
                        STR int GMem[4], int 0; CFN GetBBCodeBool( Bool, Int ), GMem[4]; NOT bool GMem[4];
                        LAN bool GMem[0], bool GMem[4]; STR bool Out[0], bool GMem[0]; END"""));
        assertThat(compiled.memory()).isEqualTo(new MemorySizes(8, 0, 0));
    }

    @Test
    void aFormulaMayRunOverLines() {
        assertThat(
                        canonical(
                                "Near = Flag and\r\n  (N > 1\r\n  or IsHurt)\r\nif Flag\r\n{ Count = 1 }\r\nelse { Count = 2 }\r\n"))
                .isEqualTo("Near = Flag and (N > 1 or IsHurt)\nif Flag {\n  Count = 1\n} else {\n  Count = 2\n}");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '$', textBlock = """
            Near = Distnace < 1 => 8 => unknown name 'Distnace'; did you mean 'Distance'?
            Sum = Poss.Length() => 7 => did you mean 'Pos'?
            Sum = Pos.Lenght() => 11 => did you mean 'Length'?
            Goal = Actor.Pso() => 8 => did you mean 'Actor.Pos'?
            Nera = true => 1 => did you mean 'Near'?
            Sum = Min(A) => 7 => expected Min(float, float), found Min(float)
            Count = A => 9 => expected an int, found a float; int(...) drops the fraction
            Near = Flag + 1 => 13 => '+' cannot take a bool and an int
            Near = 1 < A < 2 => 14 => cannot be chained
            Near = Target == 1 => 8 => is a pointer
            Distance = 1 => 1 => only an output or a variable can be set
            Count += 0.5 => 7 => which an int cannot hold
            Sum = A.x => 9 => only a vector has components
            Sum = (A, 1) => 7 => or the three of a vector, found 2
            Sum = (A => 9 => expected ')'
            Sum = Flag ? 1 : 2 => 12 => if condition then a else b
            Label = "open => 9 => the closing " is missing
            Count = 2147483648 => 9 => too large for an int
            Sum = 1e39 => 7 => fits a 32-bit float
            Sum = in => 7 => nothing feeds this expression
            A + 1 => 1 => say which of the node's 6 outputs
            if Flag { let t = 1 }; Count = t => 32 => unknown name 't'
            let t = 1; let t = 2 => 16 => there is a variable of this name already
            Sum = 1; keep t: int => 10 => every 'keep' comes first
            keep t: flaot => 9 => did you mean 'float'?
            """)
    void mistakesSayWhereAndWhat(String source, int column, String problem) {
        GanglionException error =
                catchThrowableOfType(GanglionException.class, () -> Infix.compile(source, Samples.NODE));
        assertThat(error.problem()).contains(problem);
        assertThat(error.place()).isEqualTo(Place.ofLine(1, column));
    }

    @Test
    void aMistakeInAFileIsAtItsLineThere() {
        Mapping file = Text.of("short: Sum = Nope\nlong: |\n  let t = 1\n  Count = tt\nlisted: |\n  listing\n  NOP\n")
                .tree()
                .asMapping();
        assertThat(file.entries())
                .extracting(entry -> catchThrowableOfType(
                                GanglionException.class, () -> Infix.compile(entry.value(), Samples.NODE, null))
                        .place())
                .containsExactly(Place.ofLine(1, 8), Place.ofLine(4, 11), Place.ofLine(7, 3));
    }

    @Test
    void aParametersExpressionMustGiveItsResult() {
        assertThatThrownBy(() -> Infix.compile("let t = in", Samples.parameter(ExbType.INT, ExbType.INT)))
                .hasMessageContaining("must give an int");
    }

    @Test
    void nestingIsLimited() {
        for (String source : List.of(
                "Sum = " + "(".repeat(30_000),
                "Sum = " + "-".repeat(30_000),
                "Sum = A" + " + A".repeat(30_000),
                "Goal = Pos" + ".Normalized()".repeat(30_000),
                "if Flag {".repeat(30_000),
                "if Flag {} else ".repeat(30_000))) {
            assertThat(catchThrowableOfType(GanglionException.class, () -> Infix.compile(source, Samples.NODE))
                            .kind())
                    .isEqualTo(GanglionException.Kind.LIMIT);
        }
    }

    @Test
    void whatAnInstructionCannotAddressIsRefused() {
        String variables =
                IntStream.range(0, 6000).mapToObj(i -> "let t" + i + " = Pos\n").collect(Collectors.joining());
        assertThatThrownBy(() -> Infix.compile(variables, Samples.NODE))
                .hasMessageContaining("65,535 bytes of variables");
        assertThatThrownBy(() -> Infix.compile("if Flag {" + "Count = 1;".repeat(70_000) + "}", Samples.NODE))
                .hasMessageContaining("65,535 instructions");
    }

    @Test
    void aVeryLongExpressionIsAListingThatAssembles() {
        Expression expression = Infix.compile("Count += Lives\n".repeat(10_000), Samples.NODE);
        String listing = Infix.decompile(expression, Samples.NODE).text();
        assertThat(listing).startsWith("listing\n");
        assertThat(Infix.compile(listing, Samples.NODE)).isEqualTo(expression);
    }

    @Test
    void aListingHasNamesThatFollowTheBlackboard() {
        Expression loop = Samples.assemble(ExbType.IMM, ExbType.IMM, """
                STR int GMem[0], int 1; CFN GetBBCodeFloat( Float, Int ), GMem[0]; ADD float UserOut[0], float UserIn[1].y;
                JZE UserIn[0], 0x0; END""");
        String listing = Infix.decompile(loop, Samples.NODE).text();
        assertThat(listing).isEqualTo("""
                listing
                0x0000    STR int GMem[0x0], int blackboard.Distance
                0x0008    CFN GetBBCodeFloat( Float, Int ), GMem[0x0]
                0x0010    ADD float output.Sum, float input.Dir.y
                0x0018    JZE input.Flag, 0x0
                0x0020    END""");
        assertThat(Uses.blackboard(Infix.compile(listing.replace("Distance", "距離"), Samples.NODE)))
                .containsExactly(new BlackboardNames.Slot(BlackboardType.FLOAT, 3));
    }

    @Test
    void aHintRestoresTheInstructionsUntilTheSourceChanges() {
        Scope scope = Samples.parameter(ExbType.INT, ExbType.INT);
        Expression stored = Samples.assemble(
                ExbType.INT,
                ExbType.INT,
                "STR int GMem[8], int In[0]; INC int GMem[8]; STR int Out[0], int GMem[8]; END");
        Infix.Decompiled source = Infix.decompile(stored, scope);
        assertThat(source.text()).isEqualTo("in + 1");
        assertThat(Infix.compile(Scalar.of("in+1"), scope, source.hint())).isEqualTo(stored);
        assertThat(Infix.compile(Scalar.of("in + 2"), scope, source.hint())).isEqualTo(Infix.compile("in + 2", scope));

        TextNode altered =
                Text.of(JsonWriter.line(source.hint()).replace("INC", "DEC")).tree();
        assertThat(Infix.compile(Scalar.of("in + 1"), scope, altered)).isEqualTo(Infix.compile("in + 1", scope));
    }

    @Test
    void versionOneOfTheHintStillApplies() {
        TextNode sample = Samples.resource("source-hint-v1.json");
        Expression expression = Infix.compile(Scalar.of("in + 1"), Samples.parameter(ExbType.INT, ExbType.INT), sample);
        assertThat(expression.main().get(1).opcode()).isEqualTo(Opcode.INC);
        assertThat(expression.memory().global()).isEqualTo(8);
    }

    @Test
    void theManualsExamplesCompile() {
        Blackboard.Inherit own = Blackboard.Inherit.NONE;
        List<BlackboardEntry> entries =
                new ArrayList<>(Samples.BLACKBOARD.blackboard().entries());
        entries.add(BlackboardEntry.of(BlackboardType.FLOAT, "MaxSpeed", Value.of(1f), own));
        BlackboardNames names = BlackboardNames.of(Blackboard.of(entries));
        List<Scope> scopes = List.of(
                Scope.ofParameter(names, ExbType.FLOAT, ExbType.FLOAT),
                Scope.ofNode(
                        names,
                        Map.of(ExbType.VECTOR3F, List.of("ActorPos", "TargetPos"), ExbType.FLOAT, List.of("Range")),
                        Map.of(ExbType.VECTOR3F, List.of("Goal"), ExbType.BOOL, List.of("IsNear"))),
                Scope.ofParameter(names, ExbType.IMM, ExbType.BOOL),
                Samples.NODE);
        String[] parts = Text.decode(Corpus.bytes(Corpus.project("docs/formats/exb.md")))
                .content()
                .split("```");
        for (int i = 0; i < scopes.size(); i++) {
            assertThat(Infix.compile(parts[2 * i + 1], scopes.get(i)).main()).hasSizeGreaterThan(4);
        }
    }

    @Test
    void anOptionalInputIsKeptOnlyIfItIsReadOrHinted() {
        Scope scope = Samples.parameter(ExbType.FLOAT, ExbType.FLOAT).withOptionalInput();
        assertThat(Infix.compile("in", scope).inputType()).isEqualTo(ExbType.FLOAT);
        assertThat(Infix.compile("Speed", scope).inputType()).isEqualTo(ExbType.IMM);
        Expression unread = Infix.compile("Speed", Samples.parameter(ExbType.FLOAT, ExbType.FLOAT));
        assertThat(Infix.compile(
                        Scalar.of("Speed"),
                        scope,
                        Infix.decompile(unread, scope).hint()))
                .isEqualTo(unread);
    }

    @Test
    void descriptionsAreOneLine() {
        Scope scope = Samples.parameter(ExbType.VECTOR3F, ExbType.BOOL);
        assertThat(Infix.describe(Infix.compile("in.y > 0", scope), scope.withInputText("Eye.Pos")))
                .isEqualTo("Eye.Pos.y > 0.0");
        Expression node =
                Infix.compile("Near = A < 1; let t = N + 1; Count = t * t; if Flag { Sum = 1 }", Samples.NODE);
        assertThat(Infix.describe(node, Samples.NODE))
                .isEqualTo("Near = A < 1.0; let v1 = N + 1; Count = v1 * v1; if Flag { Sum = 1.0 }");
        Expression straight = Infix.compile("Near = A < 1; let t = N + 1; Count = t * t", Samples.NODE);
        assertThat(Infix.describeOutput(straight, Samples.NODE, ExbType.BOOL, 0))
                .contains("A < 1.0");
        assertThat(Infix.describeOutput(straight, Samples.NODE, ExbType.INT, 0)).isEmpty();
    }

    @Test
    void termsAreTheNamesInUse() {
        Expression expression = Infix.compile("Near = Mood == \"calm\" and Abs(Speed#2) > 1", Samples.NODE);
        assertThat(Uses.terms(expression, Samples.BLACKBOARD.blackboard()))
                .containsExactly(
                        new Term(Term.Kind.VARIABLE, "Mood"), new Term(Term.Kind.VARIABLE, "Speed"),
                        new Term(Term.Kind.CLASS, "Abs"), new Term(Term.Kind.VALUE, "calm"));
    }
}
