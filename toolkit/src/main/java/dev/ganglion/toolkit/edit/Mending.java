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
    public static Optional<String> textOf(Desk desk, String path) {
        Item item = desk.scope(path).source().item();
        return desk.isInGame(path) || !Text.looksLikeText(item.head())
                ? Optional.empty()
                : Recognition.of(item).map(found -> Text.decode(item.content()).content());
    }

    /** Replaces the text {@code before}, which the file must still have, by one without mistakes. */
    public static Outcome<Written> save(Desk desk, String path, String before, String after) {
        if (!textOf(desk, path).equals(Optional.of(before))) {
            throw GanglionException.usage("another program has changed this file; copy your text, and reload the page");
        }
        byte[] content = after.getBytes(UTF_8);
        Item item = Item.of(desk.locate(path), content, desk.workspace().dictionaries());
        Logic<?> logic =
                Scope.of(desk.workspace(), item, desk.rootOf(path)).source().read();
        return desk.save(logic, logic.form(), content, path, false);
    }
}
