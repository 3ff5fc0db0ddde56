package dev.ganglion.formats.aamp.sim;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.running.Probe;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Simulation;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import dev.ganglion.formats.aamp.Parameter;
import dev.ganglion.formats.aamp.graph.AampGraph;
import dev.ganglion.formats.aamp.schema.Element;
import dev.ganglion.formats.aamp.schema.ElementType;
import dev.ganglion.formats.aamp.schema.Keys;
import dev.ganglion.formats.aamp.schema.Trees;
import dev.ganglion.formats.aamp.text.ValueSpelling;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A run of an animation sequence. An element that several parents share is played once for each. */
final class SequenceRun implements Simulation {
    // Elements that share children can double at each level, and each that is active takes memory.
    private static final int MOST_ACTIVE = 100_000;

    /** An element being played. */
    private static final class Active {
        final Element element;
        final int enteredAt;
        // By their position among the element's children.
        final Map<Integer, Active> children = new TreeMap<>();
        List<Chooser.Share> shares = List.of();

        @Nullable
        Playback playback;

        @Nullable
        Value drawn;

        float weight = 1;
        boolean decided;
        boolean finished;

        Active(Element element, int enteredAt) {
            this.element = element;
            this.enteredAt = enteredAt;
        }
    }

    /** A step of the walk: into an element, or out of it after its children. */
    private record Visit(Active active, boolean leaving) {}

    private final List<Element> elements;
    private final Map<Integer, Chooser> choosers;
    private final Stage stage;
    private final SplittableRandom random;
    private final double framesPerTick;
    private final Map<String, Value> variables;
    private final Set<String> given = new HashSet<>();
    private final Map<Integer, Integer> lastDrawn = new HashMap<>();
    private final Set<String> activeIds = new LinkedHashSet<>();
    private final List<Event.Playing> playing = new ArrayList<>();
    private @Nullable Active root;
    private @Nullable Element requested;
    private int activeCount;

    SequenceRun(List<Element> elements, Simulator.Setting setting, Probe probe) {
        this.elements = elements;
        choosers = choosers(elements);
        variables = variables(elements, choosers);
        stage = new Stage(setting, probe);
        random = new SplittableRandom(setting.seed());
        framesPerTick = (float) (setting.secondsPerTick() * AampSimulator.FRAMES_PER_SECOND);
        requested = elements.isEmpty() ? null : elements.get(0);
    }

    private static Map<Integer, Chooser> choosers(List<Element> elements) {
        Map<Integer, Chooser> choosers = new LinkedHashMap<>();
        for (Element element : elements) {
            if (element.type().chooses() && !element.type().isBoneBlender()) {
                choosers.put(element.position(), new Chooser(element, elements));
            }
        }
        return choosers;
    }

    private static Map<String, Value> variables(List<Element> elements, Map<Integer, Chooser> choosers) {
        Map<String, Value> variables = new LinkedHashMap<>();
        choosers.forEach((position, chooser) -> {
            if (!elements.get(position).type().isRandom()) {
                variables.putIfAbsent(elements.get(position).input(), chooser.usualInput());
            }
        });
        return variables;
    }

    static Simulator.Vocabulary vocabulary(List<Element> elements) {
        Map<Integer, Chooser> choosers = choosers(elements);
        Map<String, Simulator.Askable> questions = new LinkedHashMap<>();
        choosers.forEach((position, chooser) -> questions.computeIfAbsent(
                elements.get(position).type().name(),
                name -> new Simulator.Askable(name, World.Answer.of(chooser.usualInput()), List.of())));
        return new Simulator.Vocabulary(
                List.of(AampGraph.SEQUENCE_ENTRY),
                variables(elements, choosers),
                List.copyOf(questions.values()),
                List.of(),
                elements.stream()
                        .map(Element::clip)
                        .filter(clip -> !clip.isEmpty())
                        .distinct()
                        .toList());
    }

    @Override
    public void set(String name, Value value) {
        if (!variables.containsKey(name)) {
            throw GanglionException.usage(Spelling.unknown("variable", name, variables.keySet()));
        }
        variables.put(name, value);
        given.add(name);
    }

