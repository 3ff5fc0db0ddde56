package dev.ganglion.formats.debtree;

import dev.ganglion.btree.RuleSpec;
import dev.ganglion.btree.TreeFile;
import dev.ganglion.core.Context;
import dev.ganglion.core.Reading;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.text.Text;
import dev.ganglion.formats.debtree.text.Failures;
import java.util.List;

/**
 * One {@code .debt} file with its comments and layout. The XML is both its binary and its text.
 *
 * <pre>{@code
 * Debtree tree = Debtree.fromBinary(Files.readAllBytes(path));
 * Files.write(path, tree.withRules(List.of(tree.rules().get(0).loop(true))).toBinary());
 * }</pre>
 */
public record Debtree(TreeFile file) {
    /** Reads a file in any encoding. Its subtrees are not looked for. */
    public static Debtree fromBinary(byte[] bytes) {
        return new Debtree(Failures.translate(() -> TreeFile.read("", bytes)));
    }

    /** Reads XML or the named form. */
    public static Debtree fromText(String text) {
        return Named.recognises(Text.of(text))
                ? Reading.of(DebtreeFormat.INSTANCE, Text.of(text), Context.create())
                        .model()
                : new Debtree(Failures.translate(() -> TreeFile.parse(text)));
    }

    /** The rules at the top: one in a main file, any number in a file that is only included. */
    public List<RuleSpec> rules() {
        return file.rules();
    }

    /** This file with other rules, as by {@link TreeFile#withRules}. */
    public Debtree withRules(List<RuleSpec> edited) {
        return new Debtree(Failures.translate(() -> file.withRules(edited)));
    }

    /** The bytes that were read, or after an edit UTF-8. */
    public byte[] toBinary() {
        return file.toBytes();
    }

    public String toText() {
        return file.toString();
    }
}
