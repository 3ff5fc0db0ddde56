package dev.ganglion.formats.i76;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Reading;
import dev.ganglion.testkit.Corpus;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextTest {
    private static final String FIRST_VERSION = "formats/src/test/resources/i76/version1.msn";

    @ParameterizedTest
    @ValueSource(strings = {".yml", ".named.yml"})
    void theFirstVersionStillOpens(String ending) {
        assertThat(Samples.read(Corpus.project(FIRST_VERSION + ending)).toBinary())
                .isEqualTo(Corpus.bytes(Corpus.project(FIRST_VERSION)));
    }

    @Test
    void staleAndBrokenHintsDoNoHarm() {
        String text = Samples.text(Corpus.project(FIRST_VERSION + ".yml"));
        String edited = Samples.edit(
                        Samples.edit(text, "heading: 45", "heading: 90"), "a.wav, ", "a-much-longer-name.wav, ")
                .replace("\"a.wav\"", "\"a-much-longer-name.wav\"")
                .replace("isDead(", "isShot(");
        String broken = """
                # ganglion: {v: 1, hint: fillers, road: [
                # ganglion: {v: 1, hint: axes, exact: 3}
                # ganglion: {v: 2, hint: actions, order: [nonsense]}
                """;
        Mission withHints = Samples.stored(Mission.fromText(broken + edited));
        Mission without = Samples.stored(Mission.fromText(edited.replaceAll("# ganglion:.*\n", "")));
        assertThat(Samples.FORMAT.sameMeaning(withHints, without)).isTrue();
        assertThat(Samples.FORMAT.sameMeaning(withHints, Mission.fromText(text)))
                .isFalse();
        assertThat(withHints.objects().get(0).axes()).isEqualTo(Axes.facing(90));
    }

    @Test
    void movingAnObjectChangesOnlyItsBytes() {
        byte[] before = Corpus.bytes(Corpus.project(FIRST_VERSION));
        byte[] after = Mission.fromText(
                        Samples.edit(Mission.fromBinary(before).toText(), "at: [50, 50]", "at: [51, 50]"))
                .toBinary();
        assertThat(after).hasSameSizeAs(before);
        assertThat(IntStream.range(0, before.length)
                        .filter(i -> before[i] != after[i])
                        .count())
                .isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            i76-mission: 1 | i76-mission: 2     | 1 | use a newer Ganglion
            objects:       | objets:            | 3 | did you mean 'objects'
            foe: {class    | overlongname: {class | 5 | at most 8 ASCII characters
            foe: {class    | foe@256: {class    | 5 | instance from 0 to 255
            foe: {class    | car: {class        | 5 | is repeated
            car, at: [50   | cra, at: [50       | 5 | did you mean 'car'
            [50, 50]       | [50]               | 5 | expected a point
            [50, 50]       | [50, 50], team: -1 | 5 | from 0 to 65535
            '0,0'          | '0,80'             | 2 | each from 0 to 79
            {road:         | {道:               | 7 | ISO-8859-1
            """)
    void aMistakeGetsItsLine(String from, String to, int line, String message) {
        GanglionException e = catchThrowableOfType(
                GanglionException.class, () -> Mission.fromText(Samples.edit(Samples.HEAD, from, to)));
        assertThat(e).hasMessageContaining(message);
        assertThat(e.place().line()).isEqualTo(line);
    }

    @Test
    void textSavedOnWindowsGivesTheSameFile() {
        String text = Samples.text(Samples.example("convoy.msn.yml"));
        byte[] saved = text.replace("\n", "\r\n").getBytes(UTF_16);
        assertThat(Reading.of(Samples.FORMAT, saved, Context.create()).model()).isEqualTo(Mission.fromText(text));
    }

    @Test
    void aRoadThroughPointsHasItsLeftEdgeOnTheLeft() {
        Road road = Mission.fromText("i76-mission: 1\nroads: {north: {type: dirt, through: [[100, 100], [100, 110]]}}")
                .roads()
                .get(0);
        assertThat(road.kind()).isEqualTo(Road.Kind.DIRT);
        assertThat(road.sections())
                .containsExactly(
                        Road.Section.of(95, 100, 105, 100),
                        Road.Section.of(95, 105, 105, 105),
                        Road.Section.of(95, 110, 105, 110));
    }

    @Test
    void roadsLaidThroughPointsAreLimited() {
        String zigzag = "[0, 0], [51000, 51000], ".repeat(40);
        assertThatThrownBy(() -> Mission.fromText("i76-mission: 1\nroads: {a: {through: [" + zigzag + "]}}"))
                .hasMessageContaining("the limit is 1,000,000 sections");
    }

    @Test
    void untidySourceIsStillWrittenAsABlock() {
        assertThat(Samples.compile("routine r():  \n\tstate s: # rest \n\n").toText())
                .contains("script: |\n  routine r():\n   state s: # rest\n");
    }

    @Test
    void anAuthorsSourceIsKeptWhileItIsTrue() {
        Mission mission = Samples.read(Samples.example("convoy.msn.yml"));
        assertThat(mission.toText()).contains("var ambush = 0    # 1 once");
        assertThat(Mission.fromText(mission.toText())).isEqualTo(mission);
        Script old = mission.script();
        Script fewer = new Script(
                old.actions(),
                old.entities(),
                old.clips(),
                old.paths(),
                old.machines().subList(0, 4),
                old.cells(),
                old.code(),
                old.source());
        assertThat(Mission.fromText(mission.withScript(fewer).toText()).script().withoutSource())
                .isEqualTo(fewer.withoutSource());
    }
}
