package dev.ganglion.formats.aamp.graph;

import dev.ganglion.core.Context;
import dev.ganglion.core.graph.Condition;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.graph.Link;
import dev.ganglion.core.graph.LinkGraph;
import dev.ganglion.core.graph.Term;
import dev.ganglion.core.notation.Numbers;
import dev.ganglion.formats.aamp.Aamp;
import dev.ganglion.formats.aamp.Parameter;
import dev.ganglion.formats.aamp.ParameterValue;
import dev.ganglion.formats.aamp.schema.Cue;
import dev.ganglion.formats.aamp.schema.Element;
import dev.ganglion.formats.aamp.schema.ElementType;
import dev.ganglion.formats.aamp.schema.FileKind;
import dev.ganglion.formats.aamp.schema.Keys;
import dev.ganglion.formats.aamp.schema.Program;
import dev.ganglion.formats.aamp.schema.SequenceList;
import dev.ganglion.formats.aamp.schema.Trees;
import dev.ganglion.formats.aamp.text.Names;
import dev.ganglion.formats.aamp.text.ValueSpelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;

/** The graph of a logic file. */
public final class AampGraph {
    /** The name of the one entry point of a sequence. */
    public static final String SEQUENCE_ENTRY = "Root";

    private final Names names;
    private final List<Graph.Entry> entries = new ArrayList<>();
    private final List<Graph.Node> nodes = new ArrayList<>();
    private final List<Link> links = new ArrayList<>();

    private AampGraph(Names names) {
        this.names = names;
    }

    public static LinkGraph of(Aamp archive, Context context) {
        AampGraph graph = new AampGraph(new Names(archive.root(), context.names()));
        switch (FileKind.of(archive)) {
            case PROGRAM -> graph.program(new Program(archive.root()));
            case SEQUENCE -> graph.sequence(Element.of(archive.root()));
            case SEQUENCE_LIST -> graph.sequenceList(SequenceList.of(archive.root()));
            case ACTOR_LINK, OTHER -> {}
        }
        return new LinkGraph(graph.entries, graph.nodes, graph.links);
    }

    private void program(Program program) {
        program.starts().forEach((name, entry) -> entries.add(new Graph.Entry(name, entry.id())));
        for (Program.Entry entry : program.entries()) {
            List<String> details = new ArrayList<>();
            Set<Term> terms = new LinkedHashSet<>();
            addTerm(terms, Term.Kind.CLASS, entry.className());
            addTerm(terms, Term.Kind.VALUE, entry.name());
            describe(entry.settings(), details, terms);
            Graph.Role role = switch (entry.kind()) {
                case AI -> Graph.Role.SELECTOR;
                case ACTION -> Graph.Role.ACTION;
                case BEHAVIOR -> Graph.Role.OTHER;
                case QUERY -> Graph.Role.QUERY;
            };
            String title = entry.className().isEmpty() ? entry.kind().list() : entry.className();
            nodes.add(new Graph.Node(entry.id(), role, title, details, List.copyOf(terms), ""));
            link(
                    entry.id(),
                    "behaviors",
                    entry.behaviors(),
                    program.behaviors(),
                    Program.Entry::id,
                    i -> Condition.of(Condition.Kind.MOMENT, "while active"));
            // The conditions for changing child are the class's native code, so there is none to show.
            link(entry.id(), "children", entry.children(), program.states(), Program.Entry::id, i -> Condition.ALWAYS);
        }
    }

    private <T> void link(
            String from,
            String key,
            List<Parameter> references,
            List<T> targets,
            Function<T, String> id,
            IntFunction<Condition> conditions) {
        for (int i = 0; i < references.size(); i++) {
            T target = Trees.target(references.get(i), targets);
            if (target != null) {
                links.add(Link.flow(from, key + "/" + i, id.apply(target), Graph.Kind.CONTROL, conditions.apply(i)));
            }
        }
    }

    private static void addTerm(Set<Term> terms, Term.Kind kind, String text) {
        if (!text.isEmpty()) {
            terms.add(new Term(kind, text));
        }
    }

