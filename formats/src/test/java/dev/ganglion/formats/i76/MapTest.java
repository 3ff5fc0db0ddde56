package dev.ganglion.formats.i76;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ganglion.core.Cartographer;
import dev.ganglion.core.Context;
import dev.ganglion.testkit.Corpus;
import java.io.ByteArrayInputStream;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.InflaterInputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

class MapTest {
    private static final Path FILE = Samples.example("convoy.msn");
    private static final Mission CONVOY = Samples.read(FILE);
    private static final Cartographer<Mission> MAP =
            Samples.FORMAT.cartographer().orElseThrow();

    private static List<Element> elements(String svg, String name) throws Exception {
        Document document =
                DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new InputSource(new StringReader(svg)));
        NodeList all = document.getElementsByTagName(name);
        return IntStream.range(0, all.getLength())
                .mapToObj(i -> (Element) all.item(i))
                .toList();
    }

    private static double[] placeOf(String svg, String title) throws Exception {
        String transform = elements(svg, "path").stream()
                .filter(path -> path.getTextContent().strip().equals(title))
                .findFirst()
                .orElseThrow()
                .getAttribute("transform");
        return Arrays.stream(transform.replaceAll("[a-z()]", "").split(" "))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    @Test
    void theMapNamesWhatItShowsWithNorthUp() throws Exception {
        Context context = Samples.contextOf(FILE);
        String svg = MAP.svg(CONVOY, context);
        assertThat(context.findings()).isEmpty();
        assertThat(elements(svg, "text"))
                .extracting(Element::getTextContent)
                .contains(
                        "player",
                        "raider2",
                        "depot",
                        "route",
                        "tanker within 120 m",
                        "tanker, player within 70 m",
                        "Paved road",
                        "Wash",
                        "200 m");
        double[] player = placeOf(svg, "vppirna1, team 1");
        double[] raider = placeOf(svg, "raider, team 2");
        double scale = (raider[0] - player[0]) / (3810 - 3275);
        assertThat(player[1] - raider[1]).isCloseTo((40_235 - 39_790) * scale, within(0.3));
        assertThat(raider[2]).isEqualTo(160);
        assertThat(Double.parseDouble(elements(svg, "circle").get(0).getAttribute("r")))
                .isCloseTo(120 * scale, within(0.2));
    }

    @Test
    void theReliefIsAWholePng() throws Exception {
        String link = elements(MAP.svg(CONVOY, Samples.contextOf(FILE)), "image")
                .get(0)
                .getAttribute("xlink:href");
        ByteBuffer png = ByteBuffer.wrap(Base64.getDecoder().decode(link.substring(link.indexOf(',') + 1)));
        byte[] rows = new InflaterInputStream(new ByteArrayInputStream(png.array(), 41, png.getInt(33))).readAllBytes();
        assertThat(rows.length).isEqualTo(png.getInt(20) * (1 + 4 * png.getInt(16)));
    }

    @Test
    void withoutTerrainTheRestIsDrawnAndNamesStayText() throws Exception {
        String label = "<script>&\"\u0001";
        Mission mission = Mission.fromText(
                Samples.edit(CONVOY.toText(), "entities:", "entities:\n  \"<script>&\\\"\\x01\": depot"));
        Context context = Context.create();
        String svg = MAP.svg(mission, context);
        assertThat(context.findings()).singleElement().asString().contains("convoy.ter is not beside the mission");
        assertThat(elements(svg, "text"))
                .extracting(Element::getTextContent)
                .contains(label.replace('\u0001', '\uFFFD'), "No relief: convoy.ter is not beside the mission.");
        assertThat(elements(svg, "image")).isEmpty();
        assertThat(elements(svg, "polygon")).hasSize(3);
    }

    @Test
    void theModelHasTerrainRoadsAndNamedObjects() {
        List<String> lines = MAP.obj(CONVOY, Samples.contextOf(FILE)).lines().toList();
        assertThat(lines.stream().filter(line -> line.startsWith("o ")))
                .startsWith("o terrain", "o road_paved", "o road_dirt")
                .contains("o player_vppirna1", "o depot", "o fence_fence", "o path_route");
        long vertices = lines.stream().filter(line -> line.startsWith("v ")).count();
        assertThat(lines.stream()
                        .filter(line -> line.matches("[flp] .*"))
                        .flatMap(line -> Stream.of(line.substring(2).split(" ")))
                        .mapToLong(Long::parseLong)
                        .max())
                .hasValue(vertices);
        HeightField field = HeightField.of(CONVOY.terrain(), Corpus.bytes(Samples.example("convoy.ter")));
        String[] second = lines.get(3).split(" ");
        assertThat(Double.parseDouble(second[2])).isCloseTo(field.height(3205, 39_680), within(0.01));
    }
}
