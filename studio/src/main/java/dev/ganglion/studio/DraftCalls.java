package dev.ganglion.studio;

import dev.ganglion.core.Form;
import dev.ganglion.core.Format;
import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.edit.Draft;
import dev.ganglion.toolkit.edit.OpenFolders;
import dev.ganglion.toolkit.edit.Revision;
import dev.ganglion.toolkit.editing.FileEdit;
import dev.ganglion.toolkit.results.Outcome;
import dev.ganglion.toolkit.results.Written;
import dev.ganglion.toolkit.tree.NamedTrees;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The calls that concern one open file. */
final class DraftCalls {
    private final OpenFolders folders;
    private final LiveCalls live;

    DraftCalls(OpenFolders folders, LiveCalls live) {
        this.folders = folders;
        this.live = live;
    }

    @Nullable
    Mapping call(String route, Draft draft, Fields request) {
        Revision now = draft.now();
        return switch (route) {
            case "edit" -> edited(draft, request);
            case "fields" -> new FieldsJson(now).of(request);
            case "variables" -> FieldsJson.variables(now);
            case "text" ->
                Json.page(draft.mistake()
                        .filter(mistake -> mistake.form() == form(request))
                        .map(mistake -> new Revision.Page(mistake.text(), Map.of(), List.of()))
                        .orElseGet(() -> now.page(form(request))));
            case "compare" ->
                Mapping.builder()
                        .put("changes", Sequence.of(draft.changes(request.bool("game", false)), Json::change))
                        .build();
            case "disk" ->
                Mapping.builder().put("changed", draft.isChangedOnDisk()).build();
            case "save" -> save(draft, request);
            case "spread" ->
                Mapping.builder().put("paths", Json.strings(draft.saveCopies())).build();
            default -> null;
        };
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
                .put("editable", now.schema().resolve(now.named().tree()).inner(Named.NODES) instanceof Schema.Table)
                .put(
                        "hasVariables",
                        now.schema().resolve(now.named().tree()).inner(Named.BLACKBOARD) instanceof Schema.Table)
                .put("hasStarts", !now.wiring().start("a", "a").isEmpty())
                .put("hasMap", format.cartographer().isPresent())
                .put("inGame", folders.isInGame(draft.path()))
                // This and droppedComments are for clients of 1.0; the page has no use for them.
                .put("hasGame", folders.hasGame())
                .put("modFolder", folders.modFolder().map(Path::toString).orElse(""))
                .put("dirty", draft.isDirty())
                .put("canUndo", draft.canUndo())
                .put("canRedo", draft.canRedo())
                .put("problems", Sequence.of(draft.problems(), Json::problem))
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
        Mapping state = state(draft)
                .with("added", Scalar.of(result == null ? "" : result.added()))
                .with("ids", ids.build())
                .with("effects", Json.strings(result == null ? List.of() : result.effects()))
                .with("droppedComments", Scalar.of(result != null && hadComments && !draft.hasComments()));
        return request.optional("view")
                .map(choice -> {
                    Fields view = Fields.of(choice, "a view");
                    Stream<String> placed =
                            view.list("placed", TextNode::asString).stream().map(id -> now.getOrDefault(id, id));
                    List<String> all = Stream.concat(
                                    placed, Stream.ofNullable(result).map(FileEdit.Result::added))
                            .toList();
                    return state.with(
                            "view",
                            GraphCalls.view(
                                    draft.now(),
                                    Fields.of(view.mapping().with("placed", Json.strings(all)), "a view")));
                })
                .orElse(state);
    }

    /** Makes an edit. Undo, redo and typing are none, and give null. */
    private static FileEdit.@Nullable Result edit(Draft draft, Fields request) {
        String node = request.string("node", "");
        switch (request.get("op").asString()) {
            case "undo" -> draft.undo();
            case "redo" -> draft.redo();
            case "type" -> draft.type(request.string("text", ""), form(request));
            case "add" -> {
                Mapping added = EditRequests.yaml(request.string("text", "")).asMapping();
                Revision now = draft.now();
                return draft.add(
                        request.get("name").asString(),
                        added,
                        label -> request.optional("from")
                                .map(pin -> EditRequests.links(now, added, Fields.of(pin, "a pin"), label))
                                .orElse(List.of()));
            }
            case "paste" -> {
                return draft.paste(request.string("text", ""));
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

    private Mapping save(Draft draft, Fields request) {
        boolean toMod = request.bool("toMod", false);
        if (!toMod && folders.isInGame(draft.path())) {
            return Mapping.builder()
                    .put("refused", "game")
                    .put("modCopy", folders.ownCopyInMod(draft.path()).orElse(""))
                    .build();
        }
        boolean losesComments = draft.isBinary() && draft.hasComments();
        Optional<Outcome<Written>> saved = draft.save(toMod, request.bool("overwrite", false));
        if (saved.isEmpty()) {
            return Mapping.builder().put("refused", "changed").build();
        }
        List<String> notes = new ArrayList<>(saved.get().notes());
        if (losesComments) {
            notes.add("A binary holds no comments. To keep them, convert it to text and edit that.");
        }
        live.reload(draft.path()).ifPresent(notes::add);
        return Mapping.builder()
                .put("state", state(draft))
                .put("notes", Json.strings(notes))
                .put("copies", Json.strings(draft.staleCopies()))
                .build();
    }
}
