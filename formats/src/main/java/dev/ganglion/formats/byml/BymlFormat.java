package dev.ganglion.formats.byml;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.Checker;
import dev.ganglion.core.Context;
import dev.ganglion.core.Format;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.ResourceSize;
import dev.ganglion.core.named.NamedForm;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.text.Text;
import dev.ganglion.formats.byml.binary.BymlReader;
import dev.ganglion.formats.byml.binary.BymlWriter;
import dev.ganglion.formats.byml.binary.Layout;
import dev.ganglion.formats.byml.binary.Nodes;
import dev.ganglion.formats.byml.check.BymlChecker;
import dev.ganglion.formats.byml.check.BymlRules;
import dev.ganglion.formats.byml.game.BymlReferences;
import dev.ganglion.formats.byml.game.Definitions;
import dev.ganglion.formats.byml.named.BymlNamedForm;
import dev.ganglion.formats.byml.text.YamlInput;
import dev.ganglion.formats.byml.text.YamlOutput;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The BYML format. Its text has no marker, and so goes by its name.
 *
 * @since 1.1
 */
public final class BymlFormat implements Format<Byml> {
    public static final BymlFormat INSTANCE = new BymlFormat();

    private static final Set<String> EXTENSIONS = Set.of(
            "byml",
            "sbyml",
            "bgyml",
            "byaml",
            "mubin",
            "smubin",
            "bgdata",
            "bgsvdata",
            "baischedule",
            "baniminfo",
            "bquestpack",
            "sbquestpack");

    /** Other tools leave the last extension out after these. */
    private static final Set<String> BEFORE_BYML =
            Set.of("bcett", "esetb", "rstbl", "ecocat", "casset", "aidefn", "startpos");

    private BymlFormat() {}

    @Override
    public String name() {
        return "byml";
    }

    @Override
    public Class<Byml> model() {
        return Byml.class;
    }

    @Override
    public Optional<String> identify(byte[] binary) {
        return Layout.ofHeader(binary).map(Layout::describe);
    }

    @Override
    public boolean recognises(Text text) {
        return text.content().startsWith(Text.HINT + " " + Layout.MARK);
    }

    private static String extension(String name) {
        return name.indexOf('.') < 0
                ? ""
                : name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }

    @Override
    public boolean claims(String fileName) {
        return EXTENSIONS.contains(extension(fileName));
    }

    @Override
    public boolean namesText(String stem) {
        return claims(stem)
                || BEFORE_BYML.contains(extension(stem))
                || extension(stem).matches("[a-z]+(__\\w+)+");
    }

    @Override
    public Byml read(byte[] binary, Context context) {
        return BymlReader.read(binary, context);
    }

    /** Without hints, the version and byte order are those of the file that is replaced, or of the game's own. */
    @Override
    public byte[] write(Byml model, Context context) {
        Layout layout = Layout.parse(model.hints())
                .or(() -> context.replaced().flatMap(Layout::ofHeader))
                .or(() -> Stream.of(
                                context.resolver().beside(binaryOf(context)),
                                context.resolver().original())
                        .flatMap(Optional::stream)
                        .flatMap(file -> Layout.ofHeader(file.bytes()).stream())
                        .findFirst())
                .orElseGet(() -> assumed(context));
        return BymlWriter.write(model.root(), layout);
    }

    private String binaryOf(Context context) {
        return binaryName(
                context.fileName().replaceFirst("(?i)(\\.zs)?((\\.named)?\\.ya?ml|\\.json)$", ""),
                new Byml(BymlNode.NULL, List.of()));
    }

    private Layout assumed(Context context) {
        String name = binaryOf(context);
        boolean later =
                name.endsWith(".bgyml") || name.matches("(?i).*\\.(" + String.join("|", BEFORE_BYML) + ")\\.byml");
        if (!later) {
            context.report(
                    BymlRules.BYTE_ORDER,
                    Place.NOWHERE,
                    "the text states no byte order, so it is written little-endian, as on Switch");
        }
        return Layout.usual(later ? 7 : 2, false);
    }

    @Override
    public Byml fromText(Text text, Context context) {
        return YamlInput.read(text, context);
    }

    @Override
    public byte[] toText(Byml model, Context context) {
        return YamlOutput.write(model, context.plain());
    }

    @Override
    public String textEnding() {
        return ".yml";
    }

    @Override
    public String binaryName(String stem, Byml model) {
        return claims(stem) ? stem : stem + (extension(stem).contains("__") ? ".bgyml" : ".byml");
    }

    @Override
    public boolean sameMeaning(Byml a, Byml b) {
        return Nodes.same(a.root(), b.root());
    }

    @Override
    public Optional<String> listing(Byml model, @Nullable String entry, Context context) {
        BymlNode shown = entry == null ? model.root() : model.root().get(entry);
        if (entry != null && shown.equals(BymlNode.NULL)) {
            throw GanglionException.usage(Spelling.unknown("key", entry, Nodes.keys(model.root())));
        }
        return Optional.of(new String(YamlOutput.write(model.withRoot(shown), true), UTF_8));
    }

    @Override
    public Optional<Checker<Byml>> checker() {
        return Optional.of(new BymlChecker());
    }

    @Override
    public Optional<NamedForm<Byml>> named() {
        return Optional.of(new BymlNamedForm());
    }

    /** The types that Breath of the Wild parses into objects of their own have no formula. */
    @Override
    public Optional<ResourceSize> resourceSize(String fileName, byte[] binary, ResourceSize.Platform platform) {
        boolean asItIs = platform != ResourceSize.Platform.TOTK
                && Set.of("byml", "mubin").contains(extension(fileName));
        return Optional.of(new ResourceSize(
                        ResourceSize.rounded(binary.length)
                                + (platform == ResourceSize.Platform.BOTW_WII_U ? 0x160 : 0x1C0),
                        false))
                .filter(size -> asItIs);
    }

    @Override
    public <C> Optional<C> capability(Class<C> type) {
        return Stream.of(new BymlReferences(), new Definitions())
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst();
    }
}
