package dev.ganglion.btree;

import dev.ganglion.btree.GdxParser.Attribute;
import dev.ganglion.btree.GdxParser.Task;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;

/** Turns a gdx-ai tree into the XML that means the same. */
final class GdxXml {
    private static final int MANY = Integer.MAX_VALUE;

    /** A built-in task: its element, how many children it takes, and its attributes, of which the first may be required. */
    private record BuiltIn(String element, int least, int most, boolean required, List<String> attributes) {
        BuiltIn(String element, int least, int most) {
            this(element, least, most, false, List.of());
        }
    }

    private static final Map<String, BuiltIn> BUILT_INS = Map.ofEntries(
            Map.entry("success", new BuiltIn("success", 0, 0)),
            Map.entry("failure", new BuiltIn("failure", 0, 0)),
            Map.entry("wait", new BuiltIn("wait", 0, 0, true, List.of("seconds"))),
            Map.entry("sequence", new BuiltIn("sequence", 1, MANY)),
            Map.entry("selector", new BuiltIn("choice", 1, MANY)),
            Map.entry("randomSequence", new BuiltIn("randomSequence", 1, MANY)),
            Map.entry("randomSelector", new BuiltIn("randomChoice", 1, MANY)),
            Map.entry("dynamicGuardSelector", new BuiltIn("reactiveChoice", 1, MANY)),
            Map.entry("parallel", new BuiltIn("parallel", 1, MANY, false, List.of("policy", "orchestrator"))),
            Map.entry("invert", new BuiltIn("invert", 1, 1)),
            Map.entry("alwaysSucceed", new BuiltIn("sequence doNotFail='true'", 1, 1)),
            Map.entry("alwaysFail", new BuiltIn("alwaysFail", 1, 1)),
            Map.entry("untilFail", new BuiltIn("sequence loop='true' doNotFail='true'", 1, 1)),
            Map.entry("untilSuccess", new BuiltIn("untilSuccess", 1, 1)),
            Map.entry("repeat", new BuiltIn("repeat", 1, 1, false, List.of("times"))),
            Map.entry("random", new BuiltIn("chance", 0, 1, false, List.of("success"))),
            Map.entry("semaphoreGuard", new BuiltIn("semaphore", 1, 1, true, List.of("name"))),
            Map.entry("include", new BuiltIn("subtree", 0, 0, true, List.of("subtree", "lazy"))));

    private final Document source;
    private final GdxParser parser;
    private final Map<String, String> imports = new HashMap<>();
    private final Set<String> defined = new HashSet<>();
    private final List<Task> doubts = new ArrayList<>();
    private final StringBuilder out = new StringBuilder("<?xml version='1.0' encoding='UTF-8'?>\n<behaviorTree>\n");
    private final NavigableMap<Integer, Location> places = new TreeMap<>();

    private GdxXml(Document source) {
        this.source = source;
        this.parser = new GdxParser(source);
    }

    static Document of(Document source) {
        return new GdxXml(source).translate();
    }

    private Document translate() {
        places.put(0, source.locate(0));
        List<Task> trees = trees();
        List<Task> roots =
                trees.stream().filter(tree -> tree.name().equals("root")).toList();
        if (roots.size() != 1) {
            throw parser.error(
                    roots.isEmpty() ? source.text.length() : roots.get(1).start(),
                    "expected one root tree, found " + roots.size());
        }
        for (Task tree : trees) {
            if (tree.children().size() != 1) {
                throw parser.error(
                        tree.children().isEmpty()
                                ? tree.start()
                                : tree.children().get(1).start(),
                        "expected one task at the top of a tree, found "
                                + tree.children().size());
            }
            if (!tree.name().equals("root")) {
                String name = attributes(tree, new BuiltIn("", 1, 1, true, List.of("name")))
                        .get(0)
                        .value();
                if (name.isEmpty() || defined.contains(name)) {
                    throw parser.error(tree.start(), "each subtree needs a name of its own");
                }
                element(
                        tree,
                        "define" + attribute(tree, "name", name),
                        1,
                        () -> write(tree.children().get(0), 2));
                defined.add(name);
            }
        }
        Task top = roots.get(0).children().get(0);
        comments(roots.get(0).comments(), 1);
        // A leaf at the root would get its first-run flag only once.
        if (top.children().isEmpty()
                && !BUILT_INS.containsKey(top.name())
                && !top.name().startsWith("$")) {
            element(bare(top), "sequence", 1, () -> write(top, 2));
        } else {
            write(top, 1);
        }
        comments(parser.comments, 1);
        Document xml = source.translated(out.append("</behaviorTree>\n").toString(), places);
        doubts.forEach(
                task -> xml.warn(
                        Warning.Kind.UNEVEN_INDENT,
                        source.locate(task.start()),
                        "this line is indented unevenly, and gdx-ai may give it another parent than the nearest line that is indented less"));
        return xml;
    }

