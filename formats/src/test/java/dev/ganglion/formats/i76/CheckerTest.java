package dev.ganglion.formats.i76;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.core.Checker;
import dev.ganglion.core.Context;
import dev.ganglion.core.Finding;
import dev.ganglion.core.Rule;
import dev.ganglion.core.text.Text;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class CheckerTest {
    private static final Checker<Mission> CHECKER = Samples.FORMAT.checker().orElseThrow();

    private static List<Finding> check(String text, Context context) {
        CHECKER.check(Samples.FORMAT.fromText(Text.of(text), context), context);
        return context.findings();
    }

    private static Arguments inCode(String rule, String source) {
        return Arguments.of(rule, Samples.withScript(source + "\nstart r()"));
    }

    private static Arguments inHead(String rule, String from, String to) {
        return Arguments.of(rule, Samples.edit(Samples.HEAD, from, to));
    }

    static List<Arguments> faults() {
        return List.of(
                inHead("unknown-action", "script:", "actions: [isdead]\nscript:"),
                inCode("bad-instruction", "assembly r: op 15 0"),
                inCode("bad-instruction", "assembly r: action 95"),
                inCode("bad-instruction", "routine r(): state s: idle: playScene()"),
                inCode("bad-address", "assembly r: jmp 9"),
                inCode("bad-address", "assembly r: call -1"),
                inCode("bad-address", "assembly r: action null"),
                inCode("bad-address", "assembly r: ret 0\nstart 7()"),
                inCode("bad-cell", "assembly r: ret 0\nassembly q: ret 1\nstart q(@3)"),
                inCode("stack-depth", "assembly r: again: push 1; yield again"),
                inCode("stack-range", "assembly r: drop 1; ret 0"),
                inCode("stack-range", "assembly r: alloc 1023; ret 0"),
                inCode("bad-slot", "assembly r: argref 1; action inc; ret 0"),
                inCode(
                        "not-a-reference",
                        "routine r(): state s: idle: call q!(5)\nroutine q(n): state s: when true: reveal(n); end"),
                inCode("return-count", "assembly r: ret 1"),
                inCode("return-count", "routine r(): state s: idle: call q!()\nroutine q(n): state s: when true: end"),
                inCode("too-few-arguments", "routine r(): state s: idle: sit!()"),
                inCode("argument-count", "routine r(): state s: idle: sit!(foe, 1)"),
                inCode("queue-overflow", "assembly r: push 1; " + "argref 1; ".repeat(41) + "ret 0"),
                inCode("endless-loop", "assembly r: again: action isKeypress; jz again; jmp again"),
                inCode("endless-loop", "routine r(): state a: when true: -> b state b: when true: -> a"),
                inCode("rand-zero", "routine r(): local n, zero = 0 state s: idle: rand(n, zero)"),
                inCode("bad-index", "routine r(): state s: idle: sit(3)"),
                inCode("objective-text", "routine r(): state s: idle: success(7)"),
                inHead("entity-object", "foe: foe", "foe: foe@1"),
                inHead("repeated-key", "entities:", "  'car#2': {class: car, at: [1, 1]}\nentities:"),
                inHead("no-player", ", player: true", ""),
                inHead("empty-path", "[[5, 6]]", "[]"),
                inHead("off-terrain", "[50, 50]", "[650, 50]"),
                inHead("bad-zone", "{squares", "{zones: 0, squares"),
                inHead("old-revision", "script:", "world: {revision: 8}\nscript:"),
                inHead(
                        "strange-chunk",
                        "script:",
                        "chunks: [BWD2, REV, {tag: WDEF, chunks: []}, NOTE, EXIT]\nscript:"));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aPlantedFaultIsFoundAtItsLine(String rule, String text) {
        List<Finding> findings = check(text, Context.create());
        assertThat(findings).extracting(finding -> finding.rule().id()).containsExactly("i76." + rule);
        assertThat(findings.get(0).place().line()).isPositive();
    }

    @Test
    void everyRuleIsPlanted() {
        assertThat(Stream.concat(faults().stream().map(fault -> "i76." + fault.get()[0]), Stream.of("i76.terrain-file"))
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(
                        CHECKER.rules().stream().map(Rule::id).toList());
    }

    @Test
    void neighboursAreChecked() {
        Path file = Samples.example("convoy.msn.yml");
        String text = Samples.text(file);
        assertThat(check(text, Samples.contextOf(file))).isEmpty();
        assertThat(check(Samples.edit(text, "convoy.ter", "gone.ter"), Samples.contextOf(file)))
                .singleElement()
                .asString()
                .contains("gone.ter is not beside the mission", "i76.terrain-file");
        assertThat(check(Samples.edit(text, "  squares:", "  zones: 3\n  squares:"), Samples.contextOf(file)))
                .singleElement()
                .asString()
                .contains("expected 98304 bytes", "i76.terrain-file");
        assertThat(check(Samples.edit(text, "reveal(2)", "reveal(3)"), Samples.contextOf(file)))
                .singleElement()
                .asString()
                .contains("trap.armed", "objective 3, but they run from 1 to 2");
    }

    @Test
    void codeThatNoMachineReachesIsNotJudged() {
        assertThat(check(Samples.withScript("assembly r: drop 5; op 0 0"), Context.create()))
                .isEmpty();
    }
}
