package dev.ganglion.formats.aamp.sim;

import dev.ganglion.btree.Setting;
import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.running.Cast;
import dev.ganglion.core.running.Probe;
import dev.ganglion.core.running.Searchable;
import dev.ganglion.core.sim.Simulation;
import dev.ganglion.formats.aamp.Aamp;
import dev.ganglion.formats.aamp.schema.Element;
import dev.ganglion.formats.aamp.schema.FileKind;
import dev.ganglion.formats.aamp.schema.Program;
import java.util.Optional;

/** Starts runs of AI programs and animation sequences. */
public final class AampSimulator implements Searchable<Aamp> {
    @Override
    public int patience() {
        return 3;
    }

    @Override
    public Optional<Cast.Part> part(String path, Aamp archive) {
        return Optional.of(Cast.Part.BRAIN).filter(any -> FileKind.of(archive) == FileKind.PROGRAM);
    }

    static final int FRAMES_PER_SECOND = 30;

    @Override
    public double secondsPerTick() {
        return 1.0 / FRAMES_PER_SECOND;
    }

    @Override
    public Vocabulary vocabulary(Aamp archive, Context context) {
        return switch (FileKind.of(archive)) {
            case PROGRAM -> ProgramRun.vocabulary(new Program(archive.root()));
            case SEQUENCE -> SequenceRun.vocabulary(Element.of(archive.root()));
            default -> throw nothingToRun();
        };
    }

    @Override
    public Simulation start(Aamp archive, Setting setting, Context context) {
        Probe probe = Probe.of(context);
        return switch (FileKind.of(archive)) {
            case PROGRAM ->
                new ProgramRun(
                        probe.kept(archive, () -> new Program(archive.root())),
                        new Stage(setting, probe),
                        context.names());
            case SEQUENCE -> new SequenceRun(probe.kept(archive, () -> Element.of(archive.root())), setting, probe);
            default -> throw nothingToRun();
        };
    }

    private static GanglionException nothingToRun() {
        return GanglionException.usage(
                "this archive holds no logic to run; an AI program (.baiprog) or a sequence (.bas) does");
    }
}
