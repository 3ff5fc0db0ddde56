package dev.ganglion.formats.ainb.named;

import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.ParameterValue;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.blackboard.BlackboardType;
import dev.ganglion.formats.blackboard.named.BlackboardNames;
import dev.ganglion.formats.exb.Expression;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The names that stand for indices while a file is written, and the numbers that its expressions get when it is read. */
final class Naming {
    final Ainb file;
    final List<String> ids;
    final BlackboardNames blackboard;

    /** The expressions that parameters use, and whether the reader would give each use the number it has. */
    final BitSet usedExpressions = new BitSet();

    boolean numberedAsUsual = true;

    private final Map<Integer, List<String>> outputs = new HashMap<>();
    private final Map<Expression, Integer> numbers = new HashMap<>();

    Naming(Ainb file) {
        this.file = file;
        ids = file.nodeIds();
        blackboard = BlackboardNames.of(file.blackboard());
    }

    String output(int node, int position) {
        return outputs.computeIfAbsent(node, key -> Keys.ofOutputs(file.nodes().get(node)))
                .get(position);
    }

    void use(int index, Expression expression) {
        usedExpressions.set(index);
        numberedAsUsual &= numbers.computeIfAbsent(expression, key -> numbers.size()) == index;
    }

    /** Adds a link: an id, a null for no node, or under {@code KEY-index} an index that leads nowhere. */
    Mapping.Builder link(Mapping.Builder fields, String key, int index) {
        if (file.node(index).isPresent()) {
            return fields.put(key, ids.get(index));
        }
        return index == Plug.NO_NODE ? fields.put(key, Scalar.NULL) : fields.put(key + "-index", index);
    }

    TextNode link(int index) {
        return Keys.shorten(link(Mapping.builder(), "node", index).build(), "node");
    }

    Mapping.Builder entry(Mapping.Builder fields, BlackboardType type, int index) {
        return blackboard
                .name(type, index)
                .map(name -> fields.put("blackboard", name))
                .orElseGet(() -> fields.put("blackboard-index", index));
    }

    static void patch(Mapping.Builder fields, ParameterValue value) {
        if (value instanceof ParameterValue.Int number && number.patch() != null) {
            fields.put("enum-class", number.patch().enumClass())
                    .put("enum-value", number.patch().valueName());
        }
    }
}
