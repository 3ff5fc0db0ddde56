package dev.ganglion.formats.i76.check;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.Checker;
import dev.ganglion.core.Context;
import dev.ganglion.core.Place;
import dev.ganglion.core.Rule;
import dev.ganglion.core.Vector3;
import dev.ganglion.core.notation.Numbers;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.formats.i76.Action;
import dev.ganglion.formats.i76.Chunk;
import dev.ganglion.formats.i76.Mission;
import dev.ganglion.formats.i76.ObjectKey;
import dev.ganglion.formats.i76.Placement;
import dev.ganglion.formats.i76.Script;
import dev.ganglion.formats.i76.Terrain;
import dev.ganglion.formats.i76.WorldSettings;
import dev.ganglion.formats.i76.binary.Part;
import dev.ganglion.formats.i76.map.Ground;
import dev.ganglion.formats.i76.script.Bindings;
import dev.ganglion.formats.i76.script.Program;
import dev.ganglion.formats.i76.script.Routine;
import dev.ganglion.formats.i76.script.Table;
import dev.ganglion.formats.i76.sim.Objectives;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntPredicate;

/** Checks a mission: its world, its tables, and whatever code its machines can reach. */
public final class MissionChecker implements Checker<Mission> {
    private static final int MOST_ZONES = 127;
    private static final int MOST_OBJECTIVES = 6;
    private static final int MOST_FAILURES = 16;

    @Override
    public List<Rule> rules() {
        return Rules.ALL;
    }

    @Override
    public void check(Mission model, Context context) {
        if (model.world().revision() == WorldSettings.OLD_REVISION) {
            context.report(Rules.OLD_REVISION, context.placeOf("world"), "this world is of revision 8, from 1997");
        }
        chunks("", model.container().chunks(), context);
        terrain(model, context);
        objects(model, context);
        tables(model, context);
        Program program = Program.of(model.script());
        Reporter reporter = new Reporter(program, context);
        IntPredicate reached = new FlowCheck(program, reporter).run();
        Optional<Objectives> texts = Objectives.of(model, context);
        for (Bindings.Use use : Bindings.of(program)) {
            if (reached.test(use.statement().address())) {
                values(program, use, reporter);
                text(use, texts, reporter);
            }
        }
        for (Routine routine : program.routines()) {
            routine.statements().stream()
                    .filter(statement -> statement.action() == null && reached.test(statement.address()))
                    .forEach(call -> references(program, routine, call, reporter));
        }
    }

    private static void chunks(String parent, List<Chunk> chunks, Context context) {
        for (Chunk chunk : chunks) {
            String tag = chunk.tag();
            boolean known = tag.contains("REV")
                    || tag.equals(Part.EXIT)
                    || tag.equals(Part.MAGIC)
                    || (parent.equals("RDEF") && (tag.equals("ISEG") || tag.equals("TSEG")));
            if (chunk instanceof Chunk.Group group) {
                chunks(tag, group.children(), context);
            } else if (chunk instanceof Chunk.Raw && !known) {
                context.report(
                        Rules.STRANGE_CHUNK,
                        context.placeOf("chunks"),
                        "the game does not expect the chunk '" + tag.replaceAll("[^ -~]", "") + "'"
                                + (parent.isEmpty() ? "" : " in " + parent));
            }
        }
    }

    private static void terrain(Mission mission, Context context) {
        Terrain terrain = mission.terrain();
        Place place = context.placeOf("terrain");
        if (terrain.zones() > MOST_ZONES) {
            context.report(
                    Rules.BAD_ZONE, place, "the game reads the count of " + terrain.zones() + " zones as negative");
        }
        terrain.squares().stream()
                .filter(square -> square.zone() >= terrain.zones())
                .findFirst()
                .ifPresent(square -> context.report(
                        Rules.BAD_ZONE,
                        place,
                        "the square " + square.column() + "," + square.row() + " has zone " + square.zone()
                                + ", but there are " + terrain.zones()));
        // A mission that is in no folder has nothing beside it.
        String problem =
                context.location().isEmpty() ? "" : Ground.of(mission, context).problem();
        if (!problem.isEmpty()) {
            context.report(Ground.NO_TERRAIN, place, problem);
        }
    }

