package dev.ganglion.formats.aamp;

import dev.ganglion.core.Checker;
import dev.ganglion.core.Context;
import dev.ganglion.core.Format;
import dev.ganglion.core.ResourceSize;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.graph.LinkGraph;
import dev.ganglion.core.named.NamedForm;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.text.Text;
import dev.ganglion.formats.aamp.binary.AampBinary;
import dev.ganglion.formats.aamp.binary.ResourceSizes;
import dev.ganglion.formats.aamp.check.AampChecker;
import dev.ganglion.formats.aamp.game.AampReferences;
import dev.ganglion.formats.aamp.game.ProgramClasses;
import dev.ganglion.formats.aamp.graph.AampGraph;
import dev.ganglion.formats.aamp.graph.Listing;
import dev.ganglion.formats.aamp.named.AampNamedForm;
import dev.ganglion.formats.aamp.schema.FileKind;
import dev.ganglion.formats.aamp.schema.FileLink;
import dev.ganglion.formats.aamp.schema.Trees;
import dev.ganglion.formats.aamp.sim.AampSimulator;
import dev.ganglion.formats.aamp.text.XmlImport;
import dev.ganglion.formats.aamp.text.YamlInput;
import dev.ganglion.formats.aamp.text.YamlOutput;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The AAMP format. A {@code .bphcl} file counts as one, for the archive at its end. */
public final class AampFormat implements Format<Aamp> {
    public static final AampFormat INSTANCE = new AampFormat();

    private AampFormat() {}

    @Override
    public String name() {
        return "aamp";
    }

    @Override
    public Class<Aamp> model() {
        return Aamp.class;
    }

    @Override
    public Optional<String> identify(byte[] binary) {
        return AampBinary.identify(binary);
    }

    @Override
    public boolean recognises(Text text) {
        if (text.syntax() != Text.Syntax.XML) {
            return YamlInput.recognises(text);
        }
        return text.startsWith("<param_root")
                || text.startsWith("<root_node")
                || (text.startsWith("<?xml") && text.content().contains("<param_root extra="));
    }

    @Override
    public boolean claims(String fileName) {
        return fileName.indexOf('.') >= 0 && isExtension(extension(fileName));
    }

    private static String extension(String fileName) {
        return fileName.substring(fileName.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }

    /** An {@code s} in front marks a compressed file. */
    private static boolean isExtension(String extension) {
        return FileKind.isExtension(extension.startsWith("sb") ? extension.substring(1) : extension);
    }

    @Override
    public Aamp read(byte[] binary, Context context) {
        return AampBinary.read(binary, context);
    }

    /**
     * Writes version 2. Over a {@code .bphcl} file, given as {@link Context#replaced()}, the result is that file with
     * this archive in place of its own.
     */
    @Override
    public byte[] write(Aamp model, Context context) {
        return AampBinary.write(model, context);
    }

    @Override
    public Aamp fromText(Text text, Context context) {
        return text.syntax() == Text.Syntax.XML ? XmlImport.read(text, context) : YamlInput.read(text, context);
    }

    @Override
    public byte[] toText(Aamp model, Context context) {
        return YamlOutput.write(model, context);
    }

    @Override
    public String textEnding() {
        return ".yml";
    }

    /** {@code X.bphcl} becomes {@code X.bphcl.aamp}, since the text holds only a part of such a file. */
    @Override
    public String binaryName(String stem, Aamp model) {
        int dot = stem.lastIndexOf('.');
        String extension = dot < 0 ? "" : extension(stem);
        if (isExtension(extension)) {
            return AampBinary.safeName(stem);
        }
        if (FileKind.isExtension("b" + extension)) {
            return AampBinary.safeName(stem.substring(0, dot + 1) + "b" + extension);
        }
        FileKind kind = FileKind.of(model);
        // The games have more kinds of archive than are known here, all with such extensions.
        return kind == FileKind.OTHER && extension.matches("b[a-z]{2,}") ? stem : stem + "." + kind.extension();
    }

    @Override
    public boolean sameMeaning(Aamp a, Aamp b) {
        return a.type().equals(b.type())
                && a.dataVersion() == b.dataVersion()
                && (a.root().equals(b.root()) || AampNamedForm.sameLogic(a, b));
    }

    @Override
    public IntStream keyHashes(Aamp model) {
        return Trees.keys(model.root());
    }

    // Programs compiled against 1.0 call this signature.
    @Override
    public Graph graph(Aamp model, Context context) {
        return links(model, context).graph();
    }

    @Override
    public LinkGraph links(Aamp model, Context context) {
        return AampGraph.of(model, context);
    }

    @Override
    public List<String> references(Aamp model, Context context) {
        return FileLink.of(model).stream()
                .filter(FileLink::logic)
                .map(FileLink::path)
                .distinct()
                .toList();
    }

    /** The values of a file that has no graph. */
    @Override
    public Optional<String> listing(Aamp model, @Nullable String entry, Context context) {
        return graph(model, context).nodes().isEmpty()
                ? Optional.of(Listing.of(model, entry, context))
                : Optional.empty();
    }

    @Override
    public Optional<Checker<Aamp>> checker() {
        return Optional.of(new AampChecker());
    }

    @Override
    public Optional<Simulator<Aamp>> simulator() {
        return Optional.of(new AampSimulator());
    }

    @Override
    public Optional<NamedForm<Aamp>> named() {
        return Optional.of(new AampNamedForm());
    }

    @Override
    public Optional<ResourceSize> resourceSize(String fileName, byte[] binary, ResourceSize.Platform platform) {
        return ResourceSizes.of(fileName, binary, platform);
    }

    @Override
    public <C> Optional<C> capability(Class<C> type) {
        return Stream.of(new AampReferences(), new ProgramClasses())
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst();
    }
}
