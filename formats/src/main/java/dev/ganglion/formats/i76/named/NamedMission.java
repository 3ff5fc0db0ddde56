package dev.ganglion.formats.i76.named;

import dev.ganglion.core.Context;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.NamedForm;
import dev.ganglion.core.named.Shape;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Numbers;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.i76.I76Format;
import dev.ganglion.formats.i76.Mission;
import dev.ganglion.formats.i76.script.Listing;
import dev.ganglion.formats.i76.script.Parts;
import dev.ganglion.formats.i76.script.ScriptCompiler;
import dev.ganglion.formats.i76.text.Hints;
import dev.ganglion.formats.i76.text.MissionTree;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A mission's named form: its text, with the script split so that variables, routines and machines merge one by one. */
public final class NamedMission implements NamedForm<Mission> {
    private static final int VERSION = 1;

    private record Pieces(List<Mapping.Entry> variables, List<Mapping.Entry> routines, List<TextNode> machines)
            implements MissionTree.SourceReader {
        @Override
        public String text() {
            return new Parts(
                            texts(variables),
                            texts(routines),
                            machines.stream().map(TextNode::asString).toList())
                    .text();
        }

        private static Map<String, String> texts(List<Mapping.Entry> entries) {
            Map<String, String> texts = new LinkedHashMap<>();
            entries.forEach(entry -> texts.put(entry.name(), entry.value().asString()));
            return texts;
        }

        @Override
        public void addTo(ScriptCompiler compiler) {
            for (Mapping.Entry each : variables) {
                compiler.addVariable(
                        each.name(),
                        each.key().place(),
                        each.value().asString(),
                        each.value().place());
            }
            routines.forEach(each -> compiler.addRoutine(
                    each.name(), each.value().asString(), each.value().place()));
            machines.forEach(each -> compiler.addMachine(each.asString(), each.place()));
        }
    }

    @Override
    public Named toNamed(Mission model, Context context) {
        Hints hints = new Hints();
        Listing listing = Listing.steady(model.script());
        Parts parts = listing.parts();
        Mapping tree = MissionTree.write(
                model,
                listing,
                Named.start(I76Format.INSTANCE.name(), VERSION),
                out -> out.putUnlessEmpty("variables", table(parts.variables()))
                        .putUnlessEmpty("routines", table(parts.routines()))
                        .putUnlessEmpty("machines", Sequence.of(parts.machines(), Scalar::of)),
                hints);
        return new Named(tree, context.plain() ? List.of() : hints.lines());
    }

    private static Mapping table(Map<String, String> texts) {
        Mapping.Builder table = Mapping.builder();
        texts.forEach((name, text) -> table.put(name, Numbers.isInteger(text) ? Scalar.plain(text) : Scalar.of(text)));
        return table.build();
    }

    @Override
    public Mission fromNamed(Named named, @Nullable Mission earlier, Context context) {
        named.version(VERSION);
        Fields root = Fields.of(named.tree(), "a mission").ignore(Named.FORMAT, Named.VERSION);
        Pieces pieces = new Pieces(root.table("variables"), root.table("routines"), root.list("machines"));
        Mission mission = MissionTree.read(root, pieces, Hints.parse(named.hints()), context);
        // An edit elsewhere in the tree should not cost the author's names and comments.
        boolean sameScript = earlier != null
                && earlier.script().source().isPresent()
                && earlier.script().withoutSource().equals(mission.script());
        return earlier != null && sameScript ? mission.withScript(earlier.script()) : mission;
    }

    @Override
    public Shape shape() {
        return MissionShape.of();
    }
}
