package dev.ganglion.formats.ainb.classes;

import dev.ganglion.core.Rule;
import dev.ganglion.core.game.Catalogue.Member;
import dev.ganglion.core.game.Catalogue.Origin;
import dev.ganglion.core.game.Catalogue.Signature;
import dev.ganglion.core.game.Knowledge;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Attachment;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.Parameter;
import dev.ganglion.formats.ainb.ParameterType;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.byml.game.Definitions;
import dev.ganglion.formats.findings.ClassRules;
import dev.ganglion.formats.findings.NodeReport;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Compares each node and attachment with what is known of its class. */
public final class ClassChecks {
    private final Ainb file;
    private final NodeReport report;
    private final Knowledge game;
    private final Map<String, Optional<Signature>> known = new HashMap<>();

    public ClassChecks(Ainb file, NodeReport report) {
        this.file = file;
        this.report = report;
        this.game = Knowledge.of(report.context);
    }

    public void run() {
        for (int i = 0; i < file.nodes().size(); i++) {
            Node node = file.nodes().get(i);
            if (AinbClasses.isClass(node)) {
                node(i, node);
            }
            for (int at = 0; at < node.attachments().size(); at++) {
                Attachment attachment = node.attachments().get(at);
                Signature signature = AinbClasses.learnt(
                                AinbClasses.ATTACHMENTS, attachment.name(), file.version(), game)
                        .orElse(null);
                if (signature != null) {
                    parameters(
                            i,
                            signature,
                            AinbClasses.PROPERTIES,
                            "attachment " + at,
                            attachment.properties(),
                            attachment.properties());
                } else if (seesDump()) {
                    report.at(
                            ClassRules.UNKNOWN,
                            i,
                            "the game uses no attachment '" + attachment.name() + "'"
                                    + hint(attachment.name(), game.keys(AinbClasses.ATTACHMENTS)),
                            "attachment",
                            at);
                }
            }
        }
    }

    /** Whether the dump is of a game that has such files. */
    private boolean seesDump() {
        return !game.keys(Definitions.NODE_CLASSES).isEmpty()
                || game.keys(AinbClasses.NODES).stream()
                        .limit(1)
                        .anyMatch(any -> AinbClasses.learnt(AinbClasses.NODES, any, file.version(), game)
                                .isPresent());
    }

    private static String hint(String name, Collection<String> names) {
        return Spelling.nearest(name, names)
                .map(near -> "; did you mean '" + near + "'?")
                .orElse("");
    }

    private void node(int index, Node node) {
        Signature signature = known.computeIfAbsent(node.name(), name -> AinbClasses.node(name, file.version(), game))
                .orElse(null);
        if (signature == null) {
            // With no dump only the letter case is telling, since real classes are often one letter apart.
            List<String> names = seesDump()
                    ? new AinbClasses().names(game)
                    : GenericSignatures.ALL.keySet().stream()
                            .filter(name -> name.equalsIgnoreCase(node.name()) && !name.equals(node.name()))
                            .toList();
            if (!names.isEmpty()) {
                report.at(
                        ClassRules.UNKNOWN,
                        index,
                        "no class '" + node.name() + "' is known" + hint(node.name(), names));
            }
            return;
        }
        List<String> kinds = signature.kinds();
        if (!kinds.isEmpty()
                && !kinds.contains(file.category())
                && !(file.category().equals("Sequence") && kinds.contains("AI"))) {
            report.at(
                    ClassRules.CATEGORY,
                    index,
                    "the game has " + node.name() + " only in " + String.join(" and ", kinds)
                            + " files, and this is of " + file.category());
        }
        List<Parameter> all = Stream.of(node.inputs(), node.properties(), node.outputs())
                .<Parameter>flatMap(List::stream)
                .toList();
        parameters(index, signature, AinbClasses.INPUTS, "input", node.inputs(), all);
        if (signature.origin() == Origin.TABLE) {
            return;
        }
        parameters(index, signature, AinbClasses.PROPERTIES, "property", node.properties(), all);
        parameters(index, signature, AinbClasses.OUTPUTS, "output", node.outputs(), all);
        List<String> free = signature.children().stream()
                .filter(label ->
                        node.children().stream().noneMatch(child -> child.name().equals(label)))
                .toList();
        for (int i = 0; i < node.plugs().size(); i++) {
            if (node.plugs().get(i) instanceof Plug.Child child
                    && !child.name().isEmpty()
                    && !child.name().startsWith("__CHILD_")
                    && !signature.children().contains(child.name())) {
                report.at(
                        ClassRules.CHILD_LABEL,
                        index,
                        node.name() + " has no child '" + child.name() + "'"
                                + Spelling.advice(child.name(), free.isEmpty() ? signature.children() : free),
                        "plug",
                        i);
            }
        }
    }

