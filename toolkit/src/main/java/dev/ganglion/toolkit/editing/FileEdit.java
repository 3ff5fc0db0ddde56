package dev.ganglion.toolkit.editing;

import static java.util.Objects.requireNonNull;

import dev.ganglion.core.Context;
import dev.ganglion.core.Form;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.declare.DeclaredForm;
import dev.ganglion.core.declare.NodeLabels;
import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.compare.TreeDiff;
import dev.ganglion.toolkit.files.Walk;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.results.Change;
import dev.ganglion.toolkit.tree.LinkSite;
import dev.ganglion.toolkit.tree.NamedTrees;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Edits one logic file through its named form. A text keeps its comments, labels and layout. */
public final class FileEdit<M> {
    /**
     * The edited file.
     *
     * @param logic it carries what belongs in a neighbouring file only if that has changed
     * @param text the new text, if there was one
     * @param ids the id that each node has now, by the id or label that it had
     * @param added the id of the node that was added or copied last; empty if none
     */
    public record Result(
            Logic<?> logic,
            @Nullable String text,
            List<Change> changes,
            List<String> effects,
            Map<String, String> ids,
            String added,
            Named named) {}

    /** The edited tree as a model, with what a neighbouring file holds for it and as it is to be kept. */
    private record Built<M>(Mapping tree, Logic<M> edited, Logic<M> result, Future<Named> named) {}

    private final Logic<M> original;
    private final Logic<M> joined;
    private final DeclaredForm<M> form;
    private final @Nullable Text text;
    private final Form textForm;
    private final Named before;
    private final Map<String, String> labels = new HashMap<>();
    private final TreeEditor editor;
    private final boolean listsChanges;
    private final Mapping start;
    private @Nullable Built<M> built;

    /** An edit of a file, with the text that it was read from if that is to be kept. */
    public FileEdit(Logic<M> logic, @Nullable Text text, Form textForm, Random random) {
        this(logic, text, textForm, random, null);
    }

    /** The same for an editor, which has the file's named form at hand and wants no list of changes. */
    public FileEdit(Logic<M> logic, @Nullable Text text, Form textForm, Random random, @Nullable Named known) {
        listsChanges = known == null;
        this.original = logic;
        this.form = logic.namedForm();
        this.joined = logic.joined();
        this.text = logic.format().textEnding().isEmpty() && textForm != Form.NAMED ? null : text;
        this.textForm = textForm;
        before = known != null && joined.equals(logic) ? known : joined.afresh().editable();
        boolean keepsLabels = text != null && textForm == Form.NAMED;
        NamedTrees.nodes(before.tree())
                .keySet()
                .forEach(id -> labels.put(id, keepsLabels ? NodeLabels.labelOf(logic.context(), id) : id));
        // A rule that is linked twice is two rules with one label.
        Ids distinct = new Ids();
        labels.replaceAll((id, label) -> distinct.next(label));
        start = NamedTrees.renamed(before.tree(), form.schema(), labels);
        editor = new TreeEditor(form, start, random);
        editor.labels.putAll(labels);
        editor.keepsLabels = keepsLabels;
        editor.hints = before.hints();
    }

    /** A text, changed as little as need be to mean another model. */
    static <M> byte[] rewritten(Logic<M> original, Text text, Logic<?> changed) {
        FileEdit<M> edit = new FileEdit<>(original, text, original.form(), new Random());
        Logic<M> edited = original.withModel(original.format().model().cast(changed.model()));
        List<String> old = List.copyOf(NamedTrees.nodes(edit.before.tree()).keySet());
        List<String> now =
                List.copyOf(NamedTrees.nodes(edited.afresh().editable().tree()).keySet());
        Map<String, String> keys = new HashMap<>();
        IntStream.range(0, Math.min(old.size(), now.size())).forEach(i -> keys.put(now.get(i), edit.label(old.get(i))));
        return text.encode(edit.patched(edited, keys, new ArrayList<>()));
    }

    /** The key that paths have for a node's id. */
    public String label(String id) {
        return labels.getOrDefault(id, id);
    }

