package dev.ganglion.formats.aamp.named;

import static dev.ganglion.core.declare.Codec.TEXT;
import static dev.ganglion.core.declare.Codec.U32;

import dev.ganglion.core.Context;
import dev.ganglion.core.KeyNames;
import dev.ganglion.core.Place;
import dev.ganglion.core.Rule;
import dev.ganglion.core.declare.Codec;
import dev.ganglion.core.declare.DeclaredForm;
import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.aamp.Aamp;
import dev.ganglion.formats.aamp.AampFormat;
import dev.ganglion.formats.aamp.ParameterList;
import dev.ganglion.formats.aamp.ParameterObject;
import dev.ganglion.formats.aamp.binary.Layout;
import dev.ganglion.formats.aamp.binary.NanBits;
import dev.ganglion.formats.aamp.check.AampRules;
import dev.ganglion.formats.aamp.schema.FileKind;
import dev.ganglion.formats.aamp.schema.Keys;
import dev.ganglion.formats.aamp.schema.SequenceList;
import dev.ganglion.formats.aamp.schema.Trail;
import dev.ganglion.formats.aamp.schema.Trees;
import dev.ganglion.formats.aamp.text.ValueParser;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes an archive to the named form and back. */
public final class AampNamedForm implements DeclaredForm<Aamp> {
    static final String KIND = "kind";
    static final String PROGRAM = "ai-program";
    static final String SEQUENCE = "sequence";

    private static final int VERSION = 1;

    private static final class Described {
        static final Schema SCHEMA = codec(TypedTree.writing(KeyNames.NONE), Layout.parse(List.of()), Context.create())
                .schema();
    }

    @Override
    public Named toNamed(Aamp archive, Context context) {
        TypedTree trees = TypedTree.writing(context.names());
        Mapping tree = tree(archive, trees);
        if (context.plain()) {
            return new Named(tree, List.of());
        }
        List<String> hints = new ArrayList<>(NanBits.hintsOf(archive));
        hints.addAll(trees.writer().order().toHints());
        Named named = new Named(tree, hints);
        trees.writer().reportUnnamed(context);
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

    private static Mapping tree(Aamp archive, TypedTree trees) {
        return codec(trees, Layout.parse(archive.hints()), Context.create())
                .write(archive)
                .asMapping();
    }

    private static String kindOf(Aamp archive) {
        FileKind kind = FileKind.of(archive);
        if (kind == FileKind.PROGRAM && ProgramKeys.suits(archive.root())) {
            return PROGRAM;
        }
        return kind == FileKind.SEQUENCE
                        && Trees.objects(archive.root(), Keys.ELEMENTS).isEmpty()
                ? SEQUENCE
                : "";
    }

    private static Codec<Aamp> codec(TypedTree trees, Layout layout, Context context) {
        Codec<String> kinds = Codec.choice("kind", List.of(PROGRAM, SEQUENCE), List.of(PROGRAM, SEQUENCE));
        return Codec.struct("an AAMP file", d -> {
            String kind = d.variant(
                    List.of("", PROGRAM, SEQUENCE),
                    AampNamedForm::kindOf,
                    text -> text.has(KIND) || text.has(Named.NODES) ? kinds.read(text.get(KIND)) : "");
            d.header(AampFormat.INSTANCE.name(), VERSION);
            if (!kind.isEmpty()) {
                d.required(KIND, Codec.choice("kind", List.of(kind), List.of(kind)), any -> kind, "What the nodes are");
            }
            String type = d.optional("type", TEXT, Aamp::type, "xml", "The archive's type string");
            int version = d.optional("data-version", U32, Aamp::dataVersion, 0, "The archive's data version");
            int key = d.optional(
                    "root-key",
                    U32,
                    own -> own.root().key(),
                    Keys.ROOT,
                    "The hash of the root list, if it is not that of param_root");
            // A changed cloth must show as a difference, though its bytes have no place here.
            String cloth = d.optional(
                    "cloth",
                    TEXT,
                    any -> layout.cloth(),
                    "",
                    "A checksum of the rest of a .bphcl file, which cannot be edited here");
            d.refuse(
                    !cloth.isEmpty() && !Layout.isChecksum(cloth),
                    "cloth",
                    "expected the checksum that Ganglion wrote, such as crc-1a2b3c4d");
            ParameterList root = d.part(Aamp::root, own -> switch (kind) {
                case PROGRAM -> ProgramKeys.declare(own, key, trees, context);
                case SEQUENCE -> SequenceKeys.declare(own, key, trees, context);
                default -> trees.members(own, all -> all, new ParameterList(key, List.of(), List.of()), Trail.ROOT);
            });
            return new Aamp(type, version, root, layout.withCloth(cloth).toHints());
        });
    }

    @Override
    public Aamp fromNamed(Named named, @Nullable Aamp earlier, Context context) {
        named.version(VERSION);
        List<String> hints = named.hints();
        Layout layout = Layout.parse(earlier != null && hints.isEmpty() ? earlier.hints() : hints);
        TreeReader reader = new TreeReader(new ValueParser(layout), NameOrder.parse(hints), context);
        Trail.ROOT.mark(named.tree(), context);
        Aamp archive = codec(new TypedTree(reader, new TreeWriter(KeyNames.NONE)), layout, context)
                .read(named.tree());
        return archive.withRoot(NanBits.restore(archive.root(), hints));
    }

    /** Whether two logic files differ only in what the named form derives, or in the order of a list of sequences. */
    public static boolean sameLogic(Aamp a, Aamp b) {
        FileKind kind = FileKind.of(a);
        if (kind != FileKind.of(b) || kind == FileKind.OTHER || kind == FileKind.ACTOR_LINK) {
            return false;
        }
        return tree(sorted(a), TypedTree.writing(KeyNames.NONE))
                .equals(tree(sorted(b), TypedTree.writing(KeyNames.NONE)));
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
    public Schema schema() {
        return Described.SCHEMA;
    }

    @Override
    public Mapping followRename(Mapping tree, List<String> path, String key) {
        return Renames.follow(tree, path, key);
    }

    @Override
    public List<Template> templates(Aamp archive, Context context) {
        return Editing.templates(tree(archive, TypedTree.writing(context.names())));
    }

    @Override
    public Mapping connect(Mapping tree, String parent, String child) {
        return Editing.connect(tree, parent, child);
    }

    @Override
    public Mapping aligned(Mapping tree, Mapping base) {
        return tree.get(KIND).isPresent() ? tree : TableMerge.aligned(tree, base);
    }

    @Override
    public Mapping settled(Mapping merged, Mapping base, List<Mapping> mods) {
        return merged.get(KIND).isPresent() ? merged : TableMerge.settled(merged, base, mods);
    }

    @Override
    public boolean isClash(Rule rule) {
        return DeclaredForm.super.isClash(rule) || AampRules.OF_TABLES.contains(rule);
    }

    @Override
    public List<Template> classNodes(Mapping tree, String name) {
        return tree.get("kind").map(TextNode::asString).orElse("").equals(SEQUENCE)
                ? List.of()
                : Stream.of("action", "ai", "behavior", "query")
                        .map(kind -> new Template(
                                name,
                                false,
                                Mapping.builder()
                                        .put("kind", kind)
                                        .put("class", name)
                                        .build()))
                        .toList();
    }

    @Override
    public List<Blank> blanks() {
        return List.of(
                new Blank("AI program (AAMP)", ".baiprog", "kind: ai-program, nodes: {}"),
                new Blank("Animation sequence (AAMP)", ".bas", "kind: sequence, root: null, nodes: {}"));
    }
}
