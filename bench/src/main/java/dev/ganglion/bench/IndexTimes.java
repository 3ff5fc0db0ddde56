package dev.ganglion.bench;

import dev.ganglion.archive.Compression;
import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Item;
import dev.ganglion.archive.SarcLayout;
import dev.ganglion.archive.ZstdDictionaries;
import dev.ganglion.formats.byml.Byml;
import dev.ganglion.testkit.Corpus;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** The game's index, on dumps that are composed of real packs, each with members of its own. */
final class IndexTimes {
    private IndexTimes() {}

    static void report() throws IOException, InterruptedException {
        for (int packs : List.of(1500, 15_000)) {
            Path game = All.scratch("index").resolve("romfs");
            All.scratch("cache");
            compose(game, packs);
            Path mod = game.resolveSibling("mod/romfs/Pack/Actor/Actor7.pack.zs");
            Disk.write(mod, Disk.read(game.resolve("Pack/Actor/Actor7.pack.zs")));
            Object[] describe = {"class", "ExecuteASPlay", "--game", game};
            All.row(
                    "%,d packs | first index %.1f s | class %.1f s | search %.1f s | check of a pack %.1f s",
                    packs,
                    WholeCommands.secondsWithHeap("1g", describe),
                    WholeCommands.secondsWithHeap("1g", describe),
                    WholeCommands.secondsWithHeap("1g", "search", "Actor77.", "--game", game),
                    WholeCommands.secondsWithHeap("1g", "check", mod, "--game", game));
        }
        All.scratch("index");
    }

    /** As in the game, most of a pack's members are shared. Each also has a real AI file and six tables that no other has. */
    private static void compose(Path game, int count) {
        ZstdDictionaries dictionaries = new ZstdDictionaries(List.of(Corpus.path("containers/totk/romfs")));
        List<Item> shared = Corpus.files("containers/totk/romfs/Pack/Actor", ".zs").stream()
                .flatMap(file -> Item.of(file, dictionaries).members().stream())
                .filter(member -> member.size() < 20_000)
                .toList();
        List<byte[]> logic = Corpus.files("ainb/found", ".ainb").stream()
                .map(Corpus::bytes)
                .filter(bytes -> bytes.length > 1000 && bytes.length < 20_000)
                .toList();
        Random random = new Random(1);
        for (int i = 0; i < count; i++) {
            Map<String, byte[]> members =
                    new TreeMap<>(Map.of("AI/Actor" + i + ".module.ainb", logic.get(i % logic.size())));
            random.ints(24, 0, shared.size())
                    .mapToObj(shared::get)
                    .forEach(member -> members.put(member.location().memberName(), member.content()));
            for (int table = 0; table < 6; table++) {
                members.put(
                        "Component/Actor" + i + ".game__component__P" + table + ".bgyml",
                        Byml.fromText("{Name: Actor" + i + "., Life: " + random.nextInt(999)
                                        + ", Scale: 1.5, Tags: [a, b]}")
                                .toBinary());
            }
            Disk.write(
                    game.resolve("Pack/Actor/Actor" + i + ".pack.zs"),
                    new Compression.WithZstd(0)
                            .compress(SarcLayout.usual(false, 8).write(members), dictionaries, game));
        }
    }
}
