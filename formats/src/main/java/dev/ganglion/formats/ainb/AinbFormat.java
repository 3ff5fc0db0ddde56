package dev.ganglion.formats.ainb;

import dev.ganglion.core.Checker;
import dev.ganglion.core.Context;
import dev.ganglion.core.Format;
import dev.ganglion.core.ResourceSize;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.graph.LinkGraph;
import dev.ganglion.core.named.NamedForm;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Text;
import dev.ganglion.formats.ainb.binary.AinbReader;
import dev.ganglion.formats.ainb.binary.AinbWriter;
import dev.ganglion.formats.ainb.binary.ClassCases;
import dev.ganglion.formats.ainb.check.AinbChecker;
import dev.ganglion.formats.ainb.classes.AinbClasses;
import dev.ganglion.formats.ainb.classes.AinbReferences;
import dev.ganglion.formats.ainb.graph.AinbGraph;
import dev.ganglion.formats.ainb.named.AinbNamedForm;
import dev.ganglion.formats.ainb.sim.AinbSimulator;
import dev.ganglion.formats.ainb.text.AinbJsonReader;
import dev.ganglion.formats.ainb.text.AinbJsonWriter;
import dev.ganglion.formats.ainb.text.OldJson;
import dev.ganglion.formats.ainb.text.StorableText;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The AINB format. */
public final class AinbFormat implements Format<Ainb> {
    public static final AinbFormat INSTANCE = new AinbFormat();

    private static final String MAGIC = "AIB ";

    private AinbFormat() {}

    @Override
    public String name() {
        return "ainb";
    }

    @Override
    public Class<Ainb> model() {
        return Ainb.class;
    }

    @Override
    public Optional<String> identify(byte[] binary) {
        if (!ByteReader.startsWith(binary, MAGIC)) {
            return Optional.empty();
        }
        return Optional.of(
                binary.length < 8
                        ? "unknown"
                        : "0x"
                                + Integer.toHexString(
                                        ByteReader.littleEndian(binary).s32At(4)));
    }

    @Override
    public boolean recognises(Text text) {
        Set<String> keys = text.topKeys();
        if (keys.contains("Info")) {
            return keys.contains("File Hashes") || text.content().contains("File Category");
        }
        return keys.contains("Blackboard ID")
                || keys.contains("Has Section 0x6C")
                || (keys.contains("Category") && (keys.contains("Filename") || keys.contains("Nodes")));
    }

    @Override
    public boolean claims(String fileName) {
        return fileName.toLowerCase(Locale.ROOT).endsWith(".ainb");
    }

    @Override
    public Ainb read(byte[] binary, Context context) {
        return AinbReader.read(binary, context);
    }

    @Override
    public Optional<Ainb> salvage(byte[] binary, Context context) {
        return AinbReader.salvage(binary, context);
    }

    @Override
    public byte[] write(Ainb model, Context context) {
        return AinbWriter.write(model, context);
    }

    @Override
    public Ainb fromText(Text text, Context context) {
        Mapping tree = text.tree().asMapping();
        StorableText.require(tree);
        return ClassCases.upgraded(
                tree.get("Info").isPresent() ? OldJson.read(tree, context) : AinbJsonReader.read(tree, context));
    }

    @Override
    public byte[] toText(Ainb model, Context context) {
        return AinbJsonWriter.write(model, context);
    }

    @Override
    public String textEnding() {
        return ".json";
    }

    @Override
    public String binaryName(String stem, Ainb model) {
        return claims(stem) ? stem : stem + ".ainb";
    }

    @Override
    public boolean sameMeaning(Ainb a, Ainb b) {
        return AinbNamedForm.sameMeaning(a, b);
    }

    // Programs compiled against 1.0 call this signature.
    @Override
    public Graph graph(Ainb model, Context context) {
        return links(model, context).graph();
    }

    @Override
    public LinkGraph links(Ainb model, Context context) {
        return AinbGraph.of(model, context);
    }

    @Override
    public List<String> references(Ainb model, Context context) {
        return AinbGraph.references(model, context);
    }

    @Override
    public Optional<String> assembly(Ainb model, Context context) {
        return AinbGraph.assembly(model);
    }

    @Override
    public Optional<Checker<Ainb>> checker() {
        return Optional.of(new AinbChecker());
    }

    @Override
    public Optional<Simulator<Ainb>> simulator() {
        return Optional.of(new AinbSimulator());
    }

    @Override
    public Optional<NamedForm<Ainb>> named() {
        return Optional.of(new AinbNamedForm());
    }

    @Override
    public Optional<ResourceSize> resourceSize(String fileName, byte[] binary, ResourceSize.Platform platform) {
        if (platform != ResourceSize.Platform.TOTK) {
            return Optional.empty();
        }
        ByteReader in = ByteReader.littleEndian(binary);
        long size = ResourceSize.rounded(binary.length) + 392;
        int exb = in.s32At(0x44);
        if (exb != 0) {
            long signatures = in.u32At(exb + in.s32At(exb + 0x20));
            size += 16 + 8 * ((signatures + 1) / 2);
        }
        return Optional.of(new ResourceSize(size, in.s32At(4) == Version.V407.number()));
    }

    @Override
    public <C> Optional<C> capability(Class<C> type) {
        return Stream.of(new AinbReferences(), new AinbClasses())
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst();
    }
}