    private static Task bare(Task task) {
        return new Task("", task.start(), 0, List.of(), List.of(), new ArrayList<>(), new ArrayList<>());
    }

    /** The statements {@code root} and {@code subtree}, each with its tasks. */
    private List<Task> trees() {
        List<Task> trees = new ArrayList<>();
        List<String> comments = new ArrayList<>();
        Deque<Task> open = new ArrayDeque<>();
        for (Task task = parser.next(); task != null; task = parser.next()) {
            comments.addAll(task.comments());
            boolean heading = task.name().equals("root") || task.name().equals("subtree");
            if ((heading || task.name().equals("import")) && !task.guards().isEmpty()) {
                throw parser.error(task.start(), "'" + task.name() + "' takes no guard");
            }
            if (task.name().equals("import")) {
                task.attributes().forEach(this::addImport);
                continue;
            }
            task.comments().clear();
            task.comments().addAll(comments);
            comments.clear();
            if (heading) {
                open.clear();
                trees.add(task);
                continue;
            }
            if (trees.isEmpty()) {
                trees.add(new Task("root", task.start(), 0, List.of(), List.of(), List.of(), new ArrayList<>()));
            }
            Task sibling = null;
            while (!open.isEmpty() && open.peek().indent() >= task.indent()) {
                sibling = open.pop();
            }
            if (sibling != null && sibling.indent() != task.indent()) {
                doubts.add(task);
            }
            (open.isEmpty() ? trees.get(trees.size() - 1) : open.peek())
                    .children()
                    .add(task);
            open.push(task);
            Limit.NESTING.check(open.size(), source.locate(task.start()));
        }
        parser.comments.addAll(0, comments);
        return trees;
    }

    private void addImport(Attribute alias) {
        if (!alias.quoted()
                || BUILT_INS.containsKey(alias.name())
                || imports.put(alias.name(), alias.value()) != null) {
            throw parser.error(
                    alias.start(),
                    alias.quoted() ? "the name '" + alias.name() + "' is taken" : "expected a class in double quotes");
        }
    }

