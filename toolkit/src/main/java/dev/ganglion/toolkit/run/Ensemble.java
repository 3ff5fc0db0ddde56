package dev.ganglion.toolkit.run;

import dev.ganglion.core.Context;
import dev.ganglion.core.running.Cast;
import dev.ganglion.core.running.Resting;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Simulation;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import dev.ganglion.core.sim.World.Answer;
import dev.ganglion.core.sim.World.Question;
import dev.ganglion.toolkit.formats.Logic;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Runs the files of one actor together. In each tick the brain comes first, then the actions, then the animations. */
record Ensemble<M>(Simulator<M> lead, Company company) implements Simulator<M> {
    /** What an actor does until its brain asks for something. */
    private static final String IDLE = "Wait";

    @Override
    public double secondsPerTick() {
        return lead.secondsPerTick();
    }

    @Override
    public double secondsPerTick(M model) {
        return lead.secondsPerTick(model);
    }

    @Override
    public Vocabulary vocabulary(M model, Context context) {
        List<Vocabulary> all = Stream.concat(
                        Stream.of(lead.vocabulary(model, context)),
                        company.members().stream().map(member -> Run.vocabulary(member.logic())))
                .toList();
        Map<String, Value> variables = new LinkedHashMap<>();
        Map<String, Askable> questions = new LinkedHashMap<>();
        for (Vocabulary own : all) {
            own.variables().forEach(variables::putIfAbsent);
            own.questions()
                    .forEach(question -> questions.merge(
                            question.name(),
                            question,
                            (a, b) -> new Askable(
                                    a.name(),
                                    a.usual(),
                                    Stream.concat(a.choices().stream(), b.choices().stream())
                                            .distinct()
                                            .toList())));
        }
        return new Vocabulary(
                all.get(0).entries(),
                variables,
                List.copyOf(questions.values()),
                all.stream()
                        .flatMap(own -> Stream.concat(own.builtIns().stream(), own.entries().stream()))
                        .distinct()
                        .toList(),
                all.stream().flatMap(own -> own.clips().stream()).distinct().toList());
    }

    @Override
    public Simulation start(M model, Setting setting, Context context) {
        Together together = new Together(setting);
        together.join(company.lead(), "", lead, model, context);
        company.members().forEach(member -> together.join(member, member.logic()));
        return together;
    }

    /** One file while it runs. */
    private static final class Player {
        final Cast.Part part;
        final String prefix;
        final Simulation simulation;
        final List<String> entries;
        final Set<String> variables;
        String command = "";
        String result = "";
        boolean starting;

        Player(Cast.Part part, String prefix, Simulation simulation, List<String> entries) {
            this.part = part;
            this.prefix = prefix;
            this.simulation = simulation;
            this.entries = entries;
            variables = simulation.variables().keySet();
        }
    }

    private static final class Together implements Simulation, Cast, Resting {
        private final Setting setting;
        private final List<Player> players = new ArrayList<>();
        private final Map<Object, Object> shared = new HashMap<>();
        private int tick;

        Together(Setting setting) {
            this.setting = setting;
        }

        <N> void join(Company.Member member, Logic<N> logic) {
            join(member.part(), member.prefix(), Run.simulator(logic), logic.model(), logic.context());
        }

        <N> void join(Part part, String prefix, Simulator<N> simulator, N model, Context context) {
            World world = new World() {
                @Override
                public Optional<Answer> answer(Question asked) {
                    return setting.world()
                            .answer(new Question(
                                    tick, prefix + asked.node(), asked.name(), asked.arguments(), asked.age()));
                }

                @Override
                public Optional<Clip> clip(String name) {
                    return setting.world().clip(name);
                }
            };
            Setting own = new Setting(
                    world,
                    event -> setting.trace().accept(below(prefix, event)),
                    setting.seed() + players.size(),
                    setting.secondsPerTick());
            Player player = new Player(
                    part,
                    prefix,
                    simulator.start(model, own, context.offering(this)),
                    simulator.vocabulary(model, context).entries());
            boolean serves = !players.isEmpty() && (part == Part.ACTIONS || part == Part.ANIMATIONS);
            players.add(player);
            if (!serves) {
                player.command = player.entries.get(0);
            } else if (part == Part.ACTIONS) {
                start(player, player.entries.contains(IDLE) ? IDLE : player.entries.get(0));
            }
        }

