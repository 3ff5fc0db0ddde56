package dev.ganglion.formats.aamp.check;

import dev.ganglion.core.Checker;
import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Reading;
import dev.ganglion.core.Resolver;
import dev.ganglion.core.Rule;
import dev.ganglion.core.game.Knowledge;
import dev.ganglion.formats.aamp.Aamp;
import dev.ganglion.formats.aamp.AampFormat;
import dev.ganglion.formats.aamp.schema.FileKind;
import dev.ganglion.formats.aamp.schema.FileLink;
import dev.ganglion.formats.aamp.schema.Program;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Checks any archive, and by their own rules those whose schema is known. */
public final class AampChecker implements Checker<Aamp> {
    @Override
    public List<Rule> rules() {
        return AampRules.ALL;
    }

    @Override
    public void check(Aamp archive, Context context) {
        FileKind kind = FileKind.of(archive);
        Optional<Aamp> original = original(context);
        Report report = new Report(archive, kind, context);
        // First, since a value of the wrong type is reported once, and here it is an error.
        original.filter(game -> FileKind.of(game) == kind)
                .ifPresent(game -> GameTypes.check(archive.root(), game.root(), kind, report));
        TreeChecks.check(archive.root(), report);
        switch (kind) {
            case PROGRAM -> {
                Program program = new Program(archive.root());
                ProgramChecks.check(program, report);
                DefinitionChecks.check(program, Knowledge.of(context), report);
            }
            case SEQUENCE -> SequenceChecks.check(archive.root(), report);
            case SEQUENCE_LIST -> SequenceListChecks.check(archive.root(), report);
            case ACTOR_LINK -> {}
            case OTHER -> TableChecks.check(archive.root(), report);
        }
        links(archive, original, context, report);
    }

    private static Optional<Aamp> original(Context context) {
        try {
            return context.resolver().original().map(file -> Reading.neighbour(AampFormat.INSTANCE, file, context));
        } catch (GanglionException e) {
            return Optional.empty(); // A damaged game file is no fault of the file being checked.
        }
    }

    private static void links(Aamp archive, Optional<Aamp> original, Context context, Report report) {
        Resolver resolver = context.resolver();
        if (!resolver.seesGame() && !resolver.inArchive()) {
            return;
        }
        Set<String> inGame = original.stream()
                .flatMap(game -> FileLink.of(game).stream())
                .map(FileLink::path)
                .collect(Collectors.toSet());
        List<FileLink> links = FileLink.of(archive);
        List<FileLink> absent = links.stream()
                .filter(link -> resolver.find(link.path()).isEmpty())
                .toList();
        // A file taken out of its pack, with nothing that it names in sight, may belong to any pack of the game.
        if (!resolver.inArchive() && original.isEmpty() && absent.size() == links.size()) {
            return;
        }
        for (FileLink link : absent) {
            String problem = link.what() + " names " + link.path() + ", which is ";
            if (!resolver.seesGame()) {
                report.add(AampRules.NOT_IN_PACK, link.trail(), link.node(), problem + "not in this archive");
            } else if (gameHas(link.path(), resolver) ? resolver.inArchive() : !inGame.contains(link.path())) {
                // A mod's pack replaces the game's, and must hold what that held. What the game lacks, it survives.
                report.add(AampRules.MISSING_FILE, link.trail(), link.node(), problem + "absent");
            }
        }
    }

    /** Whether the game's own pack has the file. */
    private static boolean gameHas(String path, Resolver resolver) {
        return resolver.original().flatMap(game -> game.neighbours().find(path)).isPresent();
    }
}
