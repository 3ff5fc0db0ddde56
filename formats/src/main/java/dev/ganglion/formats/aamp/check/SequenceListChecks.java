package dev.ganglion.formats.aamp.check;

import dev.ganglion.formats.aamp.ParameterList;
import dev.ganglion.formats.aamp.ParameterObject;
import dev.ganglion.formats.aamp.schema.Keys;
import dev.ganglion.formats.aamp.schema.Program;
import dev.ganglion.formats.aamp.schema.SequenceList;
import dev.ganglion.formats.aamp.schema.Trail;
import dev.ganglion.formats.aamp.schema.Trees;
import dev.ganglion.formats.aamp.schema.UsualTypes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The checks of an actor's list of sequences. */
final class SequenceListChecks {
    private static final String LOOK_UP = "the game, which looks them up by number, misses it";

    private final Report report;

    private SequenceListChecks(Report report) {
        this.report = report;
    }

    static void check(ParameterList root, Report report) {
        SequenceListChecks checks = new SequenceListChecks(report);
        SequenceList list = SequenceList.of(root);
        checks.objects("AddRes_", root, Keys.ADD_RESES, Trail.ROOT, UsualTypes.NONE);
        checks.objects("ASDefine_", root, Keys.AS_DEFINES, Trail.ROOT, UsualTypes.DEFINE);
        report.numbering(
                "CFDefine_", list.fades().stream().map(SequenceList.Fade::trail).toList(), LOOK_UP);
        for (ParameterList fade : Trees.lists(root, Keys.CF_DEFINES)) {
            Trail trail = Trail.ROOT.list(Keys.CF_DEFINES).list(fade.key());
            checks.objects("CFPost_", fade, Keys.CF_POSTS, trail, UsualTypes.POST);
            List<Trail> exceptions = Trees.parameters(fade, Keys.CF_EXCEPTS).stream()
                    .map(name -> trail.object(Keys.CF_EXCEPTS).parameter(name.key()))
                    .toList();
            report.numbering("Name_", exceptions, LOOK_UP);
        }
        checks.names(list);
    }

    private void objects(String stem, ParameterList parent, int list, Trail parentTrail, UsualTypes types) {
        List<Trail> trails = new ArrayList<>();
        for (ParameterObject object : Trees.objects(parent, list)) {
            Trail trail = parentTrail.list(list).object(object.key());
            trails.add(trail);
            report.usualTypes(trail, object.parameters(), types::of);
        }
        report.numbering(stem, trails, LOOK_UP);
    }

    private void names(SequenceList list) {
        Set<String> defined = new HashSet<>();
        for (SequenceList.Define define : list.defines()) {
            if (!defined.add(define.name())) {
                report.add(
                        AampRules.SEQUENCE_NAMES, define.trail(), "the name '" + define.name() + "' is defined twice");
            }
        }
        List<String> names =
                list.defines().stream().map(SequenceList.Define::name).toList();
        int unsorted = Program.firstUnsorted(names);
        if (unsorted >= 0) {
            report.add(
                    AampRules.SEQUENCE_NAMES,
                    list.defines().get(unsorted).trail(),
                    "the names are not sorted: '" + names.get(unsorted) + "' should come before '"
                            + names.get(unsorted - 1) + "'");
        }
        for (SequenceList.Fade fade : list.fades()) {
            defined(fade.from(), defined, fade.trail().object(Keys.CF_PRE));
            fade.posts().forEach(post -> defined(post.name(), defined, post.trail()));
        }
    }

    private void defined(String name, Set<String> defined, Trail trail) {
        if (!name.isEmpty() && !defined.contains(name)) {
            report.add(
                    AampRules.UNKNOWN_SEQUENCE, trail, "a cross-fade names '" + name + "', which is not in ASDefines");
        }
    }
}
