package dev.ganglion.btree;

import dev.ganglion.btree.BehaviorTreeException.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads rules from elements as the engine does, and warns of what the engine drops without a word. */
final class RuleReader {
    static final String PARAMETER = "parameter";
    static final String CONDITION = "condition";
    static final String MODE = "conditionMode";

    private static final String RULES =
            "sequence, choice, action, success, failure, running, yield, subtree, or one of Ganglion's own such as parallel";
    private static final Map<String, Rule.Kind> KINDS =
            Stream.of(Rule.Kind.values()).collect(Collectors.toMap(Rule.Kind::toString, kind -> kind));
    private static final String COMMON = "parameter, condition or conditionMode";

    private final Element rule;
    private final Document document;

    private RuleReader(Element rule) {
        this.rule = rule;
        this.document = rule.document;
    }

    static List<RuleSpec> read(Element root) {
        if (!root.tag.equals("behaviorTree")) {
            throw unknownTag(root, "behaviorTree");
        }
        List<RuleSpec> rules = new ArrayList<>();
        long size = 0;
        for (Element child : root.children) {
            Rule.Kind kind = kindOf(child.tag);
            if (kind == null || kind == Rule.Kind.GUARD) {
                throw unknownTag(child, "a rule (" + RULES + ")");
            } else if (kind == Rule.Kind.DEFINE
                    && !rules.isEmpty()
                    && rules.get(rules.size() - 1).kind() != kind) {
                throw child.document.error(
                        Kind.UNKNOWN_TAG,
                        child.start,
                        "a <define> stands before the other rules of its file; move it up");
            }
            RuleSpec spec = new RuleReader(child).read(kind);
            size += spec.size();
            Limit.RULES.check(size, child.location());
            rules.add(spec);
        }
        List<RuleSpec> foreign = rules.stream().flatMap(RuleReader::foreign).toList();
        if (!foreign.isEmpty() && root.document.gdxSource == null) {
            root.document.warn(
                    Warning.Kind.GANGLION_ONLY,
                    foreign.get(0).location(),
                    "Drag[en]gine does not know "
                            + foreign.stream()
                                    .map(spec -> spec.kind().isDragengine()
                                            ? "conditions with !"
                                            : spec.kind().toString())
                                    .distinct()
                                    .collect(Collectors.joining(", "))
                            + ", so only Ganglion's engine runs this file");
        }
        return List.copyOf(rules);
    }

    private static Stream<RuleSpec> foreign(RuleSpec spec) {
        boolean own = !spec.kind().isDragengine() || spec.conditions().stream().anyMatch(name -> name.startsWith("!"));
        return Stream.concat(
                own ? Stream.of(spec) : Stream.empty(), spec.children().stream().flatMap(RuleReader::foreign));
    }

    /** The kind of rule that an element is, if it is one. */
    static Rule.@Nullable Kind kindOf(String tag) {
        return tag.equals("subTree") ? Rule.Kind.SUBTREE : KINDS.get(tag);
    }

    /** Whether the engine reads this attribute on this kind of rule. */
    static boolean takes(Rule.Kind kind, String attribute) {
        return switch (attribute) {
            case "id" -> true;
            case "name" -> kind.isNamed() && kind != Rule.Kind.SUBTREE;
            case "loop" -> kind.takesLoop();
            case "doNotFail" -> kind.takesDoNotFail();
            default ->
                kind.settings().stream().anyMatch(setting -> setting.toString().equals(attribute));
        };
    }

    private RuleSpec read(Rule.Kind kind) {
        RuleSpec.Draft draft = new RuleSpec.Draft(kind);
        draft.origin = rule;
        String id = rule.attribute("id");
        if (id != null && id.isEmpty()) {
            throw document.error(Kind.INVALID_VALUE, rule.start, "an id may not be empty; write one or remove id=''");
        }
        draft.id = id == null ? "" : id;
        draft.loop = kind.takesLoop() && flag("loop");
        draft.doNotFail = kind.takesDoNotFail() && flag("doNotFail");
        warnOfAttributes(rule, name -> takes(kind, name));
        if (kind == Rule.Kind.SUBTREE) {
            draft.name = text(rule);
        } else {
            draft.name = kind.isNamed() ? name(rule) : "";
            readChildren(draft);
            warnOfText();
        }
        RuleSpec spec = new RuleSpec(draft);
        try {
            for (Setting setting : kind.settings()) {
                String value = rule.attribute(setting.toString());
                spec = value == null ? spec : spec.set(setting, value);
            }
            return kind.isComposite()
                    ? spec
                    : spec.children(spec.children()).when(spec.conditionMode(), spec.conditions());
        } catch (IllegalArgumentException e) {
            throw document.error(Kind.INVALID_VALUE, rule.start, String.valueOf(e.getMessage()));
        }
    }

