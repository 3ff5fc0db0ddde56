package dev.ganglion.formats.blackboard.text;

import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.blackboard.Blackboard;
import dev.ganglion.formats.blackboard.Blackboard.FileReference;
import dev.ganglion.formats.blackboard.BlackboardEntry;
import dev.ganglion.formats.hints.Hints;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What text loses of a blackboard: the bits of odd values, and a table of file references that a tool wrote. */
public final class BlackboardHints {
    private BlackboardHints() {}

    /** Adds what the text of this entry loses. */
    public static Mapping.Builder addEntry(Mapping.Builder hint, BlackboardEntry entry) {
        return hint.putUnlessEmpty("bits", ValueBits.of(entry));
    }

    public static BlackboardEntry applyToEntry(@Nullable TextNode hint, BlackboardEntry entry) {
        return Hints.apply(
                hint, entry, fields -> entry.withValue(ValueBits.restore(entry.value(), fields.list("bits"))));
    }

    /** Adds the table of file references, if it is not the usual one. */
    public static Mapping.Builder addFiles(Mapping.Builder hint, Blackboard blackboard) {
        return hint.putUnlessEmpty("files", Sequence.of(blackboard.files(), BlackboardHints::file));
    }

    private static TextNode file(FileReference file) {
        return file.equals(FileReference.of(file.path()))
                ? Scalar.of(file.path())
                : Sequence.of(List.of(
                        Scalar.of(file.path()),
                        Scalar.of(file.pathHash()),
                        Scalar.of(file.nameHash()),
                        Scalar.of(file.extensionHash())));
    }

    /** The table in a hint; empty if there is none. */
    public static List<FileReference> files(@Nullable TextNode hint) {
        return Hints.apply(hint, List.of(), fields -> fields.list("files", BlackboardHints::file));
    }

    private static FileReference file(TextNode node) {
        if (node instanceof Scalar) {
            return FileReference.of(node.asString());
        }
        List<TextNode> parts = Hints.tuple(node, 4);
        return new FileReference(
                parts.get(0).asString(),
                parts.get(1).asInt(),
                parts.get(2).asInt(),
                parts.get(3).asInt());
    }
}
