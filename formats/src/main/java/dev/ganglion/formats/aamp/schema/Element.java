package dev.ganglion.formats.aamp.schema;

import dev.ganglion.core.notation.Ids;
import dev.ganglion.formats.aamp.Parameter;
import dev.ganglion.formats.aamp.ParameterList;
import dev.ganglion.formats.aamp.ParameterObject;
import dev.ganglion.formats.aamp.ParameterValue;
import java.util.ArrayList;
import java.util.List;

/**
 * One element of an animation sequence, {@code .bas}. Element 0 is the root.
 *
 * @param id the clip's or the type's name, made distinct
 */
public record Element(int position, String id, ElementType type, ParameterList list) {
    /** The label of the case that is taken when no other matches. */
    public static final String DEFAULT_STRING = "default";

    public static final int DEFAULT_INT = Integer.MIN_VALUE;

    /** The inputs for which a child is played. */
    public record Range(float start, float end) {}

    /** The elements of a sequence. */
    public static List<Element> of(ParameterList root) {
        List<Element> elements = new ArrayList<>();
        Ids ids = new Ids();
        for (ParameterList list : Trees.lists(root, Keys.ELEMENTS)) {
            List<Parameter> parameters = Trees.parameters(list, Keys.PARAMETERS);
            ElementType type = ElementType.of(Trees.integer(parameters, Keys.TYPE_INDEX, -1));
            String clip = Trees.string(parameters, Keys.FILE_NAME);
            elements.add(new Element(elements.size(), ids.next(clip.isEmpty() ? type.name() : clip), type, list));
        }
        return elements;
    }

    public Trail trail() {
        return Trail.ROOT.list(Keys.ELEMENTS).list(list.key());
    }

    public List<Parameter> parameters() {
        return Trees.parameters(list, Keys.PARAMETERS);
    }

    public String clip() {
        return Trees.string(parameters(), Keys.FILE_NAME);
    }

    public List<Parameter> children() {
        return Trees.parameters(list, Keys.CHILDREN);
    }

    /** The objects of one list in {@code Extend}. */
    public List<ParameterObject> extension(int key) {
        return list.list(Keys.EXTEND).map(extend -> Trees.objects(extend, key)).orElse(List.of());
    }

    /** The parameters of an extension that has one object. */
    public List<Parameter> values(int key) {
        List<ParameterObject> objects = extension(key);
        return objects.isEmpty() ? List.of() : objects.get(0).parameters();
    }

    public List<String> strings() {
        return values(Keys.STRING_ARRAY).stream()
                .map(label -> label.value() instanceof ParameterValue.Str string ? string.value() : "")
                .toList();
    }

    public List<Integer> integers() {
        return values(Keys.INT_ARRAY).stream()
                .map(label -> Trees.integer(label.value(), 0))
                .toList();
    }

    public List<Range> ranges() {
        return extension(Keys.RANGES).stream()
                .map(range -> new Range(
                        Trees.real(range.parameters(), Keys.START, 0), Trees.real(range.parameters(), Keys.END, 0)))
                .toList();
    }

    /** What a selector or blender looks at: the stem of its type, or the flag of a BoolSelector, as in {@code Flag32}. */
    public String input() {
        return type.isBoolSelector()
                ? "Flag" + Trees.integer(values(Keys.BIT_INDEX), Keys.TYPE_INDEX, 0)
                : type.input();
    }
}
