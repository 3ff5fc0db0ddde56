package dev.ganglion.toolkit.reach;

import dev.ganglion.core.KeyNames;
import dev.ganglion.core.Links;
import dev.ganglion.toolkit.files.Game;
import dev.ganglion.toolkit.files.Workspace;
import dev.ganglion.toolkit.results.Progress;
import java.util.Set;

final class Workspaces {
    static final Workspace PLAIN =
            Workspace.of(Game.NONE, KeyNames.NONE, Links.STRICT, true, false, Set.of(), Progress.NONE);

    private Workspaces() {}
}
