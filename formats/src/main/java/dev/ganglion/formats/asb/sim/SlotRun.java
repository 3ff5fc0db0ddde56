package dev.ganglion.formats.asb.sim;

import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.asb.Body;
import dev.ganglion.formats.asb.Command;
import dev.ganglion.formats.asb.LinkBlock;
import dev.ganglion.formats.asb.Node;
import dev.ganglion.formats.asb.NodeType;
import dev.ganglion.formats.asb.Sections;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The slot that plays one command at a time. It stands above the file's nodes, and is none of them. */
final class SlotRun extends SwitchingRun {
    private static final Node NO_NODE = Node.of(new UUID(0, 0), new Body.Plain(NodeType.STATE), LinkBlock.NONE);

    private @Nullable Command command;

    SlotRun(Engine engine) {
        super(new Seat(engine, null, -1, NO_NODE, ""));
        entering = false;
    }

    /** Enters a command's root, with no time passing. */
    void request(Command next) {
        if (next.equals(command) && !finished && truth(next.ignoreSame())) {
            engine.assume(Guess.IGNORE_SAME);
            return;
        }
        if (command != null && leader != null) {
            remember(command, leader);
            reportTransitions(command.name(), next.name());
        }
        command = next;
        engine.storedRandom = engine.random.nextFloat();
        float fade = real(next.fadeFrames());
        engine.commandFade = fade > 0 ? fade : 0;
        engine.note("command", "", next.name(), "command " + next.name(), Mapping.EMPTY);
        start(AFRESH);
    }

    @Override
    void start(float progress) {
        switchTo(Objects.requireNonNull(command).root(), progress, engine.commandFade, () -> {});
    }

    @Override
    void play(@Nullable Drive drive) {
        playChildren(drive, root -> {});
    }

    private void remember(Command last, Run root) {
        Set<String> tags = new HashSet<>(last.tags());
        root.descendants().forEach(run -> tags.addAll(run.node.tags()));
        engine.previous = leaf == null
                ? new Engine.Previous(tags, "", 0, 0)
                : new Engine.Previous(tags, leaf.clip, leaf.frame, leaf.fraction());
    }

    /** What these rules do is not understood, so they are reported and not applied. */
    private void reportTransitions(String from, String to) {
        for (Sections.TransitionGroup group : engine.model.sections().transitions()) {
            for (Sections.Transition rule : group.transitions()) {
                boolean anyCurrent =
                        rule.current().isEmpty() && rule.commandGroup().isEmpty();
                if ((anyCurrent
                                || rule.current().equals(from)
                                || rule.commandGroup().contains(from))
                        && (rule.next().isEmpty() || rule.next().equals(to))) {
                    TextNode value = value(rule.value()).toNode();
                    engine.note(
                            "transition",
                            "",
                            rule.parameter(),
                            "a rule from " + from + " to " + to + " gives " + rule.parameter() + " = " + value
                                    + " (not applied)",
                            Mapping.builder().put("value", value).build());
                }
            }
        }
    }
}