    public TreeEditor editor() {
        return editor;
    }

    /** The edited file, as soon as it is built. Its named form is worked out meanwhile, on another thread. */
    public Logic<?> logic() {
        return built().result;
    }

    private Built<M> built() {
        if (built == null) {
            Mapping tree = withGuidsOfNewNames(original.with(editor::finish));
            Context fresh = joined.afresh().context();
            DeclaredForm.Edited<M> read = read(tree, fresh);
            Logic<M> edited = new Logic<>(joined.format(), read.model(), joined.form(), fresh).knowing(tree);
            Logic<M> apart = edited.afresh();
            boolean alone = original.companions().isEmpty()
                    && !joined.equals(original)
                    && edited.companions().equals(joined.companions());
            Logic<M> result = alone ? edited.withModel(form.parted(edited.model())) : edited;
            built = new Built<>(
                    tree,
                    edited,
                    result,
                    Walk.start(() -> apart.with(() -> read.named().apply(apart.context()))));
        }
        return built;
    }

    /** Builds the result. One that is no valid file is refused. */
    public Result finish() {
        Logic<M> edited = built().edited;
        Logic<M> result = built().result;
        Named named = Walk.await(built().named);
        Mapping after = named.tree();
        requireNewNames(() -> after);
        Map<String, String> keys = new HashMap<>();
        Map<String, String> idOf = new HashMap<>();
        Ids distinct = new Ids();
        for (String id : NamedTrees.nodes(after).keySet()) {
            keys.put(id, distinct.next(NodeLabels.labelOf(edited.context(), id)));
            idOf.put(keys.get(id), id);
        }
        Map<String, String> ids = new HashMap<>();
        editor.labels.forEach(
                (id, label) -> Optional.ofNullable(idOf.get(label)).ifPresent(now -> ids.put(id, now)));
        List<Change> changes = listsChanges ? changes(after, ids, keys) : List.of();
        List<String> effects = new ArrayList<>(editor.effects);
        unreached(built().tree).ifPresent(effects::add);
        return new Result(
                result,
                text == null ? null : patched(result, keys, effects),
                changes,
                effects,
                ids,
                idOf.getOrDefault(editor.added, ""),
                result.equals(edited) ? named : result.afresh().editable());
    }

    /** A GUID that a named file leaves out follows from the name, as it would after a rename by hand. */
    private Mapping withGuidsOfNewNames(Mapping tree) {
        Mapping result = tree;
        for (TreeEditor.Renamed rename :
                text != null && editor.keepsLabels ? editor.renames : List.<TreeEditor.Renamed>of()) {
            if (Trees.get(requireNonNull(text).tree(), rename.from())
                    .filter(TextPatch::lacksGuid)
                    .isPresent()) {
                result = Trees.update(result, rename.to(), TextPatch::withoutGuid);
            }
        }
        return result;
    }

    /** Refuses a rename that did not last, since the key is made up from the content. */
    void requireNewNames(Supplier<Mapping> stored) {
        for (TreeEditor.Renamed rename : editor.renames) {
            if (!rename.from().get(0).equals(Named.NODES)
                    && Trees.get(editor.tree, rename.to()).isPresent()
                    && Trees.get(stored.get(), rename.to()).isEmpty()
                    && Trees.get(stored.get(), rename.from()).isPresent()) {
                throw GanglionException.usage(
                        String.join("/", rename.from())
                                + " cannot be renamed: this file has no room for the name, which Ganglion makes up from the content");
            }
        }
    }

    private DeclaredForm.Edited<M> read(Mapping tree, Context context) {

        try {
            DeclaredForm.Edited<M> edited =
                    joined.with(() -> form.edited(new Named(tree, editor.hints), before, joined.model(), context));
            if (listsChanges) {
                joined.withModel(edited.model()).afresh().binary(null);
            }
            return edited;
        } catch (GanglionException e) {
            // The lines are those of values that were typed, and mean nothing in the file.
            throw GanglionException.all(e.mistakes().stream()
                    .map(each -> new GanglionException(
                            each.kind(), Place.ofLocation(each.place().location()), each.problem(), each))
                    .toList());
        }
    }

