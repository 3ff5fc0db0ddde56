package dev.ganglion.formats.ainb.named;

import static dev.ganglion.core.declare.Codec.BOOLEAN;
import static dev.ganglion.core.declare.Codec.SOURCE;
import static dev.ganglion.core.declare.Codec.TEXT;
import static dev.ganglion.core.declare.Codec.U32;

import dev.ganglion.core.declare.Codec;
import dev.ganglion.core.declare.Declaration;
import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.notation.Mistakes;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.ainb.Attachment;
import dev.ganglion.formats.ainb.Input;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.Output;
import dev.ganglion.formats.ainb.Parameter;
import dev.ganglion.formats.ainb.ParameterType;
import dev.ganglion.formats.ainb.Property;
import dev.ganglion.formats.ainb.Replacement;
import dev.ganglion.formats.ainb.meaning.BuiltIns;
import dev.ganglion.formats.hints.HintLines;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Declares the tables of a node's properties, inputs, outputs and attachments. */
final class ParameterKeys {
    private static final Codec<Output> OUTPUT = Codec.struct("an output", "type", ParameterKeys::output);

    final ValueKeys values;

    private final FileKeys file;
    private final NodeType type;
    private final String label;
    private final int index;

    ParameterKeys(FileKeys file, NodeType type, String label, int index) {
        this.file = file;
        this.type = type;
        this.label = label;
        this.index = index;
        values = new ValueKeys(file, type, label);
    }

    /** Declares the tables. A text's are read afterwards, since their types and order are worked out together. */
    void declare(Declaration<Node> d, Node.Builder node) {
        Node model = d.model();
        values.owner = model != null ? model : node.build();
        Mapping properties =
                model == null ? Mapping.EMPTY : write(model.properties(), Words.known(type, false), values::property);
        Mapping inputs = model == null ? Mapping.EMPTY : write(model.inputs(), Words.known(type, true), values::input);
        Mapping usual = Defaults.properties(type, inputs);
        boolean complete = Defaults.areAmong(usual, properties) && Defaults.areAmong(Defaults.inputs(type), inputs);
        boolean defaults = d.optional(
                "defaults", BOOLEAN, any -> complete, true, "False if it has only the parameters that are listed");
        Mapping own = Defaults.without(defaults ? usual : Mapping.EMPTY, properties);
        Mapping base = Trees.table(own, BuiltIns.EXPRESSION_BASE);
        TextNode code = type != NodeType.EXPRESSION
                ? null
                : d.nullable(
                        Formula.KEY,
                        Codec.raw(SOURCE::schema),
                        any -> base.keys().equals(List.of("expression"))
                                ? base.entries().get(0).value()
                                : null,
                        "It sets the outputs from the inputs");
        table(
                d,
                "properties",
                values::property,
                code == null ? own : own.without(BuiltIns.EXPRESSION_BASE),
                usual,
                "Settings, each under its type and name, as in 'float Speed'");
        table(
                d,
                "inputs",
                values::input,
                Defaults.without(defaults ? Defaults.inputs(type) : Mapping.EMPTY, inputs),
                Defaults.inputs(type),
                "Values that other nodes can supply");
        Codec<TextNode> outputs = Codec.raw(() -> OUTPUT.entries(false).schema());
        d.optional(
                "outputs",
                outputs,
                any -> sorted(any.outputs(), List.copyOf(Words.outputs(any).keySet()), (key, output) -> OUTPUT),
                Mapping.EMPTY,
                "The values that it offers, each with its type");
        d.reading(() -> read(d.text(), node, defaults, code), node);
    }

    private static <T, P> void table(
            Declaration<T> d,
            String key,
            Function<ParameterHead, Codec<P>> codec,
            Mapping written,
            Mapping usual,
            String description) {
        Codec<TextNode> table = Codec.raw(() ->
                new Schema.Table(codec.apply(ParameterHead.SAMPLE).schema(), false, Schema.TableKeys.TYPED_NAMES));
        d.always(key, table, any -> written.entries().isEmpty() ? null : written, usual, description);
    }

