package dev.ganglion.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.archive.Disk;
import dev.ganglion.testkit.Corpus;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A modder's job on real files, from the dump to a mod that is ready to install. */
class WholeJobTest {
    @TempDir
    Path temp;

    private Cli run(Object... arguments) {
        return Cli.with(
                Map.of(
                        "GANGLION_CONFIG",
                        temp.resolve("config").toString(),
                        "XDG_CACHE_HOME",
                        temp.resolve("cache").toString()),
                arguments);
    }

    @Test
    void aCopyOfARealActorGetsAnAiOfItsOwn() {
        Path game = temp.resolve("dump/romfs");
        Map.of(
                        "containers/totk/romfs",
                        List.of("Pack/ZsDic.pack.zs", "System/Resource/ResourceSizeTable.Product.121.rsizetable.zs"),
                        "byml/romfs",
                        List.of("Pack/ResidentCommon.pack.zs", "Pack/Actor/Enemy_FluxS.pack.zs"))
                .forEach((folder, paths) -> paths.forEach(
                        path -> Disk.write(game.resolve(path), Corpus.bytes(Corpus.path(folder + "/" + path)))));
        assertThat(run("game", game).ok()).contains("Tears of the Kingdom 1.2.1");
        Path mod = temp.resolve("Imp");
        assertThat(run(
                                "edit",
                                game.resolve("Pack/Actor/Enemy_FluxS.pack.zs"),
                                "--copy",
                                "Enemy_FluxS=Enemy_Imp",
                                "--mod",
                                mod)
                        .ok())
                .contains("Left to register", "rsizetable");

        Path source = temp.resolve("source");
        run("unpack", mod, "-o", source, "--to", "named").ok();
        Path pack = source.resolve("Pack/Actor/Enemy_Imp.pack.zs");
        Cli.write(pack.resolve("AI/Imp.utility.root.ainb.named.yml"), """
                {format: ainb, named: 1, name: Imp.utility.root, category: AI, complete: true, commands: {Root: Roar},
                  nodes: {Roar: {class: ExecuteASPlay, properties: {ASCommand: Angry}}}}
                """);
        Cli unwired = run("check", source);
        assertThat(unwired.out() + unwired.err()).contains("actor.unloaded");
        run(
                        "edit",
                        pack.resolve("Component/BSAParam/Toby_Junior.game__component__BSAParam.bgyml.named.yml"),
                        "--set",
                        "UtilityAinPath=Work/AI/Root/Imp.utility.root.ain")
                .ok();

        Path built = temp.resolve("built/romfs");
        run("build", source, "-o", built).ok();
        assertThat(run("check", built).ok()).contains(" 0 errors").doesNotContain("actor.", "size.");
        assertThat(run("show", built.resolve("Pack/Actor/Enemy_Imp.pack.zs")).ok())
                .contains("[UtilityAinPath] AI/Imp.utility.root.ainb");
        assertThat(run("convert", built + "/Pack/Actor/Enemy_Imp.pack.zs//AI/Imp.utility.root.ainb", "-o", "-")
                        .ok())
                .contains("PlayRate");
        assertThat(run("diff", built).out()).contains("Enemy_Imp");
    }
}
