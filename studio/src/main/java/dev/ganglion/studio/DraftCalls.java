package dev.ganglion.studio;

import dev.ganglion.core.Form;
import dev.ganglion.core.Format;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.NamedForm;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.edit.Draft;
import dev.ganglion.toolkit.edit.GraphView;
import dev.ganglion.toolkit.edit.OpenFolders;
import dev.ganglion.toolkit.edit.Recording;
import dev.ganglion.toolkit.edit.Revision;
import dev.ganglion.toolkit.edit.ScenarioFiles;
import dev.ganglion.toolkit.editing.FileEdit;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.run.Run;
import dev.ganglion.toolkit.show.Adjacency;
import dev.ganglion.toolkit.show.Why;
import dev.ganglion.toolkit.tree.NamedTrees;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The calls that concern one open file. */
final class DraftCalls {
    private final OpenFolders folders;
    private @Nullable Map<String, Map<String, NamedForm.Template>> seenNodes;

    DraftCalls(OpenFolders folders) {
        this.folders = folders;
    }

    @Nullable
    Mapping call(String route, Draft draft, Fields request) {
        Revision now = draft.now();
        return switch (route) {
            case "edit" -> edited(draft, request);
            case "view" ->
                Json.view(
                                GraphView.of(
                                        now.wiring(),
                                        new GraphView.Choice(
                                                request.optional("entry")
                                                        .filter(entry -> !entry.isNull())
                                                        .map(TextNode::asString)
                                                        .orElse(null),
                                                Set.copyOf(request.list("folded", TextNode::asString)),
                                                Set.copyOf(request.list("unfolded", TextNode::asString)),
                                                request.string("focus", ""))),
                                now::linkOf)
                        .with("revision", request.optional("revision").orElse(Scalar.NULL));
            case "nodes" ->
                Mapping.builder()
                        .put(
                                "nodes",
                                Sequence.of(
                                        now.graph().graph().nodes(),
                                        node -> Json.strings(List.of(
                                                node.id(), node.title() + " " + String.join(", ", node.details())))))
                        .build();
            case "fields" -> FieldsJson.of(now, request.string("node", ""));
            case "node" -> about(now.graph(), request.get("node").asString());
            case "follow" -> follow(now.logic(), request.get("calls").asString());
            case "text" ->
                Json.page(draft.mistake()
                        .filter(mistake -> mistake.form() == form(request))
                        .map(mistake -> new Revision.Page(mistake.text(), Map.of(), List.of()))
                        .orElseGet(() -> now.page(form(request))));
            case "map" -> map(now.logic().afresh());
            case "compare" ->
                Mapping.builder()
                        .put("changes", Sequence.of(draft.changes(request.bool("game", false)), Json::change))
                        .build();
            case "disk" ->
                Mapping.builder().put("changed", draft.isChangedOnDisk()).build();
            case "save" -> save(draft, request);
            case "vocabulary" ->
                RunJson.vocabulary(Run.vocabulary(now.logic().afresh()), ScenarioFiles.about(folders, draft.path()));
            case "run" ->
                RunJson.recording(Recording.of(
                        now.logic().afresh(), request.get("scenario").asMapping()));
            case "scenario" ->
                Mapping.builder()
                        .put(
                                "file",
                                ScenarioFiles.save(
                                                folders,
                                                draft.path(),
                                                request.get("name").asString(),
                                                request.get("scenario").asMapping(),
                                                request.bool("replace", false))
                                        .map(Path::toString)
                                        .orElse(""))
                        .build();
            default -> null;
        };
    }

    private static Mapping about(Adjacency graph, String id) {
        if (!graph.has(id)) {
            throw GanglionException.usage("this file has no node " + id);
        }
        Graph.Node node = graph.node(id);
        return Mapping.builder()
                .put("title", node.title())
                .put("details", Json.strings(node.details()))
                .put("calls", node.calls())
                .put("why", Why.explain(graph.graph(), id).text())
                .build();
    }

    private static Form form(Fields request) {
        return request.string("form", "").equals("text") ? Form.TEXT : Form.NAMED;
    }

    /** What the page needs to know of a file after any change. */
    Mapping state(Draft draft) {
        Revision now = draft.now();
        Format<?> format = now.logic().format();
        Graph graph = now.graph().graph();
        Set<String> live = now.graph()
                .reached(graph.entries().stream().map(Graph.Entry::node).toList());
        return Mapping.builder()
                .put("path", draft.path())
                .put("format", format.name())
                .put(
                        "form",
                        draft.mistake()
                                .map(Draft.Mistake::form)
                                .orElseGet(draft::usualForm)
                                .toString())
                .put(
                        "mistake",
                        draft.mistake()
                                .<TextNode>map(mistake -> Json.refusal(mistake.refusal()))
                                .orElse(Scalar.NULL))
                .put("textEnding", format.textEnding())
                .put("nodes", graph.nodes().size())
                .put("entries", Json.strings(now.graph().entryNames()))
                .put("unreached", graph.nodes().size() - live.size())
                .put(
                        "editable",
                        now.named().tree().get(Named.NODES).isPresent()
                                || !OpenFolders.templatesOf(now.logic()).isEmpty())
                .put("hasMap", format.cartographer().isPresent())
                .put("inGame", folders.isInGame(draft.path()))
                .put("hasGame", folders.hasGame())
                .put("modFolder", folders.modFolder().map(Path::toString).orElse(""))
                .put("dirty", draft.isDirty())
                .put("canUndo", draft.canUndo())
                .put("canRedo", draft.canRedo())
                .put("problems", Sequence.of(now.problems(), Json::problem))
                .build();
    }

