package dev.ganglion.formats.asb.binary;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import dev.ganglion.core.ResourceSize;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.formats.asb.Asb;
import dev.ganglion.formats.asb.Layout;
import dev.ganglion.formats.asb.Sections;
import dev.ganglion.formats.asb.check.AsbRules;
import dev.ganglion.formats.asb.schema.Games;
import dev.ganglion.formats.asb.schema.Versions;
import dev.ganglion.formats.blackboard.EnumPatch;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads a binary: first the tables, then the nodes that point into them. */
public final class AsbReader {
    public static final String MAGIC = "ASB ";

    private AsbReader() {}

    public static Asb read(byte[] binary, Context context) {
        Limits.check(binary.length, Limits.BINARY, "bytes in one logic file", Place.NOWHERE);
        ByteReader in = ByteReader.littleEndian(binary);
        in.magic(MAGIC);
        Asb.Version version = Games.version(in.s32(), in.place(4), context);
        in.require(0, Versions.of(version).headerSize(), "the header");
        int pool = in.seek(Section.STRINGS.field).offset(Section.STRINGS.what);
        int poolSize = in.s32At(Section.POOL_SIZE_AT);
        in.require(pool, Integer.toUnsignedLong(poolSize), Section.STRINGS.what);
        Input input = new Input(in, version, pool, poolSize, context);
        if (pool + poolSize < in.size()) {
            String problem = (in.size() - pool - poolSize) + " bytes follow the string pool, which must end the file";
            if (!input.traits.verified()) {
                input.unexplained(pool + poolSize, problem);
            }
            context.report(AsbRules.FILE_SIZE, in.place((long) pool + poolSize), problem);
        }
        input.open(Section.STRINGS);
        return file(input, version);
    }

    private static Asb file(Input input, Asb.Version version) {
        ByteReader in = input.in;
        RecordReader records = new RecordReader(input);
        SectionReader sections = new SectionReader(input);
        in.seek(Section.NAME_AT);
        String name = input.string();
        List<Integer> enumOrder = records.enums();
        input.calculations = records.calculations();
        int expressions = input.offsetOf(Section.EXPRESSIONS);
        int tagsEnd = expressions != 0 ? expressions : input.offsetOf(Section.MARKINGS);
        input.open(Section.VALID_TAGS);
        List<String> validTags = input.close(Section.VALID_TAGS, input.stringList("valid tags"));
        Map<Integer, List<String>> tagGroups = records.tagGroups(tagsEnd);
        Tables.Stored stored = new Tables.Stored(
                records.syncData(),
                records.stateTransitions(),
                records.events(),
                records.commandGroups(),
                new ArrayList<>(tagGroups.values()),
                records.markings(),
                records.materialBlends(),
                input.calculations);
        NodeReader nodes = new NodeReader(input, stored, tagGroups);
        Asb model = new Asb(
                version,
                name,
                nodes.commands(),
                nodes.nodes(),
                sections.blackboard(),
                sections.expressions(),
                new Sections(
                        sections.transitions(stored.commandGroups()),
                        in.s32At(input.offsetOf(Section.TRANSITIONS) + 4),
                        sections.partials(),
                        sections.boneGroups(),
                        validTags,
                        input.traits.later() ? List.of() : stored.stateTransitions(),
                        nodes.otherSizes),
                null,
                Layout.USUAL);
        refuseStrayPatches(input);
        Tables tables = Tables.observed(model, stored);
        return model.withLayout(new Layout(
                strings(input),
                tables.orders(),
                tables.calculationsLayout(
                        nodes.calculationFirsts, nodes.calculationCounts, in.s32At(Section.CALCULATION_COUNT_AT)),
                enumOrder,
                input.nans.unusual(),
                input.padding(nodes.end)));
    }

    private static void refuseStrayPatches(Input input) {
        if (!input.patches.isEmpty()) {
            Map.Entry<Integer, EnumPatch> stray =
                    input.patches.entrySet().iterator().next();
            throw GanglionException.unsupported(
                    input.in.place(stray.getKey()),
                    "the enum value " + stray.getValue().enumClass() + "::"
                            + stray.getValue().valueName()
                            + " is to be put here, where no parameter or blackboard int lies; it could not be kept");
        }
    }

    private static List<String> strings(Input input) {
        if (input.strings.order().shared()) {
            input.oddity(input.offsetOf(Section.STRINGS), "a string in use is stored twice, or as the end of another");
        }
        return input.strings.all();
    }

    /** The value for the size table of Tears of the Kingdom; empty if the header is not that of its version. */
    public static Optional<ResourceSize> resourceSize(byte[] binary) {
        ByteReader in = ByteReader.littleEndian(binary);
        if (!ByteReader.startsWith(binary, MAGIC) || in.size() < 0x6C || in.s32At(4) != Asb.Version.V417.number()) {
            return Optional.empty();
        }
        long size = ResourceSize.rounded(binary.length) + 552 + 40 * in.u32At(Section.NODE_COUNT_AT);
        int expressions = in.seek(Section.EXPRESSIONS.field).offset(Section.EXPRESSIONS.what);
        if (expressions != 0) {
            long signatures =
                    in.seek(expressions + in.u32At(expressions + 0x20)).u32();
            size += 16 + 8 * ((signatures + 1) / 2);
        }
        return Optional.of(new ResourceSize(size, true));
    }
}
