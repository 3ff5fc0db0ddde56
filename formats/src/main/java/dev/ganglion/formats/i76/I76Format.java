package dev.ganglion.formats.i76;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.Cartographer;
import dev.ganglion.core.Checker;
import dev.ganglion.core.Context;
import dev.ganglion.core.Format;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.graph.LinkGraph;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.NamedForm;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.text.Text;
import dev.ganglion.formats.i76.binary.Meaning;
import dev.ganglion.formats.i76.binary.MissionReader;
import dev.ganglion.formats.i76.binary.MissionWriter;
import dev.ganglion.formats.i76.check.MissionChecker;
import dev.ganglion.formats.i76.graph.ScriptGraph;
import dev.ganglion.formats.i76.map.MissionChart;
import dev.ganglion.formats.i76.map.MissionMap;
import dev.ganglion.formats.i76.named.NamedMission;
import dev.ganglion.formats.i76.script.Printer;
import dev.ganglion.formats.i76.script.Program;
import dev.ganglion.formats.i76.sim.MissionSimulator;
import dev.ganglion.formats.i76.text.MissionText;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Interstate '76 missions and arenas. */
public final class I76Format implements Format<Mission> {
    public static final I76Format INSTANCE = new I76Format();

    private static final List<String> ENDINGS = List.of(".msn", ".lvl", ".cbt", ".rac", ".cf2", ".cf3", ".cf4");

    private I76Format() {}

    @Override
    public String name() {
        return "i76";
    }

    @Override
    public Class<Mission> model() {
        return Mission.class;
    }

    @Override
    public Optional<String> identify(byte[] binary) {
        return MissionReader.identify(binary);
    }

    @Override
    public boolean recognises(Text text) {
        return text.topKeys().contains(MissionText.KEY);
    }

    @Override
    public boolean claims(String fileName) {
        return ENDINGS.stream().anyMatch(fileName.toLowerCase(Locale.ROOT)::endsWith);
    }

    @Override
    public Mission read(byte[] binary, Context context) {
        Limits.check(binary.length, Limits.BINARY, "bytes in one logic file", Place.NOWHERE);
        return MissionReader.read(binary);
    }

    @Override
    public byte[] write(Mission model, Context context) {
        return MissionWriter.write(model);
    }

    @Override
    public Mission fromText(Text text, Context context) {
        return MissionText.read(text, context);
    }

    @Override
    public byte[] toText(Mission model, Context context) {
        String text = MissionText.write(model, context);
        Limits.check(text.length(), Limits.TEXT, "bytes in one text", Place.NOWHERE);
        return text.getBytes(UTF_8);
    }

    @Override
    public String textEnding() {
        return ".yml";
    }

    @Override
    public String binaryName(String stem, Mission model) {
        return claims(stem) ? stem : stem + ".msn";
    }

    @Override
    public boolean sameMeaning(Mission a, Mission b) {
        return Meaning.of(a).equals(Meaning.of(b));
    }

    @Override
    public Optional<String> assembly(Mission model, Context context) {
        return Optional.of(new Printer(Program.of(model.script())).annotated()).filter(text -> !text.isEmpty());
    }

    // Programs compiled against 1.0 call this signature.
    @Override
    public Graph graph(Mission model, Context context) {
        return links(model, context).graph();
    }

    @Override
    public LinkGraph links(Mission model, Context context) {
        return ScriptGraph.of(Program.of(model.script()));
    }

    @Override
    public Map<String, Place> places(Mission model, Context context) {
        return ScriptGraph.places(Program.of(model.script()), context);
    }

    @Override
    public List<String> references(Mission model, Context context) {
        return List.of();
    }

    @Override
    public Optional<String> listing(Mission model, @Nullable String entry, Context context) {
        return ScriptGraph.listing(model.script(), entry);
    }

    @Override
    public Optional<Checker<Mission>> checker() {
        return Optional.of(new MissionChecker());
    }

    @Override
    public Optional<Simulator<Mission>> simulator() {
        return Optional.of(new MissionSimulator());
    }

    @Override
    public Optional<NamedForm<Mission>> named() {
        return Optional.of(new NamedMission());
    }

    @Override
    public Optional<Cartographer<Mission>> cartographer() {
        return Optional.of(new MissionMap());
    }

    @Override
    public <C> Optional<C> capability(Class<C> type) {
        return Optional.of(new MissionChart(
                        tree -> named().orElseThrow().fromNamed(new Named(tree, List.of()), null, Context.create())))
                .filter(type::isInstance)
                .map(type::cast);
    }
}
