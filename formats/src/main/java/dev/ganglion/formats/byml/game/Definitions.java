package dev.ganglion.formats.byml.game;

import dev.ganglion.core.Context;
import dev.ganglion.core.game.Knowledge;
import dev.ganglion.core.game.Teaching;
import dev.ganglion.core.notation.YamlWriter;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.byml.Byml;
import dev.ganglion.formats.byml.BymlNode;
import dev.ganglion.formats.byml.binary.Nodes;
import dev.ganglion.formats.byml.text.Spelt;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the games' tables of classes: AIDef of Breath of the Wild, and the node definitions of Tears of the Kingdom. */
public final class Definitions implements Teaching<Byml> {
    /** Under a class: its list; its list, {@code child}, a position and a name; or its list, {@code setting}, a position, a name and a type. */
    public static final String PROGRAM_CLASSES = "aidef";

    /** Under a class: the table's version and category, and after them a tag, or an input's type, name and default. */
    public static final String NODE_CLASSES = "aidefn";

    private static final Map<String, String> LISTS =
            Map.of("AIs", "AI", "Actions", "Action", "Behaviors", "Behavior", "Querys", "Query");
    private static final Pattern NODE_TABLE = Pattern.compile(
            "(?:.*[/\\\\])?(\\w+)[/\\\\]NodeDefinition[/\\\\]Node\\.Product\\.(\\d{1,6})\\.aidefn\\..*");

    @Override
    public List<String> tables() {
        return List.of(
                "Pack/Bootup.pack",
                "Actor/AIDef",
                "AI/NodeDefinition",
                "Logic/NodeDefinition",
                "Sequence/NodeDefinition");
    }

    @Override
    public void teach(Byml file, Context context, Lesson lesson) {
        BymlNode root = file.root();
        Matcher table = NODE_TABLE.matcher(context.location());
        if (table.matches()) {
            entries(root, (name, entry) -> nodeClass(name, entry, table.group(2), table.group(1), lesson));
        } else if (root.get("AIs") instanceof BymlNode.Dictionary
                && root.get("Actions") instanceof BymlNode.Dictionary) {
            LISTS.forEach(
                    (key, list) -> entries(root.get(key), (name, entry) -> programClass(name, entry, list, lesson)));
            Nodes.forEach(
                    root,
                    node -> Stream.concat(Stream.of(node.text()), Nodes.keys(node).stream())
                            .filter(word -> !word.isEmpty())
                            .forEach(word -> lesson.fact(Knowledge.NAMES, word, "")));
        }
    }

    private static void entries(BymlNode map, BiConsumer<String, BymlNode> visitor) {
        List<String> keys = Nodes.keys(map);
        IntStream.range(0, keys.size())
                .forEach(i -> visitor.accept(keys.get(i), map.values().get(i)));
    }

    private static void programClass(String name, BymlNode entry, String list, Lesson lesson) {
        lesson.fact(PROGRAM_CLASSES, name, "", list);
        List<BymlNode> children = entry.get("childs").values();
        IntStream.range(0, children.size())
                .forEach(i -> lesson.fact(
                        PROGRAM_CLASSES,
                        name,
                        "",
                        list,
                        "child",
                        String.valueOf(i),
                        children.get(i).text()));
        List<BymlNode> settings = entry.get("StaticInstParams").values();
        IntStream.range(0, settings.size())
                .forEach(i -> lesson.fact(
                        PROGRAM_CLASSES,
                        name,
                        "",
                        list,
                        "setting",
                        String.valueOf(i),
                        settings.get(i).get("Name").text(),
                        settings.get(i).get("Type").text()));
    }

    private static void nodeClass(String name, BymlNode entry, String version, String category, Lesson lesson) {
        lesson.fact(NODE_CLASSES, name, "", version, category);
        entry.get("Tags").values().forEach(tag -> lesson.fact(NODE_CLASSES, name, "", version, category, tag.text()));
        entries(
                entry.get("Inputs"),
                (type, inputs) -> entries(inputs, (input, about) -> {
                    BymlNode usual = about.get("default");
                    TextNode spelt =
                            usual instanceof BymlNode.Array ? Sequence.of(usual.values(), Spelt::of) : Spelt.of(usual);
                    lesson.fact(NODE_CLASSES, name, "", version, category, type, input, YamlWriter.inFlow(spelt));
                }));
    }
}
