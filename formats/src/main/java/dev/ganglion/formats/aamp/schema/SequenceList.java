package dev.ganglion.formats.aamp.schema;

import dev.ganglion.core.notation.Ids;
import dev.ganglion.formats.aamp.ParameterList;
import dev.ganglion.formats.aamp.ParameterObject;
import java.util.ArrayList;
import java.util.List;

/** An actor's list of sequences, {@code .baslist}, and the cross-fades between them. */
public record SequenceList(List<Define> defines, List<Fade> fades) {
    /** The value that stands for no file, here and in an actor link. */
    public static final String NO_FILE = "Dummy";

    /** The name by which the game asks for a sequence. */
    public record Define(String id, String name, String file, Trail trail) {
        /** Where the sequence is; empty if there is none. */
        public String path() {
            return file.isEmpty() || file.equals(NO_FILE) ? "" : "Actor/AS/" + file + ".bas";
        }
    }

    /** The cross-fades from one sequence. */
    public record Fade(String from, List<Post> posts, List<String> exceptions, Trail trail) {}

    /** A cross-fade to a sequence, or to any other if the name is empty. */
    public record Post(String name, float frames, Trail trail) {}

    public static SequenceList of(ParameterList root) {
        Ids ids = new Ids();
        List<Define> defines = new ArrayList<>();
        for (ParameterObject define : Trees.objects(root, Keys.AS_DEFINES)) {
            String name = nameOf(define);
            defines.add(new Define(
                    ids.next(name.isEmpty() ? "ASDefine" : name),
                    name,
                    Trees.string(define.parameters(), Keys.SEQUENCE_FILE),
                    Trail.ROOT.list(Keys.AS_DEFINES).object(define.key())));
        }
        return new SequenceList(
                defines,
                Trees.lists(root, Keys.CF_DEFINES).stream()
                        .map(SequenceList::fade)
                        .toList());
    }

    private static Fade fade(ParameterList fade) {
        Trail trail = Trail.ROOT.list(Keys.CF_DEFINES).list(fade.key());
        return new Fade(
                Trees.string(Trees.parameters(fade, Keys.CF_PRE), Keys.NAME),
                Trees.objects(fade, Keys.CF_POSTS).stream()
                        .map(post -> new Post(
                                nameOf(post),
                                Trees.real(post.parameters(), Keys.FRAME, 0),
                                trail.list(Keys.CF_POSTS).object(post.key())))
                        .toList(),
                Trees.parameters(fade, Keys.CF_EXCEPTS).stream()
                        .map(name -> Trees.string(List.of(name), name.key()))
                        .toList(),
                trail);
    }

    public static String nameOf(ParameterObject define) {
        return Trees.string(define.parameters(), Keys.NAME);
    }
}