    private static Output output(Declaration<Output> d) {
        String name = d.optional("name", TEXT, Output::name, d.key().text(), "The stored name, if it is not the key");
        boolean pointer = d.derive(
                own -> own.type() == ParameterType.POINTER, text -> text.has("class") && !text.has("type"), false);
        Codec<ParameterType> types = Codec.choice("type", List.of(ParameterType.values()), Words.TYPES);
        ParameterType type =
                pointer ? ParameterType.POINTER : d.when(true).required("type", types, Output::type, "The type");
        return new Output(
                name,
                type,
                d.when(type == ParameterType.POINTER)
                        .required("class", TEXT, Output::className, "The class of a pointer"),
                false);
    }

    /** The outputs in a node's text, in their final order. */
    static Map<String, Output> outputs(Mapping.Entry node, HintLines hints) {
        Map<String, Output> outputs = new HashMap<>();
        List<ParameterHead> heads =
                Mistakes.each(Fields.of(node.value(), "a node").table("outputs"), (entry, position) -> {
                    Output output = OUTPUT.read(entry.value(), new Codec.Site(entry.key(), position));
                    outputs.put(entry.name(), output);
                    return new ParameterHead(entry.key(), output.type(), output.name(), entry.value());
                });
        Map<String, Output> arranged = new LinkedHashMap<>();
        for (ParameterHead head : ParameterHead.arrange(heads, order(hints, node.name(), "outputs"))) {
            arranged.put(head.key().text(), outputs.get(head.key().text()));
        }
        return arranged;
    }

    private static List<Integer> order(HintLines hints, String label, String key) {
        return hints.ofNode(label, List.of(), hint -> hint.list(key, TextNode::asInt));
    }

    private static <P extends Parameter> Mapping write(
            List<P> parameters, List<? extends Parameter> known, Function<ParameterHead, Codec<P>> codec) {
        List<String> keys = Ids.distinct(parameters.stream()
                .map(each -> BuiltIns.key(each.type(), each.name(), known))
                .toList());
        return sorted(
                parameters,
                keys,
                (key, each) -> codec.apply(new ParameterHead(key, each.type(), each.name(), Scalar.NULL)));
    }

    /** Writes in the model's order, by which expressions are numbered, and then sorts as the game does. */
    private static <P extends Parameter> Mapping sorted(
            List<P> parameters, List<String> keys, BiFunction<Scalar, P, Codec<P>> codec) {
        List<Map.Entry<P, Mapping.Entry>> entries = new ArrayList<>();
        for (P each : parameters) {
            Scalar key = Scalar.of(keys.get(entries.size()));
            entries.add(Map.entry(
                    each, new Mapping.Entry(key, codec.apply(key, each).write(each, new Codec.Site(key, 0)))));
        }
        entries.sort(Map.Entry.comparingByKey(BuiltIns.order()));
        return Mapping.of(entries.stream().map(Map.Entry::getValue).toList());
    }

    private Node.Builder read(Fields text, Node.Builder node, boolean defaults, @Nullable TextNode code) {
        Mapping inputTable = Defaults.with(
                defaults ? Defaults.inputs(type) : Mapping.EMPTY, text.table("inputs"), Words.known(type, true));
        List<Mapping.Entry> given = new ArrayList<>(text.table("properties"));
        if (code != null) {
            given.add(new Mapping.Entry(
                    new Scalar(BuiltIns.EXPRESSION_BASE, true, "", code.line(), code.column()),
                    Fields.lengthen(code, "expression")));
        }
        Mapping propertyTable = Defaults.with(
                defaults ? Defaults.properties(type, inputTable) : Mapping.EMPTY, given, Words.known(type, false));
        Mistakes mistakes = new Mistakes();
        List<References.Port> outputs = mistakes.or(List.of(), () -> file.names.outputs(index));
        for (Mapping.Entry entry : outputs.isEmpty() ? List.<Mapping.Entry>of() : text.table("outputs")) {
            file.context.markLater(() -> file.context.mark(
                    entry.key().place(),
                    "node",
                    index,
                    "output",
                    outputs.stream().map(References.Port::key).toList().indexOf(entry.name())));
        }
        List<ParameterHead> inputs =
                heads(inputTable.entries(), Words.known(type, true), type.testsInput(), "inputs", mistakes);
        // Code that names a mistaken input or output would only repeat that mistake.
        values.compiles = mistakes.isEmpty();
        List<ParameterHead> properties = heads(
                propertyTable.entries(),
                Words.known(type, false),
                type != NodeType.USER_DEFINED,
                "properties",
                mistakes);
        node.outputs(outputs.stream().map(References.Port::output).toList());
        values.owner = node.inputs(inputs.stream()
                        .map(input -> new Input(input.name(), input.type().zero()))
                        .toList())
                .build();
        node.properties(mistakes.or(List.of(), () -> read(properties, values::property, "property")));
        node.inputs(mistakes.or(List.of(), () -> read(inputs, values::input, "input")));
        mistakes.throwIfAny();
        return node;
    }