    /** The state after an edit, with the node that it added and the present ids of the nodes that the page follows. */
    private Mapping edited(Draft draft, Fields request) {
        Revision before = draft.now();
        boolean hadComments = draft.hasComments();
        List<String> followed = request.list("follow", TextNode::asString);
        FileEdit.Result result = edit(draft, request);
        Map<String, String> now = result == null ? draft.idsSince(before, followed) : result.ids();
        Set<String> nodes = NamedTrees.nodes(before.named().tree()).keySet();
        Mapping.Builder ids = Mapping.builder();
        followed.stream()
                .distinct()
                .filter(id -> now.containsKey(id) || !nodes.contains(id))
                .forEach(id -> ids.put(id, now.getOrDefault(id, id)));
        return state(draft)
                .with("added", Scalar.of(result == null ? "" : result.added()))
                .with("ids", ids.build())
                .with("effects", Json.strings(result == null ? List.of() : result.effects()))
                .with("droppedComments", Scalar.of(result != null && hadComments && !draft.hasComments()));
    }

    /** Makes an edit. Undo, redo and typing are none, and give null. */
    private static FileEdit.@Nullable Result edit(Draft draft, Fields request) {
        String node = request.string("node", "");
        switch (request.get("op").asString()) {
            case "undo" -> draft.undo();
            case "redo" -> draft.redo();
            case "type" -> draft.type(request.string("text", ""), form(request));
            case "add" -> {
                return draft.add(
                        request.get("name").asString(),
                        EditRequests.yaml(request.string("text", "")).asMapping(),
                        node.isEmpty() ? null : node);
            }
            case "duplicate" -> {
                return draft.duplicate(node);
            }
            default -> {
                return draft.edit(EditRequests.read(request, draft.now()));
            }
        }
        return null;
    }

    /** The nodes to offer: the file's own at once, or with {@code all} those of the whole folder too, which takes a while. */
    Mapping palette(Logic<?> logic, boolean all) {
        Map<String, NamedForm.Template> templates = new LinkedHashMap<>();
        OpenFolders.templatesOf(logic).forEach(template -> templates.putIfAbsent(template.name(), template));
        if (all) {
            new TreeMap<>(seenNodes().getOrDefault(OpenFolders.familyOf(logic), Map.of()))
                    .forEach(templates::putIfAbsent);
        }
        return Mapping.builder()
                .put(
                        "templates",
                        Sequence.of(
                                templates.values(),
                                template -> Mapping.builder()
                                        .put("name", template.name())
                                        .put("builtIn", template.builtIn())
                                        .put("yaml", template.node().toString())
                                        .build()))
                .build();
    }

    private synchronized Map<String, Map<String, NamedForm.Template>> seenNodes() {
        if (seenNodes == null) {
            seenNodes = folders.templates();
        }
        return seenNodes;
    }

    private Mapping follow(Logic<?> logic, String calls) {
        String path = logic.context()
                .resolver()
                .find(calls)
                .flatMap(found -> folders.pathOf(found.location()))
                .orElseThrow(() -> GanglionException.usage(calls + " is not in the opened folders"
                        + (folders.hasGame() ? "" : "; start the studio with --game to look in the game")));
        return Mapping.builder().put("path", path).build();
    }

    private static <M> Mapping map(Logic<M> logic) {
        String svg = logic.format()
                .cartographer()
                .orElseThrow(() -> logic.lacks("map"))
                .svg(logic.model(), logic.context());
        return Mapping.builder().put("svg", svg).build();
    }

    private Mapping save(Draft draft, Fields request) {
        boolean toMod = request.bool("toMod", false);
        if (!toMod && folders.isInGame(draft.path())) {
            return Mapping.builder()
                    .put("refused", "game")
                    .put("modCopy", folders.ownCopyInMod(draft.path()).orElse(""))
                    .build();
        }
        if (!toMod && !request.bool("overwrite", false) && draft.isChangedOnDisk()) {
            return Mapping.builder().put("refused", "changed").build();
        }
        boolean losesComments = draft.isBinary() && draft.hasComments();
        List<String> notes = new ArrayList<>(draft.save(toMod).notes());
        if (losesComments) {
            notes.add("A binary holds no comments. To keep them, convert it to text and edit that.");
        }
        return Mapping.builder()
                .put("state", state(draft))
                .put("notes", Json.strings(notes))
                .build();
    }
}
