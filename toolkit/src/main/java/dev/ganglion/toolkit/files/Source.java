package dev.ganglion.toolkit.files;

import dev.ganglion.archive.Item;
import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Resolver;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.formats.Recognition;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A file or member that an operation visits.
 *
 * @param steps its path from what the user named: the path in the folder if there is one, then its name in each archive
 */
public record Source(Scope scope, Item item, List<String> steps) {
    public String location() {
        return item.location().toString();
    }

    /** Its path from what the user named, with {@code //} into archives. */
    public String path() {
        return steps.isEmpty() ? item.location().name() : String.join("//", steps);
    }

    public Source member(Item member) {
        return new Source(
                scope,
                member,
                Stream.concat(steps.stream(), Stream.of(member.location().memberName()))
                        .toList());
    }

    public Resolver neighbours() {
        return scope.neighboursOf(item);
    }

    /** The game's own copy of this file, if a game folder was given and has one. */
    public Optional<Item> original() {
        return scope.neighboursOf(item).originalItem();
    }

    public Context context() {
        return scope.workspace().context(location(), neighbours());
    }

    public Logic<?> read(Recognition recognition) {
        return Logic.read(item, recognition, context());
    }

    /** Reads it as a logic file, which it must be. */
    public Logic<?> read() {
        return read(Recognition.of(item).orElseThrow(() -> Recognition.refusal(item)));
    }

    /** The same, but a binary with damage that can be mended as text is read too, with an error among its findings. */
    public Logic<?> readToMend(String destination) {
        Recognition found = Recognition.of(item, destination).orElseThrow(() -> Recognition.refusal(item));
        try {
            return read(found);
        } catch (GanglionException e) {
            if (e.kind() != GanglionException.Kind.DAMAGED) {
                throw e;
            }
            return Logic.salvage(found.format(), item, context()).orElseThrow(() -> e);
        }
    }

    /** What logic file this is. Any other file is passed over, unless it is the very file that the user named. */
    public Optional<Recognition> recognise() {
        Optional<Recognition> recognition = Recognition.of(item);
        if (recognition.isEmpty() && scope.isFile()) {
            throw Recognition.refusal(item);
        }
        return recognition;
    }
}
