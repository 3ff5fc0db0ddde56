package dev.ganglion.formats.aamp.named;

import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.notation.Numbers;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.formats.aamp.schema.Run;
import dev.ganglion.formats.aamp.schema.Runs;
import dev.ganglion.formats.aamp.text.ValueParser;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The keys of the typed tree: a name, a hash in decimal, {@code Tag#(Name)} for one item of a run, or {@code Check_#}
 * for a list of all its items. A final {@code #2} marks a repeat.
 */
final class KeySyntax {
    static final String COUNT_TAG = "!count";
    static final Scalar COUNT = Scalar.of("auto").withTag(COUNT_TAG);
    private static final Pattern RUN = Pattern.compile("([A-Za-z_]+#{1,3})(?:\\((.*)\\))?", Pattern.DOTALL);

    /**
     * A key that stands for a run or one of its items.
     *
     * @param label the item's name; null for the whole run
     */
    record RunKey(Run run, @Nullable String label) {}

    private KeySyntax() {}

    static String item(Run run, String label) {
        return run.pattern() + "(" + label + ")";
    }

    /** Whether a name would be read back as a name. */
    static boolean isPlain(String name) {
        return name.indexOf('#') < 0 && !Numbers.isInteger(name);
    }

    /** The hash of a key that is no run. A number is a hash even in quotes, so that any editor may quote it. */
    static int hash(Scalar key) {
        return ValueParser.key(new Scalar(withoutRepeat(key), false, "", key.line(), key.column()));
    }

    static boolean isRepeat(Scalar key) {
        return withoutRepeat(key).length() < key.text().length();
    }

    private static String withoutRepeat(Scalar key) {
        return Ids.withoutRepeat(key.text());
    }

    static @Nullable RunKey run(Scalar key, Run.Member member) {
        Matcher match = key.text().indexOf('#') < 0 ? null : RUN.matcher(withoutRepeat(key));
        if (match == null || !match.matches()) {
            return null;
        }
        List<Run> runs = Runs.ALL.stream().filter(run -> run.member() == member).toList();
        for (Run run : runs) {
            if (run.pattern().equals(match.group(1))) {
                return new RunKey(run, match.group(2));
            }
        }
        String what = "run of " + member.name().toLowerCase(Locale.ROOT) + "s";
        throw key.error(Spelling.unknown(
                what, match.group(1), runs.stream().map(Run::pattern).toList()));
    }
}
