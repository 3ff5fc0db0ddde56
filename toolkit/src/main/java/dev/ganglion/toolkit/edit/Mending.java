package dev.ganglion.toolkit.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.archive.Item;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.text.Text;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.formats.Recognition;
import dev.ganglion.toolkit.results.Outcome;
import dev.ganglion.toolkit.results.Written;
import java.util.Optional;

/** Lets an editor mend a text that has a mistake on disk, and so cannot be opened as a {@link Draft}. */
public final class Mending {
    private Mending() {}

    /** The file's text; nothing if it is no text of a logic file, or must not be written. */
    public static Optional<String> textOf(OpenFolders folders, String path) {
        Item item = folders.scope(path).source().item();
        return folders.isInGame(path) || !Text.looksLikeText(item.head())
                ? Optional.empty()
                : Recognition.of(item).map(found -> Text.decode(item.content()).content());
    }

    /** Replaces the text {@code before}, which the file must still have, by one without mistakes. */
    public static Outcome<Written> save(OpenFolders folders, String path, String before, String after) {
        if (!textOf(folders, path).equals(Optional.of(before))) {
            throw GanglionException.usage("another program has changed this file; copy your text, and reload the page");
        }
        byte[] content = after.getBytes(UTF_8);
        Item item = Item.of(folders.locate(path), content, folders.workspace().dictionaries());
        Logic<?> logic = Scope.of(folders.workspace(), item, folders.rootOf(path))
                .source()
                .read();
        return folders.save(logic, logic.form(), content, path);
    }
}
