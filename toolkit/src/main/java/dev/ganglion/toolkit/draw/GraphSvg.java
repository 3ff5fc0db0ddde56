package dev.ganglion.toolkit.draw;

import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.notation.Markup;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Draws a laid-out graph, with a title and a legend. */
final class GraphSvg {
    private static final int HEAD = 62;
    private static final double CORNER = 7;
    private static final String RAN = "#138a3d";

    private GraphSvg() {}

    /** The picture. If {@code ran} is given, those nodes stand out and the others fade. */
    static String of(Layout layout, String title, @Nullable Set<String> ran) {
        List<Graph.Role> roles = layout.boxes().stream()
                .map(box -> box.card().node().role())
                .distinct()
                .sorted()
                .toList();
        List<Graph.Kind> kinds = layout.routes().stream()
                .map(route -> route.edge().kind())
                .distinct()
                .sorted()
                .toList();
        double legend = 40 + 100.0 * (roles.size() + kinds.size() + (ran == null ? 0 : 1));
        Svg svg = new Svg(
                Math.max(layout.width(), Math.max(legend, 40 + Lettering.BOLD * Markup.width(title, 15))),
                layout.height() + HEAD);
        svg.text(20, 28, 15, Svg.INK, true, title);
        legend(svg, roles, kinds, ran != null);
        svg.add("<g transform=\"translate(0 %s)\">", HEAD);
        for (Layout.Route route : layout.routes()) {
            boolean faded = ran != null
                    && !(ran.contains(route.edge().from())
                            && ran.contains(Repeats.original(route.edge().to())));
            line(svg, route.points(), route.edge().kind(), faded);
            for (int i = 0; i < route.label().size(); i++) {
                svg.text(
                        route.labelAt().x() + 2,
                        route.labelAt().y() + 11 + Card.LINE * i,
                        Card.TEXT_SIZE,
                        faded ? "#9aa1ad" : colour(route.edge().kind()),
                        false,
                        route.label().get(i));
            }
        }
        layout.boxes().forEach(box -> box(svg, box, ran));
        return svg.add("</g>").finish();
    }

    private static void legend(Svg svg, List<Graph.Role> roles, List<Graph.Kind> kinds, boolean run) {
        double x = 20;
        for (Graph.Role role : roles) {
            svg.add(
                    "<path transform=\"translate(%s 42) scale(0.5)\" d=\"%s\" fill=\"%s\" stroke=\"%s\" stroke-width=\"2\"/>",
                    x,
                    Look.outline(role, 52, 30),
                    Look.of(role).fill(),
                    Look.of(role).stroke());
            svg.text(x + 32, 54, Card.TEXT_SIZE, Svg.FAINT, false, role.name().toLowerCase(Locale.ROOT));
            x += 100;
        }
        for (Graph.Kind kind : kinds) {
            line(svg, List.of(new Layout.Point(x, 50), new Layout.Point(x + 28, 50)), kind, false);
            svg.text(
                    x + 34,
                    54,
                    Card.TEXT_SIZE,
                    Svg.FAINT,
                    false,
                    kind == Graph.Kind.DATA ? "reads" : kind.name().toLowerCase(Locale.ROOT));
            x += 100;
        }
        if (run) {
            svg.add(
                    "<rect x=\"%s\" y=\"42\" width=\"26\" height=\"15\" fill=\"none\" stroke=\"%s\" stroke-width=\"3\"/>",
                    x, RAN);
            svg.text(x + 32, 54, Card.TEXT_SIZE, Svg.FAINT, false, "ran");
        }
    }

    private static String colour(Graph.Kind kind) {
        return switch (kind) {
            case CONTROL -> "#3d4452";
            case DATA -> "#7a4cc4";
            case TRANSITION -> "#b4361e";
        };
    }

