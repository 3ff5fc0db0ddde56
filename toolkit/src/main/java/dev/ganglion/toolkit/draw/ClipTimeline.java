package dev.ganglion.toolkit.draw;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.notation.Markup;
import dev.ganglion.core.sim.Event;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Collects the clips and weights of an animation run, and draws them against time. Long runs are sampled. */
public final class ClipTimeline implements Consumer<Event> {
    private static final int MOST_COLUMNS = 1024;
    private static final double WIDTH = 900;
    private static final int ROW = 40;
    private static final List<String> COLOURS =
            List.of("#2f6fc0", "#2c8a46", "#c4551f", "#7a4cc4", "#148582", "#bd3b7a", "#b97a00");

    private final Map<String, float[]> weights = new LinkedHashMap<>();
    private final List<Event.Note> notes = new ArrayList<>();
    private int ticksPerColumn = 1;
    private int ticks;

    @Override
    public void accept(Event event) {
        if (event instanceof Event.Note note && notes.size() < MOST_COLUMNS) {
            notes.add(note);
        } else if (event instanceof Event.Tick tick && tick.playing() != null) {
            ticks = tick.tick() + 1;
            if (tick.tick() / ticksPerColumn >= MOST_COLUMNS) {
                ticksPerColumn *= 2;
                weights.replaceAll((clip, row) -> halved(row));
            }
            Map<String, Float> now = new LinkedHashMap<>();
            tick.playing().forEach(clip -> now.merge(clip.name(), clip.weight(), Float::sum));
            now.forEach((clip, weight) -> {
                float[] row = weights.computeIfAbsent(clip, name -> new float[MOST_COLUMNS]);
                row[tick.tick() / ticksPerColumn] = Math.max(row[tick.tick() / ticksPerColumn], Math.min(1, weight));
            });
        }
    }

    private static float[] halved(float[] row) {
        float[] half = new float[MOST_COLUMNS];
        for (int i = 0; i < MOST_COLUMNS / 2; i++) {
            half[i] = Math.max(row[2 * i], row[2 * i + 1]);
        }
        return half;
    }

    public String toSvg(String title) {
        if (ticks == 0) {
            throw GanglionException.usage("a timeline shows clips and weights, and this file plays no animations");
        }
        Map<String, List<Event.Note>> events = notes.stream()
                .collect(Collectors.groupingBy(Event.Note::name, LinkedHashMap::new, Collectors.toList()));
        double left = 36
                + Stream.concat(weights.keySet().stream(), events.keySet().stream())
                        .mapToDouble(name -> Math.min(280, Markup.width(name, 12)))
                        .max()
                        .orElse(0);
        double bottom = 50 + ROW * weights.size() + 22.0 * events.size();
        Svg svg = new Svg(left + WIDTH + 40, bottom + 46);
        svg.text(20, 28, 15, Svg.INK, true, title + ": weights of the clips, from 0 to 1");
        int step = 1;
        for (int i = 0; ticks / step > 14; i++) {
            step = i % 3 == 1 ? step * 5 / 2 : step * 2;
        }
        for (int tick = 0; tick <= ticks; tick += step) {
            double x = left + WIDTH * tick / ticks;
            svg.add("<path d=\"M%s 46V%s\" stroke=\"#e3e6eb\"/>", x, bottom + 4)
                    .text(x - 3, bottom + 18, 11, Svg.FAINT, false, Integer.toString(tick));
        }
        svg.text(left + WIDTH / 2, bottom + 36, 11, Svg.FAINT, false, "tick");
        int row = 0;
        for (Map.Entry<String, float[]> clip : weights.entrySet()) {
            double base = 50.0 + ROW * (row + 1) - 6;
            svg.text(20, base - 10, 12, Svg.INK, false, Lettering.fit(clip.getKey(), 12, 280));
            svg.add(
                    "<rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\" fill=\"#000\" fill-opacity=\"0.04\"/>",
                    left, base - (ROW - 8), WIDTH, ROW - 8);
            svg.add(
                    "<path d=\"%s\" fill=\"%s\" fill-opacity=\"0.8\"/>",
                    area(clip.getValue(), left, base), COLOURS.get(row++ % COLOURS.size()));
        }
        double y = 50.0 + ROW * row + 11;
        for (Map.Entry<String, List<Event.Note>> event : events.entrySet()) {
            svg.text(20, y + 4, 12, Svg.FAINT, false, Lettering.fit(event.getKey(), 12, 280));
            for (Event.Note note : event.getValue()) {
                svg.add(
                        "<path d=\"M%s %sl5 5l-5 5l-5 -5Z\" fill=\"%s\"/>",
                        left + WIDTH * (note.tick() + 0.5) / ticks, y - 5, Svg.INK);
            }
            y += 22;
        }
        return svg.finish();
    }

    private String area(float[] row, double left, double base) {
        StringBuilder path = new StringBuilder(Svg.format("M%s %s", left, base));
        for (int column = 0; (long) column * ticksPerColumn < ticks; column++) {
            path.append(Svg.format(
                    "V%sH%s",
                    base - (ROW - 8.0) * row[column],
                    left + WIDTH * Math.min(ticks, (column + 1.0) * ticksPerColumn) / ticks));
        }
        return path.append(Svg.format("V%sZ", base)).toString();
    }
}
