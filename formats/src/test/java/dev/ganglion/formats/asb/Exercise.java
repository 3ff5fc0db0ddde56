package dev.ganglion.formats.asb;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.core.Context;
import dev.ganglion.core.Format;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Reading;
import dev.ganglion.core.Rule;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.named.Shape;
import dev.ganglion.core.sim.Simulation;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.sim.World;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Takes a model through everything that can be done with it. */
public final class Exercise {
    private Exercise() {}

    /** Checks, draws and runs a model of any format. */
    public static <M> void views(Format<M> format, M model) {
        Context context = Context.create();
        format.checker().orElseThrow().check(model, context);
        format.listing(model, null, context);
        Graph graph = format.graph(model, context);
        Set<String> ids = graph.nodes().stream().map(Graph.Node::id).collect(Collectors.toSet());
        assertThat(ids).hasSameSizeAs(graph.nodes());
        assertThat(graph.edges()).allMatch(edge -> ids.contains(edge.from()) && ids.contains(edge.to()));
        format.simulator().ifPresent(simulator -> {
            List<String> entries = simulator.vocabulary(model, context).entries();
            if (!entries.isEmpty()) {
                Simulation run =
                        simulator.start(model, new Simulator.Setting(World.SILENT, event -> {}, 1, 0.25), context);
                for (int tick = 0; tick < 24; tick++) {
                    if (tick % 8 == 0) {
                        run.request(entries.get(tick / 8 % entries.size()));
                    }
                    assertThat(ids).containsAll(run.step().active());
                }
            }
        });
    }

    /** Whether a tree is what its shape says. */
    public static boolean conforms(TextNode node, Shape shape) {
        if (shape instanceof Shape.Either either) {
            return either.options().stream().anyMatch(option -> conforms(node, option));
        } else if (shape instanceof Shape.Struct struct) {
            return node instanceof Mapping mapping
                    && mapping.entries().stream()
                            .allMatch(entry -> struct.fields().stream()
                                    .anyMatch(field -> field.name().equals(entry.name())
                                            && conforms(entry.value(), field.shape())));
        } else if (shape instanceof Shape.Table table) {
            return node instanceof Mapping mapping
                    && mapping.entries().stream().allMatch(entry -> conforms(entry.value(), table.value()));
        } else if (shape instanceof Shape.Items items) {
            return node instanceof Sequence list
                    && list.items().stream().allMatch(item -> conforms(item, items.item()));
        }
        if (!(node instanceof Scalar scalar)) {
            return shape.equals(Shape.ANY) && (node instanceof Sequence);
        }
        return !(shape instanceof Shape.Leaf leaf)
                || switch (leaf.type()) {
                    case TEXT, SOURCE ->
                        scalar.type() == Scalar.Type.STRING
                                && (leaf.choices().isEmpty() || leaf.choices().contains(scalar.text()));
                    case INTEGER -> scalar.type() == Scalar.Type.INTEGER;
                    case NUMBER -> scalar.type() == Scalar.Type.FLOAT;
                    case BOOLEAN -> scalar.type() == Scalar.Type.BOOLEAN;
                    case ANY, VECTOR -> true;
                };
    }

    /** Changes a few bytes of a binary, and requires that whatever is read without complaint also comes back. */
    public static <M> void mutated(Format<M> format, byte[] original, Random random) {
        byte[] binary = original.clone();
        for (int left = 1 + random.nextInt(2); left > 0; left--) {
            int at = random.nextInt(binary.length);
            at = random.nextBoolean() ? at & ~3 : at;
            binary[at] = (byte) (random.nextBoolean() ? binary[at] + random.nextInt(9) - 4 : random.nextInt(256));
        }
        Context context = Context.create();
        M model;
        try {
            model = format.read(binary, context);
        } catch (GanglionException e) {
            assertThat(e.place().offset()).as(e.getMessage()).isNotNegative();
            return;
        }
        views(format, model);
        format.checker().orElseThrow().check(model, context);
        boolean sound = context.findings().stream()
                .noneMatch(finding -> finding.isError() || finding.rule().equals(Rule.ODDITY));
        try {
            byte[] direct = format.write(model, context);
            byte[] text = format.write(
                    Reading.of(format, format.toText(model, context), context).model(), context);
            byte[] named = format.write(
                    Reading.of(format, Text.of(Samples.named(format, model, false)), context)
                            .model(),
                    context);
            if (sound) {
                assertThat(Arrays.mismatch(direct, binary))
                        .as("written directly")
                        .isNegative();
                assertThat(Arrays.mismatch(text, binary)).as("through text").isNegative();
                assertThat(Arrays.mismatch(named, binary))
                        .as("through the named form")
                        .isNegative();
            }
        } catch (GanglionException e) {
            assertThat(sound).as(e.getMessage()).isFalse();
        }
    }

    /** Replaces a token or drops a line of a text. Nothing but our own exception may come of it. */
    public static <M> void mutated(Format<M> format, String original, Random random) {
        List<String> tokens =
                List.of("-1", "0", "3", "70000", "4294967295", "1e40", "null", "true", "\"\"", "[]", "{}", "0.5");
        List<MatchResult> places = Pattern.compile("(?<=: )(\"[^\"]*\"|[\\w.-]+)|(?m)^.*,\\n")
                .matcher(original)
                .results()
                .toList();
        MatchResult place = places.get(random.nextInt(places.size()));
        String token = place.group().endsWith("\n") ? "" : tokens.get(random.nextInt(tokens.size()));
        String text = original.substring(0, place.start()) + token + original.substring(place.end());
        try {
            M model = Reading.of(format, Text.of(text), Context.create()).model();
            views(format, model);
            Samples.named(format, model, false);
            byte[] binary = format.write(model, Context.create());
            assertThat(format.write(format.read(binary, Context.create()), Context.create()))
                    .isEqualTo(binary);
        } catch (GanglionException e) {
            assertThat(e.problem()).isNotBlank();
        }
    }
}
