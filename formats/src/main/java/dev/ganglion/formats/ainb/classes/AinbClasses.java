package dev.ganglion.formats.ainb.classes;

import dev.ganglion.core.Context;
import dev.ganglion.core.game.Catalogue;
import dev.ganglion.core.game.Knowledge;
import dev.ganglion.core.game.Knowledge.Fact;
import dev.ganglion.core.game.Teaching;
import dev.ganglion.core.notation.YamlWriter;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Attachment;
import dev.ganglion.formats.ainb.Binding;
import dev.ganglion.formats.ainb.Input;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.Output;
import dev.ganglion.formats.ainb.Parameter;
import dev.ganglion.formats.ainb.ParameterFlags;
import dev.ganglion.formats.ainb.ParameterType;
import dev.ganglion.formats.ainb.ParameterValue;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.Property;
import dev.ganglion.formats.ainb.Source;
import dev.ganglion.formats.ainb.Version;
import dev.ganglion.formats.ainb.meaning.Values;
import dev.ganglion.formats.byml.game.Definitions;
import dev.ganglion.formats.exb.Signature;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The classes of nodes and attachments: those that the game's files use, those of its tables, and the generic ones. */
public final class AinbClasses implements Teaching<Ainb>, Catalogue {
    static final String NODES = "ainb";
    static final String ATTACHMENTS = "ainb-attachments";
    static final String INPUTS = "inputs";
    static final String PROPERTIES = "properties";
    static final String OUTPUTS = "outputs";
    static final String POINTER = "pointer";

    /** The type of a table's input that is a pointer, or else an enum. */
    static final String POINTER_OR_INT = "pointer or int";

    private static final Map<String, ParameterType> TABLE_TYPES = Map.of(
            "Bool",
            ParameterType.BOOL,
            "Int",
            ParameterType.INT,
            "Float",
            ParameterType.FLOAT,
            "String",
            ParameterType.STRING,
            "Vector3",
            ParameterType.VECTOR);
    private static final String USE = "use";
    private static final String VALUE = "value";
    private static final String CHILD = "child";
    private static final int MOST_VALUES = 5;

    @Override
    public void teach(Ainb file, Context context, Lesson lesson) {
        List<String> ids = file.nodeIds();
        Requests.onlyVerb(file)
                .ifPresent(verb -> lesson.fact(Requests.VERBS, verb.getKey().toString(), "", verb.getValue()));
        for (int i = 0; i < ids.size(); i++) {
            Node node = file.nodes().get(i);
            if (isClass(node)) {
                lesson.fact(
                        NODES,
                        node.name(),
                        ids.get(i),
                        USE,
                        file.category(),
                        file.version().toString(),
                        String.valueOf(node.isQuery()));
                Stream.of(node.inputs(), node.properties(), node.outputs())
                        .flatMap(List::stream)
                        .forEach(parameter -> teach(NODES, node.name(), parameter, lesson));
                node.children().stream()
                        .map(Plug.Child::name)
                        .filter(label -> !label.isEmpty() && !label.startsWith("__CHILD_"))
                        .distinct()
                        .forEach(label -> lesson.fact(NODES, node.name(), "", CHILD, label));
            }
            for (Attachment attachment : node.attachments()) {
                lesson.fact(
                        ATTACHMENTS,
                        attachment.name(),
                        ids.get(i),
                        USE,
                        file.category(),
                        file.version().toString(),
                        "false");
                attachment.properties().forEach(property -> teach(ATTACHMENTS, attachment.name(), property, lesson));
            }
        }
    }

    static boolean isClass(Node node) {
        return node.type() == NodeType.USER_DEFINED
                && !node.isModule()
                && !node.name().isEmpty();
    }

    static String section(Parameter parameter) {
        return parameter instanceof Input ? INPUTS : parameter instanceof Property ? PROPERTIES : OUTPUTS;
    }

