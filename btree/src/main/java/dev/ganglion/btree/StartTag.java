package dev.ganglion.btree;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Spells the start tag of a rule, without its closing bracket, keeping as much of an old one as still holds. */
final class StartTag {
    static final List<String> ATTRIBUTES = Stream.concat(
                    Stream.of("id", "name", "loop", "doNotFail"),
                    Stream.of(Setting.values()).map(Setting::toString))
            .toList();

    private StartTag() {}

    static String of(RuleSpec spec, @Nullable Element old, char quote) {
        boolean sameKind = old != null && RuleReader.kindOf(old.tag) == spec.kind();
        StringBuilder out = new StringBuilder("<")
                .append(old != null && sameKind ? old.tag : spec.kind().toString());
        for (Element.Attribute attribute : old == null ? List.<Element.Attribute>of() : old.attributes) {
            String text = requireNonNull(old).document.text;
            String name = attribute.name();
            String wanted = wanted(spec, name);
            boolean keep;
            if (!RuleReader.takes(spec.kind(), name)) {
                keep = sameKind || !ATTRIBUTES.contains(name);
            } else if (wanted == null) {
                keep = settingOf(spec, name)
                        .map(setting -> setting.usual().equals(attribute.value()))
                        .orElse(!name.equals("id") && !attribute.value().equals("true"));
            } else {
                keep = wanted.equals(attribute.value());
            }
            if (keep) {
                out.append(text, attribute.start(), attribute.valueEnd() + 1);
            } else if (wanted != null) {
                char own = text.charAt(attribute.valueEnd());
                out.append(text, attribute.start(), attribute.valueStart())
                        .append(XmlText.attribute(wanted, own, spec.location()))
                        .append(own);
            }
        }
        for (String name : ATTRIBUTES) {
            String wanted = wanted(spec, name);
            if (wanted != null && (old == null || old.attribute(name) == null)) {
                out.append(attribute(name, wanted, quote, spec.location()));
            }
        }
        return out.toString();
    }

    static String attribute(String name, String value, char quote, Location location) {
        return " " + name + "=" + quote + XmlText.attribute(value, quote, location) + quote;
    }

    /** The white space before the closing bracket of an element's start tag. */
    static String padding(Element element) {
        String text = element.document.text;
        int end = element.contentStart - (element.closesItself() ? 2 : 1);
        int start = end;
        while (XmlText.isSpace(text.charAt(start - 1))) {
            start--;
        }
        return text.substring(start, end);
    }

    /** The value that an attribute must have; null if it must be absent, or off. */
    private static @Nullable String wanted(RuleSpec spec, String attribute) {
        return switch (attribute) {
            case "id" -> spec.id().isEmpty() ? null : spec.id();
            case "name" -> RuleReader.takes(spec.kind(), attribute) ? spec.name() : null;
            case "loop" -> spec.loop() ? "true" : null;
            case "doNotFail" -> spec.doNotFail() ? "true" : null;
            default ->
                settingOf(spec, attribute)
                        .filter(setting ->
                                setting == Setting.SECONDS || !spec.get(setting).equals(setting.usual()))
                        .map(spec::get)
                        .orElse(null);
        };
    }

    private static Optional<Setting> settingOf(RuleSpec spec, String attribute) {
        return spec.kind().settings().stream()
                .filter(setting -> setting.toString().equals(attribute))
                .findFirst();
    }
}