    private static void objects(Mission mission, Context context) {
        List<Placement> objects = mission.objects();
        Bytes zones = mission.terrain().zoneMap();
        for (int i = 0; i < objects.size(); i++) {
            Vector3 at = objects.get(i).position();
            int square = Terrain.squareAt(at.x(), at.z());
            if (square < 0 || zones.get(square) == Terrain.NO_ZONE) {
                context.report(
                        Rules.OFF_TERRAIN,
                        context.placeOf("objects", i),
                        objects.get(i).key() + " is at " + Numbers.brief(at.x()) + ", " + Numbers.brief(at.z())
                                + ", where there is no terrain");
            }
        }
        if (objects.stream()
                .noneMatch(each -> each.isPlayer()
                        || each.key().name().toLowerCase(Locale.ROOT).contains("spawn"))) {
            context.report(
                    Rules.NO_PLAYER, context.placeOf("objects", 0), "no object is the player's car or a start point");
        }
    }

    private static void tables(Mission mission, Context context) {
        Script script = mission.script();
        for (String name : new LinkedHashSet<>(script.actions())) {
            if (Action.named(name).isEmpty()) {
                context.report(
                        Rules.UNKNOWN_ACTION,
                        context.placeOf("actions"),
                        Spelling.unknown("action", name, Action.stockTable()));
            }
        }
        Map<ObjectKey, Integer> counts = new HashMap<>();
        mission.objects().forEach(object -> counts.merge(object.key(), 1, Integer::sum));
        for (int i = 0; i < script.entities().size(); i++) {
            Script.Entity entity = script.entities().get(i);
            int count = counts.getOrDefault(entity.key(), 0);
            if (count != 1) {
                context.report(
                        count == 0 ? Rules.NO_OBJECT : Rules.SHARED_KEY,
                        context.placeOf("entity", i),
                        "the entity '" + entity.label() + "' is " + entity.key() + ", and "
                                + (count == 0 ? "no object has" : count + " objects have") + " that key");
            }
        }
        for (int i = 0; i < script.paths().size(); i++) {
            Script.Path path = script.paths().get(i);
            if (path.points().isEmpty()) {
                context.report(
                        Rules.EMPTY_PATH, context.placeOf("path", i), "the path '" + path.label() + "' has no points");
            }
        }
    }

    private static void values(Program program, Bindings.Use use, Reporter reporter) {
        Routine.Statement statement = use.statement();
        Action action = statement.known().orElse(null);
        for (int i = 0; action != null && i < use.values().size(); i++) {
            Table table = action.kindOf(i).isWritten() ? null : Table.of(action.kindOf(i));
            OptionalInt value = use.values().get(i);
            if (table != null && value.isPresent() && program.names().id(table, value.getAsInt()) == null) {
                reporter.at(
                        statement.address(),
                        Rules.BAD_INDEX,
                        action.name() + " gets " + table + " " + value.getAsInt() + ", but the script has "
                                + program.names().ids(table).size());
            }
            if (statement.is("rand") && i == 1 && value.equals(OptionalInt.of(0))) {
                reporter.at(statement.address(), Rules.RAND_ZERO, "rand divides by its second argument, which is 0");
            }
        }
    }

    private static void text(Bindings.Use use, Optional<Objectives> texts, Reporter reporter) {
        Routine.Statement statement = use.statement();
        boolean failure = statement.is("failAllObj");
        int argument = failure ? 1 : 0;
        if (!(failure || statement.is("success") || statement.is("fail") || statement.is("reveal"))
                || use.values().size() <= argument
                || use.values().get(argument).isEmpty()) {
            return;
        }
        int number = use.values().get(argument).getAsInt();
        int room = failure ? MOST_FAILURES : MOST_OBJECTIVES;
        int count = texts.map(npt -> Math.min(room, (failure ? npt.failures() : npt.goals()).size()))
                .orElse(room);
        if (number < 1 || number > count) {
            reporter.at(
                    statement.address(),
                    Rules.NO_TEXT,
                    statement.action() + " names " + (failure ? "failure message " : "objective ") + number
                            + ", but they run from 1 to " + count);
        }
    }

    /** A routine in source takes each parameter as a reference, and removes them all when it ends. */
    private static void references(Program program, Routine caller, Routine.Statement call, Reporter reporter) {
        Routine callee = program.routineAt(call.target());
        if (callee == null || callee.isAssembly() || caller.isAssembly()) {
            return;
        }
        int count = call.operands().size();
        for (int i = 0; i < count; i++) {
            if (call.operands().get(i) instanceof Routine.Literal literal
                    && program.usage().ofSlot(callee.start(), Routine.slotOf(i, count)) != 0) {
                reporter.at(
                        call.address(),
                        Rules.NOT_A_REFERENCE,
                        "argument " + (i + 1) + " is the number " + literal.value() + ", which "
                                + program.names().routine(callee) + " takes for an address in memory");
            }
        }
    }
}
