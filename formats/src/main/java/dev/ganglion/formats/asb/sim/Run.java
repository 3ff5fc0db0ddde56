package dev.ganglion.formats.asb.sim;

import static dev.ganglion.formats.asb.schema.DeadCases.isFixed;

import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.asb.Body;
import dev.ganglion.formats.asb.LinkBlock;
import dev.ganglion.formats.asb.Node;
import dev.ganglion.formats.asb.Parameter;
import dev.ganglion.formats.asb.SyncData;
import dev.ganglion.formats.asb.schema.ValueType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One use of a node while it plays. A node with several parents has one for each. */
abstract class Run {
    /** The progress that a node starts at when nothing prescribes one. */
    static final float AFRESH = -1;

    /** A new run takes memory too, so it counts for more of a tick's budget than a step. */
    private static final int SPAWN_COST = 3;

    final Engine engine;
    final @Nullable Run parent;
    final int index;
    final Node node;
    final String id;
    final int entered;
    final List<Run> children = new ArrayList<>(0);

    /** Its part of its parent's weight. */
    float share = 1;
    /** Its weight in the slot at the end of the last tick. */
    float weight = 1;

    boolean finished;
    boolean entering = true;
    /** The child that times it, and the leaf that this leads to. */
    @Nullable
    Run leader;

    @Nullable
    LeafRun leaf;
    /** Its length in frames of the host, and whether it starts again after that. */
    float length;

    boolean loops;
    /** The frame controls for the leaves below: its own, or else its parent's. */
    Body.@Nullable FrameController controller;

    Body.@Nullable InitialFrame initialFrame;
    boolean inherits;

    private final int depth;
    private @Nullable Inputs inputs;

    /** The progress that a blender prescribes, and whether that has just gone round. */
    record Drive(float progress, boolean wrapped) {}

    /** Where a run belongs. */
    record Seat(Engine engine, @Nullable Run parent, int index, Node node, String id) {}

    Run(Seat seat) {
        this.engine = seat.engine();
        this.parent = seat.parent();
        this.index = seat.index();
        this.node = seat.node();
        this.id = seat.id();
        this.entered = engine.tick;
        this.depth = parent == null ? 0 : parent.depth + 1;
    }

    /** Starts its children or its clip, at a progress from 0 to 1 or {@link #AFRESH}. */
    abstract void start(float progress);

    /** Lets one tick pass. */
    abstract void play(@Nullable Drive drive);

    /** Adds a run of a node as the last child. It is not yet entered. */
    final Run spawn(int target) {
        Node child = engine.node(target, id);
        if (depth >= engine.ids.size()) {
            throw new Engine.Fault(id, "this node's children lead back to it, so it never reaches a clip");
        }
        engine.charge(id, SPAWN_COST);
        Seat seat = new Seat(engine, this, target, child, engine.ids.get(target));
        Run run = switch (child.type()) {
            case FLOAT_SELECTOR,
                    STRING_SELECTOR,
                    INT_SELECTOR,
                    BOOL_SELECTOR,
                    RANDOM_SELECTOR,
                    PREVIOUS_TAG_SELECTOR,
                    BONE_POSITION_SELECTOR -> new SelectorRun(seat);
            case SKELETAL_ANIMATION, MATERIAL_ANIMATION, BONE_VISIBILITY_ANIMATION, SHAPE_ANIMATION, DUMMY_ANIMATION ->
                new LeafRun(seat);
            case ONE_DIMENSIONAL_BLENDER -> new BlenderRun(seat);
            case SEQUENTIAL -> new SequenceRun(seat);
            case SIMULTANEOUS, BONE_BLENDER, SUBTRACT_ANIMATION, UNKNOWN_25 -> new ParallelRun(seat);
            case STATE -> new StateRun(seat);
            case STATE_END, STATE_END_2, EVENT, FRAME_CONTROLLER, INITIAL_FRAME, ALERT -> new InstantRun(seat);
        };
        children.add(run);
        return run;
    }