    private static void teach(String topic, String name, Parameter parameter, Lesson lesson) {
        ParameterValue value = parameter instanceof Input input
                ? input.value()
                : parameter instanceof Property property ? property.value() : null;
        String pointer = value instanceof ParameterValue.Pointer own
                ? own.className()
                : parameter instanceof Output output ? output.className() : "";
        lesson.fact(topic, name, "", section(parameter), (parameter.type() + " " + pointer).strip(), parameter.name());
        Source source = parameter instanceof Input input && input.feed() instanceof Source one ? one : null;
        boolean fixed = parameter instanceof Property property
                ? property.binding() instanceof Binding.None
                : source != null && !source.isConnected() && source.binding() instanceof Binding.None;
        if (value != null && fixed && parameter.type() != ParameterType.POINTER) {
            // The exporter marks an input that its author left at the class's default.
            boolean untouched = source != null && source.flags().has(ParameterFlags.IS_OUTPUT);
            lesson.fact(
                    topic,
                    name,
                    "",
                    VALUE,
                    section(parameter),
                    parameter.name(),
                    YamlWriter.inFlow(Values.of(value).toNode()),
                    String.valueOf(untouched));
        }
    }

    @Override
    public List<String> names(Knowledge game) {
        return Stream.of(
                        game.keys(NODES),
                        game.keys(ATTACHMENTS),
                        game.keys(Definitions.NODE_CLASSES),
                        GenericSignatures.ALL.keySet())
                .flatMap(Collection::stream)
                .distinct()
                .sorted()
                .toList();
    }

    @Override
    public List<Signature> find(String name, Knowledge game) {
        return Stream.concat(node(name, null, game).stream(), learnt(ATTACHMENTS, name, null, game).stream())
                .toList();
    }

    /** A class of nodes, as files of a version have it; for null, as any has. */
    static Optional<Signature> node(String name, @Nullable Version version, Knowledge game) {
        return learnt(NODES, name, version, game)
                .or(() -> generic(name).filter(any -> version != Version.V404))
                .or(() -> defined(name, game));
    }

    /** The facts of the newest table that has a class. */
    private static List<Fact> table(String name, Knowledge game) {
        List<Fact> all = game.facts(Definitions.NODE_CLASSES, name);
        int newest = all.stream()
                .mapToInt(fact -> Integer.parseInt(fact.word(0)))
                .max()
                .orElse(0);
        return all.stream()
                .filter(fact -> Integer.parseInt(fact.word(0)) == newest)
                .toList();
    }

    /** Whether a mod's table can give the class other parameters. */
    static boolean isRedefinable(String name) {
        return name.startsWith("Event") || name.startsWith("ActorLogic");
    }

    private static TextNode parsed(String yaml) {
        return Text.of("value: " + yaml).tree().asMapping().entries().get(0).value();
    }

    private static TextNode zero(String type) {
        return Stream.of(ParameterType.values())
                .filter(each -> each != ParameterType.POINTER && each.toString().equals(type))
                .findFirst()
                .map(each -> Values.of(each.zero()).toNode())
                .orElse(Scalar.NULL);
    }

    static Optional<Signature> learnt(String topic, String name, @Nullable Version version, Knowledge game) {
        List<Fact> facts = game.facts(topic, name);
        List<Fact> uses = having(facts, USE).toList();
        if (uses.stream().noneMatch(use -> version == null || use.word(2).equals(version.toString()))) {
            return Optional.empty();
        }
        int count = uses.stream().mapToInt(Fact::count).sum();
        List<Fact> table = table(name, game);
        List<Member> members = Stream.of(INPUTS, PROPERTIES, OUTPUTS)
                .flatMap(section -> having(facts, section).sorted(Comparator.comparing(fact -> fact.word(2))))
                .map(member -> {
                    List<Fact> values = having(facts, VALUE)
                            .filter(value -> value.word(1).equals(member.word(0))
                                    && value.word(2).equals(member.word(2)))
                            .toList();
                    Stream<String> stated = table.stream()
                            .filter(fact -> fact.words().size() == 5
                                    && member.word(0).equals(INPUTS)
                                    && fact.word(3).equals(member.word(2))
                                    && member.word(1).equals(String.valueOf(TABLE_TYPES.get(fact.word(2))))
                                    && !fact.word(4).equals("null"))
                            .map(fact -> fact.word(4));
                    TextNode usual = Stream.concat(
                                    stated,
                                    Stream.concat(
                                                    values.stream()
                                                            .filter(value -> value.word(4)
                                                                    .equals("true")),
                                                    values.stream())
                                            .map(value -> value.word(3)))
                            .findFirst()
                            .map(AinbClasses::parsed)
                            .orElse(zero(member.word(1)));
                    return new Member(
                            member.word(0),
                            member.word(1),
                            member.word(2),
                            usual,
                            values.stream()
                                    .map(value -> value.word(3))
                                    .distinct()
                                    .limit(MOST_VALUES)
                                    .map(AinbClasses::parsed)
                                    .toList(),
                            member.count() >= count);
                })
                .toList();
        List<String> kinds = Stream.concat(uses.stream(), table.stream())
                .map(fact -> fact.word(1))
                .distinct()
                .sorted()
                .toList();
        Mapping node = node(name, members);
        boolean query = Boolean.parseBoolean(uses.get(0).word(3));
        return Optional.of(new Signature(
                name,
                Origin.GAME,
                topic.equals(NODES) ? kinds : List.of("attachment"),
                members,
                having(facts, CHILD).map(child -> child.word(1)).sorted().toList(),
                query == name.startsWith("Query") ? node : node.with("query", Scalar.of(query)),
                count,
                uses.stream().flatMap(use -> use.examples().stream()).toList()));
    }