    private static void line(Svg svg, List<Layout.Point> points, Graph.Kind kind, boolean faded) {
        if (points.size() < 2) {
            return;
        }
        String colour = faded ? "#c9ced6" : colour(kind);
        String dashes = switch (kind) {
            case CONTROL -> "";
            case DATA -> " stroke-dasharray=\"2 3\"";
            case TRANSITION -> " stroke-dasharray=\"7 3\"";
        };
        svg.add("<path d=\"%s\" fill=\"none\" stroke=\"%s\" stroke-width=\"1.2\"%s/>", path(points), colour, dashes);
        Layout.Point tip = points.get(points.size() - 1);
        Layout.Point back = towards(tip, points.get(points.size() - 2), 7, 1e9);
        double dx = (tip.y() - back.y()) / 2;
        double dy = (back.x() - tip.x()) / 2;
        svg.add(
                "<path d=\"M%s %sL%s %sL%s %sZ\" fill=\"%s\"/>",
                tip.x(), tip.y(), back.x() + dx, back.y() + dy, back.x() - dx, back.y() - dy, colour);
    }

    /** Path data through the points, with rounded corners. */
    static String path(List<Layout.Point> points) {
        StringBuilder path = new StringBuilder();
        for (int i = 0; i < points.size(); i++) {
            Layout.Point at = points.get(i);
            if (i == 0 || i == points.size() - 1) {
                path.append(Svg.format(i == 0 ? "M%s %s" : "L%s %s", at.x(), at.y()));
            } else {
                Layout.Point before = towards(at, points.get(i - 1), CORNER, 0.5);
                Layout.Point after = towards(at, points.get(i + 1), CORNER, 0.5);
                path.append(
                        Svg.format("L%s %sQ%s %s %s %s", before.x(), before.y(), at.x(), at.y(), after.x(), after.y()));
            }
        }
        return path.toString();
    }

    private static Layout.Point towards(Layout.Point from, Layout.Point to, double distance, double mostShare) {
        double share = Math.min(mostShare, distance / Math.max(0.01, Math.hypot(to.x() - from.x(), to.y() - from.y())));
        return new Layout.Point(from.x() + share * (to.x() - from.x()), from.y() + share * (to.y() - from.y()));
    }

    private static void box(Svg svg, Layout.Box box, @Nullable Set<String> ran) {
        Card card = box.card();
        Graph.Node node = card.node();
        Look look = Look.of(node.role());
        boolean lit = ran != null && ran.contains(Repeats.original(node.id()));
        boolean faded = ran != null && !lit;
        svg.add(
                "<g transform=\"translate(%s %s)\"><title>%s</title>",
                box.x(),
                box.y(),
                Markup.escape(Repeats.original(node.id()) + "\n" + String.join("\n", node.details())));
        svg.add(
                "<path d=\"%s\" fill=\"%s\" stroke=\"%s\" stroke-width=\"%s\"/>",
                Look.outline(node.role(), card.width(), card.height()),
                faded ? "#fafafb" : look.fill(),
                lit ? RAN : faded ? "#c9ced6" : look.stroke(),
                lit ? 3.0 : card.entries().isEmpty() ? 1.2 : 2.2);
        double y = Card.PADDING;
        if (!card.entries().isEmpty()) {
            svg.add("<path d=\"M%s %sl8 4.5l-8 4.5Z\" fill=\"%s\"/>", Card.SIDE, y + 2.5, look.stroke());
            svg.text(Card.SIDE + 12, y + 11, Card.TEXT_SIZE, look.stroke(), true, card.entries());
            y += Card.LINE;
        }
        y += 13;
        svg.text(Card.SIDE, y, Card.TITLE_SIZE, faded ? "#8b929f" : Svg.INK, true, card.title());
        for (String line : card.lines()) {
            y += Card.LINE;
            svg.text(Card.SIDE, y, Card.TEXT_SIZE, faded ? "#9aa1ad" : Svg.FAINT, false, line);
        }
        svg.add("</g>");
    }
}
