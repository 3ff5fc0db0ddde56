package dev.ganglion.formats.aamp.binary;

import dev.ganglion.core.Bytes;
import dev.ganglion.formats.aamp.ParameterType;
import dev.ganglion.formats.aamp.ParameterValue;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Values other than strings as the 32-bit words that the data section holds. */
public final class Words {
    private static final int CURVE = 32;

    private Words() {}

    /** The words of a value. Those of a buffer start with its count. */
    public static int[] of(ParameterValue value) {
        if (value instanceof ParameterValue.Buffer buffer) {
            int[] words = new int[1 + (buffer.content().size() + 3) / 4];
            words[0] = buffer.size();
            for (int i = 0; i < buffer.content().size(); i++) {
                words[1 + i / 4] |= buffer.content().get(i) << (8 * (i % 4));
            }
            return words;
        }
        int[] words = new int[value.type().words()];
        if (value instanceof ParameterValue.Floats floats) {
            putFloats(floats.values(), words, 0);
        } else if (value instanceof ParameterValue.Curves curves) {
            int at = 0;
            for (ParameterValue.Curve curve : curves.curves()) {
                words[at] = curve.used();
                words[at + 1] = curve.kind();
                putFloats(curve.floats(), words, at + 2);
                at += CURVE;
            }
        } else if (words.length == 1) {
            words[0] = single(value);
        }
        return words;
    }

    private static void putFloats(List<Float> floats, int[] words, int at) {
        for (int i = 0; i < floats.size(); i++) {
            words[at + i] = Float.floatToRawIntBits(floats.get(i));
        }
    }

    /** 0 if a word has no zero byte; else its lowest set bit lies in the first such byte. */
    static int zeroBytes(int word) {
        return (word - 0x01010101) & ~word & 0x80808080;
    }

    /** Whether a value is a bool, f32, int or u32. */
    static boolean isSingle(ParameterValue value) {
        return value instanceof ParameterValue.F32
                || value instanceof ParameterValue.Int
                || value instanceof ParameterValue.Bool
                || value instanceof ParameterValue.U32;
    }

    /** The word of a bool, f32, int or u32. */
    static int single(ParameterValue value) {
        if (value instanceof ParameterValue.F32 real) {
            return Float.floatToRawIntBits(real.value());
        } else if (value instanceof ParameterValue.Int number) {
            return number.value();
        } else if (value instanceof ParameterValue.Bool truth) {
            return truth.value() ? 1 : 0;
        }
        return (int) ((ParameterValue.U32) value).value();
    }

    /** The value of a type with a fixed size. */
    public static ParameterValue value(ParameterType type, int[] words) {
        return switch (type) {
            case BOOL -> new ParameterValue.Bool(words[0] != 0);
            case F32 -> new ParameterValue.F32(Float.intBitsToFloat(words[0]));
            case INT -> new ParameterValue.Int(words[0]);
            case U32 -> new ParameterValue.U32(Integer.toUnsignedLong(words[0]));
            case CURVE1, CURVE2, CURVE3, CURVE4 -> {
                List<ParameterValue.Curve> curves = new ArrayList<>();
                for (int at = 0; at < words.length; at += CURVE) {
                    curves.add(new ParameterValue.Curve(words[at], words[at + 1], floats(words, at + 2, CURVE - 2)));
                }
                yield new ParameterValue.Curves(curves);
            }
            default -> new ParameterValue.Floats(type, floats(words, 0, words.length));
        };
    }

    private static List<Float> floats(int[] words, int from, int count) {
        Float[] floats = new Float[count];
        for (int i = 0; i < count; i++) {
            // A curve is mostly a run of one number.
            floats[i] = i > 0 && words[from + i] == words[from + i - 1]
                    ? floats[i - 1]
                    : Float.valueOf(Float.intBitsToFloat(words[from + i]));
        }
        return new Members<>(floats);
    }

    /** The numbers that text shows of a value: its words, or a buffer's elements. */
    public static int[] elements(ParameterValue value) {
        return value instanceof ParameterValue.Buffer buffer
                ? IntStream.range(0, buffer.size()).map(buffer::get).toArray()
                : of(value);
    }

    /** The reverse of {@link #elements}. */
    public static ParameterValue fromElements(ParameterType type, int[] elements) {
        if (type != ParameterType.BUFFER_BINARY) {
            return type.isBuffer() ? ParameterValue.Buffer.of(type, elements) : value(type, elements);
        }
        byte[] bytes = new byte[elements.length];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) elements[i];
        }
        return new ParameterValue.Buffer(type, Bytes.of(bytes));
    }

    /** Whether one of the {@link #elements} is a float. */
    public static boolean isFloat(ParameterType type, int index) {
        return switch (type) {
            case F32, VEC2, VEC3, VEC4, COLOR, QUAT, BUFFER_F32 -> true;
            case CURVE1, CURVE2, CURVE3, CURVE4 -> index % CURVE >= 2;
            default -> false;
        };
    }
}
