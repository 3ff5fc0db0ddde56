package dev.ganglion.formats.asb;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.Context;
import dev.ganglion.core.Finding;
import dev.ganglion.core.Reading;
import dev.ganglion.core.Resolver;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.graph.Term;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Simulation;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.sim.World;
import dev.ganglion.core.text.Text;
import dev.ganglion.formats.blackboard.Blackboard;
import dev.ganglion.testkit.Corpus;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AsbViewsTest {
    private static final AsbFormat FORMAT = AsbFormat.INSTANCE;
    private static final String EVERYTHING = Samples.resource("everything-v1.named.yml");

    private static Context check(String text, Context context) {
        FORMAT.checker()
                .orElseThrow()
                .check(Reading.of(FORMAT, Text.of(text), context).model(), context);
        return context;
    }

    /** A context in which the game's path of the hero's events holds these bytes. */
    static Context withEvents(byte[] baev) {
        record Found(String location, Bytes content, Resolver neighbours) implements Resolver.Resource {
            @Override
            public byte[] bytes() {
                return content.toArray();
            }
        }
        return Context.create().forFile("AS/Hero.root.asb.zs", new Resolver() {
            @Override
            public Optional<Resource> beside(String path) {
                return Optional.empty();
            }

            @Override
            public Optional<Resource> find(String path) {
                return Optional.<Resource>of(new Found(path, Bytes.of(baev), Resolver.NONE))
                        .filter(found -> path.equals("AnimationEvent/AsNode/Hero.root.baev"));
            }
        });
    }

    @Test
    void soundFilesHaveNoFindings() {
        assertThat(check(EVERYTHING, Context.create()).findings()).isEmpty();
        String hero = new String(Samples.example("Hero.root.asb.json"), UTF_8);
        assertThat(check(hero, withEvents(Samples.example("Hero.root.baev"))).findings())
                .isEmpty();
    }

    @Test
    void corpusFilesHaveNoErrorsAndCanBeDrawn() {
        for (Path file : AsbCorpusTest.files()) {
            Asb model = Asb.fromBinary(Corpus.bytes(file));
            Context context = Context.create();
            FORMAT.checker().orElseThrow().check(model, context);
            assertThat(context.findings())
                    .as("%s", file)
                    .noneMatch(Finding::isError)
                    .hasSizeLessThan(3);
            Exercise.views(FORMAT, model);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            node-index | if-true: Pause | if-true: null
            node-index | {node: Machine, | {node: null,
            node-index | `, otherwise: Warn}` | }
            node-index | {node: End, | {node: End, target-index: 99,
            blackboard-index | input: {var: IsWet} | input: {var-index: 1}
            blackboard-index | {var: Speed, calc | {var-index: 4, calc
            expression-index | frames: 5.0 | frames: {expr-index: 9}
            cycle | {type: Unknown25, children: [Pause]} | {type: Unknown25, children: [All]}
            too-large | `DummyAnimation,` | `DummyAnimation, no-state-transition: 300,`
            command-repeated | Machine: {node: Machine, | 'All#2': {node: Machine,
            unreachable | Layers, Minus, Odd | Layers, Minus
            child-count | `, if-false: Mix` | ``
            child-count | `, children: [{weight: 3.0, node: Walk}, {node: Pause}]` | ``
            case-repeated | {when: Sword, node: Glow} | {when: Sword, node: Glow}, {when: Sword, node: Walk}
            backward-range | from: 0.0, to: 9.0 | from: 10.0, to: 9.0
            attachment | events: [Cues] | events: [Cues, Pause]
            attachment | [Fast, Anywhere] | [Fast, Anywhere, Cues]
            bone-group | bone-group: Upper | bone-group: Uper
            tag | previous-tags: [Air] | previous-tags: [Water]
            transition-command | {from: All, to: Machine | {from: All, to: Machin
            """)
    void aPlantedFaultIsNamedWithItsLine(String rule, String from, String to) {
        assertThat(check(Samples.edit(EVERYTHING, from, to), Context.create()).findings())
                .anyMatch(finding -> finding.rule().id().equals("asb." + rule)
                        && finding.place().line() > 0);
    }

    @Test
    void faultsOfJsonAndAcrossFilesAreNamed() {
        String hero = new String(Samples.example("Hero.root.asb.json"), UTF_8);
        Asb model = Asb.fromText(hero);
        String steps = model.nodes().get(4).guid().toString();
        assertThat(Samples.rules(check(hero.replace("\"Idle\"", "\"Zzz\""), Context.create())))
                .containsExactly("asb.command-order");
        assertThat(Samples.rules(check(
                        hero.replace(steps, model.nodes().get(0).guid().toString()),
                        withEvents(Samples.example("Hero.root.baev")))))
                .containsExactly("asb.guid-repeated", "asb.event-key", "asb.stray-event-key");
        assertThat(Samples.rules(check(hero, withEvents(new byte[9])))).containsExactly("asb.event-file");
        assertThat(Samples.rules(check(hero, Context.create().forFile("Villain.root.asb.json", Resolver.NONE))))
                .containsExactly("asb.file-name");
    }

    @Test
    void edgesSayWhenTheyAreTaken() {
        Graph graph = FORMAT.graph(Asb.fromText(EVERYTHING), Context.create());
        assertThat(graph.entries()).extracting(Graph.Entry::name).containsExactly("All", "Machine");
        assertThat(graph.edges())
                .extracting(Graph.Edge::condition)
                .contains(
                        "-1 <= Stick.y < Speed",
                        "Weapon == \"Sword\"",
                        "any other Weapon",
                        "(2 + Step) == game::Step::Third",
                        "not IsWet",
                        "at random, weight 3",
                        "after Air and Ground",
                        "0 <= L.z - R.z < 9",
                        "0 <= smoothed Speed < 1",
                        "Speed >= 1 and Weapon != \"Spear\"",
                        "finished");
        assertThat(graph.nodes().get(13).terms()).contains(new Term(Term.Kind.CLIP, "歩く"));
        assertThat(graph.nodes().get(19).terms()).contains(new Term(Term.Kind.VARIABLE, "Speed"));
    }

    @Test
    void eventNodesShowTheEventsOfTheCompanion() {
        Asb hero = Asb.fromBinary(Samples.example("Hero.root.asb"));
        assertThat(FORMAT.graph(hero, withEvents(Samples.example("Hero.root.baev")))
                        .nodes()
                        .get(17)
                        .details())
                .containsExactly("Voice(\"Shout\") at 4", "AtCollision(1, 3) from 8 to 14");
        assertThat(FORMAT.references(hero, Context.create())).containsExactly("AnimationEvent/AsNode/Hero.root.baev");
    }

    @Test
    void aChainOfThirtyThousandNodesIsOrdinary() {
        List<Node> nodes = new ArrayList<>();
        for (int i = 1; i < 30_000; i++) {
            nodes.add(Node.of(new UUID(0, i), new Body.Simultaneous(0), LinkBlock.of(List.of(new Child.Plain(i)))));
        }
        nodes.add(Node.of(new UUID(0, 0), new Body.ShapeAnimation(Parameter.of("Last")), LinkBlock.NONE));
        Asb model = Asb.of(
                Asb.Version.V417, "Chain", List.of(Command.of("Go", new UUID(1, 0), 0)), nodes, Blackboard.EMPTY);
        Context context = Context.create();
        FORMAT.checker().orElseThrow().check(Asb.fromBinary(model.toBinary()), context);
        assertThat(context.findings()).isEmpty();
        assertThat(FORMAT.graph(model, context).edges()).hasSize(29_999);
        Simulation run = FORMAT.simulator()
                .orElseThrow()
                .start(model, new Simulator.Setting(World.SILENT, event -> {}, 0, 1 / 30.0), context);
        assertThat(run.step().playing()).containsExactly(new Event.Playing("Last", 1, 1));
        run.request("Go");
        assertThat(run.step().active()).hasSize(30_000);
    }
}
