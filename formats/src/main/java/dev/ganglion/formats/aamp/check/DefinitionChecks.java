package dev.ganglion.formats.aamp.check;

import dev.ganglion.core.KeyNames;
import dev.ganglion.core.game.Catalogue.Member;
import dev.ganglion.core.game.Catalogue.Signature;
import dev.ganglion.core.game.Knowledge;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.formats.aamp.Parameter;
import dev.ganglion.formats.aamp.ParameterType;
import dev.ganglion.formats.aamp.game.ProgramClasses;
import dev.ganglion.formats.aamp.schema.Keys;
import dev.ganglion.formats.aamp.schema.Program;
import dev.ganglion.formats.aamp.schema.Trail;
import dev.ganglion.formats.aamp.schema.Trees;
import dev.ganglion.formats.byml.game.Definitions;
import dev.ganglion.formats.findings.ClassRules;
import java.util.ArrayList;
import java.util.List;

/** Compares the entries of an AI program with the game's AIDef. */
final class DefinitionChecks {
    /** The one class that the game's own programs use and its AIDef lacks. */
    private static final String UNDEFINED_BY_THE_GAME = "TwnObjFlightTrainingTarget";

    private DefinitionChecks() {}

    static void check(Program program, Knowledge game, Report report) {
        List<String> names = game.keys(Definitions.PROGRAM_CLASSES);
        // The game starts these two whatever their children are.
        boolean lenient = program.root()
                .filter(root -> root.className().matches("(Player|Camera)Root"))
                .isPresent();
        for (Program.Entry entry : names.isEmpty() ? List.<Program.Entry>of() : program.entries()) {
            Signature declared = ProgramClasses.declared(entry.className(), entry.kind(), game)
                    .orElse(null);
            if (declared != null) {
                children(entry, program, declared, lenient, report);
                settings(entry, declared, report);
            } else if (!entry.className().isEmpty() && !entry.className().equals(UNDEFINED_BY_THE_GAME)) {
                List<String> ofKind = names.stream()
                        .filter(name -> ProgramClasses.declared(name, entry.kind(), game)
                                .isPresent())
                        .toList();
                report.add(
                        ClassRules.UNKNOWN,
                        entry.trail().object(Keys.DEF).parameter(Keys.CLASS_NAME),
                        entry.id(),
                        "AIDef has no " + entry.kind().list() + " '" + entry.className() + "'"
                                + Spelling.advice(entry.className(), ofKind));
            }
        }
    }

    private static void children(
            Program.Entry entry, Program program, Signature declared, boolean lenient, Report report) {
        List<String> own = program.states(entry.children()).stream()
                .map(Program.Entry::name)
                .toList();
        Trail trail = entry.trail().object(Keys.CHILD_IDX);
        String wanted = declared.children().isEmpty() ? "none" : String.join(", ", declared.children());
        if (entry.children().size() != declared.children().size()) {
            report.add(
                    lenient ? ClassRules.CHILD_LABEL : ClassRules.CHILD_COUNT,
                    trail,
                    entry.id(),
                    "this has " + entry.children().size() + " children, and " + declared.name() + " needs "
                            + declared.children().size() + ": " + wanted);
        } else if (own.size() == declared.children().size() && !own.equals(declared.children())) {
            List<String> free = declared.children().stream()
                    .filter(name -> !own.contains(name))
                    .toList();
            report.add(
                    ClassRules.CHILD_LABEL,
                    trail,
                    entry.id(),
                    own.stream()
                            .filter(name -> !declared.children().contains(name))
                            .findFirst()
                            .map(name -> declared.name() + " has no child '" + name + "'"
                                    + (free.size() == 1
                                            ? "; did you mean '" + free.get(0) + "'?"
                                            : Spelling.advice(name, free)))
                            .orElse(declared.name() + " needs its children in the order " + wanted));
        }
    }

    private static void settings(Program.Entry entry, Signature declared, Report report) {
        Trail object = entry.trail().object(Keys.S_INST);
        List<String> missing = new ArrayList<>(declared.members().stream()
                .map(Member::name)
                .filter(name -> Trees.value(entry.settings(), KeyNames.hash(name)) == null)
                .toList());
        for (int i = 0; i < entry.settings().size(); i++) {
            Parameter setting = entry.settings().get(i);
            Trail trail = object.parameter(setting.key());
            Member member = declared.members().stream()
                    .filter(each -> KeyNames.hash(each.name()) == setting.key())
                    .findFirst()
                    .orElse(null);
            ParameterType type = member == null ? null : ProgramClasses.typeOf(member);
            if (member == null) {
                String name = report.name(trail, i).replaceFirst("^SInst\\.", "");
                report.add(
                        ClassRules.DOUBTFUL,
                        trail,
                        entry.id(),
                        declared.name() + " has no setting '" + name + "'"
                                + (missing.size() == 1
                                        ? "; did you mean '" + missing.get(0) + "'?"
                                        : Spelling.advice(name, missing)));
            } else if (type != null && setting.value().type() != type) {
                report.add(
                        ClassRules.PARAMETER,
                        trail,
                        entry.id(),
                        "'" + member.name() + "' of " + declared.name() + " is of the type " + type + ", not "
                                + setting.value().type());
            }
        }
        if (!missing.isEmpty()) {
            report.add(
                    ClassRules.MISSING_SETTING,
                    object,
                    entry.id(),
                    declared.name() + " also has the settings " + String.join(", ", missing));
        }
    }
}
