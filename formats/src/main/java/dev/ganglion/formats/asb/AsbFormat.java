package dev.ganglion.formats.asb;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.Checker;
import dev.ganglion.core.Context;
import dev.ganglion.core.Format;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.ResourceSize;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.graph.LinkGraph;
import dev.ganglion.core.named.NamedForm;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.text.Text;
import dev.ganglion.formats.asb.binary.AsbReader;
import dev.ganglion.formats.asb.binary.AsbWriter;
import dev.ganglion.formats.asb.check.AsbChecker;
import dev.ganglion.formats.asb.graph.AsbGraph;
import dev.ganglion.formats.asb.graph.AsbReferences;
import dev.ganglion.formats.asb.named.AsbNamedForm;
import dev.ganglion.formats.asb.schema.Games;
import dev.ganglion.formats.asb.schema.Versions;
import dev.ganglion.formats.asb.sim.AsbSimulator;
import dev.ganglion.formats.asb.text.AsbJsonReader;
import dev.ganglion.formats.asb.text.AsbJsonWriter;
import dev.ganglion.formats.baev.Baev;
import dev.ganglion.formats.baev.BaevFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** ASB files, with the JSON of dt-12345/asb as their text. */
public final class AsbFormat implements Format<Asb> {
    public static final AsbFormat INSTANCE = new AsbFormat();

    private AsbFormat() {}

    @Override
    public String name() {
        return "asb";
    }

    @Override
    public Class<Asb> model() {
        return Asb.class;
    }

    @Override
    public Optional<String> identify(byte[] binary) {
        if (!ByteReader.startsWith(binary, AsbReader.MAGIC)) {
            return Optional.empty();
        }
        return Optional.of(
                binary.length < 8
                        ? "cut short"
                        : Games.describe(ByteReader.littleEndian(binary).s32At(4)));
    }

    @Override
    public boolean recognises(Text text) {
        Set<String> keys = text.topKeys();
        if (keys.contains("Info")) {
            // The tool's first form, which is recognised so that it can be refused with advice.
            return keys.contains("Transitions")
                    || keys.contains("0x68 Section")
                    || text.content().lastIndexOf("\"ASB \"", 400) >= 0;
        }
        return keys.contains("Valid Tags")
                || keys.contains("Bone Groups")
                || (keys.contains("Metadata")
                        && (keys.contains("Nodes") || text.content().contains("HasASNodeBaev")));
    }

    @Override
    public boolean claims(String fileName) {
        return fileName.toLowerCase(Locale.ROOT).endsWith(".asb");
    }

    @Override
    public Asb read(byte[] binary, Context context) {
        return AsbReader.read(binary, context);
    }

    @Override
    public byte[] write(Asb model, Context context) {
        return AsbWriter.write(model, context);
    }

    @Override
    public Asb fromText(Text text, Context context) {
        return AsbJsonReader.read(text.tree(), context);
    }

    @Override
    public byte[] toText(Asb model, Context context) {
        return AsbJsonWriter.write(model, context);
    }

    @Override
    public String textEnding() {
        return ".json";
    }

    @Override
    public String binaryName(String stem, Asb model) {
        return claims(stem) ? stem : stem + ".asb";
    }

    /** Merged events count only if both have them, since a binary keeps its events in another file. */
    @Override
    public boolean sameMeaning(Asb a, Asb b) {
        if (a.events() != null && b.events() != null && !BaevFormat.INSTANCE.sameMeaning(a.events(), b.events())) {
            return false;
        }
        Asb left = a.withEvents(null).withLayout(Layout.USUAL);
        Asb right = b.withEvents(null).withLayout(Layout.USUAL);
        return left.equals(right) || AsbNamedForm.content(left).equals(AsbNamedForm.content(right));
    }

    @Override
    public List<Companion> companions(Asb model, Context context) {
        Baev events = model.events();
        if (events == null) {
            return List.of();
        }
        if (model.name().chars().anyMatch(c -> c < ' ' || "/\\:".indexOf(c) >= 0)) {
            throw GanglionException.invalid(
                    context.placeOf("name"),
                    "the stored name '" + model.name() + "' also names the BAEV file, so it cannot be a path");
        }
        return List.of(new Companion(model.eventsPath(), Bytes.of(BaevFormat.INSTANCE.write(events, context))));
    }

    // Programs compiled against 1.0 call this signature.
    @Override
    public Graph graph(Asb model, Context context) {
        return links(model, context).graph();
    }

    @Override
    public LinkGraph links(Asb model, Context context) {
        return AsbGraph.of(model, context);
    }

    @Override
    public List<String> references(Asb model, Context context) {
        boolean timed = model.nodes().stream().anyMatch(node -> node.type() == NodeType.EVENT);
        return timed && Versions.of(model.version()).later() ? List.of(model.eventsPath()) : List.of();
    }

    @Override
    public Optional<Checker<Asb>> checker() {
        return Optional.of(new AsbChecker());
    }

    @Override
    public Optional<Simulator<Asb>> simulator() {
        return Optional.of(new AsbSimulator());
    }

    @Override
    public Optional<NamedForm<Asb>> named() {
        return Optional.of(new AsbNamedForm());
    }

    @Override
    public Optional<ResourceSize> resourceSize(String fileName, byte[] binary, ResourceSize.Platform platform) {
        return platform == ResourceSize.Platform.TOTK ? AsbReader.resourceSize(binary) : Optional.empty();
    }

    @Override
    public <C> Optional<C> capability(Class<C> type) {
        return Optional.of(new AsbReferences()).filter(type::isInstance).map(type::cast);
    }
}
