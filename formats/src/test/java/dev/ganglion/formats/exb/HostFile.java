package dev.ganglion.formats.exb;

import dev.ganglion.core.Context;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.core.bytes.StringTable;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Text;
import dev.ganglion.formats.blackboard.Blackboard;
import dev.ganglion.formats.blackboard.binary.BlackboardLayout;
import dev.ganglion.formats.blackboard.binary.BlackboardReader;
import dev.ganglion.formats.exb.binary.ExbReader;
import dev.ganglion.testkit.Corpus;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/** A corpus file that holds a blackboard and maybe expressions, found by its header alone. */
public record HostFile(Path path, ByteReader in) {
    public static List<HostFile> all() {
        return Stream.concat(Corpus.files("ainb", ".ainb").stream(), Corpus.files("asb", ".asb").stream())
                .map(path -> new HostFile(path, ByteReader.littleEndian(Corpus.bytes(path))))
                .toList();
    }

    public static List<HostFile> withExpressions() {
        return all().stream().filter(file -> file.blockOffset() != 0).toList();
    }

    public boolean isAinb() {
        return path.toString().endsWith(".ainb");
    }

    private int blockOffset() {
        return in.s32At(isAinb() ? 0x44 : 0x60);
    }

    public ByteReader block() {
        return in.slice(blockOffset(), in.s32At(0x5C) - blockOffset(), "the expressions");
    }

    public Exb exb() {
        return ExbReader.read(block(), Context.create());
    }

    public BlackboardLayout layout() {
        if (!isAinb()) {
            return BlackboardLayout.ASB;
        }
        return in.s32At(4) == 0x408 ? BlackboardLayout.AINB_WITH_UINT : BlackboardLayout.AINB;
    }

    public int blackboardOffset() {
        return in.s32At(0x20);
    }

    public StringTable strings() {
        int pool = in.s32At(0x24);
        return new StringTable(in.slice(pool, in.size() - pool, "the strings"));
    }

    public Blackboard blackboard() {
        return BlackboardReader.read(in.seek(blackboardOffset()), strings(), layout(), at -> null, Context.create());
    }

    /** The peer's JSON for this file, if it lies beside it. */
    public Optional<Mapping> json() {
        String name = path.getFileName().toString();
        return Stream.of(name + ".json", name.replace(".ainb", ".json"), name.replace(".ainb", ".json.gz"))
                .map(path::resolveSibling)
                .filter(file -> !file.equals(path) && Files.exists(file))
                .findFirst()
                .map(file -> Text.decode(unzipped(file)).tree().asMapping());
    }

    private static byte[] unzipped(Path file) {
        if (!file.toString().endsWith(".gz")) {
            return Corpus.bytes(file);
        }
        try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String toString() {
        return path.toString();
    }
}
