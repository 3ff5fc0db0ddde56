package dev.ganglion.formats.aamp.sim;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.sim.Simulation;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.formats.aamp.Aamp;
import dev.ganglion.formats.aamp.schema.Element;
import dev.ganglion.formats.aamp.schema.FileKind;
import dev.ganglion.formats.aamp.schema.Program;

/** Starts runs of AI programs and animation sequences. */
public final class AampSimulator implements Simulator<Aamp> {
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
        return switch (FileKind.of(archive)) {
            case PROGRAM -> new ProgramRun(new Program(archive.root()), setting);
            case SEQUENCE -> new SequenceRun(Element.of(archive.root()), setting);
            default -> throw nothingToRun();
        };
    }

    private static GanglionException nothingToRun() {
        return GanglionException.usage(
                "this archive holds no logic to run; an AI program (.baiprog) or a sequence (.bas) does");
    }
}