    /** Strings come first, since they name clips and other actors. */
    private void describe(List<Parameter> parameters, List<String> details, Set<Term> terms) {
        List<String> others = new ArrayList<>();
        for (int i = 0; i < parameters.size(); i++) {
            String name = names.label(parameters.get(i).key(), null, i);
            ParameterValue value = parameters.get(i).value();
            addTerm(terms, Term.Kind.KEY, name);
            if (value instanceof ParameterValue.Str string && !string.value().isEmpty()) {
                addTerm(terms, Term.Kind.VALUE, string.value());
                details.add(name + " = " + string.value());
            } else {
                others.add(name + " = " + ValueSpelling.brief(value));
            }
        }
        details.addAll(others);
    }

    private void sequence(List<Element> elements) {
        if (!elements.isEmpty()) {
            entries.add(new Graph.Entry(SEQUENCE_ENTRY, elements.get(0).id()));
        }
        for (Element element : elements) {
            nodes.add(node(element));
            link(element.id(), "branches", element.children(), elements, Element::id, Conditions.of(element)::get);
        }
    }

    private Graph.Node node(Element element) {
        ElementType type = element.type();
        List<String> details = new ArrayList<>();
        Set<Term> terms = new LinkedHashSet<>();
        addTerm(terms, Term.Kind.CLASS, type.name());
        addTerm(terms, Term.Kind.CLIP, element.clip());
        addTerm(terms, Term.Kind.VARIABLE, type.chooses() ? element.input() : "");
        element.strings().forEach(label -> addTerm(terms, Term.Kind.VALUE, label));
        if (!element.clip().isEmpty() && !type.name().equals("SkeltalAsset")) {
            details.add(type.name());
        }
        List<Parameter> parameters = element.parameters().stream()
                .filter(parameter -> parameter.key() != Keys.TYPE_INDEX && parameter.key() != Keys.FILE_NAME)
                .toList();
        describe(element.values(Keys.FRAME_CTRL), details, terms);
        describe(parameters, details, terms);
        element.values(Keys.BLENDER_BONE).forEach(bone -> details.add("bone " + ValueSpelling.brief(bone.value())));
        for (Cue cue : Cue.of(element)) {
            addTerm(terms, Term.Kind.VALUE, cue.value());
            details.add(cue.toString());
        }
        Graph.Role role = switch (type.kind()) {
            case CLIP -> Graph.Role.CLIP;
            case SEQUENCE -> Graph.Role.SEQUENCE;
            case PARALLEL -> Graph.Role.PARALLEL;
            case SELECTOR, BLENDER -> Graph.Role.SELECTOR;
            case EMPTY, UNKNOWN -> Graph.Role.OTHER;
        };
        String title = element.clip().isEmpty() ? type.name() : element.clip();
        return new Graph.Node(element.id(), role, title, details, List.copyOf(terms), "");
    }

    private void sequenceList(SequenceList list) {
        Map<String, String> ids = new HashMap<>();
        list.defines().forEach(define -> ids.putIfAbsent(define.name(), define.id()));
        Map<String, List<String>> general = new HashMap<>();
        for (SequenceList.Fade fade : list.fades()) {
            String from = ids.get(fade.from());
            for (SequenceList.Post post : from == null ? List.<SequenceList.Post>of() : fade.posts()) {
                String words = "fade over " + Numbers.brief(post.frames()) + " frames";
                String to = ids.get(post.name());
                if (post.name().isEmpty()) {
                    // Only the first can apply, and each would repeat the exceptions.
                    general.computeIfAbsent(from, id -> List.of(words + " to any other" + butFor(fade.exceptions())));
                } else if (from != null && to != null) {
                    links.add(Link.flow(
                            from,
                            "fades/" + links.size(),
                            to,
                            Graph.Kind.TRANSITION,
                            Condition.of(Condition.Kind.REMARK, words)));
                }
            }
        }
        for (SequenceList.Define define : list.defines()) {
            entries.add(new Graph.Entry(define.id(), define.id()));
            boolean none = define.path().isEmpty();
            Set<Term> terms = new LinkedHashSet<>();
            addTerm(terms, Term.Kind.CLIP, define.name());
            addTerm(terms, Term.Kind.MODULE, none ? "" : define.file());
            nodes.add(new Graph.Node(
                    define.id(),
                    none ? Graph.Role.OTHER : Graph.Role.MODULE,
                    none ? "no sequence" : define.file(),
                    general.getOrDefault(define.id(), List.of()),
                    List.copyOf(terms),
                    define.path()));
        }
    }

    private static String butFor(List<String> exceptions) {
        return exceptions.isEmpty() ? "" : " but " + String.join(", ", exceptions);
    }
}
