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
import org.jspecify.annotations.Nullable;

/** Makes one tree: reads each file once, measures the whole, and only then includes subtrees and works out ids. */
final class TreeLoader {
    private final TreeSource source;
    private final Map<String, TreeFile> files = new LinkedHashMap<>();
    private final Map<String, Extent> extents = new HashMap<>();
    private final IdentityHashMap<RuleSpec, TreeFile> included = new IdentityHashMap<>();
    private final List<String> including = new ArrayList<>();
    private final List<Warning> warnings = new ArrayList<>();
    private final List<Rule> rules = new ArrayList<>();
    private final Map<String, Rule> ids = new HashMap<>();
    private long idText;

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
        List<RuleSpec> top = main.rules();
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
        return build(top.get(0));
    }

    BehaviorTree build(RuleSpec root) {
        measure(List.of(root), 0);
        expand(root, null, 0, "", "");
        return finish();
    }

    private BehaviorTree finish() {
        return new BehaviorTree(rules, ids, List.copyOf(files.keySet()), warnings);
    }

    private Extent measure(List<RuleSpec> specs, int above) {
        long count = 0;
        long conditions = 0;
        int depth = 0;
        for (RuleSpec spec : specs) {
            Limit.NESTING.check(above + 1L, spec.location());
            Extent below =
                    spec.kind() == Rule.Kind.SUBTREE ? include(spec, above + 1) : measure(spec.children(), above + 1);
            count += below.rules + 1;
            conditions += below.conditions + spec.conditions().size();
            depth = Math.max(depth, below.depth + 1);
            Limit.NESTING.check((long) above + depth, spec.location());
            Limit.RULES.check(count, spec.location());
            Limit.CONDITIONS.check(conditions, spec.location());
        }
        return new Extent(count, conditions, depth);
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
            extent = measure(file.rules(), above);
            including.remove(including.size() - 1);
            extents.put(name, extent);
        }
        included.put(subtree, files.get(name));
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
        try (InputStream stream = source.open(name)) {
            TreeFile file = TreeFile.read(name, stream.readNBytes(Limit.FILE.most + 1));
            files.put(name, file);
            return file;
        } catch (IOException e) {
            throw unreadable(name, asker, e);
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
        TreeFile file = included.get(spec);
        List<Rule> children = new ArrayList<>();
        if (file != null) {
            String inner = id.isEmpty() ? prefix : id + ".";
            file.rules().forEach(child -> children.add(expand(child, rule, children.size(), "", inner)));
        } else {
            String nearest = id.isEmpty() ? parentId : id;
            spec.children().forEach(child -> children.add(expand(child, rule, children.size(), nearest, prefix)));
        }
        rule.adopt(children);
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
