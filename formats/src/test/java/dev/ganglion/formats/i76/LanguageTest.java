package dev.ganglion.formats.i76;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.testkit.Corpus;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguageTest {
    private static String instructions(Mission mission) {
        Script script = mission.script();
        return script.code().stream()
                .map(each -> each.opcode() == Opcode.ACTION
                        ? script.actions().get(each.operand())
                        : each.opcode() + " " + each.operand())
                .collect(Collectors.joining(", "));
    }

    @Test
    void theCompilerEmitsTheOriginalsShapes() {
        assertThat(instructions(Samples.compile("""
                routine r(a, b):
                  local x, y, z = 7
                  state s:
                    when not isDead(a) and isShot(b) or true: goto(a, road, 9); call q(b, z); -> s
                    when false: end
                routine q(m, n): state t: idle: set(n, m)
                """)))
                .isEqualTo(
                        "alloc 2, push 7, jmp 3, argslot -3, isDead, not 0, jz 9, argslot -2, isShot, jz 11, jmp 12,"
                                + " true, jz 24, argslot -3, push 0, argref 4, push 9, argref 5, goto, drop 2, pushslot -2, pushref 3,"
                                + " call 29, jmp 3, false, jz 27, ret 2, null, yield 3, jmp 30, argslot -2, argslot -3, set, yield 30");
    }

    @Test
    void tablesAreDerived() {
        Script script = Samples.compile("""
                var shots = 3
                routine r(who, n, m): state s: when isShot(who): inc(n); inc(m); cb("b.wav"); cb("a.wav"); cb("b.wav"); end
                start r(foe, shots, 5)
                start r(foe, shots, 5)
                """).script();
        assertThat(script.actions()).isEqualTo(Action.stockTable());
        assertThat(script.clips()).containsExactly("b.wav", "a.wav");
        assertThat(script.cells()).containsExactly(3, 1, 5, 5);
        assertThat(script.machines())
                .extracting(Script.Machine::cells)
                .containsExactly(List.of(1, 0, 2), List.of(1, 0, 3));
    }

    @Test
    void namesAreInferredFromUse() {
        assertThat(Samples.listing(Samples.stored(Samples.compile("""
                var found = foe
                routine r(a, b):
                  local line = "x.wav", t
                  state s:
                    when isEqual(b, player): set(line, "y.wav"); call q(a, line); startTimer(t); -> s
                    idle: whoShot(player, b)
                routine q(p, c): state s: when isWithinNav(p, gate, 5): cb(c); end
                start r(path.gate, found)
                """))))
                .containsPattern("var entity_\\w{4} = foe\n")
                .contains(
                        "(gate, entity):",
                        "local clip = \"x.wav\"",
                        "local timer",
                        "when isEqual(entity, player):",
                        "set(clip, \"y.wav\")")
                .contains("isWithinNav(path, entity.gate, 5)", "(path.gate, entity_");
    }

    @Test
    void insertingAStatementMovesEveryAddress() {
        String source = """
                routine first(): state s: when true: killCB(); end
                assembly second: loop: call first; yield loop; jmp third.inner
                assembly third: action stopCB; inner: ret 0
                start second()
                start third.inner()
                """;
        Script before = Samples.compile(source).script();
        Script after = Mission.fromText(Samples.edit(
                        Samples.stored(Samples.compile(source)).toText(), "killCB()", "reveal(1); killCB()"))
                .script();
        int second = before.machines().get(0).start();
        assertThat(after.machines()).extracting(Script.Machine::start).containsExactly(second + 4, second + 8);
        assertThat(after.code().subList(second + 4, second + 7))
                .extracting(Instruction::operand)
                .containsExactly(0, second + 4, second + 8);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            when isDed(a): end                 | isDed  | unknown action 'isDed'; did you mean 'isDead'?
            when isDead(a, a): end             | isDead | isDead takes 1 argument (an entity), found 2
            when isDead(road): end             | road   | expected an entity as argument 1 of isDead, found the path 'road'
            when true: cb(foe); end            | foe    | expected a clip
            when true: reveal("a.wav"); end    | "a.wav | expected a number
            when true: inc(4); end             | 4      | expected a variable to write to
            when isDead(playr): end            | playr  | did you mean 'player'?
            when sit(a): end                   | sit    | expected a test
            when true: -> wating               | wating | unknown state 'wating'; did you mean 'waiting'?
            when true: sit(a) when false: end  | when f | '-> STATE' or 'end'
            when true end                      | end    | expected ':'
            when true && true: end             | &&     | write 'and' and 'or'
            when true: inc(shared); end        | shared | only through a parameter
            when true: call r(7); end          | 7      | put the value in a local
            when true: call r(); end           | r()    | r takes 1 argument, found 0
            when true: call rr(a); end         | rr     | unknown routine
            when true: reveal(2147483648); end | 214    | a whole number
            when true: reveal(1.5); end        | 1.5    | a whole number
            when true: cb("open); end          | "open  | closing "
            idle: sit(a) hide(a)               | hide   | 'idle' has one statement
            state waiting:                     | waiting | is taken
            idle: sit(a) start r(road)         | road   | argument 1 of r is used as an entity, but 'road' is a path
            idle: whoShot(a, a) start r(foe)   | foe    | must be a variable
            start r(gate)                      | gate   | write entity.gate or path.gate
            start r(foe, foe)                  | r(foe  | r takes 1 argument, found 2
            assembly x: jmp nowhere            | nowhere | unknown routine
            assembly x: psuh 1                 | psuh   | did you mean 'push'?
            """)
    void aMistakeGetsItsLineAndColumnInTheFile(String line, String culprit, String message) {
        String source = "var shared\nroutine r(a):\n  state waiting:\n    " + line;
        GanglionException e = catchThrowableOfType(GanglionException.class, () -> Samples.compile(source));
        assertThat(e).hasMessageContaining(message);
        assertThat(e.place()).isEqualTo(Place.ofLine(Samples.SCRIPT_LINE + 3, 7 + line.indexOf(culprit)));
    }

    @Test
    void anOddStatementStaysSourceBehindItsMark() {
        String odd = "when isDead!(entity, 1): `mystery`!(2); inc!(3); end";
        Mission mission = Samples.stored(Samples.compile("routine r(entity): state s: " + odd));
        assertThat(mission.toText()).contains(odd, "actions:", "- mystery");
    }

    @Test
    void aBlankPastedFromTheWebIsABlank() {
        assertThat(Samples.compile("routine\u00a0r(): state\u3000s:").toBinary())
                .isEqualTo(Samples.compile("routine r(): state s:").toBinary());
    }

    @Test
    void theReferenceListsEveryActionAndItsExampleCompiles() {
        String page = Samples.text(Corpus.project("docs/mission-scripts.md"));
        Action.stockTable().forEach(name -> assertThat(page).contains("| `" + name + "("));
        String head = Samples.edit(Samples.HEAD, "foe: foe, gate: foe", "raider1: foe, raider2: foe");
        assertThat(Mission.fromText(head + page.split("```", -1)[1].indent(2))
                        .script()
                        .machines())
                .hasSize(3);
    }

    @Test
    void nestingIsLimited() {
        assertThatThrownBy(() -> Samples.compile("routine r(): state s: when " + "not (".repeat(5000)))
                .isInstanceOfSatisfying(
                        GanglionException.class, e -> assertThat(e.kind()).isEqualTo(GanglionException.Kind.LIMIT));
        Mission chain = Samples.stored(
                Samples.compile("routine r(): state s: when " + "true and ".repeat(20_000) + "true: end"));
        assertThat(Samples.listing(chain)).startsWith("assembly ");
    }

    @Test
    void theAnnotatedListingExplainsEachInstruction() {
        assertThat(Samples.FORMAT
                        .assembly(Samples.read(Samples.example("convoy.msn.yml")), Context.create())
                        .orElseThrow())
                .contains("machine 4 at ", "cell 0 = 0: ambush", "  state watching:")
                .containsPattern("\\d+  push \\d +# \"down.wav\"")
                .containsPattern("\\d+  action failAllObj +# failAllObj\\(5, 2\\)");
    }
}
