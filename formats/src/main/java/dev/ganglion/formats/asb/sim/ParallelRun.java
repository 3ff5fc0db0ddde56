package dev.ganglion.formats.asb.sim;

import dev.ganglion.core.text.Mapping;
import dev.ganglion.formats.asb.Body;
import dev.ganglion.formats.asb.NodeType;
import org.jspecify.annotations.Nullable;

/** A node that plays all its children together: a Simultaneous, a BoneBlender, or one of the two unexplained types. */
final class ParallelRun extends Run {
    ParallelRun(Seat seat) {
        super(seat);
    }

    @Override
    void start(float progress) {
        node.links().children().forEach(child -> spawn(child.node()));
        if (children.isEmpty()) {
            finishEmpty();
            return;
        }
        leader = children.get(0);
        if (node.body() instanceof Body.BoneBlender blender) {
            engine.assume(Guess.BONE_BLENDER);
            leader = children.get(blender.leader() == 1 && children.size() > 1 ? 1 : 0);
            if (children.size() > 1) {
                String group = value(blender.boneGroup()).asString();
                String child = children.get(1).id;
                engine.note(
                        "bone-blend",
                        id,
                        group,
                        child + " plays on the bones of " + group,
                        Mapping.builder().put("child", child).build());
            }
        } else {
            engine.assume(node.type() == NodeType.SIMULTANEOUS ? Guess.SIMULTANEOUS : Guess.UNEXPLAINED_NODE);
        }
        weigh();
        engine.scheduleEach(children, child -> child.enter(progress), this::settle);
    }

    @Override
    void play(@Nullable Drive drive) {
        weigh();
        engine.scheduleEach(children, child -> child.advance(drive), this::settle);
    }

    private void weigh() {
        if (node.body() instanceof Body.BoneBlender blender && children.size() > 1) {
            children.get(1).share = real(blender.amount());
        }
    }

    private void settle() {
        if (leader == null) {
            return;
        }
        follow(leader);
        if (node.body() instanceof Body.Simultaneous body) {
            boolean withFirst = body.endMode() == 1;
            for (Run child : children) {
                length = Math.max(length, child.length);
                finished &= withFirst || child.finished;
                loops |= !withFirst && child.loops;
            }
        }
    }
}