        /** A file that starts late counts its ticks from then, so each event is given the run's. */
        private Event below(String prefix, Event event) {
            if (event instanceof Event.Call call) {
                return new Event.Call(tick, prefix + call.node(), call.name(), call.value(), call.text(), call.more());
            } else if (event instanceof Event.Enter enter) {
                return new Event.Enter(tick, prefix + enter.node());
            } else if (event instanceof Event.Leave leave) {
                return new Event.Leave(tick, prefix + leave.node());
            } else if (event instanceof Event.Fault fault) {
                return new Event.Fault(tick, prefix + fault.node(), fault.message());
            } else if (event instanceof Event.Note note) {
                return new Event.Note(
                        tick,
                        note.kind(),
                        note.node().isEmpty() ? "" : prefix + note.node(),
                        note.name(),
                        note.text(),
                        note.more());
            }
            if (event instanceof Event.Set set) {
                return new Event.Set(tick, set.name(), set.value());
            }
            return event instanceof Event.Assumed assumed
                    ? new Event.Assumed(tick, assumed.subject(), assumed.message())
                    : event;
        }

        private static void start(Player player, String command) {
            player.command = command;
            player.starting = true;
            player.simulation.request(command);
        }

        @Override
        public <T> T shared(Object key, Class<T> type, Supplier<T> maker) {
            return type.cast(shared.computeIfAbsent(key, any -> maker.get()));
        }

        @Override
        public boolean request(Part part, String command) {
            Optional<Player> server = players.stream()
                    .skip(1)
                    .filter(player -> player.part == part && player.entries.contains(command))
                    .findFirst();
            server.ifPresent(player -> start(player, command));
            return server.isPresent();
        }

        /** A command that another has taken the place of has failed. */
        @Override
        public String status(Part part, String command) {
            return players.stream()
                    .skip(1)
                    .filter(player -> player.part == part && player.command.equals(command))
                    .findFirst()
                    .map(player -> player.starting ? "running" : player.result)
                    .orElse("failure");
        }

        @Override
        public void set(Part part, String variable, Value value) {
            players.stream()
                    .filter(player -> player.part == part
                            && player.variables.contains(variable)
                            && player.simulation
                                            .variables()
                                            .getOrDefault(variable, Value.none())
                                            .getClass()
                                    == value.getClass())
                    .forEach(player -> player.simulation.set(variable, value));
        }

        @Override
        public void set(String name, Value value) {
            List<Player> owners = players.stream()
                    .filter(player -> player.variables.contains(name))
                    .toList();
            (owners.isEmpty() ? players.subList(0, 1) : owners).forEach(player -> player.simulation.set(name, value));
        }

        @Override
        public void request(String entry) {
            start(players.get(0), entry);
        }

        @Override
        public Event.Tick step() {
            if (tick == 0) {
                players.stream()
                        .filter(player -> player.starting && !player.prefix.isEmpty())
                        .forEach(player -> setting.trace()
                                .accept(new Event.Assumed(
                                        0,
                                        player.prefix.replace(">", ""),
                                        "until an action is asked for, it runs " + player.command)));
            }
            List<String> active = new ArrayList<>();
            List<Event.Playing> playing = new ArrayList<>();
            for (Player player : players) {
                if (!player.command.isEmpty()) {
                    player.starting = false;
                    Event.Tick own = player.simulation.step();
                    player.result = !own.result().isEmpty()
                            ? own.result()
                            : player.simulation.outcome().isEmpty() ? "running" : "success";
                    own.active().forEach(id -> active.add(player.prefix + id));
                    playing.addAll(Objects.requireNonNullElse(own.playing(), List.of()));
                }
            }
            return new Event.Tick(
                    tick++,
                    active,
                    players.get(0).result,
                    players.stream().anyMatch(player -> player.part == Part.ANIMATIONS) ? playing : null);
        }

        @Override
        public boolean isOver() {
            return players.stream().allMatch(player -> player.command.isEmpty() || player.simulation.isOver());
        }

        @Override
        public String outcome() {
            return players.get(0).simulation.outcome();
        }

        @Override
        public Map<String, Value> variables() {
            Map<String, Value> all = new LinkedHashMap<>();
            players.forEach(player -> player.simulation.variables().forEach(all::putIfAbsent));
            return all;
        }
    }
}
