package dev.ganglion.formats.byml.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.bytes.ByteWriter;
import dev.ganglion.core.notation.YamlScalars;
import dev.ganglion.core.notation.YamlWriter;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.byml.Byml;
import dev.ganglion.formats.byml.BymlNode;
import dev.ganglion.formats.byml.binary.Nodes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes the YAML of oead: lists are not indented, and up to ten scalars share a line. */
public final class YamlOutput {
    private static final int MOST_IN_FLOW = 10;
    private static final int LONGEST_SIMPLE_KEY = 1000;

    private final ByteWriter out = ByteWriter.forText(4096);
    private final Map<String, byte[]> words = new HashMap<>();
    private final boolean sorts;

    private YamlOutput(boolean sorts) {
        this.sorts = sorts;
    }

    /** Without hints the keys are sorted, as other tools print them. */
    public static byte[] write(Byml file, boolean plain) {
        YamlOutput output = new YamlOutput(plain);
        List<String> hints = plain ? List.of() : file.hints();
        hints.stream().limit(1).forEach(output::hint);
        if (isFlow(file.root())) {
            output.flow(file.root());
            output.out.put('\n');
        } else {
            output.out.utf8(Spelt.tag(file.root()).isEmpty() ? "" : Spelt.tag(file.root()) + "\n");
            output.block(file.root(), 0, false);
        }
        hints.stream().skip(1).forEach(output::hint);
        return output.out.toArray();
    }

    private void hint(String line) {
        out.utf8(Text.HINT + " " + line + "\n");
    }

    private static boolean isFlow(BymlNode node) {
        List<BymlNode> values = node.values();
        for (int i = 0; i < values.size(); i++) {
            if (i == MOST_IN_FLOW || Nodes.isContainer(values.get(i))) {
                return false;
            }
        }
        return true;
    }

    private byte[] word(String text) {
        return words.computeIfAbsent(text, key -> YamlScalars.spell(key, true).getBytes(UTF_8));
    }

    private void key(BymlNode map, int position, int indent) {
        byte[] key = map instanceof BymlNode.Dictionary named
                ? word(named.keys().get(position))
                : Long.toUnsignedString(((BymlNode.HashTable) map).keys().get(position))
                        .getBytes(UTF_8);
        if (key.length > LONGEST_SIMPLE_KEY) {
            out.utf8("? ").bytes(key).utf8(indent < 0 ? " " : "\n" + " ".repeat(indent));
        } else {
            out.bytes(key);
        }
        out.put(':');
    }

    private void flow(BymlNode node) {
        if (node instanceof BymlNode.Str string) {
            out.bytes(word(string.text()));
            return;
        } else if (!Nodes.isContainer(node)) {
            TextNode spelt = Spelt.of(node);
            if (spelt instanceof Scalar scalar && !scalar.quoted()) {
                (scalar.tag().isEmpty() ? out : out.utf8(scalar.tag()).put(' ')).utf8(scalar.text());
            } else {
                out.utf8(YamlWriter.inFlow(spelt));
            }
            return;
        }
        boolean array = node instanceof BymlNode.Array;
        int[] order = sorts ? Nodes.sorted(node) : null;
        (node instanceof BymlNode.HashTable ? out.utf8(Spelt.tag(node)).put(' ') : out).put(array ? '[' : '{');
        for (int step = 0; step < node.values().size(); step++) {
            int i = order == null ? step : order[step];
            if (step > 0) {
                out.put(',').put(' ');
            }
            if (!array) {
                key(node, i, -1);
                out.put(' ');
            }
            flow(node.values().get(i));
        }
        out.put(array ? ']' : '}');
    }

    private void block(BymlNode node, int indent, boolean continuesLine) {
        boolean array = node instanceof BymlNode.Array;
        int[] order = sorts ? Nodes.sorted(node) : null;
        for (int step = 0; step < node.values().size(); step++) {
            int i = order == null ? step : order[step];
            BymlNode value = node.values().get(i);
            out.repeat(' ', step == 0 && continuesLine ? 0 : indent);
            if (array) {
                out.put('-');
            } else {
                key(node, i, indent);
            }
            if (isFlow(value)) {
                out.put(' ');
                flow(value);
                out.put('\n');
            } else if (value instanceof BymlNode.HashTable) {
                out.utf8(" " + Spelt.tag(value) + "\n");
                block(value, indent + 2, false);
            } else {
                out.put(array ? ' ' : '\n');
                block(value, !array && value instanceof BymlNode.Array ? indent : indent + 2, array);
            }
        }
    }
}
