package dev.ganglion.toolkit.mod;

import static java.util.Objects.requireNonNull;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Item;
import dev.ganglion.archive.Sarc;
import dev.ganglion.toolkit.files.GameLayout;
import dev.ganglion.toolkit.files.Sink;
import dev.ganglion.toolkit.files.Walk;
import dev.ganglion.toolkit.files.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the game's other packs that hold an edited member. The game uses whichever copy it loads first. */
final class OtherPacks {
    private static final int MOST_NAMED = 40;

    private record Holder(String member, String pack) {}

    private final Workspace workspace;
    private final Map<String, List<String>> packsOf = new HashMap<>();

    OtherPacks(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Adds a note for each member. {@code edited} gives the file names of the packs in which each was edited. */
    void report(Map<String, Set<String>> edited, Sink<?> sink) {
        Path game = workspace.game();
        if (game == null) {
            return;
        }
        Set<String> unknown = edited.keySet().stream()
                .filter(member -> !packsOf.containsKey(member))
                .collect(Collectors.toSet());
        if (!unknown.isEmpty()) {
            unknown.forEach(member -> packsOf.put(member, new ArrayList<>()));
            List<Path> packs = Disk.filesBelow(game).stream()
                    .filter(file -> GameLayout.isArchiveName(Disk.nameOf(file)))
                    .toList();
            Walk.<Path, Holder>each(
                            workspace,
                            packs,
                            (pack, part) -> search(
                                    Item.of(pack, workspace.dictionaries()), Disk.relative(game, pack), unknown, part))
                    .results()
                    .forEach(holder ->
                            requireNonNull(packsOf.get(holder.member())).add(holder.pack()));
        }
        edited.forEach((member, own) -> {
            List<String> others = packsOf.getOrDefault(member, List.of()).stream()
                    .filter(pack -> own.stream()
                            .noneMatch(name -> List.of(pack.split("/")).contains(name)))
                    .toList();
            if (!others.isEmpty()) {
                sink.note(member + " is also in " + others.size()
                        + (others.size() == 1 ? " other pack" : " other packs")
                        + " of the game, whose copy may be used instead of yours: "
                        + String.join(", ", others.subList(0, Math.min(MOST_NAMED, others.size())))
                        + (others.size() > MOST_NAMED ? ", ..." : ""));
            }
        });
    }

    private static void search(Item pack, String path, Set<String> members, Sink<Holder> sink) {
        if (pack.isArchive()) {
            for (Sarc.Member member : pack.sarc().members()) {
                if (members.contains(member.name())) {
                    sink.result(new Holder(member.name(), path));
                } else if (GameLayout.isArchiveName(member.name())) {
                    search(pack.exactMember(member.name()).orElseThrow(), path + "//" + member.name(), members, sink);
                }
            }
        }
    }
}
