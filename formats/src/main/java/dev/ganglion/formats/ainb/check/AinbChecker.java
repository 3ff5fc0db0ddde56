package dev.ganglion.formats.ainb.check;

import dev.ganglion.core.Checker;
import dev.ganglion.core.Context;
import dev.ganglion.core.Rule;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.classes.ClassChecks;
import dev.ganglion.formats.exb.check.ExbChecks;
import dev.ganglion.formats.findings.ClassRules;
import java.util.List;
import java.util.stream.Stream;

/** The checks of an AINB file. */
public final class AinbChecker implements Checker<Ainb> {
    @Override
    public List<Rule> rules() {
        return Stream.of(Rules.all(), ExbChecks.RULES, ClassRules.ALL)
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public void check(Ainb model, Context context) {
        Report report = new Report(model, context);
        new ParameterChecks(report).run();
        new PlugChecks(report).run();
        new ModuleChecks(report).run();
        new FlowChecks(report).run();
        new ClassChecks(model, report).run();
    }
}
