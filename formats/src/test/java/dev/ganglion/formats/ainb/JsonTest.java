package dev.ganglion.formats.ainb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.ganglion.core.Context;
import dev.ganglion.core.Finding;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Links;
import dev.ganglion.core.Rule;
import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.blackboard.BlackboardEntry;
import dev.ganglion.formats.blackboard.BlackboardType;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
    private static final Ainb FILE = Ainb.fromText(Samples.resource("v1.ainb.json"));

    private static String json(boolean plain) {
        return plain ? Samples.plainJson(FILE) : FILE.toText();
    }

    private static Ainb build(String json, Links links) {
        return Ainb.fromBinary(Samples.FORMAT
                .fromText(Text.of(json), Context.create().withLinks(links))
                .toBinary());
    }

    private static Ainb build(String json) {
        return build(json, Links.STRICT);
    }

    private static TextNode withoutHints(TextNode node) {
        if (node instanceof Mapping mapping) {
            return Mapping.of(mapping.without("Ganglion").entries().stream()
                    .map(entry -> new Mapping.Entry(entry.key(), withoutHints(entry.value())))
                    .toList());
        }
        return node instanceof Sequence list ? Sequence.of(list.items(), JsonTest::withoutHints) : node;
    }

    @Test
    void hintsAreAllThatPlainLeavesOutAndLostContentIsNamed() {
        assertThat(withoutHints(Text.of(json(false)).tree()))
                .isEqualTo(Text.of(json(true)).tree());
        Context context = Context.create().withPlain(true);
        assertThat(Samples.FORMAT.toText(FILE, context)).isNotEmpty();
        assertThat(String.join("\n", Samples.messages(context)))
                .contains("'Result' is the enum value Success", "extra bytes", "unknown flags of 'Half'");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRenamedStringChangesNothingElse(boolean plain) {
        Ainb edited = build(Samples.edit(json(plain), "\"ExecuteAct\"", "\"ExecuteSomethingLonger\""));
        Ainb before = build(json(plain));
        assertThat(edited)
                .isEqualTo(before.withNode(
                        3,
                        before.nodes().get(3).toBuilder()
                                .name("ExecuteSomethingLonger")
                                .build()));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aNodeAnEntryAnInputAndAnExpressionCanBeAdded(boolean plain) {
        int expressions = FILE.expressions().expressions().size();
        String node = """
                ,{"Node Type": "UserDefined", "Name": "ExecuteNew", "Parameters": {"Inputs": {"Float": [
                  {"Name": "Rate", "Default Value": 5, "Node Index": -1, "Expression Index": NUMBER}, // a comment
                ]}}}],
                "Blackboard": {""".replace("NUMBER", Integer.toString(expressions));
        String text = Samples.edit(json(plain), "\n  ],\n  \"Blackboard\": {", node);
        text = Samples.edit(
                text,
                "\n    ],\n    \"Bool\": [",
                ",{\"Name\": \"New\", \"Notes\": \"\", \"Inherit Mode\": \"DontInherit\", \"Default Value\": 2}], \"Bool\": [");
        text = Samples.edit(text, "\n    ]\n  },\n  \"Replacement Table\"", """
                ,{"Input Type": "IMM", "Output Type": "FLOAT", "Main": ["STR float Out[0x0], float 2.5", "END"]}]},
                "Replacement Table\"""");
        Ainb edited = build(text);
        int added = FILE.nodes().size();
        assertThat(edited.nodes().subList(0, added))
                .isEqualTo(build(json(plain)).nodes());
        assertThat(edited.nodes().get(added).inputs())
                .containsExactly(
                        new Input("Rate", ParameterValue.of(5f), Source.of(Binding.expression(expressions)), false));
        assertThat(edited.blackboard().entries(BlackboardType.FLOAT))
                .extracting(BlackboardEntry::name)
                .containsExactly("Speed", "New");
        assertThat(edited.expressions().instanceCount())
                .isEqualTo(build(json(plain)).expressions().instanceCount() + 1);
        assertThat(edited.layout().replacementTable()).isNull();
    }

    @Test
    void aNodeCanBeDeletedWithoutRenumbering() {
        Ainb file = Samples.file(
                "commands: {Root: B}\nnodes: {A: {class: A}, B: {kind: Sequential, children: [C]}, C: {class: C}}");
        Mapping tree = Text.of(file.toText()).tree().asMapping();
        List<TextNode> nodes = tree.get("Nodes").orElseThrow().asList();
        String shorter = JsonWriter.line(tree.with("Nodes", Sequence.of(nodes.subList(1, 3))));

        assertThatThrownBy(() -> build(shorter)).hasMessageContainingAll("line 1", "--links index", "--links position");
        Ainb byIndex = build(shorter, Links.INDEX);
        assertThat(byIndex.commands().get(0).node()).isZero();
        assertThat(byIndex.nodes().get(0).children().get(0).node()).isEqualTo(1);
        assertThat(build(shorter, Links.POSITION)
                        .nodes()
                        .get(0)
                        .children()
                        .get(0)
                        .node())
                .isEqualTo(2);
        String dangling = JsonWriter.line(tree.with("Nodes", Sequence.of(nodes.subList(0, 2))));
        assertThatThrownBy(() -> build(dangling, Links.INDEX)).hasMessageContaining("no node has the 'Node Index' 2");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"Element_Fork\"|\"Element_Frok\"|did you mean 'Element_Fork'",
                "\"Is Query\"|\"Is Querry\"|did you mean 'Is Query'",
                "\"Default Value\": -5|\"Default Value\": 2147483648|expected a whole number",
                "\"Default Value\": -5|\"Default Value\": 1.5|expected a whole number",
                "\"Condition\": -1|\"Is Default\": true|move this one to the end",
                "\"Version\": 1031|\"Version\": 1030|expected AINB version",
                "\"Vector Component\": \"Y\"|\"Vector Component\": \"W\"|unknown component"
            })
    void aMistakeGetsItsLine(String part, String mistake, String message) {
        String json = json(false);
        GanglionException error =
                catchThrowableOfType(GanglionException.class, () -> build(Samples.edit(json, part, mistake)));
        assertThat(error).hasMessageContaining(message);
        assertThat(error.place().line())
                .isEqualTo(json.substring(0, json.indexOf(part) + 1).lines().count());
    }

    @Test
    void whatCannotBeStoredGetsItsLine() {
        assertThatThrownBy(() -> build(Samples.edit(json(true), "Everything.root", "A\\u0000")))
                .hasMessageContainingAll("line 3", "NUL");
        Context context = Context.create();
        Ainb file = Samples.FORMAT.fromText(
                Text.of(Samples.edit(json(true), "\"Queries\": []", "\"Queries\": [4]")), context);
        assertThatThrownBy(() -> Samples.FORMAT.write(file, context))
                .hasMessageContainingAll("line ", "Simultaneous_", "is not a query");
    }

    @Test
    void anUnknownKeyIsAWarning() {
        Context context = Context.create();
        Samples.FORMAT.fromText(Text.of(Samples.edit(json(true), "\"XLink Actions\"", "\"XLink Action\"")), context);
        assertThat(Samples.messages(context)).singleElement().asString().contains("did you mean 'XLink Actions'");
    }

    @Test
    void earlierSpellingsAreRead() {
        String earlier = json(false)
                .replace("Uses Default", "Pulse TLS")
                .replace("\"Inherit Mode\": \"DontInherit\"", "\"Flags\": 2");
        assertThat(build(earlier)).isEqualTo(build(json(false)));
    }

    @Test
    void theOldToolsYamlIsRead() {
        Text text = Text.of(Samples.resource("old-tool.yml"));
        Context context = Context.create();
        Ainb old = Samples.FORMAT.fromText(text, context);
        assertThat(Samples.FORMAT.recognises(text)).isTrue();
        assertThat(context.findings()).extracting(Finding::rule).containsOnly(Rule.LOST_CONTENT);
        assertThat(old.blackboardId()).isEqualTo(0x8000ABCD);
        assertThat(old.commands().get(0).guid()).hasToString("00003fa2-0012-4abc-8d0e-010203040506");
        assertThat(old.nodes().get(0).queries()).containsExactly(2);
        assertThat(old.nodes().get(0).inputs().get(0).value()).isEqualTo(ParameterValue.of(-2));
        assertThat(old.nodes().get(0).children())
                .extracting(Plug.Child::when)
                .containsExactly(new Case.IntIs(ParameterValue.of(3), Case.STORED), Case.OTHERWISE);
        assertThat(old.replacements()).containsExactly(new Replacement.RemoveChild(0, 0));
        assertThat(old.nodes().get(1).actions()).containsExactly(new Node.ExternalAction("Main", "Wait"));
        assertThat(old.nodes().get(1).properties().get(0).binding()).isEqualTo(Binding.blackboard(0));
    }
}
