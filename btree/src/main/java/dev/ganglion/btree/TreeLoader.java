package dev.ganglion.btree;

import dev.ganglion.btree.BehaviorTreeException.Kind;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes one tree: reads each file once, measures the whole, and only then includes subtrees and works out ids. */
final class TreeLoader {
    private final TreeSource source;
    private final Map<String, TreeFile> files = new LinkedHashMap<>();
    private final Map<String, Extent> extents = new HashMap<>();

    /** The rules that each subtree and each use stands for. */
    private final IdentityHashMap<RuleSpec, List<RuleSpec>> included = new IdentityHashMap<>();

    private final IdentityHashMap<RuleSpec, Extent> defined = new IdentityHashMap<>();
    private final List<String> using = new ArrayList<>();
    private final List<String> including = new ArrayList<>();
    private final List<Warning> warnings = new ArrayList<>();
    private final List<Rule> rules = new ArrayList<>();
    private final Map<String, Rule> ids = new HashMap<>();
    private long idText;
    private int slots = Control.FIRST_FREE;

    private record Extent(long rules, long conditions, int depth) {}

    TreeLoader(TreeSource source) {
        this.source = source;
    }

    BehaviorTree load(String path) {
        String name = resolve(path, Location.NOWHERE);
        including.add(name);
        return load(read(name, Location.NOWHERE));
    }

    BehaviorTree load(TreeFile main) {
        warnings.addAll(main.warnings());
        return build(main.rules());
    }

    private static List<RuleSpec> withoutDefinitions(List<RuleSpec> top) {
        return top.stream().filter(spec -> spec.kind() != Rule.Kind.DEFINE).toList();
    }

    BehaviorTree build(List<RuleSpec> file) {
        List<RuleSpec> top = withoutDefinitions(file);
        if (top.size() > 1) {
            throw new BehaviorTreeException(
                    Kind.SECOND_ROOT_RULE,
                    top.get(1).location(),
                    "a main file takes one rule at the top, and this is a second; put them in a sequence or a choice");
        }
        if (top.isEmpty()) {
            // As in the engine, this id cannot be jumped to.
            rules.add(new Rule(RuleSpec.failure(), "root", 0, null, 0));
            return finish();
        }
        measure(top, file, 0);
        expand(top.get(0), null, 0, "", "");
        return finish();
    }

    private BehaviorTree finish() {
        return new BehaviorTree(rules, ids, List.copyOf(files.keySet()), warnings, slots);
    }

    private Extent measure(List<RuleSpec> specs, List<RuleSpec> file, int above) {
        long count = 0;
        long conditions = 0;
        int depth = 0;
        for (RuleSpec spec : specs) {
            Limit.NESTING.check(above + 1L, spec.location());
            Extent below = switch (spec.kind()) {
                case SUBTREE -> include(spec, above + 1);
                case USE -> use(spec, file, above + 1);
                default -> measure(spec.children(), file, above + 1);
            };
            count += below.rules + 1;
            conditions += below.conditions + spec.conditions().size();
            depth = Math.max(depth, below.depth + 1);
            Limit.NESTING.check((long) above + depth, spec.location());
            Limit.RULES.check(count, spec.location());
            Limit.CONDITIONS.check(conditions, spec.location());
        }
        return new Extent(count, conditions, depth);
    }

    private Extent use(RuleSpec use, List<RuleSpec> file, int above) {
        List<RuleSpec> found = file.stream()
                .filter(spec -> spec.kind() == Rule.Kind.DEFINE && spec.name().equals(use.name()))
                .toList();
        if (found.size() != 1) {
            throw new BehaviorTreeException(
                    found.isEmpty() ? Kind.UNKNOWN_ID : Kind.DUPLICATE_ID,
                    use.location(),
                    "this file defines " + (found.isEmpty() ? "nothing" : "more than one rule") + " under the name '"
                            + use.name() + "'");
        }
        String key = use.location().file() + ":" + use.name();
        if (using.contains(key)) {
            throw new BehaviorTreeException(
                    Kind.CYCLE, use.location(), "the definition '" + use.name() + "' uses itself");
        }
        using.add(key);
        Extent body = defined.get(found.get(0));
        if (body == null) {
            body = measure(found.get(0).children(), file, above);
            defined.put(found.get(0), body);
        }
        using.remove(key);
        included.put(use, found.get(0).children());
        Extent guards = measure(use.children(), file, above);
        return new Extent(
                body.rules + guards.rules, body.conditions + guards.conditions, Math.max(body.depth, guards.depth));
    }

