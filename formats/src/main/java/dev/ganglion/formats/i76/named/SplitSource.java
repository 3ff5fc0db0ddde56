package dev.ganglion.formats.i76.named;

import static dev.ganglion.core.declare.Codec.SOURCE;
import static dev.ganglion.core.declare.Codec.TEXT;

import dev.ganglion.core.declare.Codec;
import dev.ganglion.core.declare.Declaration;
import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.notation.Mistakes;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.i76.script.Parts;
import dev.ganglion.formats.i76.script.ScriptCompiler;
import dev.ganglion.formats.i76.text.MissionTree;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The source code of a script under the named form's three keys. */
record SplitSource(
        List<Map.Entry<Scalar, TextNode>> variables,
        List<Map.Entry<Scalar, TextNode>> routines,
        List<TextNode> machines)
        implements MissionTree.SourceReader {
    private static final List<String> KEYS = List.of("variables", "routines", "machines");

    /** Declares the keys, which for a script that is written hold these parts. */
    static <T> SplitSource declare(Declaration<T> d, Parts parts) {
        return new SplitSource(
                d.items(
                        KEYS.get(0),
                        Codec.raw(() -> Schema.ANY).entries(false),
                        any -> entries(parts.variables()),
                        "Shared variables, with their initial values"),
                d.items(
                        KEYS.get(1),
                        Codec.raw(SOURCE::schema).entries(true),
                        any -> entries(parts.routines()),
                        "The source code of each routine"),
                d.items(
                        KEYS.get(2),
                        Codec.raw(TEXT::schema).list(),
                        any -> Sequence.of(parts.machines(), Scalar::of).items(),
                        "Routines to start, with their arguments, in order of turns"));
    }

    private static Codec<SplitSource> alone(Parts parts) {
        return Codec.struct("a script", d -> declare(d, parts));
    }

    static SplitSource of(Mapping tree) {
        return alone(new Parts(Map.of(), Map.of(), List.of()))
                .read(Mapping.of(tree.entries().stream()
                        .filter(entry -> KEYS.contains(entry.name()))
                        .toList()));
    }

    /** A tree with these parts in the place of its own. */
    static Mapping into(Mapping tree, Parts parts) {
        Mapping own = alone(parts).write(of(tree)).asMapping();
        return Trees.map(tree, (key, value) -> own.get(key).orElse(value)).asMapping();
    }

    private static List<Map.Entry<Scalar, TextNode>> entries(Map<String, String> texts) {
        return texts.entrySet().stream()
                .map(each -> Map.<Scalar, TextNode>entry(Scalar.of(each.getKey()), Trees.key(each.getValue())))
                .toList();
    }

    private static Map<String, String> texts(List<Map.Entry<Scalar, TextNode>> entries) {
        Map<String, String> texts = new LinkedHashMap<>();
        entries.forEach(
                entry -> texts.put(entry.getKey().text(), entry.getValue().asString()));
        return texts;
    }

    Parts parts() {
        return new Parts(
                texts(variables),
                texts(routines),
                machines.stream().map(TextNode::asString).toList());
    }

    @Override
    public String text() {
        return parts().text();
    }

    @Override
    public void addTo(ScriptCompiler compiler) {
        Mistakes.forEach(
                variables,
                each -> compiler.addVariable(
                        each.getKey().text(),
                        each.getKey().place(),
                        each.getValue().asString(),
                        each.getValue().place()));
        Mistakes mistakes = new Mistakes();
        routines.forEach(each -> mistakes.attempt(() -> compiler.addRoutine(
                each.getKey().text(),
                each.getValue().asString(),
                each.getValue().place())));
        machines.forEach(each -> mistakes.attempt(() -> compiler.addMachine(each.asString(), each.place())));
        mistakes.throwIfAny();
    }
}
