package dev.ganglion.formats.debtree.text;

import static java.util.Objects.requireNonNull;

import dev.ganglion.btree.BehaviorTree;
import dev.ganglion.btree.Rule;
import dev.ganglion.btree.RuleSpec;
import dev.ganglion.btree.TreeSource;
import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Reading;
import dev.ganglion.core.Resolver;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.text.Text;
import dev.ganglion.formats.debtree.DebtreeFormat;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lets the engine read subtrees through a {@link Resolver}. The file that asks has the empty name. */
public final class Subtrees implements TreeSource {
    private final Context context;
    private final Map<String, Resolver.Resource> found = new HashMap<>();
    private final Map<String, String> ways = new HashMap<>();

    /** A subtree that was not found. */
    public static final class Missing extends IOException {
        private static final long serialVersionUID = 1;

        private final boolean certain;

        Missing(boolean certain) {
            super(
                    certain
                            ? "there is no such file"
                            : "it is not in the folder in use; give the game's data folder with --game");
            this.certain = certain;
        }

        /** Whether the game would miss it too, rather than find it in a folder that we were not given. */
        public boolean isCertain() {
            return certain;
        }
    }

    public Subtrees(Context context) {
        this.context = context;
    }

    /** The whole tree. Several rules at the top become a sequence, as they do where their file is included. */
    public BehaviorTree load(List<RuleSpec> top) {
        Map<Boolean, List<RuleSpec>> parts = top.stream()
                .collect(Collectors.partitioningBy(
                        spec -> spec.kind() == Rule.Kind.DEFINE, Collectors.toCollection(ArrayList::new)));
        List<RuleSpec> rules = requireNonNull(parts.get(false));
        List<RuleSpec> file = requireNonNull(parts.get(true));
        file.addAll(rules.size() > 1 ? List.of(RuleSpec.sequence().children(rules)) : rules);
        return BehaviorTree.ofAll(file, this);
    }

    /** Finds a file as the engine does: a gdx-ai tree may have been converted, and its path may start with the folders that lead here. */
    private static Optional<Resolver.Resource> gdx(String path, Resolver resolver, String location) {
        String own = "/" + location.replace('\\', '/').replaceFirst("[^/]*$", "");
        List<String> names = List.of(path, path.substring(0, path.lastIndexOf('.')) + ".debt");
        return names.stream()
                .flatMap(name -> Stream.concat(
                        resolver.find(name).stream(),
                        IntStream.range(1, name.length())
                                .filter(at -> name.charAt(at) == '/' && own.endsWith(name.substring(0, at + 1)))
                                .mapToObj(at -> resolver.beside(name.substring(at + 1)))
                                .flatMap(Optional::stream)))
                .findFirst();
    }

    /** The path of a subtree from the root, as far as the path of its file is known. */
    public static String pathOf(RuleSpec subtree, Resolver resolver) {
        TreeSource engine = file -> InputStream.nullInputStream();
        try {
            return engine.resolve(resolver.path(), subtree.name());
        } catch (IOException e) {
            return subtree.name();
        }
    }

    /** The path, as the asking file writes it, of the subtree through which a file was first reached; else empty. */
    public String wayTo(String file) {
        return ways.getOrDefault(file, "");
    }

    @Override
    public String resolve(String from, String path) throws Missing {
        Resolver.Resource asker = found.get(from);
        Resolver resolver = asker == null ? context.resolver() : asker.neighbours();
        boolean absolute = path.startsWith("/");
        boolean impossible = path.isEmpty() || path.startsWith(" ") || path.contains("\\");
        Optional<Resolver.Resource> resource = Optional.empty();
        if (!path.isEmpty() && !path.contains("\\")) {
            resource = absolute ? Optional.empty() : resolver.beside(path);
            if (resource.isEmpty() && (absolute || !resolver.path().isEmpty())) {
                resource = resolver.find(pathOf(RuleSpec.subtree(path), resolver));
            }
        }
        if (resource.isEmpty() && absolute && GdxWriter.isNamedSo(path)) {
            resource = gdx(path, resolver, asker == null ? context.location() : asker.location());
        }
        if (resource.isEmpty()) {
            boolean inSight = !absolute && !path.contains("..") && !resolver.equals(Resolver.NONE);
            throw new Missing(impossible || inSight || resolver.seesGame());
        }
        ways.putIfAbsent(resource.get().location(), ways.getOrDefault(from, path));
        found.put(resource.get().location(), resource.get());
        return resource.get().location();
    }

    @Override
    public InputStream open(String file) throws IOException {
        Resolver.Resource resource = requireNonNull(found.get(file));
        try {
            byte[] bytes = resource.bytes();
            if (Text.looksLikeText(bytes) && Named.recognises(Text.decodeLeniently(bytes))) {
                bytes = Reading.neighbour(DebtreeFormat.INSTANCE, resource, context)
                        .toBinary();
            }
            return new ByteArrayInputStream(bytes);
        } catch (GanglionException e) {
            throw new IOException(e.getMessage(), e);
        }
    }
}
