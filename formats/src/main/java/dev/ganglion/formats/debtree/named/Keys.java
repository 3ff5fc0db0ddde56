package dev.ganglion.formats.debtree.named;

import static dev.ganglion.core.declare.Codec.TEXT;

import dev.ganglion.btree.ConditionMode;
import dev.ganglion.btree.Rule;
import dev.ganglion.btree.RuleSpec;
import dev.ganglion.btree.Setting;
import dev.ganglion.core.declare.Codec;
import dev.ganglion.core.declare.Declaration;
import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.declare.Schema.Role;
import dev.ganglion.core.declare.Slot;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.Shape.LeafType;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.debtree.DebtreeFormat;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Declares the keys of a tree and of its rules. */
final class Keys {
    static final int VERSION = 1;
    static final String ROOT = "root";
    static final String KIND = "kind|type";
    static final String CHILDREN = "children";

    /** The kind of the root of a file that has several rules at the top. */
    static final String GROUP = "group";

    /** In the order of {@link Rule.Kind}, and then {@link #GROUP}. */
    private static final List<String> KINDS = Stream.concat(
                    Stream.of(Rule.Kind.values()).map(Rule.Kind::toString), Stream.of(GROUP))
            .toList();

    /** Texts that every reader of YAML or JSON gives back as they are spelt, even without quotes. */
    private static final Pattern BARE =
            Pattern.compile("true|false|0|-?[1-9]\\d{0,8}|-?(0|[1-9]\\d{0,3})\\.\\d{0,2}[1-9]");

    /** Everything is text to the engine, so a scalar counts as it is spelt, and a null is empty. */
    private static final Codec<String> WORD = TEXT.reading(node -> node.isNull() ? "" : node.asString());

    private static final Codec<String> VALUE = Codec.leaf(
            LeafType.TEXT, WORD::read, text -> BARE.matcher(text).matches() ? Scalar.plain(text) : Scalar.of(text), "");

    /** A rule without its children, which are links. */
    record Node(Scalar label, RuleSpec spec, boolean group, List<TextNode> children) {}

    /** A whole file. Its root is null if it is not stated. */
    record Tree(@Nullable TextNode root, List<Node> nodes) {}

    private final Collection<String> labels;

    /** The keys for a text with these labels. */
    Keys(Collection<String> labels) {
        this.labels = labels;
    }

    Codec<Tree> tree() {
        Slot root =
                Slot.of(use -> Trees.table(use.owner(), Named.NODES).entries().size() > 1
                        ? Slot.Removal.REQUIRED
                        : Slot.Removal.POSITION);
        return Codec.struct("a behaviour tree", d -> {
            d.header(DebtreeFormat.INSTANCE.name(), VERSION);
            return new Tree(
                    d.nullable(
                            ROOT,
                            link(root),
                            Tree::root,
                            "Where the tree starts; by default at the first rule that is no other's child"),
                    d.always(
                            Named.NODES,
                            node().byName(node -> node.label.text(), false),
                            Tree::nodes,
                            List.of(),
                            "The rules, under any labels"));
        });
    }

    private Codec<TextNode> link(Slot slot) {
        return Codec.raw(() -> new Schema.Link(slot)).reading(link -> {
            if (!link.isNull() && !labels.contains(link.asString())) {
                throw link.error(Spelling.unknown("rule", link.asString(), labels));
            }
            return link;
        });
    }

    Codec<Node> node() {
        return Codec.struct("the rule '%s'", this::node);
    }

    static Rule.Kind kind(String word) {
        return word.equals(GROUP) ? Rule.Kind.SEQUENCE : Rule.Kind.values()[KINDS.indexOf(word)];
    }

    static String kindOf(Fields rule) {
        Optional<String> implied =
                Stream.of("action", "subtree").filter(rule::has).findFirst();
        return rule.has(KIND) || implied.isEmpty()
                ? KINDS.get(rule.get(KIND).asIndexIn(KINDS, "kind of rule"))
                : implied.get();
    }

