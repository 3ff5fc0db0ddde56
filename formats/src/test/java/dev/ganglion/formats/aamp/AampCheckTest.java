package dev.ganglion.formats.aamp;

import static dev.ganglion.formats.aamp.Samples.FORMAT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.core.Checker;
import dev.ganglion.core.Context;
import dev.ganglion.core.Finding;
import dev.ganglion.core.Reading;
import dev.ganglion.core.Resolver;
import dev.ganglion.core.text.Text;
import dev.ganglion.testkit.Corpus;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AampCheckTest {
    private static final Checker<Aamp> CHECKER = FORMAT.checker().orElseThrow();

    /** A pack that holds some paths, with or without a game that has its own copy of the file. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Pack(
            Predicate<String> has, byte[] gameCopy, Predicate<String> gameHas, boolean seesGame, boolean inArchive)
            implements Resolver {
        Pack(Predicate<String> has, byte[] gameCopy, Predicate<String> gameHas) {
            this(has, gameCopy, gameHas, gameCopy != null, true);
        }

        private record File(String location, byte[] bytes, Resolver neighbours) implements Resource {}

        @Override
        public Optional<Resource> beside(String path) {
            return Optional.empty();
        }

        @Override
        public Optional<Resource> find(String path) {
            return has.test(path) ? Optional.of(new File(path, new byte[0], NONE)) : Optional.empty();
        }

        @Override
        public Optional<Resource> original() {
            return Optional.ofNullable(gameCopy).map(bytes -> new File("game", bytes, new Pack(gameHas, null, null)));
        }
    }

    private static List<Finding> check(String text, Resolver resolver) {
        Context context =
                Context.create().withNames(Samples.exampleDictionary()).forFile("", resolver);
        CHECKER.check(Reading.of(FORMAT, Text.of(text), context).model(), context);
        assertThat(CHECKER.rules())
                .containsAll(context.findings().stream().map(Finding::rule).toList());
        return context.findings();
    }

    private static String edited(String example, String from, String to) {
        String text = Samples.exampleText(example + ".yml");
        assertThat(text).contains(from);
        return text.replaceFirst(Pattern.quote(from), to);
    }

    private static List<String> ids(List<Finding> findings) {
        return findings.stream().map(finding -> finding.rule().id()).toList();
    }

    private static Resolver game(String example) {
        return new Pack(path -> true, Samples.exampleBytes(example), path -> true);
    }

    @Test
    void theExamplesAreSound() {
        for (String name : Samples.exampleNames()) {
            assertThat(check(Samples.exampleText(name + ".yml"), game(name)))
                    .as(name)
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Sentry.baiprog    | param_root:           | 5:                     | root-name        |
            Sentry.baiprog    | '    Action: !list'   | '    Actions: !list'   | missing-key      |
            Sentry.baiprog    | ClassName: !str32 Mov | Class: !str32 Mov      | missing-key      | Chase
            Sentry.baiprog    | Action_1:             | Action_11:             | numbering        | Chase
            Sentry.baiprog    | Flee: 5               | Flee: 10               | index            | Alert
            Sentry.baiprog    | Flee: 5               | Flee: 5.0              | index            | Alert
            Sentry.baiprog    | Idx_0: 1              | Idx_0: 2               | index            | Patrol
            Sentry.baiprog    | Demo_Salute: 9        | Demo_Salute: -1        | index            |
            Sentry.baiprog    | Name: Chase           | Name: Pursue           | child-order      | Alert
            Sentry.baiprog    | Flee: 5               | Root: 0                | cycle            | Alert
            Sentry.baiprog    | Flee: 5               | Flee: 6                | stale-index      | Alert
            Sentry.baiprog    | Name: Root            | Name: Top              | root-entry       |
            Sentry.baiprog    | Sleep: 8              | Walk: 7                | root-entry       | Sleep
            Sentry.baiprog    | Demo_Salute: 9        | Walk: 7NL      Flee: 5 | demo-order       |
            Sentry_Move.bas   | TypeIndex: 68         | TypeIndex: 107         | element-type     | Unknown
            Sentry_Move.bas   | TypeIndex: 68         | Type: 68               | element-type     | Unknown
            Sentry_Move.bas   | Child1: 4             | Child1: 5              | index            | SpeedBlender
            Sentry_Move.bas   | Child1: 4             | Child1: 0              | cycle            | SpeedBlender
            Sentry_Move.bas   | Element3:             | Element9:              | numbering        | Walk
            Sentry_Move.bas   | Child1: 4             | ''                     | label-count      | SpeedBlender
            Sentry_Move.bas   | Ranges:               | Range:                 | label-count      | SpeedBlender
            Sentry_Attack.bas | Value1: 1.0           | ''                     | label-count      | SequencePlayContainer
            Sentry_Move.bas   | Rate: 0.5             | Rate: 2                | unusual-type     | Sneak
            Sentry.baslist    | ASDefine_2:           | ASDefine_3:            | numbering        | Wait
            Sentry.baslist    | CFPost_1:             | CFPost_2:              | numbering        |
            Sentry.baslist    | Name: !str64 Wait     | Name: !str64 Idle      | sequence-names   | Idle
            Sentry.baslist    | Name: !str64 Wait     | Name: !str64 Move      | sequence-names   | Move#2
            Sentry.baslist    | Name: !str32 Attack   | Name: !str32 Strike    | unknown-sequence |
            Sentry.baslist    | Anim:                 | Animation:             | incomplete-item  |
            Sentry.bdrop      | ColumnNum: 2          | ColumnNum: 3           | count            |
            Sentry.bdrop      | ItemProbability02: 30.0 | ''                   | incomplete-item  |
            Sentry.bdrop      | Probability02: 30.0   | Probability02: 30      | unusual-type     |
            """)
    void aPlantedFaultIsFoundWithItsLineAndNode(String example, String from, String to, String rule, String node) {
        List<Finding> findings = check(edited(example, from, to.replace("NL", "\n")), Resolver.NONE);

        assertThat(findings).anySatisfy(finding -> {
            assertThat(finding.rule().id()).isEqualTo("aamp." + rule);
            assertThat(finding.place().line()).isPositive();
            assertThat(finding.place().node()).isEqualTo(node == null ? "" : node);
        });
    }

    @Test
    void repeatedKeysAndLongStringsAreWarnings() throws IOException {
        ParameterObject twice = ParameterObject.of("Common");
        assertThat(ids(check(Aamp.of(List.of(twice, twice), List.of()).toText(), Resolver.NONE)))
                .containsExactly("aamp.repeated-key");
        assertThat(ids(check(Samples.resource("hints-v1.yml"), Resolver.NONE))).contains("aamp.long-string");
    }

    @Test
    void aBehaviorPastTheEighthBitIsAnError() {
        ParameterList behavior = Samples.example("Sentry.baiprog")
                .root()
                .list("Behavior")
                .orElseThrow()
                .lists()
                .get(0);
        List<ParameterList> many = IntStream.range(0, 300)
                .mapToObj(i -> ParameterList.of("Behavior_" + i, behavior.objects(), List.of()))
                .toList();
        Aamp program = Aamp.fromText(edited("Sentry.baiprog", "Idx_0: 1", "Idx_0: 256"));
        program = program.withRoot(program.root().with(ParameterList.of("Behavior", List.of(), many)));
        assertThat(check(program.toText(), Resolver.NONE))
                .singleElement()
                .asString()
                .contains("8 bits");
    }

    @Test
    void aTypeThatDiffersFromTheGamesIsAnErrorAtItsLine() {
        String text = edited("Sentry.baiprog", "SightRange: 18.0", "SightRange: 20");
        assertThat(check(text, Resolver.NONE)).isEmpty();
        Finding finding = check(text, game("Sentry.baiprog")).get(0);
        assertThat(finding.rule().id()).isEqualTo("aamp.type");
        assertThat(finding.message()).contains("SInst.SightRange", "write 20.0");
        assertThat(text.lines().toList().get(finding.place().line() - 1)).contains("SightRange");
    }

    @Test
    void typesAreComparedAcrossClassesAndItems() {
        String otherClass = edited("Sentry.baiprog", "SwingWeapon", "Kick").replace("Power: 12", "Power: 1.5");
        assertThat(check(otherClass, game("Sentry.baiprog"))).isEmpty();
        assertThat(check(edited("Sentry.baiprog", "ASName: Move", "ASName: !str32 Move"), game("Sentry.baiprog")))
                .isEmpty();
        String added =
                edited("Sentry.bdrop", "30.0", "30.0\n      ItemName03: !str64 Bread\n      ItemProbability03: 5");
        assertThat(ids(check(added, game("Sentry.bdrop")))).containsExactly("aamp.type", "aamp.count");
    }

    @ParameterizedTest
    @CsvSource({"Sentry.bxml,Actor/AIProgram/Sentry.baiprog", "Sentry.baslist,Actor/AS/Sentry_Move.bas"})
    void anAbsentFileIsAnErrorOnlyIfTheGameWasSeen(String example, String absent) {
        String text = Samples.exampleText(example + ".yml");
        byte[] gameCopy = Samples.exampleBytes(example);
        Predicate<String> lacking = path -> !path.equals(absent);
        assertThat(FORMAT.references(Samples.example(example), Context.create()))
                .contains(absent);
        assertThat(check(text, Resolver.NONE)).isEmpty();
        assertThat(ids(check(text, new Pack(lacking, null, null)))).containsExactly("aamp.not-in-pack");
        assertThat(ids(check(text, new Pack(lacking, gameCopy, path -> true)))).containsExactly("aamp.missing-file");
        assertThat(check(text, new Pack(lacking, gameCopy, lacking))).isEmpty();
        // Outside any pack: alone, beside the game's own pack, and among the other files that it names.
        assertThat(check(text, new Pack(path -> false, null, null, true, false)))
                .isEmpty();
        assertThat(check(text, new Pack(path -> false, gameCopy, path -> true, true, false)))
                .isEmpty();
        assertThat(ids(check(text, new Pack(lacking, null, null, true, false)))).containsExactly("aamp.missing-file");
    }

    @Test
    void theGamesFilesAreCleanAndTheEditedProgramIsNot() {
        List<String> found = new ArrayList<>();
        for (Path file : Corpus.files("aamp/files", "")) {
            byte[] bytes = Corpus.bytes(file);
            Context context = Context.create().forFile(file.getFileName().toString(), new Pack(p -> true, bytes, null));
            CHECKER.check(FORMAT.read(bytes, context), context);
            context.findings().forEach(finding -> found.add(finding.toString()));
        }
        assertThat(found).allMatch(finding -> finding.contains(".mod."));
        assertThat(found).anyMatch(finding -> finding.matches("Guardian_A.mod.baiprog.*aamp.child-order]"));
    }
}
