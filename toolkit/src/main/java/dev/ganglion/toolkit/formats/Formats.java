package dev.ganglion.toolkit.formats;

import dev.ganglion.core.Format;
import dev.ganglion.formats.aamp.AampFormat;
import dev.ganglion.formats.ainb.AinbFormat;
import dev.ganglion.formats.asb.AsbFormat;
import dev.ganglion.formats.baev.BaevFormat;
import dev.ganglion.formats.byml.BymlFormat;
import dev.ganglion.formats.debtree.DebtreeFormat;
import dev.ganglion.formats.i76.I76Format;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The one list that names the formats. */
public final class Formats {
    public static final List<Format<?>> ALL = all();

    private Formats() {}

    private static List<Format<?>> all() {
        List<Format<?>> all = new ArrayList<>();
        all.add(AampFormat.INSTANCE);
        all.add(AinbFormat.INSTANCE);
        all.add(AsbFormat.INSTANCE);
        all.add(BaevFormat.INSTANCE);
        all.add(BymlFormat.INSTANCE);
        all.add(DebtreeFormat.INSTANCE);
        all.add(I76Format.INSTANCE);
        return List.copyOf(all);
    }

    public static Optional<Format<?>> named(String name) {
        return ALL.stream().filter(format -> format.name().equals(name)).findFirst();
    }

    public static List<String> names() {
        return ALL.stream().map(Format::name).toList();
    }
}
