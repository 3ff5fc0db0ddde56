package dev.ganglion.formats.aamp.schema;

import dev.ganglion.core.KeyNames;
import dev.ganglion.formats.aamp.Aamp;
import dev.ganglion.formats.aamp.Parameter;
import java.util.ArrayList;
import java.util.List;

/**
 * A file that an actor link or a list of sequences names.
 *
 * @param what who names it, for messages
 * @param node the id of the node that names it; empty if none
 * @param logic whether it is a file that Ganglion reads
 */
public record FileLink(String path, String what, String node, Trail trail, boolean logic) {
    // The key in LinkTarget, the folder below Actor and the extension, as seen in the game's actor packs.
    private static final String ACTOR_FILES = """
            AIProgramUser AIProgram baiprog
            ASUser ASList baslist
            AIScheduleUser AISchedule baischedule
            AnimationInfo AnimationInfo baniminfo
            AttentionUser AttClientList batcllist
            AwarenessUser Awareness bawareness
            BoneControlUser BoneControl bbonectrl
            ChemicalUser Chemical bchemical
            DamageParamUser DamageParam bdmgparam
            DropTableUser DropTable bdrop
            GParamUser GeneralParamList bgparamlist
            LifeConditionUser LifeCondition blifecondition
            LODUser LOD blod
            ModelUser ModelList bmodellist
            PhysicsUser Physics bphysics
            RecipeUser Recipe brecipe
            ShopDataUser ShopData bshop
            UMiiUser UMii bumii""";

    public static List<FileLink> of(Aamp archive) {
        return switch (FileKind.of(archive)) {
            case SEQUENCE_LIST ->
                SequenceList.of(archive.root()).defines().stream()
                        .filter(define -> !define.path().isEmpty())
                        .map(define -> new FileLink(
                                define.path(),
                                "the sequence '" + define.name() + "'",
                                define.id(),
                                define.trail().parameter(Keys.SEQUENCE_FILE),
                                true))
                        .toList();
            case ACTOR_LINK -> ofActor(Trees.parameters(archive.root(), Keys.LINK_TARGET));
            default -> List.of();
        };
    }

    private static List<FileLink> ofActor(List<Parameter> target) {
        List<FileLink> links = new ArrayList<>();
        for (String line : ACTOR_FILES.split("\n")) {
            String[] row = line.split(" ");
            int key = KeyNames.hash(row[0]);
            String value = Trees.string(target, key);
            if (!value.isEmpty() && !value.equals(SequenceList.NO_FILE)) {
                links.add(new FileLink(
                        "Actor/" + row[1] + "/" + value + "." + row[2],
                        row[0],
                        "",
                        Trail.ROOT.object(Keys.LINK_TARGET).parameter(key),
                        row[2].equals("baiprog") || row[2].equals("baslist")));
            }
        }
        return links;
    }
}
