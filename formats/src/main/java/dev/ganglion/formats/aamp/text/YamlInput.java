package dev.ganglion.formats.aamp.text;

import dev.ganglion.core.Context;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.aamp.Aamp;
import dev.ganglion.formats.aamp.Parameter;
import dev.ganglion.formats.aamp.ParameterList;
import dev.ganglion.formats.aamp.ParameterObject;
import dev.ganglion.formats.aamp.binary.Layout;
import dev.ganglion.formats.aamp.binary.NanBits;
import dev.ganglion.formats.aamp.schema.Trail;
import java.util.List;

/** Reads the YAML of oead and of the Python tool. */
public final class YamlInput {
    private final Context context;
    private final ValueParser values;

    private YamlInput(Context context, Layout layout) {
        this.context = context;
        this.values = new ValueParser(layout);
    }

    public static boolean recognises(Text text) {
        return text.syntax() == Text.Syntax.YAML
                && (text.startsWith("!io") || text.topKeys().contains(Aamp.ROOT));
    }

    public static Aamp read(Text text, Context context) {
        List<String> hints = text.hints();
        Layout layout = Layout.parse(hints);
        Fields fields = Fields.of(text.tree(), "a parameter archive");
        int version = fields.optional("version").map(TextNode::asU32).orElse(0);
        String type = fields.string("type", "xml");
        Mapping.Entry root = root(fields);
        fields.warnOfOthers(context);
        ParameterList tree = new YamlInput(context, layout)
                .list(ValueParser.key(root.key()), root.value(), Trail.ROOT.mark(root.key(), context));
        return new Aamp(type, version, NanBits.restore(tree, hints), layout.toHints());
    }

    /** A root list under a hash is one whose key was not that of {@code param_root}. */
    private static Mapping.Entry root(Fields fields) {
        if (!fields.has(Aamp.ROOT)) {
            for (Mapping.Entry entry : fields.mapping().entries()) {
                if (ValueParser.isHash(entry.key())) {
                    return new Mapping.Entry(entry.key(), fields.get(entry.name()));
                }
            }
        }
        TextNode root = fields.get(Aamp.ROOT);
        return new Mapping.Entry(new Scalar(Aamp.ROOT, true, "", root.line(), root.column()), root);
    }

    private ParameterList list(int key, TextNode node, Trail trail) {
        requireTag(node, "!list", "lists");
        Fields fields = Fields.of(node.isNull() ? Mapping.EMPTY : node, "a list");
        List<Mapping.Entry> objectEntries = entries(fields.optional("objects").orElse(Mapping.EMPTY));
        List<Mapping.Entry> listEntries = entries(fields.optional("lists").orElse(Mapping.EMPTY));
        // Anything else here is a member that lost its indentation, and dropping it would lose data.
        fields.refuseOthers();
        int[] objectKeys = keys(objectEntries);
        ParameterObject[] objects = new ParameterObject[objectKeys.length];
        for (int i = 0; i < objects.length; i++) {
            Mapping.Entry entry = objectEntries.get(i);
            objects[i] = object(
                    objectKeys[i], entry.value(), trail.object(objectKeys[i]).mark(entry.key(), context));
        }
        int[] listKeys = keys(listEntries);
        ParameterList[] lists = new ParameterList[listKeys.length];
        for (int i = 0; i < lists.length; i++) {
            Mapping.Entry entry = listEntries.get(i);
            lists[i] = list(listKeys[i], entry.value(), trail.list(listKeys[i]).mark(entry.key(), context));
        }
        return new ParameterList(key, List.of(objects), List.of(lists));
    }

    private ParameterObject object(int key, TextNode node, Trail trail) {
        requireTag(node, "!obj", "objects");
        List<Mapping.Entry> entries = entries(node);
        int[] keys = keys(entries);
        Parameter[] parameters = new Parameter[keys.length];
        for (int i = 0; i < keys.length; i++) {
            trail.parameter(keys[i]).mark(entries.get(i).key(), context);
            parameters[i] = new Parameter(keys[i], values.value(entries.get(i).value()));
        }
        return new ParameterObject(key, List.of(parameters));
    }

    private static void requireTag(TextNode node, String tag, String section) {
        if (!node.tag().equals(tag) && !node.tag().isEmpty()) {
            throw node.error("expected " + tag + " under '" + section + "', found " + node.tag());
        }
    }

    private static List<Mapping.Entry> entries(TextNode node) {
        return node.isNull() ? List.of() : node.asMapping().entries();
    }

    /** The hashes of sibling keys. Only one in hex may repeat another, which is how such a binary is shown. */
    private static int[] keys(List<Mapping.Entry> entries) {
        int[] keys = new int[entries.size()];
        for (int i = 0; i < keys.length; i++) {
            keys[i] = ValueParser.key(entries.get(i).key());
        }
        int[] firsts = Repeats.firstPositions(keys);
        for (int i = 0; i < firsts.length; i++) {
            Scalar key = entries.get(i).key();
            if (firsts[i] != i && !(ValueParser.isHash(key) && key.text().startsWith("0x"))) {
                throw Repeats.error(key, entries.get(firsts[i]).key());
            }
        }
        return keys;
    }
}
