package dev.ganglion.cli;

import dev.ganglion.core.Finding;
import dev.ganglion.core.Place;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;

/** How a finding is printed. */
final class Findings {
    private Findings() {}

    static String before(Finding finding) {
        String place = finding.place().toString();
        return place.isEmpty() ? "" : place + ": ";
    }

    static Terminal.Colour colour(Finding finding) {
        return finding.isError() ? Terminal.Colour.RED : Terminal.Colour.YELLOW;
    }

    static String after(Finding finding) {
        return ": " + finding.message() + " [" + finding.rule().id() + "]";
    }

    static Mapping json(Finding finding) {
        Place place = finding.place();
        Mapping.Builder object = Mapping.builder()
                .put("location", place.location())
                .put("severity", finding.severity().toString())
                .put("rule", finding.rule().id())
                .put("message", finding.message())
                .put("fix", finding.rule().fix())
                .putUnlessEmpty("node", Scalar.of(place.node()));
        if (place.line() > 0) {
            object.put("line", place.line()).put("column", place.column());
        }
        return (place.offset() >= 0 ? object.put("offset", place.offset()) : object).build();
    }
}
