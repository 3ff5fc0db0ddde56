package dev.ganglion.formats.ainb.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.Context;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Case;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.ParameterValue;
import dev.ganglion.formats.ainb.Plug;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The cases of the game's own selector classes. Version 1.0 and other tools keep them as numbers: a string as its offset
 * in the pool, and the default as a case like any other.
 */
public final class ClassCases {
    private ClassCases() {}

    /** The offset that each string has in the file's binary. */
    public static Map<String, Integer> offsets(Ainb file) {
        byte[] binary = AinbWriter.write(file, Context.create());
        int pool = ByteReader.littleEndian(binary).s32At(Header.STRINGS);
        Map<String, Integer> offsets = new HashMap<>();
        for (int start = pool, at = pool; at < binary.length; at++) {
            if (binary[at] == 0) {
                offsets.putIfAbsent(new String(binary, start, at - start, UTF_8), start - pool);
                start = at + 1;
            }
        }
        return offsets;
    }

    /** A file that was read from text, with each such number as what it stands for, where that is known. */
    public static Ainb upgraded(Ainb file) {
        Map<Integer, String> strays = new HashMap<>();
        if (!file.layout().strayStrings().isEmpty() && file.nodes().stream().anyMatch(ClassCases::hasOffset)) {
            // A string that only a case uses was kept among the hints. Any other at that offset may be chance.
            offsets(file)
                    .forEach((text, offset) ->
                            strays.put(file.layout().strayStrings().containsValue(text) ? offset : -1, text));
        }
        return file.toBuilder()
                .nodes(file.nodes().stream().map(node -> upgraded(node, strays)).toList())
                .build();
    }

    private static boolean hasOffset(Node node) {
        return node.children().stream()
                .anyMatch(child -> isString(node, child) && !(child.when() instanceof Case.StringIs));
    }

    private static boolean isString(Node node, Plug.Child child) {
        return node.type() == NodeType.USER_DEFINED
                && PlugRecords.cases(node.type(), node.name(), child.name()) == PlugRecords.Cases.STRING;
    }

    private static Node upgraded(Node node, Map<Integer, String> strays) {
        List<Plug> plugs = new ArrayList<>(node.plugs());
        for (int i = 0; node.type() == NodeType.USER_DEFINED && i < plugs.size(); i++) {
            if (plugs.get(i) instanceof Plug.Child child
                    && PlugRecords.cases(node.type(), node.name(), child.name()) != PlugRecords.Cases.NONE) {
                plugs.set(
                        i,
                        upgraded(
                                node,
                                child,
                                i + 1 == plugs.size() || plugs.get(i + 1).group() != Plug.Group.CHILD,
                                strays));
            }
        }
        return plugs.equals(node.plugs()) ? node : node.toBuilder().plugs(plugs).build();
    }

    private static Plug.Child upgraded(Node node, Plug.Child child, boolean last, Map<Integer, String> strays) {
        Case when = child.when();
        Bytes extra = child.extra();
        if (when instanceof Case.None && extra.toArray().length >= 8) {
            ByteReader in = ByteReader.littleEndian(extra.toArray());
            when = new Case.IntIs(ParameterValue.of(in.s32At(4)), in.s32At(0) < 0 ? in.u16At(0) : Case.STORED);
            extra = in.bytesAt(8, in.size() - 8);
        }
        if (when instanceof Case.IntIs is && is.value().patch() == null) {
            int number = is.value().value();
            boolean string = isString(node, child);
            if (last
                    && PlugRecords.mayBeDefault(node.type(), child.name())
                    && is.blackboard() == Case.STORED
                    && (string || number == 0)) {
                when = Case.OTHERWISE;
            } else if (string && number >= 0 && strays.containsKey(number)) {
                when = new Case.StringIs(strays.get(number), is.blackboard());
            }
        }
        return new Plug.Child(child.node(), child.name(), when, extra);
    }
}
