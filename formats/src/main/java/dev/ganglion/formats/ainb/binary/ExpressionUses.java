package dev.ganglion.formats.ainb.binary;

import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Attachment;
import dev.ganglion.formats.ainb.Binding;
import dev.ganglion.formats.ainb.Feed;
import dev.ganglion.formats.ainb.Input;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.Property;
import dev.ganglion.formats.ainb.Source;
import dev.ganglion.formats.exb.Exb;
import dev.ganglion.formats.exb.Expression;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Counts the parameters that name an expression, and the bytes that their results take. */
public final class ExpressionUses {
    private final List<Expression> expressions;
    private int count;
    private int size;

    ExpressionUses(@Nullable Exb exb, List<Property> properties, List<Input> inputs) {
        expressions = exb == null ? List.of() : exb.expressions();
        for (int i = 0; i < properties.size(); i++) {
            add(properties.get(i).binding());
        }
        for (int i = 0; i < inputs.size(); i++) {
            Feed feed = inputs.get(i).feed();
            if (feed instanceof Source source) {
                add(source.binding());
            } else {
                feed.sources().forEach(source -> add(source.binding()));
            }
        }
    }

    /** The file with these expressions, and their instance count as the writer will store it. */
    public static Ainb attach(Ainb file, @Nullable Exb exb) {
        if (exb == null) {
            return file;
        }
        Ainb whole = file.toBuilder().expressions(exb).build();
        return whole.toBuilder()
                .expressions(exb.withInstanceCount(total(whole, new AttachmentTable(whole))))
                .build();
    }

    static int total(Ainb file, AttachmentTable attachments) {
        int total = 0;
        for (Node node : file.nodes()) {
            total += new ExpressionUses(null, node.properties(), node.inputs()).count;
        }
        for (Attachment entry : attachments.entries()) {
            total += new ExpressionUses(null, entry.properties(), List.of()).count;
        }
        return total;
    }

    private void add(Binding binding) {
        if (binding instanceof Binding.ToExpression use) {
            count++;
            if (use.index() >= 0 && use.index() < expressions.size()) {
                size += expressions.get(use.index()).outputType().size();
            }
        }
    }

    int count() {
        return count;
    }

    int size() {
        return size;
    }
}
