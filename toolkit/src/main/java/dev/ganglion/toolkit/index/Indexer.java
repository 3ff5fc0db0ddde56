package dev.ganglion.toolkit.index;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Item;
import dev.ganglion.archive.ZstdDictionaries;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.KeyNames;
import dev.ganglion.core.Links;
import dev.ganglion.core.Resolver;
import dev.ganglion.core.game.Knowledge;
import dev.ganglion.core.game.Referring;
import dev.ganglion.toolkit.files.Game;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Sink;
import dev.ganglion.toolkit.files.Source;
import dev.ganglion.toolkit.files.Walk;
import dev.ganglion.toolkit.files.Workspace;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.formats.Recognition;
import dev.ganglion.toolkit.results.Progress;
import dev.ganglion.toolkit.search.Searching;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/** Reads a whole dump. A member that many packs hold is read once. */
final class Indexer {
    private record Key(String name, long sum) {}

    /** A file on disk, with the number of each distinct file in it, itself included. */
    private record Held(Path file, List<Integer> entries) {}

    private final List<Path> folders;
    private final Workspace workspace;
    private final Facts facts = new Facts();
    private final Map<Key, Integer> numbers = new LinkedHashMap<>();
    private final Map<String, IntStream.Builder> terms = new HashMap<>();
    private final Set<String> named = ConcurrentHashMap.newKeySet();
    private final Set<Integer> hashes = ConcurrentHashMap.newKeySet();

    Indexer(List<Path> folders, ZstdDictionaries dictionaries, Progress progress) {
        this.folders = folders;
        workspace = Workspace.of(Game.NONE, KeyNames.NONE, Links.STRICT, true, false, Set.of(), progress)
                .withDictionaries(dictionaries);
    }

    /** Tells contents apart. Two checksums that the processor has instructions for do that faster than a digest. */
    static long sum(byte[] content) {
        CRC32 first = new CRC32();
        CRC32C second = new CRC32C();
        first.update(content);
        second.update(content);
        return first.getValue() << 32 | second.getValue();
    }

    Map<String, byte[]> run(Dump dump) {
        List<Held> held = Walk.<Path, Held>each(workspace, dump.files(), (file, sink) -> sink.result(index(file)))
                .results();
        Map<String, Parts.Out> parts = new HashMap<>();
        Function<String, Parts.Out> part = name -> parts.computeIfAbsent(name, any -> new Parts.Out());
        Parts.Out files = part.apply(GameIndex.FILES);
        files.list(
                held,
                each -> files.number(folders.indexOf(rootOf(each.file())))
                        .text(Disk.relative(rootOf(each.file()), each.file()))
                        .list(each.entries(), files::number));
        Parts.Out entries = part.apply(GameIndex.ENTRIES);
        entries.list(
                numbers.keySet(),
                key -> entries.text(key.name()).number((int) (key.sum() >>> 32)).number((int) key.sum()));
        Parts.Out words = part.apply(GameIndex.TERMS);
        words.list(
                terms.keySet(),
                term -> words.text(term)
                        .list(
                                Objects.requireNonNull(terms.get(term))
                                        .build()
                                        .boxed()
                                        .toList(),
                                words::number));
        terms.keySet().stream()
                .filter(term -> hashes.contains(KeyNames.hash(term)))
                .forEach(name -> facts.add(Knowledge.NAMES, name, List.of(), null));
        Parts.Out paths = part.apply(GameIndex.NAMED);
        paths.list(named, paths::text);
        Parts.Out topics = part.apply(GameIndex.TOPICS);
        topics.list(facts.topics(), topics::text);
        for (String topic : facts.topics()) {
            List<String> all = facts.keys(topic);
            Parts.Out keys = part.apply(GameIndex.keysOf(topic));
            keys.list(all, keys::text);
            all.stream()
                    .collect(Collectors.groupingBy(key -> GameIndex.shardOf(topic, key)))
                    .forEach((name, own) -> {
                        Parts.Out shard = part.apply(name);
                        shard.list(
                                own,
                                key -> shard.text(key)
                                        .list(
                                                facts.facts(topic, key),
                                                fact -> shard.list(fact.words(), shard::text)
                                                        .number(fact.count())
                                                        .list(
                                                                fact.examples(),
                                                                example -> shard.text(example.location())
                                                                        .text(example.node()))));
                    });
        }
        return Parts.finished(parts);
    }

    private Path rootOf(Path file) {
        return folders.stream().filter(file::startsWith).findFirst().orElseThrow();
    }

    private Held index(Path file) {
        Held held = new Held(file, new ArrayList<>());
        Sink<Held> troubles = new Sink<>(workspace);
        troubles.attempt(() -> Walk.inside(
                Scope.of(workspace, Item.of(file, workspace.dictionaries()), rootOf(file))
                        .source(),
                troubles,
                (source, unused) -> visit(source, held)));
        if (troubles.hasFailed()) {
            // A search must come here, to say what is wrong.
            int number = numberOf(new Key("", 0), new boolean[1]);
            held.entries().add(number);
            note(Set.of(GameIndex.UNREADABLE), number);
        }
        return held;
    }

    private synchronized int numberOf(Key key, boolean[] isNew) {
        isNew[0] = numbers.putIfAbsent(key, numbers.size()) == null;
        return Objects.requireNonNull(numbers.get(key));
    }

    private synchronized void note(Set<String> words, int number) {
        words.forEach(
                word -> terms.computeIfAbsent(word, any -> IntStream.builder()).add(number));
    }

    private void visit(Source source, Held held) {
        Item item = source.item();
        if (item.isArchive() && !item.location().inArchive()) {
            return;
        }
        String name = item.location().inArchive()
                ? String.join("//", item.location().members())
                : GameIndex.LOOSE + Disk.relative(rootOf(held.file()), held.file());
        boolean[] isNew = new boolean[1];
        int number = numberOf(new Key(name, sum(item.location().inArchive() ? item.stored() : item.head())), isNew);
        held.entries().add(number);
        Recognition found = isNew[0] ? Recognition.of(item).orElse(null) : null;
        if (found != null) {
            Set<String> words = new HashSet<>();
            try {
                // No neighbours, since a file's terms must be those of its bytes wherever it lies.
                learn(Logic.read(item, found, workspace.context(source.location(), Resolver.NONE)), item, words);
            } catch (GanglionException e) {
                words.add(GameIndex.UNREADABLE);
            }
            note(words, number);
        }
    }

    private <M> void learn(Logic<M> logic, Item item, Set<String> words) {
        Searching.terms(logic, words::add);
        logic.keyHashes().forEach(hash -> {
            hashes.add(hash);
            words.add(GameIndex.HASH + hash);
        });
        Referring.of(logic.format())
                .ifPresent(own -> own.references(logic.model(), logic.context())
                        .forEach(reference -> named.add(reference.path())));
        facts.learn(logic, item.location().from(rootOf(item.location().file())));
    }
}