    private Node node(Declaration<Node> d) {
        String word =
                d.variant(KINDS, own -> own.group ? GROUP : own.spec.kind().toString(), Keys::kindOf);
        boolean group = word.equals(GROUP);
        Rule.Kind kind = kind(word);
        String nameKey = kind == Rule.Kind.ACTION || kind == Rule.Kind.SUBTREE ? word : "name";
        d.always(
                KIND,
                Codec.choice("kind of rule", List.of(word), List.of(word)).as(Role.KIND),
                any -> word,
                word,
                "It can be left out beside 'action' or 'subtree'");
        for (String key : List.of("action", "subtree", CHILDREN)) {
            boolean has = key.equals(CHILDREN)
                    ? kind == Rule.Kind.SUBTREE
                            && Trees.get(d.text().mapping(), List.of(key, "0")).isPresent()
                    : !key.equals(word) && d.text().has(key);
            d.refuse(has, key, "a rule of the kind '" + word + "' takes no " + key);
        }
        String name = kind.isNamed()
                ? d.required(
                        nameKey,
                        WORD.as(Role.NAME),
                        own -> own.spec.name(),
                        kind == Rule.Kind.SUBTREE
                                ? "The file to include"
                                : "The name of the "
                                        + (kind == Rule.Kind.USE || kind == Rule.Kind.DEFINE
                                                ? "definition"
                                                : kind == Rule.Kind.CUSTOM ? "action" : word))
                : "";
        RuleSpec spec = group ? RuleSpec.sequence() : d.part(Node::spec, own -> settings(own, kind, name));
        List<TextNode> children = kind != Rule.Kind.SUBTREE || d.text().has(CHILDREN)
                ? d.items(
                        CHILDREN,
                        link(Slot.ITEM).list(),
                        Node::children,
                        kind.mostChildren() == 0 ? "Its guards" : "Its guards and rules, in order")
                : List.of();
        return new Node(
                d.key(),
                spec,
                group,
                children.stream().filter(link -> !link.isNull()).toList());
    }

    private static RuleSpec settings(Declaration<RuleSpec> d, Rule.Kind kind, String name) {
        String id = d.optional(
                "id",
                WORD.as(Role.LABEL),
                RuleSpec::id,
                "",
                "For jumps and saves. After a '.', it adds to the nearest ancestor's");
        Map<Setting, String> settings = new TreeMap<>();
        kind.settings().forEach(setting -> settings.put(setting, setting(d, setting)));
        boolean loop =
                d.flag("loop", RuleSpec::loop, "A sequence, choice or subtree starts again when it would succeed");
        boolean doNotFail =
                d.flag("doNotFail", RuleSpec::doNotFail, "An action, sequence, choice or subtree never fails");
        Map<String, String> parameters = new LinkedHashMap<>();
        for (Map.Entry<Scalar, String> each :
                d.items("parameters", VALUE.entries(false), Keys::parameters, "Texts for its action and conditions")) {
            if (parameters.put(each.getKey().text(), each.getValue()) != null) {
                throw each.getKey().error("the parameter '" + each.getKey().text() + "' is repeated");
            }
        }
        ConditionMode mode = d.optional(
                "conditionMode",
                Codec.choice("mode", List.of(ConditionMode.values()), Object::toString),
                RuleSpec::conditionMode,
                ConditionMode.ALL_TRUE,
                "How the conditions combine");
        List<String> conditions =
                d.items("conditions", WORD.list(), RuleSpec::conditions, "Their names, in the order of testing");
        try {
            RuleSpec spec = RuleSpec.of(kind);
            for (Setting setting : kind.settings()) {
                spec = spec.set(setting, Objects.requireNonNull(settings.get(setting)));
            }
            return spec.name(name)
                    .id(id)
                    .loop(loop)
                    .doNotFail(doNotFail)
                    .parameters(parameters)
                    .when(mode, conditions);
        } catch (IllegalArgumentException e) {
            throw d.at("").error(String.valueOf(e.getMessage()));
        }
    }

    private static String setting(Declaration<RuleSpec> d, Setting setting) {
        String description = switch (setting) {
            case POLICY -> "sequence: the first failure decides. selector: the first success does";
            case JOIN -> "A child that has finished is not started again";
            case TIMES -> "A count, or a distribution such as uniform,1,3. A negative one never ends";
            case SUCCESS -> "The probability, or a distribution";
            case SECONDS -> "A time, or a distribution such as uniform,1,3";
            case CLASS -> "The Java class that a gdx-ai tree imported under this name";
        };
        Codec<String> codec = setting == Setting.JOIN
                ? Codec.BOOLEAN.map(String::valueOf, Boolean::valueOf)
                : setting == Setting.POLICY ? Codec.choice("policy", setting.choices(), setting.choices()) : VALUE;
        return setting == Setting.SECONDS
                ? d.always(setting.toString(), codec, spec -> spec.get(setting), setting.usual(), description)
                : d.optional(setting.toString(), codec, spec -> spec.get(setting), setting.usual(), description);
    }

    private static List<Map.Entry<Scalar, String>> parameters(RuleSpec spec) {
        return spec.parameters().entrySet().stream()
                .map(each -> Map.entry(Scalar.of(each.getKey()), each.getValue()))
                .toList();
    }
}
