package dev.ganglion.formats.aamp.binary;

import dev.ganglion.core.Context;
import dev.ganglion.core.ResourceSize;
import dev.ganglion.formats.aamp.Parameter;
import dev.ganglion.formats.aamp.ParameterList;
import dev.ganglion.formats.aamp.ParameterObject;
import dev.ganglion.formats.aamp.ParameterType;
import dev.ganglion.formats.aamp.schema.Keys;
import dev.ganglion.formats.aamp.schema.Trees;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What Breath of the Wild and Tears of the Kingdom reserve for an archive, by formulas fitted to their size tables. */
public final class ResourceSizes {
    private final boolean wiiU;
    private long sum;

    private ResourceSizes(boolean wiiU) {
        this.wiiU = wiiU;
    }

    public static Optional<ResourceSize> of(String fileName, byte[] binary, ResourceSize.Platform platform) {
        String name = fileName.toLowerCase(Locale.ROOT).replaceFirst("\\.zs$", "");
        String extension = name.substring(name.lastIndexOf('.') + 1);
        long rounded = ResourceSize.rounded(binary.length);
        if (platform == ResourceSize.Platform.TOTK) {
            return extension.equals("bphhb") || extension.equals("bphcl")
                    ? Optional.of(new ResourceSize(rounded + 256, extension.equals("bphhb")))
                    : Optional.empty();
        }
        ResourceSizes sizes = new ResourceSizes(platform == ResourceSize.Platform.BOTW_WII_U);
        sizes.add(
                extension.startsWith("sb") ? extension.substring(1) : extension,
                AampBinary.read(binary, Context.create()).root());
        return sizes.sum == 0 ? Optional.empty() : Optional.of(new ResourceSize(rounded + sizes.sum, false));
    }

    private void add(long count, int onWiiU, int onSwitch) {
        sum += count * (wiiU ? onWiiU : onSwitch);
    }

    private void add(String extension, ParameterList root) {
        switch (extension) {
            case "baiprog" -> program(root);
            case "bas" -> sequence(root);
            case "baslist" -> sequenceList(root);
            case "bxml" -> {
                add(1, 1520, 2340);
                add(Trees.parameters(root, Keys.TAGS).size(), 4, 4);
            }
            case "bawareness" -> add(1, 0x850, 0xCC0);
            case "bdemo" -> add(1, 0x7E0, 0xCA0);
            case "bdmgparam" -> add(1, 0xF00, 0x1B30);
            case "blod" -> add(1, 0x410, 0x540);
            case "brgconfig" -> add(1, 0x2BF8, 0x4460);
            case "bumii" -> add(1, 0x360, 0x440);
            case "bmscinfo" -> add(1, 0x160, 0x1C0);
            default -> byCounts(extension, root);
        }
    }

    /** The weights, on Wii U and then on Switch: once, and for each list, object and parameter. */
    private static int[] weights(String extension) {
        return switch (extension) {
            case "bgparamlist" -> new int[] {1235, 0, 30, 21, 1791, 0, 66, 39};
            case "bmodellist" -> new int[] {0, 34, 0, 41, 0, 136, 0, 56};
            case "bphysics" -> new int[] {623, 0, 364, 18, 628, 0, 621, 36};
            case "bphyssb" -> new int[] {1193, 0, 65, 17, 1924, 0, 98, 30};
            case "bbonectrl" -> new int[] {948, 38, 42, 18, 1251, 113, 55, 37};
            case "bchemical" -> new int[] {602, 0, 422, 0, 848, 0, 576, 0};
            case "bdrop" -> new int[] {882, 0, 44, 18, 1100, 0, 88, 36};
            case "brecipe" -> new int[] {890, 0, 44, 18, 1036, 0, 128, 36};
            case "bshop" -> new int[] {873, 0, 55, 17, 1082, 0, 110, 34};
            case "blifecondition" -> new int[] {1076, 0, 16, 20, 1360, 0, 40, 40};
            case "batcl" -> new int[] {1095, 54, 0, 20, 1298, 125, 0, 37};
            case "batcllist" -> new int[] {852, 0, 0, 44, 1280, 0, 168, 0};
            case "brgbw" -> new int[] {830, 50, 64, 0, 1024, 104, 120, 0};
            case "brgconfiglist" -> new int[] {1448, 0, 0, 24, 2287, 0, 0, 45};
            default -> new int[8];
        };
    }

