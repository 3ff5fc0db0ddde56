package dev.ganglion.toolkit.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.archive.Item;
import dev.ganglion.archive.Location;
import dev.ganglion.archive.Sarc;
import dev.ganglion.archive.SizeTable;
import dev.ganglion.core.Context;
import dev.ganglion.core.Form;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Rule;
import dev.ganglion.core.sim.World;
import dev.ganglion.toolkit.compare.Diffing;
import dev.ganglion.toolkit.files.Settings;
import dev.ganglion.toolkit.files.Workspace;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.formats.Recognition;
import dev.ganglion.toolkit.run.Run;
import dev.ganglion.toolkit.run.Scenario;
import dev.ganglion.toolkit.run.ScenarioReader;
import dev.ganglion.toolkit.run.Timeline;
import dev.ganglion.toolkit.show.Adjacency;
import dev.ganglion.toolkit.show.Outline;
import dev.ganglion.toolkit.show.Showing;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Takes whatever a reader accepts through everything else. Only our own exception may come out of any step, and a sound file comes back from each form with its meaning. */
final class Exercise {
    static final Workspace WORKSPACE = Settings.DEFAULTS.workspace();

    private static final Scenario SHORT_RUN = ScenarioReader.read("", "ticks: 4".getBytes(UTF_8));
    private static final boolean FUZZING = System.getenv("JAZZER_FUZZ") != null;

    private Exercise() {}

    static <T> Optional<T> attempt(Supplier<T> step) {
        try {
            return Optional.of(step.get());
        } catch (GanglionException e) {
            return Optional.empty();
        }
    }

    static Item item(byte[] stored) {
        return Item.of(Location.of(Path.of("input")), stored, WORKSPACE.dictionaries());
    }

    /** Reads a file of any kind, and every member if it is an archive. */
    static void file(byte[] stored) {
        attempt(() -> unfold(item(stored)));
    }

    private static Item unfold(Item item) {
        if (item.size() > 1 << 20) {
            return item;
        }
        if (item.isArchive()) {
            item.members().stream().limit(8).forEach(member -> attempt(() -> unfold(member)));
            Sarc grown = Sarc.read(item.contentWith(Map.of("added", new byte[3]), Set.of()));
            assertThat(grown.members())
                    .filteredOn(member -> member.name().equals("added"))
                    .extracting(grown::bytes)
                    .contains(new byte[3]);
        } else if (SizeTable.recognises(item.content())) {
            assertThat(SizeTable.read(SizeTable.read(item.content())
                                    .raised(Map.of("a", 1L))
                                    .write())
                            .get("a")
                            .orElse(0))
                    .isPositive();
        } else {
            logic(
                    Logic.read(
                            item, Recognition.of(item).orElseThrow(() -> Recognition.refusal(item)), Context.create()),
                    Arrays.hashCode(item.content()));
        }
        return item;
    }

    /** While fuzzing, an input takes one of the steps, so that many more inputs are tried. */
    private static void logic(Logic<?> logic, int lot) {
        List<Runnable> steps = new ArrayList<>(List.of(
                () -> attempt(() -> Outline.of(logic, null)),
                () -> attempt(() -> Showing.assembly(logic)),
                () -> attempt(() -> new Adjacency(logic.graph()).from(null, 100)),
                () -> attempt(() -> new Run(logic, SHORT_RUN, World.SILENT, new Timeline(line -> {})).finish())));
        Stream.of(Form.values()).forEach(form -> steps.add(() -> roundTrip(logic, form)));
        (FUZZING ? List.of(steps.get(Math.floorMod(lot, steps.size()))) : steps).forEach(Runnable::run);
    }

    private static void roundTrip(Logic<?> logic, Form form) {
        // The named form derives indices, counts and offsets, so it need not keep those that are wrong.
        boolean sound = attempt(logic::check)
                .filter(findings -> findings.stream()
                        .noneMatch(finding -> finding.isError()
                                || finding.rule().equals(Rule.ODDITY)
                                || finding.rule().id().equals("ainb.class-case")))
                .isPresent();
        Logic<?> own = logic.afresh();
        Optional<byte[]> written = attempt(() -> own.in(form, null));
        if (sound
                && written.isPresent()
                && own.context().findings().stream()
                        .noneMatch(finding -> finding.rule().equals(Rule.ODDITY))) {
            Logic<?> back = logic.reread(written.get());
            if (!logic.sameMeaning(back)) {
                assertThat(Diffing.of("", logic, back))
                        .as("the changes after a trip through " + form)
                        .isEmpty();
            }
        } else {
            written.ifPresent(bytes -> attempt(() -> logic.reread(bytes)));
        }
    }
}
