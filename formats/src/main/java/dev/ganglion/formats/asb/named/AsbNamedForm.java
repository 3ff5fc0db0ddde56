package dev.ganglion.formats.asb.named;

import dev.ganglion.core.Context;
import dev.ganglion.core.declare.DeclaredForm;
import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.declare.Unchanged;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.asb.Asb;
import dev.ganglion.formats.asb.Node;
import dev.ganglion.formats.asb.NodeType;
import dev.ganglion.formats.asb.Parameter;
import dev.ganglion.formats.asb.schema.BodyField;
import dev.ganglion.formats.asb.schema.BodySchema;
import dev.ganglion.formats.asb.schema.EventFile;
import dev.ganglion.formats.asb.schema.MergedEvents;
import dev.ganglion.formats.asb.schema.ValueType;
import dev.ganglion.formats.exb.infix.Renaming;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The named form of animation graphs. */
public final class AsbNamedForm implements DeclaredForm<Asb> {
    static final int VERSION = 1;

    private static final class Described {
        static final Schema SCHEMA = FileKeys.schema();
    }

    /** All that a model means, and nothing of its layout. */
    public static Mapping content(Asb model) {
        return FileKeys.write(model, Unchanged.nothing(), Context.create().withPlain(true))
                .tree();
    }

    @Override
    public Named toNamed(Asb model, Context context) {
        return FileKeys.write(model, Unchanged.nothing(), context);
    }

    @Override
    public Asb fromNamed(Named named, @Nullable Asb earlier, Context context) {
        named.version(VERSION);
        Asb model = FileKeys.read(named, Unchanged.nothing(), context);
        return earlier == null ? model : MergedEvents.carried(earlier, model);
    }

    @Override
    public Edited<Asb> edited(Named edited, Named written, Asb earlier, Context context) {
        edited.version(VERSION);
        Unchanged<Node> unchanged = FileKeys.unchanged(written, earlier, edited);
        Asb model = MergedEvents.carried(earlier, FileKeys.read(edited, unchanged, context));
        return new Edited<>(model, other -> FileKeys.write(model, unchanged, other));
    }

    @Override
    public Schema schema() {
        return Described.SCHEMA;
    }

    @Override
    public Asb joined(Asb model, Context context) {
        return model.events() != null
                ? model
                : model.withEvents(EventFile.of(model, context).archive());
    }

    @Override
    public Asb parted(Asb model) {
        return model.withEvents(null);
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

    @Override
    public Mapping followRename(Mapping tree, List<String> path, String key) {
        String old = path.get(path.size() - 1);
        Renaming variable = new Renaming(
                Renaming.Sort.BLACKBOARD,
                old,
                key,
                Map.of(
                        Renaming.Sort.BLACKBOARD,
                        new HashSet<>(Trees.table(tree, Named.BLACKBOARD).keys())));
        UnaryOperator<TextNode> name = value -> value instanceof Mapping ? value : Trees.replaced(value, old, key);
        String table = path.size() == 2 ? path.get(0) : "";
        return Trees.mapFields(tree, schema(), (field, value, holder) -> switch (table + " " + field) {
                    case "blackboard var", "bone-groups bone-group" -> name.apply(value);
                    case "blackboard expr" -> variable.in(value);
                    // A range has a 'from' and a 'to' as well, but no 'value' beside them.
                    case "commands from", "commands to", "commands from-group" ->
                        holder.get("value").isPresent() ? name.apply(value) : value;
                    default -> value;
                })
                .asMapping();
    }

    @Override
    public Mapping belongings(Mapping tree, Mapping nodes) {
        Set<TextNode> tags = new HashSet<>();
        Trees.mapFields(nodes, schema().inner(Named.NODES), (field, value, holder) -> {
            tags.addAll(field.endsWith("tags") ? value.asList() : List.of());
            return value;
        });
        List<TextNode> valid = Fields.of(tree, "a file").list("valid-tags").stream()
                .filter(tags::contains)
                .toList();
        return Mapping.builder()
                .putUnlessEmpty("valid-tags", Sequence.of(valid))
                .build();
    }

    @Override
    public List<Blank> blanks() {
        return List.of(new Blank("Animation graph (ASB)", ".root.asb", "name: NAME.root"));
    }
}
