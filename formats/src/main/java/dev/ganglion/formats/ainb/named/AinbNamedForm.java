package dev.ganglion.formats.ainb.named;

import dev.ganglion.core.Context;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.NamedForm;
import dev.ganglion.core.named.Shape;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.text.StorableText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The named form of AINB files. */
public final class AinbNamedForm implements NamedForm<Ainb> {
    static final int VERSION = 1;

    /** Whether two files differ in layout at most, which is all that the named form leaves to its hints. */
    public static boolean sameMeaning(Ainb a, Ainb b) {
        return a.equals(b) || meaning(a).equals(meaning(b));
    }

    /** The tree, with the blackboard's entries in an order of their own. */
    private static Mapping meaning(Ainb file) {
        Mapping tree = new NamedWriter(file).write(true).tree();
        List<Mapping.Entry> entries =
                new ArrayList<>(Fields.entries(tree.get("blackboard").orElse(Scalar.NULL)));
        entries.sort(Comparator.comparing(Mapping.Entry::name));
        return tree.with("blackboard", Mapping.of(entries));
    }

    @Override
    public Named toNamed(Ainb model, Context context) {
        return new NamedWriter(model).write(context.plain());
    }

    @Override
    public Ainb fromNamed(Named named, @Nullable Ainb earlier, Context context) {
        named.version(VERSION);
        StorableText.require(named.tree());
        List<String> hints = named.hints().isEmpty() && earlier != null
                ? new NamedWriter(earlier).write(false).hints()
                : named.hints();
        return NamedReader.read(named.tree(), new HintLines(hints), context);
    }

    @Override
    public Shape shape() {
        return AinbShape.FILE;
    }

    @Override
    public List<Template> templates(Ainb model, Context context) {
        return Editing.templates(model);
    }

    @Override
    public Mapping connect(Mapping tree, String parent, String child) {
        return Editing.connect(tree, parent, child);
    }
}
