package dev.ganglion.formats.aamp.text;

import dev.ganglion.core.Context;
import dev.ganglion.core.KeyNames;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Mistakes;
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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** Reads the YAML of oead and of the Python tool. */
public final class YamlInput {

    private final Context context;
    private final ValueParser values;
    private final Map<String, Integer> hashes = new HashMap<>();

    private YamlInput(Layout layout, Context context) {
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
        ParameterList tree = new YamlInput(layout, context).list(ValueParser.key(root.key()), root.value());
        context.markLater(() -> mark(root, Trail.ROOT, context));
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

    private ParameterList list(int key, TextNode node) {
        requireTag(node, "!list", "lists");
        Fields fields = Fields.of(node.isNull() ? Mapping.EMPTY : node, "a list");
        List<Mapping.Entry> objectEntries = entries(fields.optional("objects").orElse(Mapping.EMPTY));
        List<Mapping.Entry> listEntries = entries(fields.optional("lists").orElse(Mapping.EMPTY));
        // Anything else here is a member that lost its indentation, and dropping it would lose data.
        fields.refuseOthers();
        Mistakes mistakes = new Mistakes();
        ParameterList list = new ParameterList(
                key,
                mistakes.or(List.of(), () -> each(objectEntries, this::object)),
                mistakes.or(List.of(), () -> each(listEntries, this::list)));
        mistakes.throwIfAny();
        return list;
    }

    private <T> List<T> each(List<Mapping.Entry> entries, BiFunction<Integer, TextNode, T> reader) {
        int[] keys = keys(entries);
        return Mistakes.each(entries, (entry, position) -> reader.apply(keys[position], entry.value()));
    }

    private ParameterObject object(int key, TextNode node) {
        requireTag(node, "!obj", "objects");
        return new ParameterObject(
                key, each(entries(node), (own, value) -> new Parameter(own, values.value(value, context))));
    }

    private static void mark(Mapping.Entry list, Trail trail, Context context) {
        trail.mark(list.key(), context);
        for (Mapping.Entry section : entries(list.value())) {
            for (Mapping.Entry member : entries(section.value())) {
                int key = ValueParser.key(member.key());
                if (section.name().equals("lists")) {
                    mark(member, trail.list(key), context);
                    continue;
                }
                Trail object = trail.object(key).mark(member.key(), context);
                for (Mapping.Entry parameter : entries(member.value())) {
                    object.parameter(ValueParser.key(parameter.key())).mark(parameter.key(), context);
                }
            }
        }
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
    private int[] keys(List<Mapping.Entry> entries) {
        int[] keys = new int[entries.size()];
        for (int i = 0; i < keys.length; i++) {
            Scalar key = entries.get(i).key();
            keys[i] =
                    ValueParser.isHash(key) ? ValueParser.key(key) : hashes.computeIfAbsent(key.text(), KeyNames::hash);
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