    private static Stream<Fact> having(List<Fact> facts, String first) {
        return facts.stream().filter(fact -> fact.word(0).equals(first));
    }

    private static Optional<Signature> generic(String name) {
        return Optional.ofNullable(GenericSignatures.ALL.get(name)).map(generic -> {
            List<Member> members = new ArrayList<>();
            List.of(
                            Map.entry(INPUTS, generic.inputs()),
                            Map.entry(PROPERTIES, generic.properties()),
                            Map.entry(OUTPUTS, generic.outputs()))
                    .forEach(section -> section.getValue()
                            .forEach(slot -> members.add(new Member(
                                    section.getKey(),
                                    slot.type() == ParameterType.POINTER
                                            ? POINTER + " const u32"
                                            : slot.type().toString(),
                                    slot.name(),
                                    zero(slot.type().toString()),
                                    List.of(),
                                    true))));
            return new Signature(
                    name, Origin.BUILT_IN, List.of(), members, generic.children(), node(name, members), 0, List.of());
        });
    }

    /** A table lists only inputs. */
    private static Optional<Signature> defined(String name, Knowledge game) {
        List<Fact> facts = table(name, game);
        List<Member> inputs = facts.stream()
                .filter(fact -> fact.words().size() == 5)
                .map(fact -> {
                    ParameterType type = TABLE_TYPES.get(fact.word(2));
                    return new Member(
                            INPUTS,
                            type == null ? POINTER_OR_INT + " " + fact.word(2) : type.toString(),
                            fact.word(3),
                            type == null || fact.word(4).equals("null")
                                    ? zero(String.valueOf(type))
                                    : parsed(fact.word(4)),
                            List.of(),
                            true);
                })
                .distinct()
                .sorted(Comparator.comparing(Member::name))
                .toList();
        return facts.isEmpty()
                ? Optional.empty()
                : Optional.of(new Signature(
                        name,
                        Origin.TABLE,
                        facts.stream()
                                .map(fact -> fact.word(1))
                                .distinct()
                                .sorted()
                                .toList(),
                        inputs,
                        List.of(),
                        node(name, inputs),
                        0,
                        List.of()));
    }

    /** The type without the class of a pointer. */
    static String bareType(Member member) {
        return member.type().split(" ")[0];
    }

    private static Mapping node(String name, List<Member> members) {
        Mapping.Builder node = Mapping.builder().put("class", name);
        for (String section : List.of(PROPERTIES, INPUTS, OUTPUTS)) {
            Mapping.Builder table = Mapping.builder();
            for (Member member : members.stream()
                    .filter(each -> each.section().equals(section) && each.always())
                    .toList()) {
                TextNode pointer = bareType(member).equals(POINTER)
                        ? Mapping.builder()
                                .put("class", member.type().replaceFirst("^pointer( or int)? ?", ""))
                                .build()
                        : null;
                table.put(
                        section.equals(OUTPUTS) ? member.name() : bareType(member) + " " + member.name(),
                        pointer != null
                                ? pointer
                                : section.equals(OUTPUTS) ? Scalar.of(member.type()) : member.usual());
            }
            node.putUnlessEmpty(section, table.build());
        }
        return node.build();
    }
}
