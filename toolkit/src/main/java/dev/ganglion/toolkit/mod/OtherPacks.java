package dev.ganglion.toolkit.mod;

import static java.util.Objects.requireNonNull;

import dev.ganglion.archive.Location;
import dev.ganglion.toolkit.editing.Copies;
import dev.ganglion.toolkit.files.Sink;
import dev.ganglion.toolkit.files.Workspace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the game's other packs that hold an edited member. The game uses whichever copy it loads first. */
final class OtherPacks {
    private static final int MOST_NAMED = 40;

    private final Workspace workspace;
    private final Map<String, List<String>> packsOf = new HashMap<>();

    OtherPacks(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Adds a note for each member. {@code edited} gives the file names of the packs in which each was edited. */
    void report(Map<String, Set<String>> edited, Sink<?> sink) {

        Set<String> unknown = edited.keySet().stream()
                .filter(member -> !packsOf.containsKey(member))
                .collect(Collectors.toSet());
        if (!unknown.isEmpty()) {
            unknown.forEach(member -> packsOf.put(member, new ArrayList<>()));
            Copies.among(workspace, List.of(), unknown).results().stream()
                    .filter(Location::inArchive)
                    .forEach(copy -> requireNonNull(packsOf.get(copy.memberName()))
                            .add(copy.archive()
                                    .from(workspace.game().folderOf(copy.file()).orElseThrow())));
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
}
