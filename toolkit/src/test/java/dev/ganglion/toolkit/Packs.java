package dev.ganglion.toolkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Item;
import dev.ganglion.archive.Location;
import dev.ganglion.archive.SarcLayout;
import dev.ganglion.archive.ZstdDictionaries;
import dev.ganglion.core.Bytes;
import dev.ganglion.core.Form;
import dev.ganglion.formats.byml.Byml;
import dev.ganglion.testkit.Corpus;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Makes archives of our own examples, and edits files through their text. */
final class Packs {
    static final Ganglion GANGLION = Ganglion.create();
    static final ZstdDictionaries NO_DICTIONARIES = new ZstdDictionaries(List.of());

    private Packs() {}

    static byte[] example(String path) {
        return Corpus.bytes(Corpus.project("examples/" + path));
    }

    static Path write(Path file, Map<String, byte[]> members) {
        Disk.write(file, SarcLayout.usual(false, 8).write(members));
        return file;
    }

    static byte[] content(Object location) {
        return Item.open(Location.parse(location.toString()), NO_DICTIONARIES).content();
    }

    /** The stored bytes of an archive's members, by name. */
    static Map<String, Bytes> members(Path archive, Path game) {
        Map<String, Bytes> members = new TreeMap<>();
        Item.of(archive, NO_DICTIONARIES.and(game))
                .members()
                .forEach(member -> members.put(member.location().memberName(), Bytes.of(member.stored())));
        return members;
    }

    /** Replaces the first match in a text file, which must have one. */
    static void replace(Path file, String pattern, String replacement) {
        String text = new String(Disk.read(file), UTF_8);
        assertThat(text).containsPattern(pattern);
        Disk.write(file, text.replaceFirst(pattern, replacement).getBytes(UTF_8));
    }

    /** Edits a logic file in place, through its named form. */
    static void edit(Ganglion ganglion, Object location, Path scratch, String pattern, String replacement) {
        Path named = scratch.resolve("edit.named.yml");
        ganglion.convert(location.toString(), named.toString(), Form.NAMED).orThrow();
        replace(named, pattern, replacement);
        ganglion.convert(named.toString(), location.toString(), Form.BINARY).orThrow();
    }

    static byte[] byml(String yaml) {
        return Byml.fromText(yaml).toBinary();
    }
}