    final void enter(float progress) {
        engine.trace(new Event.Enter(engine.tick, id));
        for (int attached : attachments()) {
            Body body = engine.node(attached, id).body();
            engine.charge(id, 1);
            engine.trace(new Event.Enter(engine.tick, engine.ids.get(attached)));
            if (controller == null && body instanceof Body.FrameController own) {
                controller = own;
            } else if (initialFrame == null && body instanceof Body.InitialFrame own) {
                initialFrame = own;
            }
        }
        if (parent != null && controller == null && parent.controller != null) {
            controller = parent.controller;
            inherits = true;
        }
        if (parent != null && initialFrame == null && parent.initialFrame != null) {
            initialFrame = parent.initialFrame;
            inherits = true;
        }
        engine.schedule(() -> start(progress), () -> entering = false);
    }

    final void advance(@Nullable Drive drive) {
        engine.charge(id, 1 + node.links().size());
        play(drive);
    }

    /** Stops a child, and everything below it first. */
    final void dismiss(Run child) {
        children.remove(child);
        List<Run> all = child.descendants();
        for (int i = all.size() - 1; i >= 0; i--) {
            Run run = all.get(i);
            if (run instanceof LeafRun playing) {
                playing.stop();
            }
            run.attachments().forEach(each -> engine.trace(new Event.Leave(engine.tick, engine.ids.get(each))));
            engine.trace(new Event.Leave(engine.tick, run.id));
        }
    }

    /** It and all below it, parents first. */
    final List<Run> descendants() {
        List<Run> all = new ArrayList<>();
        Deque<Run> open = new ArrayDeque<>();
        open.push(this);
        while (!open.isEmpty()) {
            Run run = open.pop();
            all.add(run);
            for (int i = run.children.size() - 1; i >= 0; i--) {
                open.push(run.children.get(i));
            }
        }
        return all;
    }

    final List<Integer> attachments() {
        LinkBlock links = node.links();
        return links.events().isEmpty()
                ? links.frameControls()
                : Stream.concat(links.events().stream(), links.frameControls().stream())
                        .toList();
    }

    /** Takes its timing from a child, and finishes when that does. */
    final void follow(Run child) {
        leader = child;
        leaf = child.leaf;
        length = child.length;
        loops = child.loops;
        finished = child.finished;
    }

    final void finishEmpty() {
        engine.assume(Guess.EMPTY_SELECTOR);
        finished = true;
    }

    /** How far its leading clip has played, from 0 to 1. */
    final float progress() {
        return leaf == null ? 0 : leaf.fraction();
    }

    /** The fade-in that its sync data gives, or that of what it chose; negative for none. */
    final float fadeIn() {
        for (Run run = this; run != null; run = run instanceof SelectorRun ? run.leader : null) {
            engine.charge(id, 1);
            for (SyncData data : run.node.syncData()) {
                float frames = data instanceof SyncData.FadeIn fade ? run.real(fade.frames()) : -1;
                if (frames >= 0) {
                    return frames;
                }
            }
        }
        return -1;
    }

    final Inputs inputs() {
        if (inputs == null) {
            inputs = new Inputs(this);
        }
        return inputs;
    }

    final Value value(Parameter<?> parameter) {
        return isFixed(parameter) ? ValueType.valueOf(parameter) : inputs().of(parameter);
    }

    final float real(Parameter<Float> parameter) {
        return isFixed(parameter) ? parameter.value() : inputs().of(parameter).asFloat();
    }

    final int whole(Parameter<Integer> parameter) {
        return isFixed(parameter) ? parameter.value() : inputs().of(parameter).asInt();
    }

    final boolean truth(Parameter<Boolean> parameter) {
        return isFixed(parameter) ? parameter.value() : inputs().of(parameter).asBoolean();
    }
}
