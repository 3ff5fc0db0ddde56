package dev.ganglion.formats.asb.named;

import dev.ganglion.core.Context;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.asb.Asb;
import dev.ganglion.formats.asb.Command;
import dev.ganglion.formats.asb.Sections;
import dev.ganglion.formats.asb.binary.AsbWriter;
import dev.ganglion.formats.asb.text.LayoutJson;
import dev.ganglion.formats.blackboard.binary.BlackboardLayout;
import dev.ganglion.formats.blackboard.named.BlackboardNames;
import dev.ganglion.formats.blackboard.named.NamedBlackboard;
import dev.ganglion.formats.exb.Exb;
import dev.ganglion.formats.hints.Hints;
import java.util.List;

/** Writes a whole file in the named form. */
final class ToNamed {
    private final Asb model;
    private final BlackboardNames names;
    private final ParametersToNamed parameters;
    private final NodesToNamed nodes;
    private final List<Command> sorted;

    ToNamed(Asb model, Context context) {
        this.model = model;
        this.names = BlackboardNames.of(model.blackboard());
        this.parameters = new ParametersToNamed(model, names);
        this.nodes = new NodesToNamed(model, parameters, context);
        this.sorted = model.commands().stream().sorted(Command.BY_NAME).toList();
    }

    Mapping tree() {
        Sections sections = model.sections();
        Entries out = new Entries()
                .put(Named.FORMAT, Scalar.of("asb"))
                .put(Named.VERSION, Scalar.of(AsbNamedForm.VERSION))
                .put("name", Scalar.of(model.name()))
                .put("version", Scalar.plain(model.version().toString()))
                .unlessEmpty("blackboard", NamedBlackboard.toTree(names, BlackboardLayout.ASB))
                .table("commands", sorted, Command::name, this::command)
                .put(Named.NODES, nodes.all());
        parameters.paths.begin("sections");
        out.list("transitions", sections.transitions(), this::transitionGroup)
                .number("transitions-unknown", sections.transitionsUnknown())
                .list(
                        "state-table",
                        sections.stateTable(),
                        each -> nodes.transition(new Entries(), each, Keys.NO_NODE, Keys.NO_NODE))
                .table("partials", sections.partials(), Sections.Partial::name, ToNamed::partial)
                .table("bone-groups", sections.boneGroups(), Sections.BoneGroup::name, ToNamed::boneGroup)
                .texts("valid-tags", sections.validTags())
                .list("other-sizes", sections.otherSizes(), type -> Scalar.of(type.toString()))
                .unlessEmpty("unused-expressions", parameters.unusedExpressions());
        Exb block = model.expressions();
        if (block != null
                && (block.version() != Keys.EXB_VERSION || block.expressions().isEmpty())) {
            out.number("expression-version", block.version());
        }
        return out.build();
    }

    /** The hints for the tree that was just made. */
    List<String> hints() {
        LayoutJson layout = new LayoutJson(model, AsbWriter.trial(model, List.of()));
        Mapping blackboard = NamedBlackboard.hint(names);
        return Hints.lines(json -> {
            if (!sorted.equals(model.commands())) {
                Ids ids = new Ids();
                json.key("Command Order").array(model.commands(), command -> json.value(ids.next(command.name())));
            }
            if (!blackboard.entries().isEmpty()) {
                json.key("Blackboard").value(blackboard);
            }
            parameters.hints(json);
            layout.write(json);
        });
    }

    private void command(Command command, Entries out) {
        parameters.paths.begin("command " + command.guid() + command.name());
        out.put("node", nodes.link(command.root()));
        parameters.put(out, "fade", command.fadeFrames(), -1f);
        parameters.put(out, "ignore-same", command.ignoreSame(), false);
        out.number("interpolation", command.interpolation())
                .texts("tags", command.tags())
                .number("reserved", command.reserved())
                .guid(command.guid());
    }

    private TextNode transitionGroup(Sections.TransitionGroup group) {
        Entries out = new Entries();
        if (group.unknown() != 0) {
            out.put("unknown", Scalar.of(group.unknown()));
        }
        return out.list(
                        "rules",
                        group.transitions(),
                        rule -> new Entries()
                                .text("from", rule.current(), "")
                                .texts("from-group", rule.commandGroup())
                                .text("to", rule.next(), "")
                                .text("set", rule.parameter(), "")
                                .put("value", parameters.untyped("value", rule.value()))
                                .flag("multiple-matches", rule.multipleMatches(), 0)
                                .build())
                .build();
    }

    private static void partial(Sections.Partial partial, Entries out) {
        out.flag("material", partial.material(), 0)
                .text("unknown", partial.unknown(), "")
                .table(
                        "bones",
                        partial.bones(),
                        Sections.PartialBone::name,
                        (bone, fields) ->
                                fields.number("bind", bone.bind()).flag("descendants", bone.descendants(), 0));
    }

    private static void boneGroup(Sections.BoneGroup group, Entries out) {
        out.number("unknown", group.unknown())
                .table(
                        "bones",
                        group.bones(),
                        Sections.WeightedBone::name,
                        (bone, fields) -> fields.real("weight", bone.weight(), 1));
    }
}
