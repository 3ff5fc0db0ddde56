package dev.ganglion.formats.i76.map;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.game.Charting;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.i76.Mission;
import dev.ganglion.formats.i76.script.Bindings;
import dev.ganglion.formats.i76.script.Program;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Edits a mission on its map. An object or a point goes by its path in the named form. */
public final class MissionChart implements Charting<Mission> {
    private static final String AREA = "trigger/";
    private static final String POINT = "path point";
    private static final String TRIGGER = "trigger";
    private static final List<String> CLASSES = List.of("car", "building", "gate", "sign", "scenery");

    private final Function<Mapping, Mission> builder;

    /** {@code builder} makes the mission of a named form. */
    public MissionChart(Function<Mapping, Mission> builder) {
        this.builder = builder;
    }

    @Override
    public Chart chart(Mission model, Mapping tree) {
        List<Mark> marks = new ArrayList<>();
        Program program = Program.of(model.script());
        List<Bindings.Use> uses = Bindings.of(program);
        for (Trigger trigger : Trigger.of(program)) {
            List<String> states = uses.stream()
                    .filter(use -> use.statement().is(test(trigger))
                            && use.values().size() >= 3
                            && use.values().get(0).orElse(-1) == trigger.path()
                            && use.values().get(2).orElse(0) == trigger.reach())
                    .map(use -> program.nodeAt(use.statement().address()))
                    .distinct()
                    .toList();
            marks.add(new Mark(
                    id(trigger),
                    trigger.caption(),
                    trigger.centre().x(),
                    trigger.centre().z(),
                    trigger.reach(),
                    trigger.square(),
                    List.of(),
                    states));
        }
        for (Mapping.Entry path : Trees.table(tree, "paths").entries()) {
            List<TextNode> points = path.value() instanceof Sequence list ? list.items() : List.of();
            for (int i = 0; i < points.size(); i++) {
                mark("paths/" + path.name() + "/" + i, path.name() + " " + (i + 1), points.get(i), List.of())
                        .ifPresent(marks::add);
            }
        }
        Map<Integer, String> entities = MissionMap.entityNames(model);
        List<Mapping.Entry> objects = Trees.table(tree, "objects").entries();
        for (int i = 0; i < objects.size(); i++) {
            String entity = entities.get(i);
            mark(
                            "objects/" + objects.get(i).name(),
                            Objects.requireNonNullElse(entity, objects.get(i).name()),
                            Trees.get(objects.get(i).value(), List.of("at")).orElse(Scalar.NULL),
                            entity == null ? List.of() : List.of("isDead", entity))
                    .ifPresent(marks::add);
        }
        return new Chart(
                new MapPainter(model).frame(),
                marks,
                Stream.concat(CLASSES.stream(), Stream.of(POINT, TRIGGER)).toList());
    }

    private static Optional<Mark> mark(String id, String label, TextNode place, List<String> goneIf) {
        return place instanceof Sequence at && at.items().size() >= 2
                ? Optional.of(new Mark(
                        id,
                        label,
                        at.items().get(0).asDouble(),
                        at.items().get(at.items().size() - 1).asDouble(),
                        0,
                        false,
                        goneIf,
                        List.of()))
                : Optional.empty();
    }

    private static String test(Trigger trigger) {
        return trigger.square() ? "isWithinSqNav" : "isWithinNav";
    }

    private static String id(Trigger trigger) {
        return AREA + trigger.path() + "/" + test(trigger) + "/" + trigger.reach();
    }

    private static Trigger trigger(Mission model, String id) {
        return Trigger.of(Program.of(model.script())).stream()
                .filter(each -> id(each).equals(id))
                .findFirst()
                .orElseThrow(() -> GanglionException.usage("that trigger is no longer there"));
    }

    private static Set<String> triggers(Mission model) {
        return Trigger.of(Program.of(model.script())).stream()
                .map(MissionChart::id)
                .collect(Collectors.toSet());
    }

    private static Sequence place(double x, double z) {
        return Sequence.of(List.of(Scalar.of(Math.round(x)), Scalar.of(Math.round(z))));
    }

    @Override
    public List<Change> moved(Mission model, Mapping tree, String mark, double x, double z) {
        String path = mark.startsWith(AREA)
                ? "paths/"
                        + Trees.table(tree, "paths")
                                .keys()
                                .get(trigger(model, mark).path()) + "/0"
                : mark.startsWith("objects/") ? mark + "/at" : mark;
        List<TextNode> old =
                Trees.get(tree, List.of(path.split("/"))).map(TextNode::asList).orElse(List.of());
        List<TextNode> now = new ArrayList<>(place(x, z).items());
        // A height that is stated stays; one that is left out follows the ground.
        if (old.size() == 3) {
            now.add(1, old.get(1));
        }
        return List.of(new Change(path, Sequence.of(now), false));
    }

    @Override
    public List<Change> resized(Mission model, Mapping tree, String mark, int reach) {
        Trigger trigger = trigger(model, mark);
        String wanted =
                id(new Trigger(trigger.path(), trigger.centre(), trigger.square(), Math.max(1, reach), Set.of()));
        return rewritten(
                model,
                tree,
                mark,
                "(?<![\\w.@#])" + trigger.reach() + "(?![\\w.])",
                Integer.toString(Math.max(1, reach)),
                wanted);
    }

