package dev.ganglion.formats.i76.binary;

import dev.ganglion.formats.i76.Action;
import dev.ganglion.formats.i76.Axes;
import dev.ganglion.formats.i76.Chunk;
import dev.ganglion.formats.i76.Container;
import dev.ganglion.formats.i76.Fence;
import dev.ganglion.formats.i76.Instruction;
import dev.ganglion.formats.i76.Mission;
import dev.ganglion.formats.i76.Opcode;
import dev.ganglion.formats.i76.Placement;
import dev.ganglion.formats.i76.Road;
import dev.ganglion.formats.i76.Script;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Takes from a mission all that the game cannot tell, so that what is left can be compared. */
public final class Meaning {
    private Meaning() {}

    public static Mission of(Mission mission) {
        List<Chunk> chunks =
                MissionWriter.chunksOf(mission).stream().map(Meaning::of).toList();
        return new Mission(
                mission.world(),
                mission.terrain(),
                mission.roads().stream().map(Meaning::of).toList(),
                mission.objects().stream().map(Meaning::of).toList(),
                mission.fences().stream()
                        .map(fence -> new Fence(of(fence.object()), fence.points()))
                        .toList(),
                of(mission.script()),
                new Container(chunks, mission.container().trailing(), false, Map.of()));
    }

    /** A group without the places of its lists, whose counts go stale when items are removed. */
    private static Chunk of(Chunk chunk) {
        if (!(chunk instanceof Chunk.Group group)) {
            return chunk;
        }
        List<Chunk> children = new ArrayList<>(group.children());
        children.removeIf(child -> Optional.ofNullable(Part.of(group.tag(), child.tag()))
                .filter(Part::isList)
                .isPresent());
        return new Chunk.Group(group.tag(), children);
    }

    private static Road of(Road road) {
        return road.withSections(
                road.sections().stream().map(Road.Section::withUsualFillers).toList());
    }

    private static Placement of(Placement object) {
        return object.axes().isUpright()
                ? object.withAxes(Axes.facing(object.axes().heading()))
                : object;
    }

    /** Whether the action table says more than the code does: it has a name unknown or repeated, or is too short. */
    public static boolean actionTableMatters(Script script) {
        List<String> actions = script.actions();
        return new HashSet<>(actions).size() < actions.size()
                || actions.stream().anyMatch(name -> Action.named(name).isEmpty())
                || script.code().stream()
                        .anyMatch(each -> each.opcode() == Opcode.ACTION
                                && (each.operand() < 0 || each.operand() >= actions.size()));
    }

    /** The script with its actions and cells numbered in order of first use. */
    private static Script of(Script script) {
        List<String> actions = script.actions();
        List<Instruction> code = script.code();
        if (!actionTableMatters(script)) {
            Map<Integer, Integer> used = new LinkedHashMap<>();
            code = code.stream()
                    .map(each -> each.opcode() == Opcode.ACTION
                            ? Instruction.of(Opcode.ACTION, renumber(used, each.operand()))
                            : each)
                    .toList();
            actions = used.keySet().stream().map(script.actions()::get).toList();
        }
        int count = script.cells().size();
        Map<Integer, Integer> used = new LinkedHashMap<>();
        List<Script.Machine> machines = new ArrayList<>();
        for (Script.Machine machine : script.machines()) {
            List<Integer> arguments = machine.cells().stream()
                    .map(cell -> cell >= 0 && cell < count ? renumber(used, cell) : cell)
                    .toList();
            machines.add(new Script.Machine(machine.start(), arguments, machine.tail()));
        }
        List<Integer> cells = Stream.concat(
                        used.keySet().stream().map(script.cells()::get),
                        IntStream.range(0, count)
                                .filter(cell -> !used.containsKey(cell))
                                .mapToObj(script.cells()::get)
                                .sorted())
                .toList();
        return new Script(
                actions, script.entities(), script.clips(), script.paths(), machines, cells, code, Optional.empty());
    }

    private static int renumber(Map<Integer, Integer> numbers, int index) {
        return numbers.computeIfAbsent(index, unused -> numbers.size());
    }
}
