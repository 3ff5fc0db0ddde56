package dev.ganglion.formats.baev;

import dev.ganglion.core.Checker;
import dev.ganglion.core.Context;
import dev.ganglion.core.Format;
import dev.ganglion.core.ResourceSize;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.core.named.NamedForm;
import dev.ganglion.core.notation.Numbers;
import dev.ganglion.core.text.Text;
import dev.ganglion.formats.baev.binary.BaevReader;
import dev.ganglion.formats.baev.binary.BaevWriter;
import dev.ganglion.formats.baev.binary.Container;
import dev.ganglion.formats.baev.check.BaevChecker;
import dev.ganglion.formats.baev.named.BaevNamedForm;
import dev.ganglion.formats.baev.text.BaevJsonReader;
import dev.ganglion.formats.baev.text.BaevJsonWriter;
import dev.ganglion.formats.baev.text.BaevListing;
import dev.ganglion.formats.hints.Hints;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** BAEV files, with the JSON of dt-12345/asb as their text. */
public final class BaevFormat implements Format<Baev> {
    public static final BaevFormat INSTANCE = new BaevFormat();

    private static final int OVERHEAD = 288;

    private BaevFormat() {}

    @Override
    public String name() {
        return "baev";
    }

    @Override
    public Class<Baev> model() {
        return Baev.class;
    }

    @Override
    public Optional<String> identify(byte[] binary) {
        return ByteReader.startsWith(binary, Container.MAGIC) ? Container.identify(binary) : Optional.empty();
    }

    @Override
    public boolean recognises(Text text) {
        if (text.syntax() != Text.Syntax.JSON || !text.startsWith("{")) {
            return false;
        }
        Set<String> keys = text.topKeys();
        if (keys.isEmpty()) {
            // The text of an archive with no keys is a pair of braces.
            return text.content().length() < 64
                    && text.content().replaceAll("\\s", "").equals("{}");
        }
        return keys.equals(Set.of(Hints.KEY))
                || keys.stream().anyMatch(key -> key.length() == 10 && key.startsWith("0x") && Numbers.isInteger(key));
    }

    @Override
    public boolean claims(String fileName) {
        return fileName.toLowerCase(Locale.ROOT).endsWith(".baev");
    }

    @Override
    public Baev read(byte[] binary, Context context) {
        return BaevReader.read(binary, context);
    }

    @Override
    public byte[] write(Baev model, Context context) {
        return BaevWriter.write(model);
    }

    @Override
    public Baev fromText(Text text, Context context) {
        return BaevJsonReader.read(text.tree(), context);
    }

    @Override
    public byte[] toText(Baev model, Context context) {
        return BaevJsonWriter.write(model, context);
    }

    @Override
    public String textEnding() {
        return ".json";
    }

    @Override
    public String binaryName(String stem, Baev model) {
        return claims(stem) ? stem : stem + ".baev";
    }

    @Override
    public boolean sameMeaning(Baev a, Baev b) {
        return a.version() == b.version() && a.byHash().equals(b.byHash());
    }

    @Override
    public Optional<String> listing(Baev model, @Nullable String entry, Context context) {
        return Optional.of(BaevListing.of(model, entry));
    }

    @Override
    public Optional<Checker<Baev>> checker() {
        return Optional.of(new BaevChecker());
    }

    @Override
    public Optional<NamedForm<Baev>> named() {
        return Optional.of(new BaevNamedForm());
    }

    @Override
    public Optional<ResourceSize> resourceSize(String fileName, byte[] binary, ResourceSize.Platform platform) {
        // The overhead is reported by other tools, and was not compared with a game's table.
        return platform == ResourceSize.Platform.TOTK
                ? Optional.of(new ResourceSize(ResourceSize.rounded(binary.length) + OVERHEAD, false))
                : Optional.empty();
    }
}
