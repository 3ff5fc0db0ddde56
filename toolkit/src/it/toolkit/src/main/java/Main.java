import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.toolkit.Ganglion;
import java.nio.file.Path;

/** A program that has only {@code ganglion-toolkit} as its dependency. */
public final class Main {
    public static void main(String[] args) {
        Ganglion ganglion = Ganglion.create();
        ganglion.convert(args[0] + "/ainb/Prowler.root.ainb", "target/Prowler.json").orThrow();
        Ainb prowler = ganglion.read("target/Prowler.json", Ainb.class);

        ganglion.write(prowler, "target/Prowler.ainb").orThrow();
        ganglion.draw("target/Prowler.ainb", Path.of("target/Prowler.svg")).orThrow();
        if (!ganglion.diff(args[0] + "/ainb/Prowler.root.ainb", "target/Prowler.ainb").orThrow().isEmpty()) {
            throw new AssertionError("the file did not come back");
        }
    }
}
