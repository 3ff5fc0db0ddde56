package dev.ganglion.formats.aamp.check;

import dev.ganglion.core.KeyNames;
import dev.ganglion.core.walk.Walks;
import dev.ganglion.formats.aamp.ParameterList;
import dev.ganglion.formats.aamp.ParameterObject;
import dev.ganglion.formats.aamp.ParameterType;
import dev.ganglion.formats.aamp.ParameterValue;
import dev.ganglion.formats.aamp.schema.Element;
import dev.ganglion.formats.aamp.schema.ElementType;
import dev.ganglion.formats.aamp.schema.Keys;
import dev.ganglion.formats.aamp.schema.Trail;
import dev.ganglion.formats.aamp.schema.Trees;
import dev.ganglion.formats.aamp.schema.UsualTypes;
import dev.ganglion.formats.aamp.text.ValueSpelling;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The checks of an animation sequence. Shared and unreachable elements are no fault: the game has many. */
final class SequenceChecks {
    private SequenceChecks() {}

    static void check(ParameterList root, Report report) {
        List<Element> elements = Element.of(root);
        report.numbering("Element", elements.stream().map(Element::trail).toList(), "its values go astray");
        report.usualTypes(
                Trail.ROOT.object(Keys.COMMON_PARAMS),
                Trees.parameters(root, Keys.COMMON_PARAMS),
                UsualTypes.COMMON::of);
        for (Element element : elements) {
            type(element, report);
            report.indices(
                    element.trail().object(Keys.CHILDREN),
                    element.id(),
                    element.children(),
                    elements.size(),
                    "elements");
            labels(element, report);
            values(element, report);
        }
        Walks.cycles(
                elements.size(),
                at -> Trees.targets(elements.get(at).children(), elements).stream()
                        .mapToInt(Element::position),
                cycle -> {
                    Element parent = elements.get(cycle.get(cycle.size() - 1));
                    report.add(
                            AampRules.CYCLE,
                            parent.trail().object(Keys.CHILDREN),
                            parent.id(),
                            "the child " + elements.get(cycle.get(0)).id() + " leads back to this element");
                });
    }

    private static void type(Element element, Report report) {
        if (element.type().kind() == ElementType.Kind.UNKNOWN) {
            ParameterValue index = Trees.value(element.parameters(), Keys.TYPE_INDEX);
            report.add(
                    AampRules.ELEMENT_TYPE,
                    element.trail().object(Keys.PARAMETERS).parameter(Keys.TYPE_INDEX),
                    element.id(),
                    "expected an int from 0 to 106 as the TypeIndex of Element" + element.position() + ", found "
                            + (index == null ? "none" : "the " + index.type() + " " + ValueSpelling.brief(index)));
        }
    }

    private static void labels(Element element, Report report) {
        int children = element.children().size();
        Map<String, Integer> counts = new LinkedHashMap<>();
        if (element.type().chooses()) {
            counts.put("StringArray", element.strings().size());
            counts.put("IntArray", element.integers().size());
            counts.put("Ranges", element.ranges().size());
        } else if (element.type().kind() == ElementType.Kind.SEQUENCE) {
            counts.put("FloatArray", element.values(Keys.FLOAT_ARRAY).size());
        }
        String wanted = String.join(" or ", counts.keySet());
        counts.values().removeIf(count -> count == 0);
        Trail extend = element.trail().list(Keys.EXTEND);
        String has = "this element has " + children + (children == 1 ? " child" : " children");
        if (counts.isEmpty() && children > 0 && !wanted.isEmpty()) {
            report.add(
                    AampRules.LABEL_COUNT, extend, element.id(), has + ", but no " + wanted + " with an item for each");
        }
        counts.forEach((name, count) -> {
            if (count != children) {
                report.add(
                        AampRules.LABEL_COUNT,
                        extend.list(KeyNames.hash(name)),
                        element.id(),
                        has + ", but " + count + " in its " + name);
            }
        });
    }

    private static void values(Element element, Report report) {
        report.usualTypes(element.trail().object(Keys.PARAMETERS), element.parameters(), UsualTypes.ELEMENT::of);
        extension(element, Keys.FRAME_CTRL, UsualTypes.FRAMES::of, report);
        extension(element, Keys.TRIGGER_EVENTS, UsualTypes.TRIGGER::of, report);
        extension(element, Keys.HOLD_EVENTS, UsualTypes.HOLD::of, report);
        extension(element, Keys.RANGES, UsualTypes.RANGE::of, report);
        extension(element, Keys.STRING_ARRAY, key -> ParameterType.STRING64, report);
        extension(element, Keys.INT_ARRAY, key -> ParameterType.INT, report);
        extension(element, Keys.FLOAT_ARRAY, key -> ParameterType.F32, report);
    }

    private static void extension(Element element, int key, IntFunction<@Nullable ParameterType> usual, Report report) {
        for (ParameterObject object : element.extension(key)) {
            report.usualTypes(
                    element.trail().list(Keys.EXTEND).list(key).object(object.key()), object.parameters(), usual);
        }
    }
}
