package dev.ganglion.formats.aamp.graph;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.KeyNames;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.formats.aamp.Aamp;
import dev.ganglion.formats.aamp.Parameter;
import dev.ganglion.formats.aamp.ParameterList;
import dev.ganglion.formats.aamp.ParameterObject;
import dev.ganglion.formats.aamp.text.Names;
import dev.ganglion.formats.aamp.text.ValueSpelling;
import dev.ganglion.formats.aamp.text.YamlOutput;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The values of an archive as an indented outline. */
public final class Listing {
    private final Names names;
    private final StringBuilder out = new StringBuilder();
    private int keys;
    private int unnamed;

    private Listing(Names names) {
        this.names = names;
    }

    /** The outline of the whole archive, or of one member of its root. */
    public static String of(Aamp archive, @Nullable String member, Context context) {
        ParameterList root = archive.root();
        Listing listing = new Listing(new Names(root, context.names()));
        listing.list(member == null ? root : listing.only(member, root), Aamp.ROOT, 0);
        YamlOutput.reportUnnamed(listing.unnamed, listing.keys, context);
        return listing.out.isEmpty() ? "(no values)\n" : listing.out.toString();
    }

    private ParameterList only(String member, ParameterList root) {
        IntPredicate wanted = key -> key == KeyNames.hash(member) || member.equals(Integer.toUnsignedString(key));
        ParameterList part = new ParameterList(
                root.key(),
                root.objects().stream()
                        .filter(object -> wanted.test(object.key()))
                        .toList(),
                root.lists().stream().filter(list -> wanted.test(list.key())).toList());
        if (part.objects().isEmpty() && part.lists().isEmpty()) {
            List<String> known = Stream.concat(
                            root.objects().stream().map(ParameterObject::key),
                            root.lists().stream().map(ParameterList::key))
                    .map(key -> names.label(key, null, 0))
                    .toList();
            throw GanglionException.usage(Spelling.unknown("object or list", member, known));
        }
        return part;
    }

    private void list(ParameterList list, String name, int depth) {
        for (int i = 0; i < list.objects().size(); i++) {
            ParameterObject object = list.objects().get(i);
            String label = label(object.key(), name, i);
            line(depth, label);
            for (int j = 0; j < object.parameters().size(); j++) {
                Parameter parameter = object.parameters().get(j);
                line(depth + 1, label(parameter.key(), label, j) + " = " + ValueSpelling.brief(parameter.value()));
            }
        }
        for (int i = 0; i < list.lists().size(); i++) {
            String label = label(list.lists().get(i).key(), name, i);
            line(depth, label);
            list(list.lists().get(i), label, depth + 1);
        }
    }

    private String label(int key, String parent, int position) {
        String label = names.label(key, parent, position);
        keys++;
        unnamed += label.equals(Integer.toUnsignedString(key)) ? 1 : 0;
        return label;
    }

    /** A string of the file must not start a line of its own or steer the terminal. */
    private void line(int depth, String text) {
        Limits.check((long) out.length() + text.length(), Limits.TEXT / 4, "characters in one listing", Place.NOWHERE);
        out.append("  ".repeat(depth));
        text.chars().forEach(c -> out.append(Character.isISOControl(c) ? '\uFFFD' : (char) c));
        out.append('\n');
    }
}