    private List<ParameterHead> heads(
            List<Mapping.Entry> entries,
            List<? extends Parameter> known,
            boolean closed,
            String hintKey,
            Mistakes mistakes) {
        List<ParameterHead> heads = new ArrayList<>();
        entries.forEach(entry -> mistakes.attempt(() -> heads.add(ParameterHead.of(entry, known, closed, file.names))));
        return mistakes.or(heads, () -> ParameterHead.arrange(heads, order(file.hints, label, hintKey)));
    }

    private <P> List<P> read(List<ParameterHead> heads, Function<ParameterHead, Codec<P>> codec, String mark) {
        return Mistakes.each(heads, (head, position) -> {
            if (head.key().line() > 0) {
                file.context.mark(head.key().place(), "node", index, mark, position);
            }
            return codec.apply(head).read(head.value(), new Codec.Site(head.key(), position));
        });
    }

    List<Attachment> attachments(Declaration<Node> d) {
        Codec<Attachment> attachment = Codec.longStruct("an attachment", "class", this::attachment)
                .marked(file.marker("node", index, "attachment"));
        return d.items("attachments", attachment.list(), Node::attachments, "Add-on objects that live with it");
    }

    private Attachment attachment(Declaration<Attachment> d) {
        String name = d.required("class", TEXT, Attachment::name, "The attachment's class");
        int debug = d.optional("debug", U32, Attachment::debug, 0, "A word that is 0 in the games' files");
        file.replacements.declareRemoval(d, new Replacement.RemoveAttachment(index, d.index()), file.context);
        table(
                d,
                "properties",
                values::property,
                d.model() == null ? Mapping.EMPTY : write(d.model().properties(), List.of(), values::property),
                Mapping.EMPTY,
                "Its settings");
        Mistakes mistakes = new Mistakes();
        return new Attachment(
                name,
                debug,
                d.reading(
                        () -> {
                            List<ParameterHead> heads = heads(
                                    d.text().table("properties"),
                                    List.of(),
                                    false,
                                    "attachment " + d.index(),
                                    mistakes);
                            List<Property> properties = mistakes.or(
                                    List.of(), () -> read(heads, values::property, "attachment " + d.index()));
                            mistakes.throwIfAny();
                            return properties;
                        },
                        List.of()));
    }

    void addHints(Mapping.Builder hint, Node node) {
        hint.putUnlessEmpty("properties", HintLines.orderOf(node.properties(), BuiltIns.order()))
                .putUnlessEmpty("inputs", HintLines.orderOf(node.inputs(), BuiltIns.order()))
                .putUnlessEmpty("outputs", HintLines.orderOf(node.outputs(), BuiltIns.order()));
        for (int i = 0; i < node.attachments().size(); i++) {
            hint.putUnlessEmpty(
                    "attachment " + i,
                    HintLines.orderOf(node.attachments().get(i).properties(), BuiltIns.order()));
        }
        if (values.code.stream().anyMatch(code -> !code.equals(Mapping.EMPTY))) {
            hint.put("code", Sequence.of(values.code));
        }
    }
}