    /** Any element can be started by its id. */
    @Override
    public void request(String entry) {
        if (entry.equals(AampGraph.SEQUENCE_ENTRY)) {
            requested = elements.isEmpty() ? null : elements.get(0);
            return;
        }
        requested = elements.stream()
                .filter(element -> element.id().equals(entry))
                .findFirst()
                .orElseThrow(() -> GanglionException.usage(
                        Spelling.unknown("entry point", entry, List.of(AampGraph.SEQUENCE_ENTRY))));
    }

    @Override
    public Event.Tick step() {
        activeIds.clear();
        playing.clear();
        stage.nextTick(this::tick);
        return new Event.Tick(stage.tick(), List.copyOf(activeIds), "", playing);
    }

    private void tick() {
        Element start = requested;
        if (start != null) {
            requested = null;
            leave(root);
            root = enter(start);
        }
        Deque<Visit> left = new ArrayDeque<>();
        BitSet onPath = new BitSet();
        if (root != null) {
            left.push(new Visit(root, false));
        }
        while (!left.isEmpty()) {
            Visit visit = left.pop();
            Active active = visit.active;
            int position = active.element.position();
            if (visit.leaving) {
                onPath.clear(position);
                active.finished = isFinished(active);
                continue;
            }
            if (onPath.get(position)) {
                throw stage.fault(
                        active.element.id(), "this element is its own descendant, so entering it would never end");
            }
            onPath.set(position);
            update(active);
            left.push(new Visit(active, true));
            List<Active> children = new ArrayList<>(active.children.values());
            for (int i = children.size() - 1; i >= 0; i--) {
                left.push(new Visit(children.get(i), false));
            }
        }
    }

    private void update(Active active) {
        Element element = active.element;
        stage.spend(element.id());
        activeIds.add(element.id());
        switch (element.type().kind()) {
            case CLIP, EMPTY -> play(active);
            case SEQUENCE -> nextInTurn(active);
            case PARALLEL -> playAll(active);
            case SELECTOR, BLENDER -> decide(active);
            case UNKNOWN -> throw stage.fault(element.id(), "this element has no TypeIndex that the game knows");
        }
        active.decided = true;
        for (Chooser.Share share : active.shares) {
            Active child = active.children.get(share.child());
            if (child == null) {
                child = enter(child(element, share.child()));
                active.children.put(share.child(), child);
            }
            child.weight = active.weight * share.weight();
        }
    }

    private void play(Active active) {
        Playback playback = active.playback != null ? active.playback : new Playback(active.element, stage, random);
        active.playback = playback;
        playback.advance(framesPerTick);
        if (!active.element.clip().isEmpty()) {
            playing.add(new Event.Playing(active.element.clip(), active.weight, playback.frame()));
        }
    }

    private void playAll(Active active) {
        if (!active.decided) {
            active.shares = IntStream.range(0, active.element.children().size())
                    .mapToObj(child -> new Chooser.Share(child, 1))
                    .toList();
        }
    }

    /** A sequence moves on in the tick after its child has shown its last frame. */
    private void nextInTurn(Active active) {
        int count = active.element.children().size();
        int next = active.shares.isEmpty() ? 0 : active.shares.get(0).child() + 1;
        if (count > 0 && allFinished(active) && (next < count || loops(active.element))) {
            replace(active, List.of());
            replace(active, List.of(new Chooser.Share(next % count, 1)));
        }
    }

    private static boolean loops(Element sequence) {
        return Trees.bool(sequence.parameters(), Keys.SEQUENCE_LOOP, false);
    }