    private void write(Task task, int depth) {
        BuiltIn builtIn = BUILT_INS.get(task.name());
        Runnable content = () -> {
            guards(task, depth + 1);
            task.children().forEach(child -> write(child, depth + 1));
        };
        if (task.name().startsWith("$")) {
            attributes(task, new BuiltIn("", 0, 0));
            if (!defined.contains(task.name().substring(1))) {
                throw parser.error(
                        task.start(),
                        "no subtree named '" + task.name().substring(1) + "' is complete before this line");
            }
            element(task, "use" + attribute(task, "name", task.name().substring(1)), depth, content);
        } else if (builtIn == null) {
            String type = imports.containsKey(task.name()) ? attribute(task, "class", imports.get(task.name())) : "";
            element(
                    task,
                    (task.children().isEmpty() ? "action" : "custom") + attribute(task, "name", task.name()) + type,
                    depth,
                    () -> {
                        task.attributes()
                                .forEach(each -> line(
                                        depth + 1,
                                        "<parameter" + attribute(task, "name", each.name()) + ">"
                                                + XmlText.content(each.value(), source.locate(each.start()))
                                                + "</parameter>"));
                        content.run();
                    });
        } else if (task.name().equals("include")) {
            String path = attributes(task, builtIn).stream()
                    .filter(each -> each.name().equals("subtree"))
                    .findFirst()
                    .orElseThrow()
                    .value();
            IntConsumer subtree = level -> {
                places.put(out.length(), source.locate(task.start()));
                line(
                        level,
                        "<subtree>"
                                + XmlText.content(path.startsWith("/") ? path : "/" + path, source.locate(task.start()))
                                + "</subtree>");
            };
            if (task.guards().isEmpty()) {
                comments(task.comments(), depth);
                subtree.accept(depth);
            } else {
                element(task, "sequence", depth, () -> {
                    content.run();
                    subtree.accept(depth + 1);
                });
            }
        } else {
            element(
                    task,
                    builtIn.element
                            + attributes(task, builtIn).stream()
                                    .map(each -> setting(task, each))
                                    .collect(Collectors.joining()),
                    depth,
                    content);
        }
    }

    private void guards(Task task, int depth) {
        task.guards().forEach(guard -> element(guard, "guard", depth, () -> write(guard, depth + 1)));
    }

    private String setting(Task task, Attribute given) {
        String word = given.value().toLowerCase(Locale.ROOT);
        if (!given.name().equals("orchestrator")) {
            return attribute(task, given.name(), given.name().equals("policy") ? word : given.value());
        } else if (!word.equals("join") && !word.equals("resume")) {
            throw parser.error(given.start(), "expected \"resume\" or \"join\", found '" + given.value() + "'");
        }
        return word.equals("join") ? " join='true'" : "";
    }

    /** The attributes of a task, once they and the number of its children are found to be sound. */
    private List<Attribute> attributes(Task task, BuiltIn kind) {
        for (Attribute given : task.attributes()) {
            if (!kind.attributes.contains(given.name())) {
                throw parser.error(
                        given.start(),
                        "'" + task.name() + "' has no attribute '" + given.name() + "'"
                                + (kind.attributes.isEmpty()
                                        ? ""
                                        : "; expected " + String.join(" or ", kind.attributes)));
            }
        }
        if (kind.required
                && task.attributes().stream().noneMatch(given -> given.name().equals(kind.attributes.get(0)))) {
            throw parser.error(
                    task.start(), "'" + task.name() + "' needs the attribute '" + kind.attributes.get(0) + "'");
        }
        int count = task.children().size();
        if (count < kind.least || count > kind.most) {
            throw parser.error(
                    count > kind.most ? task.children().get(kind.most).start() : task.start(),
                    "'" + task.name() + "' "
                            + (count < kind.least
                                    ? "needs a child"
                                    : kind.most == 0 ? "takes no child" : "takes one child"));
        }
        return task.attributes();
    }

    private String attribute(Task task, String name, String value) {
        return StartTag.attribute(name, value, '\'', source.locate(task.start()));
    }

    private void element(Task task, String startTag, int depth, Runnable content) {
        comments(task.comments(), depth);
        places.put(out.length(), source.locate(task.start()));
        line(depth, "<" + startTag + ">");
        int length = out.length();
        content.run();
        if (out.length() == length) {
            out.insert(length - 2, '/');
        } else {
            line(depth, "</" + startTag.split(" ")[0] + ">");
        }
    }

    private void comments(List<String> comments, int depth) {
        comments.stream()
                .filter(comment -> !comment.isEmpty())
                .forEach(comment -> line(
                        depth,
                        "<!-- " + comment.replaceAll("-(?=-)", "- ").replaceAll("[\\p{Cntrl}\\uFFFE\\uFFFF]", " ")
                                + " -->"));
    }

    private void line(int depth, String text) {
        out.append("\t".repeat(depth)).append(text).append('\n');
    }
}
