package dev.ganglion.formats.i76;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.formats.i76.script.Program;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ScriptProperties {
    /** Writes a random script that is sound. */
    private static final class Author {
        private static final List<Action> ACTIONS = Action.stockTable().stream()
                .map(name -> Action.named(name).orElseThrow())
                .toList();

        private final Random random;
        private final int[] parameters;
        private final List<String> slots = new ArrayList<>();

        Author(long seed) {
            random = new Random(seed);
            parameters = random.ints(1 + random.nextInt(4), 0, 4).toArray();
        }

        String script() {
            StringBuilder out = new StringBuilder("var v0 = 1\nvar v1 = 0\nvar v2 = -9\n");
            for (int i = 0; i < parameters.length; i++) {
                out.append(routine(i));
                for (int machines = 1 + random.nextInt(2); machines > 0; machines--) {
                    out.append("start r" + i + list(parameters[i], () -> pick("v0", "v1", "v2", "0", "1")) + "\n");
                }
            }
            return out.toString();
        }

        private String routine(int index) {
            slots.clear();
            StringBuilder out = new StringBuilder("routine r" + index + list(parameters[index], this::newSlot) + ":\n");
            for (int locals = 1 + random.nextInt(4); locals > 0; locals--) {
                out.append("local " + newSlot() + pick("", "", " = 1", " = foe") + "\n");
            }
            int states = 1 + random.nextInt(4);
            for (int state = 0; state < states; state++) {
                out.append("state s" + state + ":\n");
                for (int rules = random.nextInt(4); rules > 0; rules--) {
                    out.append("when " + condition(4) + ": ");
                    Stream.generate(this::statement).limit(random.nextInt(3)).forEach(each -> out.append(each + "; "));
                    out.append(pick("end", "-> s" + random.nextInt(states)) + "\n");
                }
                out.append(random.nextBoolean() ? "idle: " + statement() + "\n" : "");
            }
            return out.toString();
        }

        private String newSlot() {
            slots.add("x" + slots.size());
            return slots.get(slots.size() - 1);
        }

        private String condition(int depth) {
            return switch (depth == 0 ? 0 : random.nextInt(6)) {
                case 1 -> "not " + condition(depth - 1);
                case 2 -> "(" + condition(depth - 1) + ")";
                case 3, 4 -> condition(depth - 1) + pick(" and ", " or ") + condition(depth - 1);
                default ->
                    action(ACTIONS.stream()
                            .filter(each -> each.role() == Action.Role.TEST)
                            .toList());
            };
        }

        private String statement() {
            int callee = random.nextInt(parameters.length);
            return random.nextInt(6) == 0 ? "call r" + callee + list(parameters[callee], this::slot) : action(ACTIONS);
        }

        private String action(List<Action> choice) {
            Action action = choice.get(random.nextInt(choice.size()));
            Iterator<Action.Kind> kinds = action.parameters().iterator();
            return action.name()
                    + list(action.parameters().size(), () -> switch (kinds.next()) {
                        case ENTITY -> pick(slot(), "player", "gate", "77");
                        case PATH -> pick(slot(), "road", "gate");
                        case CLIP -> pick(slot(), "\"a.wav\"", "\"a.wav\"#2");
                        case NUMBER, UNREAD -> pick(slot(), "0", "-5", "2147483647");
                        default -> slot();
                    });
        }

        private String slot() {
            return slots.get(random.nextInt(slots.size()));
        }

        private String pick(String... options) {
            return options[random.nextInt(options.length)];
        }

        private static String list(int count, Supplier<String> item) {
            return Stream.generate(item).limit(count).collect(Collectors.joining(", ", "(", ")"));
        }
    }

    @Property(seed = "76", tries = 250)
    void programsDecompileToSourceThatGivesTheSameCode(@ForAll long seed) {
        Mission mission = Samples.stored(Samples.compile(new Author(seed).script()));
        String text = mission.toText();
        assertThat(text).doesNotContain("assembly").doesNotContain("!(");
        assertThat(Mission.fromText(text)).isEqualTo(mission);
    }

    @Property(seed = "76", tries = 250)
    void aDamagedProgramKeepsItsOtherRoutinesAsSource(@ForAll long seed) {
        Random random = new Random(seed);
        Mission mission = Samples.stored(Samples.compile(new Author(seed).script()));
        Script old = mission.script();
        List<Instruction> code = new ArrayList<>(old.code());
        for (int changes = 1 + random.nextInt(2); changes > 0; changes--) {
            int address = random.nextInt(code.size());
            Instruction was = code.get(address);
            code.set(
                    address,
                    random.nextBoolean()
                            ? new Instruction(random.nextInt(16), was.operand())
                            : new Instruction(was.number(), was.operand() + random.nextInt(9) - 4));
        }
        assertSurvives(
                mission,
                new Script(
                        old.actions(),
                        old.entities(),
                        old.clips(),
                        old.paths(),
                        old.machines(),
                        old.cells(),
                        code,
                        Optional.empty()));
    }

    @Property(seed = "76", tries = 400)
    void instructionStreamsSurviveAssembly(@ForAll long seed) {
        Random random = new Random(seed);
        Supplier<Integer> word = () -> random.nextInt(12) == 0 ? random.nextInt() : random.nextInt(16) - 4;
        Mission mission = Samples.stored(Samples.compile("routine r(): state s: idle: cb(\"a.wav\")"));
        Script old = mission.script();
        List<String> names =
                List.of("true", "null", "set", "isDead", "goto", "cb", "rand", "inc", "isEqual", "end", "");
        assertSurvives(
                mission,
                new Script(
                        random.ints(random.nextInt(12), 0, names.size() - (random.nextBoolean() ? 2 : 0))
                                .mapToObj(names::get)
                                .toList(),
                        old.entities(),
                        old.clips(),
                        old.paths(),
                        Stream.generate(() -> new Script.Machine(
                                        word.get(),
                                        Stream.generate(word)
                                                .limit(random.nextInt(3))
                                                .toList(),
                                        Stream.generate(word)
                                                .limit(random.nextInt(3))
                                                .toList()))
                                .limit(random.nextInt(3))
                                .toList(),
                        Stream.generate(word).limit(random.nextInt(12)).toList(),
                        Stream.generate(() -> new Instruction(random.nextInt(16), word.get()))
                                .limit(random.nextInt(30))
                                .toList(),
                        Optional.empty()));
    }

    private static void assertSurvives(Mission base, Script script) {
        Mission mission = base.withScript(script);
        assertThat(Mission.fromText(mission.toText()).script()).isEqualTo(script);
        assertThat(Samples.listing(mission)
                        .lines()
                        .filter(line -> line.startsWith("routine "))
                        .count())
                .isEqualTo(Program.of(script).routines().stream()
                        .filter(routine -> !routine.isAssembly())
                        .count());
        MutationTest.useEveryWay(mission);
    }
}