    private void decide(Active active) {
        Element element = active.element;
        Chooser chooser = choosers.get(element.position());
        if (chooser == null) {
            stage.assume("aamp.bone-blender", "a BoneBlender plays all its children, each on its own bones");
            playAll(active);
            return;
        }
        boolean once =
                Trees.bool(element.parameters(), Keys.JUDGE_ONCE, element.type().kind() == ElementType.Kind.SELECTOR);
        if ((once && active.decided) || element.children().isEmpty()) {
            return;
        }
        Value input = stage.ask(element.id(), element.type().name(), active.enteredAt, chooser::inputs);
        if (input instanceof Value.None) {
            input = element.type().isRandom() ? draw(active, chooser) : variable(element, chooser);
        }
        List<Chooser.Share> shares = chooser.choose(input, stage);
        stage.called(element.id(), element.type().name(), input);
        replace(active, shares);
    }

    private Value variable(Element element, Chooser chooser) {
        if (given.contains(element.input())) {
            return variables.getOrDefault(element.input(), Value.none());
        }
        Value usual = chooser.usualInput();
        stage.assume(element.type().name(), element.input() + " is " + usual.toNode());
        return usual;
    }

    /** A number is drawn once for each entry. A PreExclusionRandomSelector tries not to repeat its last child. */
    private Value draw(Active active, Chooser chooser) {
        Element element = active.element;
        if (element.ranges().isEmpty()) {
            return chooser.usualInput();
        }
        for (int tries = 0; active.drawn == null; tries++) {
            Value number = Value.of(random.nextInt(1 << 24) / (float) (1 << 24));
            List<Chooser.Share> shares = chooser.choose(number, stage);
            int child = shares.isEmpty() ? -1 : shares.get(0).child();
            boolean repeats = Objects.equals(lastDrawn.put(element.position(), child), child);
            if (!repeats || !element.type().avoidsRepeats() || tries == Integer.SIZE) {
                active.drawn = number;
            }
        }
        return active.drawn;
    }

    /** Leaves the children that have no share any more. */
    private void replace(Active active, List<Chooser.Share> shares) {
        for (Chooser.Share old : active.shares) {
            if (shares.stream().noneMatch(share -> share.child() == old.child())) {
                leave(active.children.remove(old.child()));
            }
        }
        active.shares = shares;
    }

    private static boolean allFinished(Active active) {
        return active.children.values().stream().allMatch(child -> child.finished);
    }

    private static boolean isFinished(Active active) {
        if (active.playback != null) {
            return active.playback.finished();
        }
        if (active.element.type().kind() == ElementType.Kind.SEQUENCE && !active.shares.isEmpty()) {
            boolean last =
                    active.shares.get(0).child() == active.element.children().size() - 1;
            return last && !loops(active.element) && allFinished(active);
        }
        return allFinished(active);
    }

    private Element child(Element parent, int position) {
        Parameter reference = parent.children().get(position);
        Element child = Trees.target(reference, elements);
        if (child == null) {
            throw stage.fault(
                    parent.id(),
                    "child " + position + " has the index " + ValueSpelling.brief(reference.value())
                            + ", which is no element");
        }
        return child;
    }

    private Active enter(Element element) {
        if (++activeCount > MOST_ACTIVE) {
            throw stage.fault(element.id(), "over " + MOST_ACTIVE + " elements are played at once");
        }
        stage.emit(new Event.Enter(stage.tick(), element.id()));
        return new Active(element, stage.tick());
    }

    /** Leaves an element and all below it, deepest first. */
    private void leave(@Nullable Active top) {
        List<Active> all = new ArrayList<>(top == null ? List.of() : List.of(top));
        for (int i = 0; i < all.size(); i++) {
            all.addAll(all.get(i).children.values());
        }
        for (int i = all.size() - 1; i >= 0; i--) {
            Active active = all.get(i);
            if (active.playback != null) {
                active.playback.stop();
            }
            stage.emit(new Event.Leave(stage.tick(), active.element.id()));
        }
        activeCount -= all.size();
    }

    @Override
    public boolean isOver() {
        return stage.faulted() || !outcome().isEmpty();
    }

    @Override
    public String outcome() {
        return requested == null && stage.tick() >= 0 && (root == null || root.finished) ? "finished" : "";
    }

    @Override
    public Map<String, Value> variables() {
        return Collections.unmodifiableMap(new LinkedHashMap<>(variables));
    }
}