    private void byCounts(String extension, ParameterList root) {
        int[] weights = weights(extension);
        add(1, weights[0], weights[4]);
        Trees.forEachList(root, list -> {
            add(1, weights[1], weights[5]);
            add(list.objects().size(), weights[2], weights[6]);
            list.objects().forEach(object -> add(object.parameters().size(), weights[3], weights[7]));
        });
    }

    private void program(ParameterList root) {
        add(1, 1264, 1797);
        root.objects().forEach(object -> add(object.parameters().size(), 3, 2));
        entries(Trees.lists(root, Keys.AI), 104, 201);
        entries(Trees.lists(root, Keys.ACTION), 104, 201);
        entries(Trees.lists(root, Keys.BEHAVIOR), 87, 167);
        entries(Trees.lists(root, Keys.QUERY), 83, 158);
    }

    private void entries(List<ParameterList> entries, int onWiiU, int onSwitch) {
        add(entries.size(), onWiiU, onSwitch);
        for (ParameterList entry : entries) {
            for (ParameterObject object : entry.objects()) {
                if (object.key() == Keys.CHILD_IDX || object.key() == Keys.BEHAVIOR_IDX) {
                    add(1, 3, 4);
                    add(object.parameters().size(), 3, 2);
                }
            }
            for (Parameter setting : Trees.parameters(entry, Keys.S_INST)) {
                if (setting.value().type().isString()) {
                    add(1, 25, 48);
                } else if (setting.value().type() == ParameterType.VEC3) {
                    add(1, 28, 48);
                } else {
                    add(1, 21, 41);
                }
            }
        }
    }

    private void sequence(ParameterList root) {
        add(1, 1228, 1670);
        for (ParameterList element : Trees.lists(root, Keys.ELEMENTS)) {
            switch (Trees.integer(Trees.parameters(element, Keys.PARAMETERS), Keys.TYPE_INDEX, -1)) {
                case 67 -> add(1, 140, 347);
                case 6, 39, 62, 63, 64, 83 -> add(1, 108, 255);
                case 10, 41 -> add(1, 44, 163);
                default -> add(1, 140, 320);
            }
            add(Trees.parameters(element, Keys.CHILDREN).size(), 24, 0);
            Trees.lists(element, Keys.EXTEND).forEach(this::extension);
        }
    }

    private void extension(ParameterList list) {
        int key = list.key();
        int objects = list.objects().size();
        long values = list.objects().stream()
                .mapToLong(object -> object.parameters().size())
                .sum();
        if (key == Keys.FRAME_CTRL) {
            add(1, 237, 467);
        } else if (key == Keys.BLENDER_BONE) {
            add(1, 0, 8);
        } else {
            add(1, 56, 124);
        }
        add(key == Keys.TRIGGER_EVENTS ? objects : 0, 68, 128);
        add(key == Keys.HOLD_EVENTS ? objects : 0, 84, 161);
        add(key == Keys.RANGES ? objects : 0, 87, 142);
        add(key == Keys.STRING_ARRAY ? values : 0, 49, 82);
        add(key == Keys.FLOAT_ARRAY || key == Keys.INT_ARRAY ? values : 0, 43, 61);
    }

    private void sequenceList(ParameterList root) {
        add(1, 1072, 1480);
        add(Trees.objects(root, Keys.AS_DEFINES).size(), 72, 136);
        add(Trees.objects(root, Keys.ADD_RESES).size(), 100, 200);
        for (ParameterList fade : Trees.lists(root, Keys.CF_DEFINES)) {
            add(1, 214, 412);
            add(Trees.objects(fade, Keys.CF_POSTS).size(), 63, 132);
            add(Trees.parameters(fade, Keys.CF_EXCEPTS).size(), 24, 50);
        }
    }
}