    private void readChildren(RuleSpec.Draft draft) {
        Map<String, String> parameters = new LinkedHashMap<>();
        draft.conditions = new ArrayList<>();
        draft.children = new ArrayList<>();
        boolean hasMode = false;
        for (Element child : rule.children) {
            Rule.Kind kind = kindOf(child.tag);
            if (kind != null
                    && kind != Rule.Kind.DEFINE
                    && (kind == Rule.Kind.GUARD || draft.kind.mostChildren() > 0)) {
                draft.children.add(new RuleReader(child).read(kind));
                continue;
            }
            switch (child.tag) {
                case CONDITION -> draft.conditions.add(text(child));
                case PARAMETER -> {
                    if (parameters.put(name(child), text(child)) != null) {
                        warnOfRepeat(child, "the parameter '" + name(child) + "'");
                    }
                }
                case MODE -> {
                    draft.conditionMode = mode(child);
                    if (hasMode) {
                        warnOfRepeat(child, "the mode");
                    }
                    hasMode = true;
                }
                default ->
                    throw unknownTag(
                            child, draft.kind.mostChildren() > 0 ? "a rule (" + RULES + "), " + COMMON : COMMON);
            }
            warnOfAttributes(child, name -> name.equals("name") && child.tag.equals(PARAMETER));
        }
        draft.parameters = parameters.isEmpty() ? Map.of() : Collections.unmodifiableMap(parameters);
    }

    private boolean flag(String attribute) {
        String value = rule.attribute(attribute);
        if (value != null && !value.equals("true") && !value.equals("false")) {
            warn(
                    Warning.Kind.IGNORED_ATTRIBUTE,
                    rule.start,
                    attribute + "='" + value + "' counts as false; only 'true' switches it on");
        }
        return "true".equals(value);
    }

    private String name(Element element) {
        String name = element.attribute("name");
        if (name == null) {
            throw document.error(Kind.MISSING_ATTRIBUTE, element.start, "<" + element.tag + "> needs name='...'");
        }
        return name;
    }

    private ConditionMode mode(Element element) {
        String word = text(element);
        for (ConditionMode mode : ConditionMode.values()) {
            if (mode.toString().equals(word)) {
                return mode;
            }
        }
        throw document.error(
                Kind.INVALID_VALUE,
                element.start,
                "expected allTrue, anyTrue, anyFalse or allFalse, found '" + word + "'");
    }

    private String text(Element element) {
        XmlText.Value value = XmlText.value(element);
        String reads = "<" + element.tag + "> reads '" + value.text() + "'";
        if (value.cutShort()) {
            warn(Warning.Kind.ALTERED_TEXT, element.start, reads + ": only its first piece of text counts");
        } else if (!value.exact()
                && (value.text().startsWith(" ") || value.text().endsWith(" "))) {
            warn(Warning.Kind.ALTERED_TEXT, element.start, reads + ", with the space");
        }
        for (Element child : element.children) {
            warn(
                    Warning.Kind.IGNORED_CONTENT,
                    child.start,
                    "<" + child.tag + "> inside <" + element.tag + "> is ignored");
        }
        return value.text();
    }

    private void warnOfRepeat(Element element, String what) {
        warn(Warning.Kind.REPEATED, element.start, what + " is given again, and only the last counts");
    }

    private void warnOfAttributes(Element element, Predicate<String> known) {
        for (Element.Attribute attribute : element.attributes) {
            String name = attribute.name();
            if (!known.test(name) && !name.startsWith("xmlns") && !name.startsWith("xsi:")) {
                String meant = StartTag.ATTRIBUTES.stream()
                        .filter(other -> known.test(other) && other.equalsIgnoreCase(name))
                        .map(other -> "; did you mean '" + other + "'?")
                        .collect(Collectors.joining());
                warn(
                        Warning.Kind.IGNORED_ATTRIBUTE,
                        XmlText.skipSpace(document.text, attribute.start()),
                        "<" + element.tag + "> ignores the attribute '" + name + "'" + meant);
            }
        }
    }

    private void warnOfText() {
        int child = 0;
        for (int at = rule.contentStart; at < rule.contentEnd; ) {
            int end = XmlText.endOfNode(document.text, at);
            int word = XmlText.skipSpace(document.text, at);
            if (word < end && document.text.charAt(word) != '<') {
                warn(Warning.Kind.IGNORED_CONTENT, word, "text directly inside <" + rule.tag + "> is ignored");
                return;
            }
            at = end == at ? rule.children.get(child++).end : end;
        }
    }

    private void warn(Warning.Kind kind, int offset, String message) {
        document.warn(kind, offset, rule.location(), message);
    }

    private static BehaviorTreeException unknownTag(Element element, String expected) {
        String where = element.parent == null ? "" : " inside <" + element.parent.tag + ">";
        return element.document.error(
                Kind.UNKNOWN_TAG, element.start, "expected " + expected + where + ", found <" + element.tag + ">");
    }
}
