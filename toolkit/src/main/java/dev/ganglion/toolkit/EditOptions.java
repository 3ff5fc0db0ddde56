package dev.ganglion.toolkit;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where edited files go. By default each is changed in place.
 *
 * @since 1.1
 */
public final class EditOptions {
    private final @Nullable String destination;
    private final @Nullable Path mod;
    private final boolean allCopies;
    private final boolean dryRun;

    private EditOptions(@Nullable String destination, @Nullable Path mod, boolean allCopies, boolean dryRun) {
        this.destination = destination;
        this.mod = mod;
        this.allCopies = allCopies;
        this.dryRun = dryRun;
    }

    public static EditOptions create() {
        return new EditOptions(null, null, false, false);
    }

    /** Writes the one edited file here, in the form that the name asks for. */
    public EditOptions withDestination(String location) {
        return new EditOptions(location, mod, allCopies, dryRun);
    }

    /** Saves files of the game into this mod. */
    public EditOptions withMod(Path folder) {
        return new EditOptions(destination, folder, allCopies, dryRun);
    }

    /** Makes the same edit in every pack that holds the file. */
    public EditOptions withAllCopies(boolean all) {
        return new EditOptions(destination, mod, all, dryRun);
    }

    /** Says what would change, and writes nothing. */
    public EditOptions withDryRun(boolean dry) {
        return new EditOptions(destination, mod, allCopies, dry);
    }

    public Optional<String> destination() {
        return Optional.ofNullable(destination);
    }

    public Optional<Path> mod() {
        return Optional.ofNullable(mod);
    }

    public boolean allCopies() {
        return allCopies;
    }

    public boolean dryRun() {
        return dryRun;
    }
}
