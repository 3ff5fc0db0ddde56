package dev.ganglion.formats.aamp.schema;

import dev.ganglion.core.KeyNames;
import dev.ganglion.formats.aamp.Aamp;
import dev.ganglion.formats.aamp.Parameter;
import dev.ganglion.formats.aamp.ParameterList;
import dev.ganglion.formats.aamp.ParameterObject;
import java.util.ArrayList;
import java.util.List;

/**
 * A file that an actor link, a list of sequences or of attention clients, or a physics file names.
 *
 * @param what who names it, for messages
 * @param node the id of the node that names it; empty if none
 * @param logic whether it is a file that Ganglion reads
 * @param value the part of the path that is stored
 */
public record FileLink(String path, String what, String node, Trail trail, boolean logic, String value) {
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
            RgBlendWeightUser RagdollBlendWeight brgbw
            RgConfigListUser RagdollConfigList brgconfiglist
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
                                true,
                                define.file()))
                        .toList();
            case ACTOR_LINK -> ofActor(Trees.parameters(archive.root(), Keys.LINK_TARGET));
            default -> ofOthers(archive.root());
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
                        row[2].equals("baiprog") || row[2].equals("baslist"),
                        value));
            }
        }
        return links;
    }

    private static List<FileLink> ofOthers(ParameterList root) {
        List<FileLink> links = new ArrayList<>();
        Trail set = Trail.ROOT.list(KeyNames.hash("ParamSet"));
        root.list("ParamSet").ifPresent(physics -> {
            List<Parameter> header = Trees.parameters(physics, KeyNames.hash("ParamSetHeader"));
            physics.list("Cloth")
                    .filter(any -> Trees.bool(header, KeyNames.hash("use_cloth"), true))
                    .ifPresent(cloth -> add(
                            links,
                            cloth.objects(),
                            set.list(cloth.key()),
                            "cloth_setup_file_path",
                            "Physics/Cloth/%s"));
            add(
                    links,
                    Trees.bool(header, KeyNames.hash("use_support_bone"), true) ? physics.objects() : List.of(),
                    set,
                    "support_bone_setup_file_path",
                    "Physics/SupportBone/%s");
            add(
                    links,
                    Trees.bool(header, KeyNames.hash("use_ragdoll"), true) ? physics.objects() : List.of(),
                    set,
                    "ragdoll_setup_file_path",
                    "Physics/Ragdoll/%s");
            Trees.lists(physics, KeyNames.hash("RigidBodySet"))
                    .forEach(bodies -> add(
                            links,
                            bodies.objects(),
                            set.list(KeyNames.hash("RigidBodySet")).list(bodies.key()),
                            "setup_file_path",
                            "Physics/RigidBody/%s"));
        });
        root.list("AttClients")
                .ifPresent(clients -> add(
                        links,
                        clients.objects(),
                        Trail.ROOT.list(clients.key()),
                        "FileName",
                        "Actor/AttClient/%s.batcl"));
        return links;
    }

    private static void add(
            List<FileLink> links, List<ParameterObject> objects, Trail list, String name, String pattern) {
        for (ParameterObject object : objects) {
            String value = Trees.string(object.parameters(), KeyNames.hash(name));
            if (!value.isEmpty() && !value.equals(SequenceList.NO_FILE)) {
                links.add(new FileLink(
                        pattern.replace("%s", value),
                        name,
                        "",
                        list.object(object.key()).parameter(KeyNames.hash(name)),
                        false,
                        value));
            }
        }
    }
}
