package dev.ganglion.formats.aamp.named;

import dev.ganglion.core.Context;
import dev.ganglion.core.KeyNames;
import dev.ganglion.core.Place;
import dev.ganglion.core.Rule;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.NamedForm;
import dev.ganglion.core.named.Shape;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.aamp.Aamp;
import dev.ganglion.formats.aamp.AampFormat;
import dev.ganglion.formats.aamp.ParameterList;
import dev.ganglion.formats.aamp.ParameterObject;
import dev.ganglion.formats.aamp.binary.Layout;
import dev.ganglion.formats.aamp.binary.NanBits;
import dev.ganglion.formats.aamp.schema.FileKind;
import dev.ganglion.formats.aamp.schema.Keys;
import dev.ganglion.formats.aamp.schema.Program;
import dev.ganglion.formats.aamp.schema.SequenceList;
import dev.ganglion.formats.aamp.schema.Trail;
import dev.ganglion.formats.aamp.schema.Trees;
import dev.ganglion.formats.aamp.text.ValueParser;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Takes an archive to the named form and back. */
public final class AampNamedForm implements NamedForm<Aamp> {
    static final String KIND = "kind";
    static final String PROGRAM = "ai-program";
    static final String SEQUENCE = "sequence";
    static final String CLOTH = "cloth";
    private static final int VERSION = 1;
    private static final String USUAL_TYPE = "xml";

    @Override
    public Named toNamed(Aamp archive, Context context) {
        TreeWriter trees = new TreeWriter(context.names());
        Mapping tree = tree(archive, trees);
        if (context.plain()) {
            return new Named(tree, List.of());
        }
        List<String> hints = new ArrayList<>(NanBits.hintsOf(archive));
        hints.addAll(trees.order().toHints());
        Named named = new Named(tree, hints);
        trees.reportUnnamed(context);
        if (tree.get(KIND).isPresent()
                && !fromNamed(named, archive, Context.create()).root().equals(archive.root())) {
            context.report(
                    Rule.ODDITY,
                    Place.NOWHERE,
                    "the named form derives keys, indices and the order of an entry's parts, and some in this file are"
                            + " not what it derives; converting back writes them as the game's own files have them");
        }
        return named;
    }

    private static Mapping tree(Aamp archive, TreeWriter trees) {
        ParameterList root = archive.root();
        FileKind kind = FileKind.of(archive);
        boolean program = kind == FileKind.PROGRAM && ProgramWriter.suits(root);
        boolean sequence =
                kind == FileKind.SEQUENCE && Trees.objects(root, Keys.ELEMENTS).isEmpty();
        Mapping.Builder tree = Named.start(AampFormat.INSTANCE.name(), VERSION);
        if (program || sequence) {
            tree.put(KIND, program ? PROGRAM : SEQUENCE);
        }
        if (!archive.type().equals(USUAL_TYPE)) {
            tree.put("type", archive.type());
        }
        if (archive.dataVersion() != 0) {
            tree.put("data-version", Integer.toUnsignedLong(archive.dataVersion()));
        }
        if (root.key() != Keys.ROOT) {
            tree.put("root-key", Integer.toUnsignedLong(root.key()));
        }
        // A changed cloth must show as a difference, though its bytes have no place here.
        tree.putUnlessEmpty(CLOTH, Scalar.of(Layout.parse(archive.hints()).cloth()));
        if (program) {
            ProgramWriter.write(new Program(root), trees, tree);
        } else if (sequence) {
            SequenceWriter.write(root, trees, tree);
        } else {
            trees.members(root, tree);
        }
        return tree.build();
    }

    @Override
    public Aamp fromNamed(Named named, @Nullable Aamp earlier, Context context) {
        named.version(VERSION);
        Fields fields = Fields.of(named.tree(), "an AAMP file").ignore(Named.FORMAT, Named.VERSION);
        List<String> hints = named.hints();
        Layout layout = Layout.parse(earlier != null && hints.isEmpty() ? earlier.hints() : hints)
                .withCloth(cloth(fields));
        TreeReader trees = new TreeReader(new ValueParser(layout), NameOrder.parse(hints), context);
        String type = fields.string("type", USUAL_TYPE);
        int dataVersion = fields.optional("data-version").map(TextNode::asU32).orElse(0);
        int key = fields.optional("root-key").map(TextNode::asU32).orElse(Keys.ROOT);
        Trail.ROOT.mark(named.tree(), context);
        ParameterList root;
        if (fields.has(KIND) || named.tree().get(Named.NODES).isPresent()) {
            root = fields.get(KIND).asIndexIn(List.of(PROGRAM, SEQUENCE), "kind") == 0
                    ? ProgramReader.read(key, fields, trees)
                    : SequenceReader.read(key, fields, trees);
        } else {
            root = trees.finish(key, List.of(), List.of(), fields, Trail.ROOT);
        }
        return new Aamp(type, dataVersion, NanBits.restore(root, hints), layout.toHints());
    }

    private static String cloth(Fields fields) {
        String checksum = fields.string(CLOTH, "");
        if (!checksum.isEmpty() && !Layout.isChecksum(checksum)) {
            throw fields.get(CLOTH).expected("the checksum that Ganglion wrote, such as crc-1a2b3c4d");
        }
        return checksum;
    }

    /** Whether two logic files differ only in what the named form derives, or in the order of a list of sequences. */
    public static boolean sameLogic(Aamp a, Aamp b) {
        FileKind kind = FileKind.of(a);
        if (kind != FileKind.of(b) || kind == FileKind.OTHER || kind == FileKind.ACTOR_LINK) {
            return false;
        }
        return tree(sorted(a), new TreeWriter(KeyNames.NONE)).equals(tree(sorted(b), new TreeWriter(KeyNames.NONE)));
    }

    private static Aamp sorted(Aamp archive) {
        List<ParameterObject> defines = Trees.objects(archive.root(), Keys.AS_DEFINES);
        if (defines.isEmpty()) {
            return archive;
        }
        List<ParameterObject> byName = NameOrder.parse(List.of()).sorted(defines, SequenceList::nameOf);
        List<ParameterObject> rekeyed = IntStream.range(0, defines.size())
                .mapToObj(i ->
                        new ParameterObject(defines.get(i).key(), byName.get(i).parameters()))
                .toList();
        return archive.withRoot(archive.root()
                .with(new ParameterList(Keys.AS_DEFINES, rekeyed, Trees.lists(archive.root(), Keys.AS_DEFINES))));
    }

    @Override
    public Shape shape() {
        return AampShape.FILE;
    }

    @Override
    public List<Template> templates(Aamp archive, Context context) {
        return Editing.templates(tree(archive, new TreeWriter(context.names())));
    }

    @Override
    public Mapping connect(Mapping tree, String parent, String child) {
        return Editing.connect(tree, parent, child);
    }
}
