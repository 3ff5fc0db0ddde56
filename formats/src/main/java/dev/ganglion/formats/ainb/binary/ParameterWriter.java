package dev.ganglion.formats.ainb.binary;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.bytes.ByteWriter;
import dev.ganglion.formats.ainb.Input;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.Output;
import dev.ganglion.formats.ainb.Parameter;
import dev.ganglion.formats.ainb.ParameterType;
import dev.ganglion.formats.ainb.ParameterValue;
import dev.ganglion.formats.ainb.Property;
import dev.ganglion.formats.ainb.Source;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Gathers the file-wide arrays of properties, inputs and outputs as their ranges are written, then writes them. */
final class ParameterWriter {
    private static final int TYPES = ParameterType.values().length;

    private final Sink sink;
    private final ByteWriter out;
    private final List<List<Property>> properties = arrays();
    private final List<List<Input>> inputs = arrays();
    private final List<List<Output>> outputs = arrays();

    ParameterWriter(Sink sink) {
        this.sink = sink;
        this.out = sink.out;
    }

    private static <P> List<List<P>> arrays() {
        List<List<P>> arrays = new ArrayList<>(TYPES);
        for (int t = 0; t < TYPES; t++) {
            arrays.add(new ArrayList<>());
        }
        return arrays;
    }

    void propertyRanges(List<Property> own) {
        for (int t = 0, next = 0; t < TYPES; t++) {
            next = range(own, next, t, properties.get(t));
        }
    }

    void inputAndOutputRanges(Node node) {
        for (int t = 0, input = 0, output = 0; t < TYPES; t++) {
            input = range(node.inputs(), input, t, inputs.get(t));
            output = range(node.outputs(), output, t, outputs.get(t));
        }
    }

    /** Adds the run of one type to its array, writes the range, and returns where the run ends. */
    private <P extends Parameter> int range(List<P> own, int from, int type, List<P> array) {
        out.s32(array.size());
        int next = from;
        while (next < own.size() && own.get(next).type().ordinal() == type) {
            array.add(own.get(next++));
        }
        out.s32(next - from);
        return next;
    }

    void properties() {
        sink.start(Header.PROPERTIES);
        int table = out.position();
        out.zeros(4 * TYPES);
        for (int t = 0; t < TYPES; t++) {
            sink.start(table + 4 * t);
            for (Property property : properties.get(t)) {
                head(property.name(), property.value());
                out.s32(FlagWord.of(property.binding(), property.flags()));
                value(property.value());
            }
        }
    }

    void inputsAndOutputs(List<TableOrder.Run> multis) {
        // Runs of one type are in node order in either layout, as the inputs of one array are.
        int[] starts = TableOrder.starts(multis);
        List<List<Integer>> startsByType = arrays();
        multis.forEach(run -> startsByType.get(run.type().ordinal()).add(starts[run.number()]));
        sink.start(Header.INPUTS);
        int table = out.position();
        out.zeros(8 * TYPES);
        for (int t = 0; t < TYPES; t++) {
            sink.start(table + 8 * t);
            Iterator<Integer> next = startsByType.get(t).iterator();
            for (Input input : inputs.get(t)) {
                input(input, next);
            }
            sink.start(table + 8 * t + 4);
            for (Output output : outputs.get(t)) {
                out.s32(sink.strings.offsetOf(output.name()) | (output.isRead() ? 0x8000_0000 : 0));
                if (output.type() == ParameterType.POINTER) {
                    sink.string(output.className());
                }
            }
        }
        sink.start(Header.MULTIS);
        multis.forEach(run -> run.sources().forEach(source -> source(source, 0)));
    }

    private void input(Input input, Iterator<Integer> multiStarts) {
        head(input.name(), input.value());
        if (input.feed() instanceof Source source) {
            if (source.node() <= -100 || source.output() > 0x7FFF) {
                throw refusal(
                        input,
                        "names output " + source.output() + " of node " + source.node() + ", which cannot be stored");
            }
            source(source, input.setsBlackboard() ? 0x8000 : 0);
        } else if (input.setsBlackboard()) {
            throw refusal(input, "has several sources, and so cannot set a blackboard entry");
        } else {
            out.s16(-100 - multiStarts.next(), "the place of a multi-parameter in its table")
                    .u16(input.feed().sources().size(), "the number of an input's sources")
                    .s32(0);
        }
        if (input.type() == ParameterType.POINTER) {
            out.s32(0);
        }
        value(input.value());
    }

    private static GanglionException refusal(Input input, String problem) {
        return GanglionException.invalid(Place.NOWHERE, "the input '" + input.name() + "' " + problem);
    }

    private void source(Source source, int mark) {
        out.s16(source.node(), "the index of an input's source")
                .u16(source.output() | mark, "the index of an output")
                .s32(FlagWord.of(source.binding(), source.flags()));
    }

    private void head(String name, ParameterValue value) {
        sink.string(name);
        if (value instanceof ParameterValue.Pointer pointer) {
            sink.string(pointer.className());
        }
    }

    private void value(ParameterValue value) {
        if (value instanceof ParameterValue.Int number) {
            sink.integer(number);
        } else if (value instanceof ParameterValue.Bool truth) {
            out.s32(truth.value() ? 1 : 0);
        } else if (value instanceof ParameterValue.Real real) {
            sink.f32(real.value());
        } else if (value instanceof ParameterValue.Str text) {
            sink.string(text.value());
        } else if (value instanceof ParameterValue.Vector vector) {
            sink.f32(vector.value().x());
            sink.f32(vector.value().y());
            sink.f32(vector.value().z());
        }
    }
}