    /**
     * A trigger's numbers may stand in a routine, a machine's arguments or a variable. So each match is tried, and those
     * are kept that change this trigger and nothing else.
     */
    private List<Change> rewritten(
            Mission model, Mapping tree, String mark, String pattern, String replacement, String wanted) {
        Set<String> others = new HashSet<>(triggers(model));
        others.remove(mark);
        List<Change> changes = new ArrayList<>();
        Mapping all = tree;
        for (String section : List.of("routines", "machines", "variables")) {
            for (Mapping.Entry part : Trees.parts(tree.get(section).orElse(Mapping.EMPTY))) {
                List<String> path = List.of(section, part.name());
                String text = part.value() instanceof Scalar own ? own.text() : "";
                Function<String, TextNode> spelt =
                        changed -> section.equals("variables") ? Scalar.plain(changed) : Scalar.of(changed);
                StringBuilder now = new StringBuilder(text);
                List<MatchResult> matches =
                        Pattern.compile(pattern).matcher(text).results().toList();
                for (int i = matches.size() - 1; i >= 0; i--) {
                    String one = new StringBuilder(text)
                            .replace(matches.get(i).start(), matches.get(i).end(), replacement)
                            .toString();
                    if (changesOnly(Trees.update(tree, path, any -> spelt.apply(one)), model, mark, others, wanted)) {
                        now.replace(matches.get(i).start(), matches.get(i).end(), replacement);
                    }
                }
                if (!text.contentEquals(now)) {
                    changes.add(new Change(section + "/" + part.name(), spelt.apply(now.toString()), false));
                    all = Trees.update(all, path, any -> spelt.apply(now.toString()));
                }
            }
        }
        if (changes.isEmpty()
                || (!wanted.equals(mark) && triggers(builder.apply(all)).contains(mark))) {
            throw GanglionException.usage("the script shares this trigger's test with others; change it in the text");
        }
        return changes;
    }

    private boolean changesOnly(Mapping tree, Mission before, String mark, Set<String> others, String wanted) {
        try {
            Mission after = builder.apply(tree);
            Set<String> found = triggers(after);
            return found.containsAll(others)
                    && uses(after, mark) < uses(before, mark)
                    && (wanted.isEmpty() || found.contains(wanted));
        } catch (GanglionException e) {
            return false;
        }
    }

    private static long uses(Mission model, String mark) {
        return Bindings.of(Program.of(model.script())).stream()
                .filter(use -> use.values().size() >= 3
                        && mark.equals(AREA + use.values().get(0).orElse(-1) + "/"
                                + use.statement().action() + "/"
                                + use.values().get(2).orElse(0)))
                .count();
    }

    @Override
    public List<Change> added(Mapping tree, String sort, double x, double z, String after) {
        if (sort.equals(POINT) && after.startsWith("paths/")) {
            int cut = after.lastIndexOf('/') + 1;
            return List.of(new Change(
                    after.substring(0, cut) + (Integer.parseInt(after.substring(cut)) + 1), place(x, z), true));
        }
        String name = IntStream.iterate(1, n -> n + 1)
                .mapToObj(n -> (sort.equals(POINT)
                                ? "path"
                                : sort.equals(TRIGGER) ? "zone" : sort.substring(0, Math.min(5, sort.length())))
                        + n)
                .filter(free -> Stream.of("objects", "paths", "entities")
                                .noneMatch(section ->
                                        Trees.table(tree, section).get(free).isPresent())
                        && Trees.table(tree, "routines").get("watch_" + free).isEmpty())
                .findFirst()
                .orElseThrow();
        if (CLASSES.contains(sort)) {
            Mapping object =
                    Mapping.builder().put("class", sort).put("at", place(x, z)).build();
            return sort.equals("car")
                    ? List.of(
                            new Change("objects/" + name, object.with("team", Scalar.of(2)), true),
                            new Change("entities/" + name, Scalar.of(name), true))
                    : List.of(new Change("objects/" + name, object, true));
        }
        Change path = new Change("paths/" + name, Sequence.of(List.of(place(x, z))), true);
        String who = Trees.table(tree, "entities").keys().stream().findFirst().orElse("player");
        return sort.equals(POINT)
                ? List.of(path)
                : List.of(
                        path,
                        new Change(
                                "routines/watch_" + name,
                                Scalar.of("routine watch_" + name + "():\n  state armed:\n    when isWithinNav(" + name
                                        + ", " + who + ", 40): end\n"),
                                true),
                        new Change("machines", Scalar.of("watch_" + name + "()"), true));
    }

    @Override
    public List<Change> removed(Mission model, Mapping tree, String mark) {
        if (mark.startsWith(AREA)) {
            // The rule stays, with a test that never holds, since what it does may be wanted elsewhere.
            return rewritten(model, tree, mark, test(trigger(model, mark)) + "\\([^()]*\\)", "not true", "");
        }
        String[] keys = mark.split("/");
        if (keys[0].equals("paths")) {
            return List.of(new Change(
                    Trees.get(tree, List.of(keys[0], keys[1]))
                                            .map(TextNode::asList)
                                            .orElse(List.of())
                                            .size()
                                    == 1
                            ? "paths/" + keys[1]
                            : mark,
                    null,
                    false));
        }
        return Stream.concat(
                        Trees.table(tree, "entities").entries().stream()
                                .filter(entity -> entity.value()
                                        .toString()
                                        .equals(Scalar.of(keys[1]).toString()))
                                .map(entity -> "entities/" + entity.name()),
                        Stream.of(mark))
                .map(path -> new Change(path, null, false))
                .toList();
    }
}
