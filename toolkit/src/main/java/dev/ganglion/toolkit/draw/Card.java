package dev.ganglion.toolkit.draw;

import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.notation.Markup;
import java.util.ArrayList;
import java.util.List;

/**
 * What a node shows, and how large that makes it.
 *
 * @param entries the names of the entry points that start here
 * @param lines the id, if the title does not say it, and the first details
 */
public record Card(Graph.Node node, String entries, String title, List<String> lines, double width, double height) {
    static final int TITLE_SIZE = 13;
    static final int TEXT_SIZE = 11;
    static final int LINE = 15;
    static final int PADDING = 8;
    static final int SIDE = 16;

    private static final int MOST_DETAILS = 4;
    private static final int WIDEST = 300;

    static Card of(Graph.Node node, List<String> entries) {
        List<String> lines = new ArrayList<>();
        String id = Repeats.original(node.id());
        boolean idSaysAll = id.startsWith(node.title());
        if (!idSaysAll && !id.endsWith("/" + node.title())) {
            lines.add(Lettering.fit(id, TEXT_SIZE, WIDEST));
        }
        List<String> details = node.details();
        int shown = details.size() > MOST_DETAILS + 1 ? MOST_DETAILS : details.size();
        details.subList(0, shown).forEach(detail -> lines.add(Lettering.fit(detail, TEXT_SIZE, WIDEST)));
        if (shown < details.size()) {
            lines.add("and " + (details.size() - shown) + " more");
        }
        String title = Lettering.fitKeepingEnd(idSaysAll ? id : node.title(), TITLE_SIZE, 1.3 * WIDEST);
        String starts = Lettering.fit(String.join(", ", entries), TEXT_SIZE, WIDEST);
        double width = Math.max(
                Lettering.BOLD * Markup.width(title, TITLE_SIZE),
                Lettering.BOLD * Markup.width(starts, TEXT_SIZE) + 12);
        for (String line : lines) {
            width = Math.max(width, Markup.width(line, TEXT_SIZE));
        }
        int rows = lines.size() + (starts.isEmpty() ? 0 : 1);
        return new Card(node, starts, title, lines, Math.ceil(width) + 2 * SIDE, 2 * PADDING + 17 + LINE * rows);
    }
}
