package dev.ganglion.toolkit.reach;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.running.Probe;
import dev.ganglion.core.running.Resting;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Simulation;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.run.Run;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Runs one plan in the real simulator, as its world, and notes what the probe is told. */
final class Runner implements Probe, World {
    /** How plans are run: which questions are answered node by node, and whether deeds are noted. */
    record Setup(Territory territory, Predicate<String> byNode, boolean deeds) {
        Trial run(Plan plan) {
            return new Runner(this, plan).run(territory.logic, false);
        }

        /** Runs the plan's ticks and no more. */
        Trial runExactly(Plan plan) {
            return new Runner(this, plan).run(territory.logic, true);
        }
    }

    /** A value that goes round a loop is taken as known after this many steps. */
    private static final int DEEPEST = 40;

    private static final int MOST_TICKS = 20_000;
    /** A counter is news up to this value. */
    private static final int HIGHEST_COUNT = 16;

    private final Setup setup;
    private final Plan plan;
    private final Trial trial;
    private final IdentityHashMap<Value, Formula> formulas = new IdentityHashMap<>();
    private final Map<Input.Subject, Map<String, Value>> answers = new HashMap<>();
    private final Set<String> answeredNames = new HashSet<>();
    private final Set<String> traced = new HashSet<>();
    private final Set<String> calls = new HashSet<>();
    private final Set<String> written = new HashSet<>();
    private final Map<String, Fork.Wait> waits = new LinkedHashMap<>();
    private Map<String, Value> variables = Map.of();
    private List<Fork.Decision> decisions = new ArrayList<>();
    private List<String> deeds = new ArrayList<>();
    private int tick;
    private int lastNews;

    private Runner(Setup setup, Plan plan) {
        this.setup = setup;
        this.plan = plan;
        trial = new Trial(plan);
    }

