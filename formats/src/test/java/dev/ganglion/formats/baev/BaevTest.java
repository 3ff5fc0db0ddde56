package dev.ganglion.formats.baev;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ganglion.core.Context;
import dev.ganglion.core.Reading;
import dev.ganglion.core.ResourceSize;
import dev.ganglion.core.Vector3;
import dev.ganglion.core.named.NamedForm;
import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.asb.Exercise;
import dev.ganglion.formats.asb.Samples;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class BaevTest {
    private static final BaevFormat FORMAT = BaevFormat.INSTANCE;
    private static final byte[] HERO = Samples.example("Hero.root.baev");
    private static final String JSON = new String(Samples.example("Hero.root.baev.json"), UTF_8);

    private static List<String> findings(byte[] file) {
        Context context = Context.create();
        FORMAT.checker().orElseThrow().check(Reading.of(FORMAT, file, context).model(), context);
        return Samples.rules(context);
    }

    private static <T> List<T> some(Random random, Supplier<T> item) {
        return Stream.generate(item).limit(random.nextInt(3)).toList();
    }

    /** An archive with repeated names, shared and unused groups, and any layout. */
    static Baev generate(Random random) {
        List<String> names = List.of("", "Jump", "Guard", "足音", "Jump#2", "Ganglion");
        Supplier<String> name = () -> names.get(random.nextInt(names.size()));
        Supplier<Value> value = () -> List.of(
                        Value.of(random.nextInt()),
                        Value.of(2f),
                        Value.of(new Vector3(1, Float.NaN, -0f)),
                        Value.of(name.get()))
                .get(random.nextInt(4));
        Supplier<Baev.Mark> mark = () -> new Baev.Mark(random.nextFloat(), random.nextInt(3) - 1f, some(random, value));
        Supplier<Baev.Event> event = () -> new Baev.Event(
                name.get(), random.nextInt(3), random.nextInt(9) - 1, some(random, mark), some(random, mark));
        List<Baev.Group> groups = Stream.generate(
                        () -> new Baev.Group(random.nextInt(), random.nextInt(), some(random, event)))
                .limit(3)
                .toList();
        List<Baev.Key> keys = new ArrayList<>(some(
                random, () -> new Baev.Key(random.nextInt(), some(random, () -> random.nextInt(3)))));
        keys.sort(Comparator.comparing(Baev.Key::hash, Integer::compareUnsigned));
        Baev.Empty[] forms = Baev.Empty.values();
        Baev.Layout layout = new Baev.Layout(
                random.nextBoolean(),
                forms[random.nextInt(3)],
                forms[random.nextInt(3)],
                some(random, name),
                List.of());
        return new Baev(Baev.Version.values()[random.nextInt(2)], keys, groups, layout);
    }

    @Test
    void theExampleAgreesWithItsText() {
        assertThat(Baev.fromBinary(HERO).toText()).isEqualTo(JSON);
        assertThat(Baev.fromText(JSON).toBinary()).isEqualTo(HERO);
        assertThat(findings(HERO)).isEmpty();
        assertThat(FORMAT.identify(HERO)).contains("1.0.0 (Tears of the Kingdom)");
        assertThat(FORMAT.resourceSize("A.baev", HERO, ResourceSize.Platform.TOTK))
                .contains(new ResourceSize(1248 + 288, false));
    }

    @Test
    void versionOneOfBothFormsStillOpens() {
        Baev json = Baev.fromText(Samples.resource("hinted-v1.baev.json"));
        assertThat(json.layout().levelByLevel()).isTrue();
        assertThat(json.version()).isEqualTo(Baev.Version.V2_1_0);
        assertThat(Baev.fromText(Samples.resource("hinted-v1.baev.named.yml")).toBinary())
                .isEqualTo(json.toBinary());
    }

    @Property(seed = "3", tries = 200, shrinking = ShrinkingMode.OFF)
    void anyArchiveSurvivesEveryForm(@ForAll long seed) {
        Baev model = generate(new Random(seed));
        byte[] binary = model.toBinary();
        Context context = Context.create();
        Baev read = FORMAT.read(binary, context);
        assertThat(Samples.rules(context)).isSubsetOf("unverified-version");
        assertThat(read.withLayout(model.layout())).isEqualTo(model);
        assertThat(Baev.fromText(read.toText()).toBinary()).isEqualTo(binary);
        assertThat(Baev.fromText(Samples.named(FORMAT, read, false)).toBinary()).isEqualTo(binary);
        assertThat(FORMAT.sameMeaning(Baev.fromText(Samples.named(FORMAT, read, true)), model))
                .isTrue();
        NamedForm<Baev> form = FORMAT.named().orElseThrow();
        assertThat(Exercise.conforms(form.toNamed(model, context).tree(), form.shape()))
                .isTrue();
    }

    @Test
    void changedInputIsRefusedOrReportedOrKept() {
        Random random = new Random(5);
        String hinted = Samples.resource("hinted-v1.baev.json");
        for (int i = 0; i < 400; i++) {
            Exercise.mutated(FORMAT, generate(random).toBinary(), random);
            Exercise.mutated(FORMAT, hinted, random);
        }
    }

    @Test
    void everyTruncationIsRefusedWithAnOffset() {
        for (int length = 0; length < HERO.length; length++) {
            byte[] cut = Arrays.copyOf(HERO, length);
            assertThatThrownBy(() -> Baev.fromBinary(cut)).hasMessageStartingWith("offset 0x");
        }
    }

    @Test
    void anotherClassOrVersionIsNotTakenForOurs() {
        byte[] other = Samples.with(HERO, 0x30, 0x41414141);
        assertThat(FORMAT.identify(other)).isEmpty();
        assertThatThrownBy(() -> Baev.fromBinary(other)).hasMessageContaining("class name");
        assertThatThrownBy(() -> Baev.fromBinary(Samples.with(HERO, 0x100, 0x30000)))
                .hasMessageContaining("version 3.0.0");
    }

    @Test
    void aKeyCanBeTypedAsItsNameAndNumbersAreLookedUp() {
        String text = "{format: baev, named: 1, keys: {Angry: [{events: {WeaponBlur: {holds: [{from: 2}]}}}]}}";
        Baev model = Baev.fromText(text);
        assertThat(model.keys().get(0).hash()).isEqualTo(0x41796B9E);
        assertThat(model.groupsOf("Angry").get(0).events().get(0).number()).isEqualTo(17);
        assertThat(FORMAT.listing(model, "Angry", Context.create()).orElseThrow())
                .contains("WeaponBlur from 2 on");
        assertThatThrownBy(() -> Baev.fromText(text.replace("Blur", "Blurr")))
                .hasMessageContaining("did you mean 'WeaponBlur'");
    }

    @Test
    void aNumberNotedForAnotherNameIsStale() {
        String text =
                Samples.edit(JSON, "\"Voice\": {", "\"Voice\": {\"Ganglion\": {\"Name\": \"Old\", \"Number\": 200},");
        assertThat(Baev.fromText(text).toBinary()).isEqualTo(HERO);
    }

    @Test
    void everyFaultIsNamed() {
        int groups = Samples.word(HERO, 0x120);
        int event = Samples.word(HERO, groups);
        int hold = Samples.word(HERO, event + 0x18);
        int indices = Samples.word(HERO, 0x138);
        assertThat(findings(Arrays.copyOf(HERO, HERO.length + 8))).containsExactly("baev.file-size");
        assertThat(findings(Samples.with(HERO, hold + 12, 0x10))).containsExactly("baev.item-size");
        assertThat(findings(Samples.with(HERO, groups + 0x18, event))).containsExactly("baev.shared-record");
        assertThat(findings(Samples.with(HERO, 0x130, -1))).containsExactly("baev.key-order");
        assertThat(findings(Samples.with(HERO, indices, 9))).containsExactly("baev.group-index", "baev.unused-group");
        assertThat(findings(Samples.with(HERO, hold + 0x10, Float.floatToIntBits(99))))
                .containsExactly("baev.backward-hold");
        assertThat(findings(Samples.with(HERO, event + 0x28, 0))).containsExactly("baev.event-kind");
        assertThat(findings(Samples.with(HERO, event + 0x2C, 3))).containsExactly("baev.event-number");
        assertThat(findings(Samples.edit(JSON, " 3\n", " 3.0\n").getBytes(UTF_8)))
                .containsExactly("baev.value-type");
        assertThat(Baev.fromBinary(Samples.with(HERO, hold + 12, 0x10)).toBinary())
                .isEqualTo(HERO);
    }
}
