package dev.ganglion.toolkit.names;

import dev.ganglion.core.KeyNames;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Key names from word lists, loaded when a name is first asked for. A line with one {@code %d} stands for 0 to 999. */
public final class NameDictionary implements KeyNames {
    private static final int NUMBERS = 1000;

    private final Supplier<List<String>> lines;
    private volatile @Nullable Tables tables;

    public NameDictionary(Supplier<List<String>> lines) {
        this.lines = lines;
    }

    @Override
    public @Nullable String nameOf(int hash) {
        Tables loaded = tables;
        return (loaded != null ? loaded : load()).nameOf(hash);
    }

    private synchronized Tables load() {
        Tables loaded = tables;
        if (loaded == null) {
            loaded = new Tables(lines.get());
            tables = loaded;
        }
        return loaded;
    }

    /** A name with a place for a number. */
    private record Numbered(String before, int width, String after) {
        private static final Pattern PLACE = Pattern.compile("([^%]*)%(?:0([1-9]))?[du]([^%]*)");

        static Optional<Numbered> parse(String line) {
            Matcher match = PLACE.matcher(line);
            return match.matches()
                    ? Optional.of(new Numbered(
                            match.group(1),
                            match.group(2) == null ? 1 : Integer.parseInt(match.group(2)),
                            match.group(3)))
                    : Optional.empty();
        }

        String with(int number) {
            String digits = Integer.toString(number);
            return before + "0".repeat(Math.max(0, width - digits.length())) + digits + after;
        }

        /**
         * CRC-32 is linear: among names of one length, a digit changes the hash by an amount that depends only on its
         * position. So a thousand hashes come from a few dozen.
         */
        int[] hashes() {
            int[] hashes = new int[NUMBERS];
            for (int digits = 1, from = 0, to = 10; from < NUMBERS; digits++, from = to, to *= 10) {
                Numbered padded = new Numbered(before, Math.max(width, digits), after);
                int zero = KeyNames.hash(padded.with(0));
                int[] change = new int[30];
                for (int place = 0, unit = 1; place < digits; place++, unit *= 10) {
                    for (int digit = 1; digit < 10; digit++) {
                        int low = Integer.lowestOneBit(digit);
                        change[10 * place + digit] = low == digit
                                ? zero ^ KeyNames.hash(padded.with(digit * unit))
                                : change[10 * place + low] ^ change[10 * place + digit - low];
                    }
                }
                for (int n = from; n < to; n++) {
                    hashes[n] = zero ^ change[n % 10] ^ change[10 + n / 10 % 10] ^ change[20 + n / 100];
                }
            }
            return hashes;
        }
    }

    /** An open-addressed table from a hash to a line, or to a pattern and its number. */
    private static final class Tables {
        private final List<String> names;
        private final List<Numbered> patterns = new ArrayList<>();
        private final long[] slots;

        Tables(List<String> names) {
            this.names = names;
            for (String name : names) {
                if (name.indexOf('%') >= 0) {
                    Numbered.parse(name).ifPresent(patterns::add);
                }
            }
            long entries = names.size() + (long) NUMBERS * patterns.size();
            Limits.check(entries, 1 << 26, "names in the dictionary", Place.NOWHERE);
            slots = new long[Integer.highestOneBit((int) (entries * 3 / 2 + 1)) * 2];
            for (int i = 0; i < names.size(); i++) {
                add(KeyNames.hash(names.get(i)), i);
            }
            for (int i = 0; i < patterns.size(); i++) {
                int[] hashes = patterns.get(i).hashes();
                for (int n = 0; n < NUMBERS; n++) {
                    add(hashes[n], names.size() + i * NUMBERS + n);
                }
            }
        }

        private int slotOf(int hash) {
            int slot = hash & (slots.length - 1);
            while (slots[slot] != 0 && (int) (slots[slot] >>> 32) != hash) {
                slot = (slot + 1) & (slots.length - 1);
            }
            return slot;
        }

        private void add(int hash, int index) {
            int slot = slotOf(hash);
            if (slots[slot] == 0) {
                slots[slot] = ((long) hash << 32) | (index + 1);
            }
        }

        @Nullable
        String nameOf(int hash) {
            int index = (int) slots[slotOf(hash)] - 1;
            if (index < names.size()) {
                return index < 0 ? null : names.get(index);
            }
            return patterns.get((index - names.size()) / NUMBERS).with((index - names.size()) % NUMBERS);
        }
    }
}
