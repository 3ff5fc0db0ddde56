package dev.ganglion.formats.debtree;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.core.Context;
import dev.ganglion.core.Finding;
import dev.ganglion.core.Reading;
import dev.ganglion.core.Resolver;
import dev.ganglion.core.Rule;
import dev.ganglion.testkit.Corpus;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Files for tests, with a resolver over them. */
record Trees(Function<String, byte[]> files, String path) implements Resolver, Resolver.Resource {
    static final DebtreeFormat FORMAT = DebtreeFormat.INSTANCE;
    static final Path CONFORMANCE = Corpus.project("btree/src/test/resources/conformance");

    static Trees in(Path folder, String path) {
        return new Trees(
                name -> Files.isRegularFile(folder.resolve(name)) ? Corpus.bytes(folder.resolve(name)) : null, path);
    }

    /** The rules of {@code main.debt}, and then the name and the rules of each other file. */
    static Trees of(String rules, String... others) {
        Map<String, byte[]> files = new HashMap<>(Map.of("main.debt", xml(rules)));
        for (int i = 0; i < others.length; i += 2) {
            files.put(others[i], xml(others[i + 1]));
        }
        return new Trees(files::get, "main.debt");
    }

    static byte[] xml(String rules) {
        return ("<behaviorTree>\n" + rules + "\n</behaviorTree>\n").getBytes(UTF_8);
    }

    Context context() {
        return Context.create().forFile(this);
    }

    Debtree read(Context context) {
        return Reading.of(FORMAT, bytes(), context).model();
    }

    List<Finding> check() {
        Context context = context();
        FORMAT.checker().orElseThrow().check(read(context), context);
        List<Rule> rules = FORMAT.checker().orElseThrow().rules();
        assertThat(context.findings()).allMatch(finding -> rules.contains(finding.rule()));
        return context.findings();
    }

    @Override
    public Optional<Resource> beside(String other) {
        return find(Path.of(path).resolveSibling(other).normalize().toString().replace('\\', '/'));
    }

    @Override
    public Optional<Resource> find(String other) {
        return other.startsWith("..") || files.apply(other) == null
                ? Optional.empty()
                : Optional.of(new Trees(files, other));
    }

    @Override
    public String location() {
        return path;
    }

    @Override
    public byte[] bytes() {
        return files.apply(path);
    }

    @Override
    public Resolver neighbours() {
        return this;
    }
}