    private Extent include(RuleSpec subtree, int above) {
        String name = resolve(subtree.name(), subtree.location());
        int start = including.indexOf(name);
        if (start >= 0) {
            throw new BehaviorTreeException(
                    Kind.CYCLE,
                    subtree.location(),
                    "a file includes itself: " + String.join(" -> ", including.subList(start, including.size()))
                            + " -> " + name);
        }
        Extent extent = extents.get(name);
        if (extent == null) {
            TreeFile file = read(name, subtree.location());
            warnings.addAll(file.warnings());
            including.add(name);
            extent = measure(withoutDefinitions(file.rules()), file.rules(), above);
            including.remove(including.size() - 1);
            extents.put(name, extent);
        }
        included.put(
                subtree,
                withoutDefinitions(Objects.requireNonNull(files.get(name)).rules()));
        return extent;
    }

    private String resolve(String path, Location asker) {
        try {
            return source.resolve(asker.file(), path);
        } catch (IOException e) {
            throw unreadable(path, asker, e);
        }
    }

    private TreeFile read(String name, Location asker) {
        try (InputStream stream = open(name)) {
            TreeFile file = TreeFile.read(name, stream.readNBytes(Limit.FILE.most + 1));
            files.put(name, file);
            return file;
        } catch (IOException e) {
            throw unreadable(name, asker, e);
        }
    }

    /** A gdx-ai tree that was converted is still found by the files that include it. */
    private InputStream open(String name) throws IOException {
        try {
            return source.open(name);
        } catch (NoSuchFileException | FileNotFoundException e) {
            if (!GdxParser.isNamedSo(name) || including.equals(List.of(name))) {
                throw e;
            }
            return source.open(name.substring(0, name.lastIndexOf('.')) + ".debt");
        }
    }

    static BehaviorTreeException unreadable(String path, Location asker, IOException cause) {
        boolean absent = cause instanceof NoSuchFileException || cause instanceof FileNotFoundException;
        String problem = "cannot read '" + path + "': " + (absent ? "there is no such file" : cause.getMessage());
        boolean inFile = asker.line() > 0;
        if (inFile && (path.startsWith(" ") || path.contains("/ "))) {
            problem += ". The space after <subtree ...> is a part of the path; remove it";
        } else if (inFile && path.contains("\\")) {
            problem += ". Paths are written with /";
        }
        return new BehaviorTreeException(Kind.MISSING_FILE, asker, problem, List.of(), cause);
    }

    private Rule expand(RuleSpec spec, @Nullable Rule parent, int position, String parentId, String prefix) {
        String id = spec.id().isEmpty() ? "" : (spec.id().startsWith(".") ? parentId : prefix) + spec.id();
        Rule rule = new Rule(spec, id, rules.size(), parent, position);
        rules.add(rule);
        if (!id.isEmpty()) {
            register(rule);
        }
        List<Rule> children = new ArrayList<>();
        String nearest = id.isEmpty() ? parentId : id;
        spec.children().forEach(child -> children.add(expand(child, rule, children.size(), nearest, prefix)));
        String inner = id.isEmpty() ? prefix : id + ".";
        included.getOrDefault(spec, List.of())
                .forEach(child -> children.add(expand(child, rule, children.size(), "", inner)));
        slots = rule.adopt(children, slots);
        return rule;
    }

    private void register(Rule rule) {
        idText += rule.id().length();
        Limit.ID_TEXT.check(idText, rule.location());
        Rule first = ids.putIfAbsent(rule.id(), rule);
        if (first == null) {
            return;
        }
        String problem = "the id '" + rule.id() + "' is taken";
        if (first.location().line() == 0) {
            problem += " by the rule at " + first.address();
        } else if (first.location().equals(rule.location())) {
            problem += ", because this file is included twice; give each subtree element an id, and start no id at"
                    + " the top of this file with '.'";
        } else {
            problem += " by the rule at " + first.location();
        }
        throw new BehaviorTreeException(Kind.DUPLICATE_ID, rule.location(), problem);
    }
}
