package dev.ganglion.formats.aamp.check;

import dev.ganglion.core.KeyNames;
import dev.ganglion.formats.aamp.Parameter;
import dev.ganglion.formats.aamp.ParameterList;
import dev.ganglion.formats.aamp.ParameterObject;
import dev.ganglion.formats.aamp.ParameterType;
import dev.ganglion.formats.aamp.ParameterValue;
import dev.ganglion.formats.aamp.binary.Layout;
import dev.ganglion.formats.aamp.schema.Keys;
import dev.ganglion.formats.aamp.schema.Run;
import dev.ganglion.formats.aamp.schema.Runs;
import dev.ganglion.formats.aamp.schema.Trail;
import dev.ganglion.formats.aamp.schema.Trees;
import dev.ganglion.formats.aamp.schema.UsualTypes;
import dev.ganglion.formats.aamp.text.Repeats;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;

/** The checks that hold for any archive. */
final class TreeChecks {
    private final Report report;

    private TreeChecks(Report report) {
        this.report = report;
    }

    static void check(ParameterList root, Report report) {
        if (root.key() != Keys.ROOT) {
            report.add(
                    AampRules.ROOT_NAME,
                    Trail.ROOT,
                    "the root list has the key " + Integer.toUnsignedString(root.key()) + ", not that of param_root");
        }
        new TreeChecks(report).list(root, Trail.ROOT);
    }

    private void list(ParameterList list, Trail trail) {
        repeats(list.objects(), ParameterObject::key, trail::object);
        repeats(list.lists(), ParameterList::key, trail::list);
        Runs.Counter counter = new Runs.Counter(list);
        for (ParameterObject object : list.objects()) {
            object(object, counter, trail.object(object.key()));
        }
        for (ParameterList child : list.lists()) {
            list(child, trail.list(child.key()));
        }
        names(list, trail);
    }

    private <T> void repeats(List<T> members, ToIntFunction<T> keyOf, IntFunction<Trail> trailOf) {
        int[] firsts = Repeats.firstPositions(members, keyOf);
        for (int i = 0; i < firsts.length; i++) {
            if (firsts[i] != i) {
                Trail trail = trailOf.apply(keyOf.applyAsInt(members.get(i)));
                report.add(
                        AampRules.REPEATED_KEY,
                        trail,
                        "the key " + report.name(trail, firsts[i]) + " is repeated; a look-up finds only the first");
            }
        }
    }

    private void object(ParameterObject object, Runs.Counter counter, Trail trail) {
        List<Parameter> parameters = object.parameters();
        repeats(parameters, Parameter::key, trail::parameter);
        for (int i = 0; i < parameters.size(); i++) {
            Parameter parameter = parameters.get(i);
            if (parameter.value() instanceof ParameterValue.Str string && !string.fits()) {
                Trail at = trail.parameter(parameter.key());
                report.add(AampRules.LONG_STRING, at, report.name(at, i) + " is too long: " + Layout.tooLong(string));
            } else if (parameter.value() instanceof ParameterValue.Int number) {
                int actual = counter.count(parameter.key(), object).orElse(number.value());
                if (actual != number.value()) {
                    report.add(
                            AampRules.COUNT,
                            trail.parameter(parameter.key()),
                            Runs.nameOf(parameter.key()) + " is " + number.value() + ", but " + actual
                                    + " such items are numbered without a gap");
                }
            }
        }
        Map<Run, List<String>> firstRows = new HashMap<>();
        for (Run.Item item :
                Runs.find(Run.Member.PARAMETER, parameters, Parameter::key).values()) {
            if (item.run().columns().size() > 1) {
                row(item, parameters.subList(item.from(), item.to()), firstRows, trail);
            }
        }
    }

    /** An item of a drop table, a recipe or a shop has the parameters that the first has. */
    private void row(Run.Item item, List<Parameter> cells, Map<Run, List<String>> firstRows, Trail object) {
        Run run = item.run();
        List<String> columns = new ArrayList<>();
        for (Parameter cell : cells) {
            String column = run.columnOf(cell.key(), item.index());
            columns.add(column);
            ParameterType usual = Runs.columnType(column);
            if (usual != null && !UsualTypes.serves(cell.value().type(), usual)) {
                String name = run.name(column, item.index());
                report.wrongType(AampRules.UNUSUAL_TYPE, object.parameter(cell.key()), name, cell.value(), usual);
            }
        }
        for (String column : firstRows.computeIfAbsent(run, first -> columns)) {
            if (!columns.contains(column)) {
                report.add(
                        AampRules.INCOMPLETE_ITEM,
                        object.parameter(run.key(item.index())),
                        run.name(run.stem(), item.index()) + " has no " + run.name(column, item.index()) + " with it");
            }
        }
    }

    /** Items such as the models of a model list have the string that names them. */
    private void names(ParameterList list, Trail trail) {
        for (Run.Item item : Runs.find(Run.Member.OBJECT, list.objects(), ParameterObject::key)
                .values()) {
            ParameterObject object = list.objects().get(item.from());
            named(item, object.parameters(), trail.object(object.key()));
        }
        for (Run.Item item :
                Runs.find(Run.Member.LIST, list.lists(), ParameterList::key).values()) {
            ParameterList child = list.lists().get(item.from());
            Run.Identity identity = item.run().identity();
            if (identity != null) {
                named(item, Trees.parameters(child, KeyNames.hash(identity.object())), trail.list(child.key()));
            }
        }
    }

    private void named(Run.Item item, List<Parameter> parameters, Trail trail) {
        Run run = item.run();
        Run.Identity identity = run.identity();
        if (identity != null && Trees.value(parameters, KeyNames.hash(identity.parameter())) == null) {
            report.add(
                    AampRules.INCOMPLETE_ITEM,
                    trail,
                    run.name(run.stem(), item.index()) + " has no " + identity.parameter());
        }
    }
}
