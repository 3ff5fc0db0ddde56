package dev.ganglion.formats.asb.sim;

import java.util.Locale;

/** The rules that are uncertain or are defaults of our own. A trace names each that its result rests on. */
enum Guess {
    RESELECTION("a selector's flag is taken to say whether it chooses again on every tick, and whether it then fades"),
    RANGES("a range is taken to include its min and not its max; if none matches, a blender plays its nearer end"),
    RANDOM_SELECTOR("a RandomSelector is taken to pick in proportion to the weights, barring its most recent picks"),
    PREVIOUS_TAGS("a tag case is taken to match if the previous command and its active nodes had all its tags"),
    EMPTY_SELECTOR("a node with no child to play is taken to finish at once"),
    BLEND_SPEED("a blender's shared progress is taken to follow the weighted mean of its children's lengths"),
    SEQUENCE_TIMING("the next child of a Sequential is taken to start at its first frame, with no time left over"),
    SIMULTANEOUS("the children of a Simultaneous are taken to play at full weight"),
    BONE_BLENDER("a BoneBlender is taken to play its second child over its bone group, and to end with its leader"),
    UNEXPLAINED_NODE("SubtractAnimation and type 25 are taken to play all children, and to end with the first"),
    CLIP_END("a clip that does not loop is taken to finish on the tick on which it reaches its last frame"),
    INHERITED_CONTROLS("a frame control on a node that is no leaf is applied to the leaves below that have none"),
    LOOP_LIMITS("random extra passes are drawn on entry, a loop duration is the whole time, and a freeze frame holds"),
    REVERSE(
            "playing backwards is undescribed: the reverse flag or a negative rate is taken to play from the last frame to the first"),
    INITIAL_FRAME("how an InitialFrame carries over from the previous command is inferred from the names of its modes"),
    FADES("without a fade-in on the node, the command's own number is used; what fades out keeps playing"),
    IGNORE_SAME("a request for the command that is playing is taken to do nothing if the command says so"),
    STATES(
            "a State node is taken to enter its first state, and to follow the first transition that passes after a tick"),
    STORED_EVENTS("no BAEV file was found, so the events stored in the ASB file are used"),
    EVENT_TIMING(
            "events on a node that is no leaf follow its leading clip; frames -1 and -2 mean entering and leaving");

    final String message;

    Guess(String message) {
        this.message = message;
    }

    String subject() {
        return "asb." + name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
