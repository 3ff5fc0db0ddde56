package dev.ganglion.formats.byml.binary;

import dev.ganglion.formats.byml.BymlNode;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** What all containers have in common. */
public final class Nodes {
    /** The order of the file's tables, by UTF-8 bytes, which is that of code points. */
    public static final Comparator<String> ORDER = Nodes::compare;

    private Nodes() {}

    private static int compare(String a, String b) {
        int length = Math.min(a.length(), b.length());
        for (int i = 0; i < length; i++) {
            if (a.charAt(i) != b.charAt(i)) {
                return a.codePointAt(i) - b.codePointAt(i);
            }
        }
        return a.length() - b.length();
    }

    public static boolean isContainer(BymlNode node) {
        return node instanceof BymlNode.Dictionary
                || node instanceof BymlNode.Array
                || node instanceof BymlNode.HashTable;
    }

    /** The keys of a map, and those of a hash map in decimal. */
    public static List<String> keys(BymlNode node) {
        return node instanceof BymlNode.Dictionary map
                ? map.keys()
                : node instanceof BymlNode.HashTable table
                        ? table.keys().stream().map(Long::toUnsignedString).toList()
                        : List.of();
    }

    /** The positions of a container's values in the order in which the file stores them. Equal keys keep theirs. */
    public static int[] sorted(BymlNode node) {
        int[] order = new int[node.values().size()];
        for (int i = 0; i < order.length; i++) {
            order[i] = i;
        }
        Comparator<Integer> byKey = node instanceof BymlNode.Dictionary map
                ? (a, b) -> compare(map.keys().get(a), map.keys().get(b))
                : node instanceof BymlNode.HashTable table
                        ? (a, b) -> Long.compareUnsigned(
                                table.keys().get(a), table.keys().get(b))
                        : null;
        for (int i = 1; byKey != null && i < order.length; i++) {
            if (byKey.compare(i - 1, i) > 0) {
                return IntStream.of(order)
                        .boxed()
                        .sorted(byKey)
                        .mapToInt(at -> at)
                        .toArray();
            }
        }
        return order;
    }

    /** A container with each value changed. A scalar stays. */
    public static BymlNode map(BymlNode node, UnaryOperator<BymlNode> change) {
        List<BymlNode> values = node.values().stream().map(change).toList();
        return node instanceof BymlNode.Dictionary map
                ? new BymlNode.Dictionary(map.keys(), values)
                : node instanceof BymlNode.HashTable table
                        ? new BymlNode.HashTable(table.wide(), table.keys(), values)
                        : node instanceof BymlNode.Array ? new BymlNode.Array(values) : node;
    }

    /** Visits a node and all below it. */
    public static void forEach(BymlNode node, Consumer<BymlNode> visitor) {
        visitor.accept(node);
        node.values().forEach(value -> forEach(value, visitor));
    }

    /** Whether two nodes differ at most in the order of their maps. */
    public static boolean same(BymlNode a, BymlNode b) {
        if (!isContainer(a)
                || a.getClass() != b.getClass()
                || a.values().size() != b.values().size()) {
            return a.equals(b);
        }
        int[] left = sorted(a);
        int[] right = sorted(b);
        List<String> leftKeys = keys(a);
        List<String> rightKeys = keys(b);
        for (int i = 0; i < left.length; i++) {
            if ((!leftKeys.isEmpty() && !leftKeys.get(left[i]).equals(rightKeys.get(right[i])))
                    || !same(a.values().get(left[i]), b.values().get(right[i]))) {
                return false;
            }
        }
        return !(a instanceof BymlNode.HashTable table) || table.wide() == ((BymlNode.HashTable) b).wide();
    }
}