    /** The differences, under the labels of a named file or else under the ids. */
    private List<Change> changes(Mapping after, Map<String, String> ids, Map<String, String> keys) {
        Schema schema = form.schema();
        String location = original.context().location();
        if (!editor.keepsLabels) {
            return TreeDiff.of(location, before.tree(), after, schema, ids);
        }
        Map<String, String> same = new HashMap<>();
        ids.forEach((id, now) -> same.put(label(id), keys.get(now)));
        return TreeDiff.of(
                location,
                NamedTrees.renamed(before.tree(), schema, labels),
                NamedTrees.renamed(after, schema, keys),
                schema,
                same);
    }

    /** Names the nodes that something linked to, and nothing does now. */
    private Optional<String> unreached(Mapping tree) {
        Map<String, TextNode> nodes = NamedTrees.nodes(tree);
        // Only what has changed can have lost a link.
        Map<String, TextNode> changed = NamedTrees.nodes(start);
        changed.entrySet().removeIf(old -> old.getValue().equals(nodes.get(old.getKey())));
        Set<String> lost = targets(NamedTrees.withNodes(start, changed));
        Map<String, String> now = new HashMap<>();
        labels.forEach((id, label) -> now.put(label, editor.labels.getOrDefault(id, "")));
        lost = lost.stream()
                .map(label -> now.getOrDefault(label, ""))
                .filter(nodes::containsKey)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        lost.removeAll(targets(tree.without(Named.NODES)));
        if (!lost.isEmpty()) {
            lost.removeAll(targets(tree));
        }
        return Optional.of(List.copyOf(lost))
                .filter(any -> !any.isEmpty())
                .map(any -> "Nothing links to " + TreeEditor.listed(any) + " any more");
    }

    private Set<String> targets(Mapping tree) {
        return LinkSite.all(tree, form.schema()).stream()
                .map(LinkSite::target)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** A model as Ganglion would write it in the text's form. */
    private TextNode written(Logic<M> logic, Map<String, String> keys, boolean plain) {
        Logic<M> fresh = logic.withNamesOf(List.of(original, logic)).afresh();
        return textForm == Form.NAMED
                ? NamedTrees.renamed(fresh.editable().tree(), form.schema(), keys)
                : Text.decode(new Logic<>(
                                        fresh.format(),
                                        fresh.model(),
                                        textForm,
                                        fresh.context().withPlain(plain))
                                .in(Form.TEXT, null))
                        .tree();
    }

    private String patched(Logic<M> edited, Map<String, String> keys, List<String> effects) {
        Text own = requireNonNull(text);
        if (own.syntax() == Text.Syntax.XML) {
            throw GanglionException.unsupported(
                    Place.ofLocation(original.context().location()),
                    "this XML can be read but not written; convert it, and edit the result");
        }
        boolean plain = !own.content().contains("\"Ganglion\"");
        String patched = TextPatch.apply(own, written(original, labels, plain), written(edited, keys, plain));
        if (means(patched, edited)) {
            return patched;
        }
        TextNode after = written(edited, keys, false);
        String respelt = TextPatch.apply(own, own.tree(), after);
        boolean sound = means(respelt, edited);
        effects.add(
                sound
                        ? "The text could not take the edit as it was spelt, so it is now spelt as Ganglion does"
                        : "The text could not take the edit, so it is written afresh, without its comments");
        return sound
                ? respelt
                : textForm == Form.NAMED
                        ? new Named(after.asMapping(), List.of()).toYaml()
                        : Text.decode(edited.afresh().in(Form.TEXT, null)).content();
    }

    private boolean means(String candidate, Logic<M> edited) {
        try {
            Logic<M> read = original.reread(Text.of(candidate));
            return read.sameMeaning(edited)
                    && read.companions().size() == edited.companions().size();
        } catch (GanglionException e) {
            return false;
        }
    }
}
