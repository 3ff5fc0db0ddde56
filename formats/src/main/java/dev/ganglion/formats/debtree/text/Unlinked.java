package dev.ganglion.formats.debtree.text;

import dev.ganglion.btree.BehaviorTreeException;
import dev.ganglion.btree.Rule;
import dev.ganglion.btree.RuleSpec;
import dev.ganglion.btree.TreeFile;
import dev.ganglion.btree.Warning;
import java.util.ArrayList;
import java.util.List;

/**
 * Rules that no other rule holds, as while a tree is being put together in an editor. XML has no place for them, so
 * they wait in a comment at the end of the file, where the engine never looks.
 */
public final class Unlinked {
    private static final String START = "<!-- ganglion: unlinked rules";
    private static final String END = "-->";

    private Unlinked() {}

    /** The rules in the comment. One that was edited until it does not parse is only a comment. */
    public static List<RuleSpec> in(TreeFile file) {
        String text = file.toString();
        int start = start(text);
        if (start < 0) {
            return List.of();
        }
        String rules = text.substring(start + START.length(), text.lastIndexOf(END));
        // The rules keep the line numbers that they have in the file.
        String above = "\n".repeat((int) text.substring(0, start).lines().count());
        try {
            return TreeFile.parse(above + "<behaviorTree><sequence>" + rules.replace("-\\", "-")
                            + "</sequence></behaviorTree>")
                    .rules()
                    .get(0)
                    .children();
        } catch (BehaviorTreeException e) {
            return List.of();
        }
    }

    /** The file with these as its unlinked rules. */
    public static TreeFile put(TreeFile file, List<RuleSpec> rules) {
        List<RuleSpec> present = in(file);
        if (rules.equals(present)) {
            return file;
        }
        String text = mended(file).toString();
        StringBuilder out = new StringBuilder(present.isEmpty() ? text : text.substring(0, start(text)));
        if (!rules.isEmpty()) {
            // A guard cannot stand at the top of a file.
            String holder =
                    rules.stream().anyMatch(rule -> rule.kind() == Rule.Kind.GUARD) ? "sequence" : "behaviorTree";
            String xml = TreeFile.of(
                            holder.equals("sequence")
                                    ? List.of(RuleSpec.sequence().children(rules))
                                    : rules)
                    .toString();
            String inner =
                    xml.substring(xml.indexOf(holder + ">") + holder.length() + 1, xml.lastIndexOf("</" + holder));
            // A comment cannot hold "--". A backslash goes between, and is doubled where one follows a dash already.
            String comment = START + inner.replaceAll("-(?=[-\\\\])", "-\\\\") + END + "\n";
            String lines = (out.charAt(out.length() - 1) == '\n' ? "" : "\n") + comment;
            boolean crlf = text.contains("\r\n") && !inner.contains("<![CDATA[");
            out.append(crlf ? lines.replace("\n", "\r\n") : lines);
        }
        return TreeFile.parse(out.toString());
    }

    /** The file as any edit would leave it: without what the engine's parser refuses or misreads. */
    public static TreeFile mended(TreeFile file) {
        if (file.warnings().stream().noneMatch(Unlinked::isAboutEngine)) {
            return file;
        }
        List<RuleSpec> more = new ArrayList<>(file.rules());
        more.add(RuleSpec.success());
        TreeFile longer = file.withRules(more);
        return longer.withRules(longer.rules().subList(0, file.rules().size()));
    }

    /** Whether the engine's parser would not read the file as we do. */
    public static boolean isAboutEngine(Warning warning) {
        return warning.kind() == Warning.Kind.ENGINE_REFUSES || warning.kind() == Warning.Kind.ENGINE_DIFFERS;
    }

    private static int start(String text) {
        int start = text.lastIndexOf(START);
        return start >= 0
                        && text.substring(text.indexOf(END, start) + END.length())
                                .isBlank()
                ? start
                : -1;
    }
}
