package dev.ganglion.formats.asb.named;

import dev.ganglion.core.Context;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.NamedForm;
import dev.ganglion.core.named.Shape;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.formats.asb.Asb;
import dev.ganglion.formats.asb.NodeType;
import dev.ganglion.formats.asb.Parameter;
import dev.ganglion.formats.asb.schema.BodyField;
import dev.ganglion.formats.asb.schema.BodySchema;
import dev.ganglion.formats.asb.schema.ValueType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The named form of animation graphs. */
public final class AsbNamedForm implements NamedForm<Asb> {
    static final int VERSION = 1;

    /** All that a model means, and nothing of its layout. */
    public static Mapping content(Asb model) {
        return new ToNamed(model, Context.create()).tree();
    }

    @Override
    public Named toNamed(Asb model, Context context) {
        ToNamed writer = new ToNamed(model, context);
        return new Named(writer.tree(), context.plain() ? List.of() : writer.hints());
    }

    @Override
    public Asb fromNamed(Named named, @Nullable Asb earlier, Context context) {
        named.version(VERSION);
        return FromNamed.read(named, context);
    }

    @Override
    public Shape shape() {
        return Shapes.file();
    }

    /** Every node type, with its first parameter spelt out to show what there is to fill in. */
    @Override
    public List<Template> templates(Asb model, Context context) {
        List<Template> templates = new ArrayList<>();
        for (NodeType type : NodeType.values()) {
            Mapping.Builder node = Mapping.builder().put("type", type.toString());
            BodySchema.fields(type).stream()
                    .filter(field -> field.kind() == BodyField.Kind.PARAMETER && type != NodeType.INITIAL_FRAME)
                    .findFirst()
                    .ifPresent(field -> node.put(
                            field.name(),
                            ValueType.valueOf((Parameter<?>) field.usual()).toNode()));
            templates.add(new Template(type.toString(), true, node.build()));
        }
        return templates;
    }

    @Override
    public Mapping connect(Mapping tree, String parent, String child) {
        return Connector.connect(tree, parent, child);
    }
}
