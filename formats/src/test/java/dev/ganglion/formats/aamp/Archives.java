package dev.ganglion.formats.aamp;

import dev.ganglion.core.KeyNames;
import dev.ganglion.formats.aamp.binary.Words;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes random archives from small pools, so that values are shared and keys repeat. */
final class Archives {
    private static final List<String> TEXTS = List.of(
            "", "a", "Name", "true", "12", "1e5", "0x1F", " x", "a: b", "#", "it's", "待機", "\n", "😀", "~", "Name#2",
            "-");
    private static final int[] WORDS = {0, 0, 1, -1, 0x3F800000, 0x80000000, 0x7F800000, 0x7FC00000, 0xFFC00007, 77};
    private static final List<String> KEYS = List.of(
            "Name",
            "Item_0",
            "Item_1",
            "Tag0",
            "Tag1",
            "ItemName01",
            "ItemNum01",
            "ColumnNum",
            "Check_0",
            "ASDefine_0");

    private final Random random;

    Archives(long seed) {
        random = new Random(seed);
    }

    Aamp archive() {
        ParameterList root = list(0);
        return new Aamp(
                pick(TEXTS),
                word(),
                random.nextInt(9) == 0 ? root : ParameterList.of(Aamp.ROOT, root.objects(), root.lists()),
                List.of());
    }

    private String pick(List<String> words) {
        return words.get(random.nextInt(words.size()));
    }

    private int word() {
        return random.nextInt(4) == 0 ? random.nextInt() : WORDS[random.nextInt(WORDS.length)];
    }

    private int key() {
        return random.nextInt(5) == 0 ? random.nextInt() : KeyNames.hash(pick(random.nextBoolean() ? TEXTS : KEYS));
    }

    private <T> List<T> some(int most, Supplier<T> maker) {
        return Stream.generate(maker).limit(random.nextInt(most + 1)).toList();
    }

    private ParameterList list(int depth) {
        return new ParameterList(
                key(),
                some(3, () -> new ParameterObject(key(), some(5, () -> new Parameter(key(), value())))),
                some(3 - depth, () -> list(depth + 1)));
    }

    ParameterValue value() {
        ParameterType type = ParameterType.values()[random.nextInt(ParameterType.values().length)];
        if (type.isString()) {
            return new ParameterValue.Str(type, pick(TEXTS));
        }
        int length = type.isBuffer() ? random.nextInt(6) : type.words();
        return Words.fromElements(
                type, IntStream.generate(this::word).limit(length).toArray());
    }
}
