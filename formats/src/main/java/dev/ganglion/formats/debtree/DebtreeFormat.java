package dev.ganglion.formats.debtree;

import dev.ganglion.btree.BehaviorTreeException;
import dev.ganglion.btree.TreeFile;
import dev.ganglion.core.Checker;
import dev.ganglion.core.Context;
import dev.ganglion.core.Format;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.Resolver;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.graph.LinkGraph;
import dev.ganglion.core.named.NamedForm;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.text.Text;
import dev.ganglion.formats.debtree.check.TreeChecker;
import dev.ganglion.formats.debtree.graph.TreeGraph;
import dev.ganglion.formats.debtree.named.TreeNamedForm;
import dev.ganglion.formats.debtree.sim.TreeSimulator;
import dev.ganglion.formats.debtree.text.Failures;
import dev.ganglion.formats.debtree.text.GdxWriter;
import dev.ganglion.formats.debtree.text.Outline;
import dev.ganglion.formats.debtree.text.RootElement;
import dev.ganglion.formats.debtree.text.Unlinked;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Drag[en]gine behaviour trees, and gdx-ai's as a dialect of them. A file that is not edited keeps its bytes, whether it is written as binary or text. */
public final class DebtreeFormat implements Format<Debtree> {
    public static final DebtreeFormat INSTANCE = new DebtreeFormat();

    private DebtreeFormat() {}

    @Override
    public String name() {
        return "debtree";
    }

    @Override
    public Class<Debtree> model() {
        return Debtree.class;
    }

    @Override
    public Optional<String> identify(byte[] binary) {
        return RootElement.isBehaviorTree(binary) ? Optional.of("XML") : Optional.empty();
    }

    @Override
    public boolean recognises(Text text) {
        return text.syntax() == Text.Syntax.XML
                ? RootElement.isBehaviorTree(text.content())
                : TreeFile.isGdx(text.content());
    }

    @Override
    public boolean claims(String fileName) {
        String name = fileName.toLowerCase(Locale.ROOT);
        return name.endsWith(".debt") || name.endsWith(".debtree") || GdxWriter.isNamedSo(name);
    }

    @Override
    public Debtree read(byte[] binary, Context context) {
        boolean gdx = GdxWriter.isNamedSo(context.fileName()) && !RootElement.isBehaviorTree(binary);
        Debtree model =
                gdx ? new Debtree(Failures.translate(() -> TreeFile.readGdx("", binary))) : Debtree.fromBinary(binary);
        TreeChecker.noteRead(model.file(), context);
        return model;
    }

    @Override
    public byte[] write(Debtree model, Context context) {
        return model.toBinary();
    }

    @Override
    public Debtree fromText(Text text, Context context) {
        if (text.syntax() != Text.Syntax.XML && !recognises(text) && !GdxWriter.isNamedSo(context.fileName())) {
            throw GanglionException.invalid(
                    Place.ofLine(1, 1),
                    "expected XML that starts with <behaviorTree>, a gdx-ai tree, or the named form with 'format: debtree' and"
                            + " 'named: 1'");
        }
        return read(text.bytes(), context);
    }

    @Override
    public byte[] toText(Debtree model, Context context) {
        return Failures.translate(() -> model.file().repaired().toBytes());
    }

    @Override
    public Optional<byte[]> inDialectOf(String fileName, Debtree model, Context context) {
        if (!GdxWriter.isNamedSo(fileName)) {
            return Optional.empty();
        }
        TreeFile earlier = model.file();
        try {
            // An edited model has lost its text, which its own file still has.
            Optional<byte[]> own = GdxWriter.isNamedSo(context.fileName())
                    ? context.resolver().beside(context.fileName()).map(Resolver.Resource::bytes)
                    : Optional.empty();
            earlier = earlier.gdxSource().isPresent()
                    ? earlier
                    : own.or(context::replaced)
                            .map(old -> TreeFile.read(fileName, old))
                            .orElse(earlier);
        } catch (BehaviorTreeException e) {
            // What is there is no tree, and so has nothing to keep.
        }
        return Optional.of(GdxWriter.write(model.file(), earlier));
    }

    @Override
    public String textEnding() {
        return "";
    }

    @Override
    public String binaryName(String stem, Debtree model) {
        return GdxWriter.isNamedSo(stem)
                ? stem.substring(0, stem.lastIndexOf('.')) + ".debt"
                : claims(stem) || stem.toLowerCase(Locale.ROOT).endsWith(".xml") ? stem : stem + ".debt";
    }

    @Override
    public boolean sameMeaning(Debtree a, Debtree b) {
        return a.rules().equals(b.rules()) && Unlinked.in(a.file()).equals(Unlinked.in(b.file()));
    }

    // Programs compiled against 1.0 call this signature.
    @Override
    public Graph graph(Debtree model, Context context) {
        return links(model, context).graph();
    }

    @Override
    public LinkGraph links(Debtree model, Context context) {
        return TreeGraph.of(model.file(), context);
    }

    @Override
    public Map<String, Place> places(Debtree model, Context context) {
        return Outline.of(model.file()).items().stream()
                .collect(Collectors.toMap(Outline.Item::node, item -> item.place(context)));
    }

    @Override
    public Optional<Checker<Debtree>> checker() {
        return Optional.of(new TreeChecker());
    }

    @Override
    public Optional<Simulator<Debtree>> simulator() {
        return Optional.of(new TreeSimulator());
    }

    @Override
    public Optional<NamedForm<Debtree>> named() {
        return Optional.of(new TreeNamedForm());
    }
}