    private static boolean fits(Member member, Parameter parameter) {
        return AinbClasses.bareType(member).equals(parameter.type().toString())
                || (member.type().startsWith(AinbClasses.POINTER_OR_INT) && parameter.type() == ParameterType.INT);
    }

    private void parameters(
            int index,
            Signature signature,
            String section,
            String mark,
            List<? extends Parameter> given,
            List<? extends Parameter> all) {
        Rule rule = signature.origin() == Origin.GAME && !AinbClasses.isRedefinable(signature.name())
                ? ClassRules.PARAMETER
                : ClassRules.DOUBTFUL;
        List<Member> members = signature.members().stream()
                .filter(member -> member.section().equals(section))
                .toList();
        List<Member> absent = signature.members().stream()
                .filter(member -> all.stream()
                        .noneMatch(own -> own.name().equals(member.name())
                                && AinbClasses.section(own).equals(member.section())))
                .toList();
        List<String> missing = new ArrayList<>(absent.stream()
                .filter(member -> member.always() && member.section().equals(section))
                .map(Member::name)
                .toList());
        for (int i = 0; i < given.size(); i++) {
            Parameter parameter = given.get(i);
            List<Member> named = members.stream()
                    .filter(member -> member.name().equals(parameter.name()))
                    .toList();
            String start = "'" + parameter.name() + "' of " + signature.name();
            Optional<Member> elsewhere = absent.stream()
                    .filter(member -> member.name().equals(parameter.name()))
                    .findFirst();
            if (named.isEmpty() && elsewhere.isPresent()) {
                report.at(
                        rule,
                        index,
                        start + " belongs among the " + elsewhere.get().section() + ", not the " + section,
                        mark,
                        i);
            } else if (named.isEmpty()) {
                Optional<String> meant = Spelling.nearest(parameter.name(), missing)
                        .or(() -> Spelling.nearest(
                                parameter.name(),
                                members.stream().map(Member::name).toList()));
                meant.ifPresent(missing::remove);
                report.at(
                        rule,
                        index,
                        signature.name() + " has no '" + parameter.name() + "' among its " + section
                                + meant.map(name -> "; did you mean '" + name + "'?")
                                        .orElse(Spelling.advice(
                                                "",
                                                members.stream()
                                                        .map(Member::name)
                                                        .toList())),
                        mark,
                        i);
            } else if (named.stream().noneMatch(member -> fits(member, parameter))) {
                report.at(
                        rule,
                        index,
                        start + " is of the type " + AinbClasses.bareType(named.get(0)) + ", not " + parameter.type(),
                        mark,
                        i);
            }
        }
        missing.removeIf(name -> all.stream()
                .anyMatch(own -> own.name().equals(name)
                        && signature.members().stream()
                                .noneMatch(member -> member.name().equals(name)
                                        && member.section().equals(AinbClasses.section(own)))));
        if (!missing.isEmpty()) {
            report.at(
                    ClassRules.MISSING,
                    index,
                    signature.name() + " also has the " + section + " " + String.join(", ", missing));
        }
    }
}
