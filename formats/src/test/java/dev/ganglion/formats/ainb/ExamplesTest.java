package dev.ganglion.formats.ainb;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.core.Context;
import dev.ganglion.testkit.Corpus;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExamplesTest {
    @Test
    void theThreeFormsOfEachExampleAgreeAndHaveNoFault() {
        for (Path path : Corpus.below(Corpus.project("examples/ainb"), ".ainb")) {
            byte[] binary = Corpus.bytes(path);
            String json = Samples.text(Path.of(path + ".json"));
            Context context = Samples.context(
                    true,
                    name -> Optional.of(path.resolveSibling(name))
                            .filter(Files::exists)
                            .map(Corpus::bytes));
            Ainb model = Samples.FORMAT.read(binary, context);
            assertThat(model.toText()).isEqualTo(json);
            assertThat(Ainb.fromText(json).toBinary()).isEqualTo(binary);
            assertThat(Ainb.fromText(Samples.text(Path.of(path + ".named.yml"))).toBinary())
                    .isEqualTo(binary);
            Samples.FORMAT.checker().orElseThrow().check(model, context);
            assertThat(context.findings()).isEmpty();
        }
    }

    @Test
    void theFirstVersionOfEachStoredFormStillOpens() {
        byte[] binary = Corpus.bytes(Corpus.project("formats/src/test/resources/ainb/v1.ainb"));
        assertThat(Ainb.fromBinary(binary).layout()).isNotEqualTo(Layout.USUAL);
        assertThat(Ainb.fromText(Samples.resource("v1.ainb.json")).toBinary()).isEqualTo(binary);
        assertThat(Ainb.fromText(Samples.resource("v1.ainb.named.yml")).toBinary())
                .isEqualTo(binary);
    }

    @Test
    void aNodeCanBeAddedAndLinkedInJava() {
        Ainb file = Samples.prowler();
        int distance = file.nodeIds().indexOf("QueryTargetDistance_7601");
        Node growl = Node.builder(NodeType.USER_DEFINED, "ExecuteGrowl", new UUID(1, 1))
                .inputs(List.of(new Input("Volume", ParameterValue.of(0f)).withFeed(Source.of(distance, 0))))
                .build();
        int hunt = file.nodeIds().indexOf("Simultaneous_c92f");
        int added = file.nodes().size();
        Node parent = file.nodes().get(hunt).toBuilder()
                .add(new Plug.Child(added, "", Case.NONE))
                .build();
        Ainb edited = Ainb.fromBinary(
                file.withNode(added, growl).withNode(hunt, parent).rewired().toBinary());

        assertThat(edited.nodes().get(added).queries()).containsExactly(distance);
        assertThat(edited.nodes().get(added).plugs())
                .containsExactly(new Plug.Data(Plug.Group.GENERIC, distance, "Volume"));
        Context context = Context.create();
        Samples.FORMAT.checker().orElseThrow().check(edited, context);
        assertThat(context.findings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"v1-cases.ainb.named.yml", "v1-cases.ainb.json", "v1-case-bytes.ainb.json"})
    void aStringCaseThatVersion1KeptAsAnOffsetOpensAsItsString(String sample) {
        assertThat(Ainb.fromText(Samples.resource(sample)).nodes().get(0).children())
                .extracting(Plug.Child::when)
                .containsExactly(new Case.StringIs("Wolf", Case.STORED), Case.OTHERWISE);
    }
}