    private <M> Trial run(Logic<M> logic, boolean exactly) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        Simulator<M> simulator = Run.simulator(logic);
        trial.secondsPerTick = plan.pace() > 0 ? plan.pace() : simulator.secondsPerTick(logic.model());
        Context context = logic.afresh().context().offering(this);
        Simulation simulation = logic.with(() -> simulator.start(
                logic.model(), new Simulator.Setting(this, this::note, plan.seed(), trial.secondsPerTick), context));
        Deque<Plan.Setting> settings = new ArrayDeque<>(plan.inOrder());
        int lastChange = plan.lastChange();
        int lastStirred = simulation instanceof Resting
                ? lastChange
                : Collections.max(plan.starts().keySet());
        trial.work = 30L + settings.size();
        try {
            while (trial.fault.isEmpty()
                    && (tick <= lastStirred || !simulation.isOver())
                    && (tick < plan.ticks()
                            || (!exactly
                                    && tick < MOST_TICKS
                                    && tick
                                            <= Math.max(lastChange, lastNews)
                                                    + setup.territory.simulator.patience()))) {
                while (!settings.isEmpty() && settings.peek().from() <= tick) {
                    apply(settings.remove(), simulation);
                }
                step(simulation);
            }
        } catch (GanglionException e) {
            trial.fault = e.problem();
        }
        if (!trial.fault.isEmpty()) {
            trial.marks.values().removeIf(hit -> hit.tick() >= trial.ticks);
        } else if (!simulation.outcome().isEmpty()) {
            trial.marks.put(Trial.ended(simulation.outcome()), new Trial.Hit(tick - 1, simulation.outcome(), false));
        }
        trial.forks.addAll(waits.values());
        if (exactly && !written.isEmpty()) {
            simulation.variables().forEach((name, value) -> {
                if (written.contains(name)
                        && !(value instanceof Value.None)
                        && !Double.isInfinite(Candidates.number(value))) {
                    trial.written.put(name, value);
                }
            });
        }
        return trial;
    }

    private void apply(Plan.Setting setting, Simulation simulation) {
        Input.Subject subject = setting.input().subject();
        if (!subject.variable()) {
            answeredNames.add(subject.name());
            answers.computeIfAbsent(subject, any -> new LinkedHashMap<>())
                    .compute(
                            setting.input().output(),
                            (any, old) -> setting.value() instanceof Value.None ? null : setting.value());
        } else if (setup.territory.vocabulary.variables().containsKey(subject.name())
                && !(setting.value() instanceof Value.None)) {
            simulation.set(subject.name(), setting.value());
            variables = new HashMap<>(variables);
            variables.put(subject.name(), setting.value());
        }
    }

    private void step(Simulation simulation) {
        if (plan.starts().containsKey(tick)) {
            simulation.request(plan.starts().get(tick));
        }
        decisions = new ArrayList<>();
        deeds = new ArrayList<>();
        waits.clear();
        Event.Tick state = simulation.step();
        trial.work += 2 + state.active().size();
        state.active().forEach(id -> ran(id, id, true));
        for (Event.Playing clip : Objects.requireNonNullElse(state.playing(), List.<Event.Playing>of())) {
            trial.marks.putIfAbsent(Trial.called(clip.name()), new Trial.Hit(tick, clip.name(), true));
        }
        if (trial.fault.isEmpty()) {
            trial.ticks = ++tick;
            if (setup.deeds) {
                trial.deeds.add(closed(state, simulation.outcome()));
            }
        }
    }

    private List<String> closed(Event.Tick state, String outcome) {
        Stream.ofNullable(state.playing())
                .flatMap(List::stream)
                .map(clip -> "plays " + clip.name() + " at frame " + Scalar.of(clip.frame()) + " with weight "
                        + Scalar.of(clip.weight()))
                .sorted()
                .forEach(deeds::add);
        if (!outcome.isEmpty()) {
            deeds.add("ends in " + outcome);
        }
        return deeds;
    }

    private void note(Event event) {
        trial.work++;
        if (event instanceof Event.Enter enter) {
            ran(enter.node(), enter.node(), false);
        } else if (event instanceof Event.Call call) {
            ran(call.node(), call.node(), false);
            called(call.name());
        } else if (event instanceof Event.Note note) {
            ran(note.node(), note.name(), false);
            called(note.name());
        } else if (event instanceof Event.Set set) {
            written.add(set.name());
            if (set.value() instanceof Value.Int count && Math.abs(count.value()) <= HIGHEST_COUNT) {
                went(new Fork.Way("", set.name(), count));
            }
        } else if (event instanceof Event.Fault fault) {
            trial.faulted = true;
            trial.fault = (fault.node().isEmpty() ? "" : fault.node() + ": ") + fault.message();
        }
    }

    private void ran(String node, String name, boolean onlyActive) {
        if (traced.add(node)) {
            lastNews = tick;
            trial.marks.putIfAbsent(setup.territory.own(node), new Trial.Hit(tick, name, onlyActive));
        }
    }

    private void called(String name) {
        if (calls.add(name)) {
            trial.marks.putIfAbsent(Trial.called(name), new Trial.Hit(tick, name, false));
        }
    }

    private boolean went(Fork.Way way) {
        boolean news = trial.ways.add(way);
        lastNews = news ? tick : lastNews;
        return news;
    }

    /** A call is known by its node, or by the arguments that no answer has a part in. */
    private Input.Subject subject(Question question) {
        boolean byNode = setup.byNode.test(question.name());
        List<Argument> given = question.arguments();
        List<Argument> fixed =
                given.isEmpty() || (byNode && !given.get(0).name().isEmpty())
                        ? List.of()
                        : given.stream()
                                .map(argument -> formulas.containsKey(argument.value())
                                        ? new Argument(argument.name(), Value.none(), "")
                                        : argument)
                                .toList();
        return new Input.Subject(false, question.name(), byNode ? question.node() : "", fixed);
    }

    /** As in a scenario, an answer for a node holds below every caller, and one without a node holds for all. */
    private Map<String, Value> said(Input.Subject subject) {
        Map<String, Value> said = answers.getOrDefault(subject, Map.of());
        String node = subject.node();
        return !said.isEmpty() || node.isEmpty() || !answeredNames.contains(subject.name())
                ? said
                : said(subject.at(node.contains(">") ? node.substring(node.indexOf('>') + 1) : ""));
    }

    @Override
    public Optional<Answer> answer(Question question) {
        trial.work += 1 + question.arguments().size() / 4;
        Map<String, Value> said = answeredNames.contains(question.name()) ? said(subject(question)) : Map.of();
        if (said.isEmpty()) {
            return Optional.empty();
        }
        Map<String, Value> outputs = new LinkedHashMap<>(said);
        return Optional.of(new Answer(Objects.requireNonNullElse(outputs.remove(""), Value.none()), outputs));
    }

    @Override
    public boolean isOn() {
        return true;
    }

    @Override
    public void offer(Question question, Supplier<List<Value>> options) {
        Input.Subject subject = subject(question);
        offer(question.node(), new Input(subject, ""), said(subject).getOrDefault("", Value.none()), options);
    }

    @Override
    public void offer(String node, String variable, Supplier<List<Value>> options) {
        offer(node, Input.variable(variable), variables.getOrDefault(variable, Value.none()), options);
    }

    private void offer(String node, Input input, Value present, Supplier<List<Value>> options) {
        if (went(new Fork.Way(node, input, present))) {
            trial.forks.add(new Fork.Choice(node, input, tick, options.get()));
        }
    }

    @Override
    public Value answered(Question question, String output, Value value) {
        return given(new Input(subject(question), output), value);
    }

    @Override
    public Value read(String variable, Value value) {
        return given(Input.variable(variable), value);
    }

    private Value given(Input input, Value value) {
        Formula.Given given = new Formula.Given(new Input.Moment(input, tick), value);
        if (!(value instanceof Value.None)) {
            trial.givens.putIfAbsent(input, given);
        }
        return tracked(given);
    }

    /** A copy of the formula's value that no other value is identical to. */
    private Value tracked(Formula formula) {
        Value value = formula.value();
        if (value instanceof Value.None) {
            return value;
        }
        Value own = value instanceof Value.Real real
                ? Value.of(real.value())
                : value instanceof Value.Int whole
                        ? Value.of(whole.value())
                        : value instanceof Value.Bool truth
                                ? Value.of(truth.value())
                                : value instanceof Value.Str text ? Value.of(text.value()) : Value.of(value.asVector());
        formulas.put(own, formula);
        return own;
    }

    /** The formulas of some values; none if all are known. */
    private List<Formula> formulas(List<Value> values) {
        for (Value value : values) {
            if (formulas.containsKey(value)) {
                return values.stream()
                        .map(each -> Objects.requireNonNullElseGet(formulas.get(each), () -> new Formula.Known(each)))
                        .toList();
            }
        }
        return List.of();
    }

    @Override
    public Value compute(List<Value> operands, Function<List<Value>, Value> function) {
        trial.work++;
        Value value = function.apply(operands);
        List<Formula> parts = formulas(operands);
        int depth = 1;
        for (Formula part : parts) {
            depth = Math.max(depth, part instanceof Formula.Computed computed ? computed.depth() + 1 : 1);
        }
        return parts.isEmpty() || depth > DEEPEST
                ? value
                : tracked(new Formula.Computed(parts, function, value, depth));
    }

    @Override
    public int decide(String node, Object test, int ways, List<Value> operands, ToIntFunction<List<Value>> function) {
        trial.work++;
        int taken = function.applyAsInt(operands);
        List<Formula> parts = formulas(operands);
        boolean news = went(new Fork.Way(node, test, taken));
        if (!parts.isEmpty()) {
            Fork.Decision decision = new Fork.Decision(
                    node, test, tick, ways, taken, parts, function, news ? List.copyOf(decisions) : List.of());
            decisions.add(decision);
            if (news) {
                trial.forks.add(decision);
            }
        }
        return taken;
    }

    @Override
    public void waiting(String node, double seconds) {
        if (seconds > 0) {
            waits.put(node, new Fork.Wait(node, tick, seconds));
        }
    }

    @Override
    public void did(Supplier<String> deed) {
        if (setup.deeds) {
            trial.work += 4;
            deeds.add(deed.get());
        }
    }

    @Override
    @SuppressWarnings("unchecked") // A model is always kept with the same maker.
    public <T> T kept(Object model, Supplier<T> maker) {
        return (T) setup.territory.kept.computeIfAbsent(model, any -> maker.get());
    }
}
