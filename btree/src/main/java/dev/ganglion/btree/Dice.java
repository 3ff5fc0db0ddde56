package dev.ganglion.btree;

import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** A context's random numbers: the game's if it has bound some, else SplitMix64, whose state a snapshot can hold. */
final class Dice {
    private Dice() {}

    static float nextFloat(TreeContext<?> context) {
        RandomGenerator own = ofGame(context);
        return own != null ? own.nextFloat() : (next(context) >>> 40) * 0x1p-24f;
    }

    static int nextInt(TreeContext<?> context, int bound) {
        RandomGenerator own = ofGame(context);
        return own != null ? own.nextInt(bound) : (int) (((next(context) >>> 32) * bound) >>> 32);
    }

    static double nextGaussian(TreeContext<?> context) {
        RandomGenerator own = ofGame(context);
        return own != null
                ? own.nextGaussian()
                : StrictMath.sqrt(-2 * StrictMath.log(1 - nextFloat(context)))
                        * StrictMath.cos(2 * Math.PI * nextFloat(context));
    }

    private static <A> @Nullable RandomGenerator ofGame(TreeContext<A> context) {
        Function<? super A, ? extends RandomGenerator> random = context.behavior.registry.random;
        return random == null ? null : random.apply(context.agent);
    }

    private static long next(TreeContext<?> context) {
        long bits = context.slots[Control.RANDOM] += 0x9E3779B97F4A7C15L;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }
}
