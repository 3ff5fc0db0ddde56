package dev.ganglion.formats.asb.sim;

import java.util.random.RandomGenerator;

/** The generator that the games use, xorshift128, which gives the same numbers on every JDK. */
final class Xorshift implements RandomGenerator {
    private int x;
    private int y;
    private int z;
    private int w;

    Xorshift(long seed) {
        x = mix((int) (seed ^ (seed >>> 32)), 1);
        y = mix(x, 2);
        z = mix(y, 3);
        w = mix(z, 4);
    }

    private static int mix(int value, int step) {
        return 0x6C078965 * (value ^ (value >>> 30)) + step;
    }

    @Override
    public int nextInt() {
        int t = x ^ (x << 11);
        x = y;
        y = z;
        z = w;
        w = w ^ (w >>> 19) ^ t ^ (t >>> 8);
        return w;
    }

    @Override
    public long nextLong() {
        return ((long) nextInt() << 32) | Integer.toUnsignedLong(nextInt());
    }

    @Override
    public float nextFloat() {
        return (nextInt() >>> 9) / (float) (1 << 23);
    }
}
