package dev.ganglion.toolkit.edit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.ganglion.archive.FolderLock;
import dev.ganglion.core.Finding;
import dev.ganglion.core.Form;
import dev.ganglion.core.Format;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.declare.NodeLabels;
import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.Edit;
import dev.ganglion.toolkit.check.Checking;
import dev.ganglion.toolkit.compare.TreeDiff;
import dev.ganglion.toolkit.editing.Excerpts;
import dev.ganglion.toolkit.editing.FileEdit;
import dev.ganglion.toolkit.editing.TreeEditor;
import dev.ganglion.toolkit.files.Source;
import dev.ganglion.toolkit.files.Sums;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.results.Change;
import dev.ganglion.toolkit.results.Outcome;
import dev.ganglion.toolkit.results.Written;
import dev.ganglion.toolkit.show.Showing;
import dev.ganglion.toolkit.tree.NamedTrees;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A file being edited, with undo and redo. An edit that gives no valid file is refused and changes nothing, but
 * typed text is held until it is mended or undone. Not for many threads.
 */
public final class Draft {
    private static final int MOST_UNDO = 200;
    private static final int LARGE = 300;
    private static final String ROOT = "Root";

    private static final Pattern COMMENT = Pattern.compile("(?m)(^|\\s)(# (?!ganglion:|yaml-language-server:)|// )");

    /** Typed text that gives no valid file, and why. */
    public record Mistake(Form form, String text, GanglionException refusal) {}

    private final OpenFolders folders;
    private final List<Revision> history = new ArrayList<>();
    private final Form form;
    private final Random random = new Random();
    private String path;
    private int present;
    private Revision saved;
    private String savedSum;
    private String replacedSum = "";
    private @Nullable Mistake mistake;
    private @Nullable List<Finding> advice;

    Draft(OpenFolders folders, String path) {
        this.folders = folders;
        Source source = folders.scope(path).source();
        Logic<?> logic = source.readToMend("");
        this.path = folders.pathOf(source.location()).orElse(path);
        this.form = logic.form();
        this.saved = new Revision(
                logic,
                form == Form.BINARY
                        ? Map.of()
                        : Map.of(form, Text.decode(source.item().content()).content()));
        this.savedSum = Sums.of(source.item().content());
        history.add(saved);
    }

    /** Takes up the unsaved work that an earlier editor left, as one step to undo. */
    Draft restored() {
        Sidecar.drafts(folders).read(path).ifPresent(kept -> {
            String text = Trees.text(kept, "text");
            Form keptForm = Form.valueOf(Trees.text(kept, "form"));
            if (!text.isEmpty()) {
                Logic<?> logic = keptForm == Form.BINARY
                        ? saved.logic().reread(Base64.getDecoder().decode(text))
                        : read(text, keptForm);
                push(Revision.read(logic, kept.get("typed").isPresent() ? Map.of(keptForm, text) : Map.of()));
            }
            kept.get("mistake")
                    .ifPresent(typed -> hold(typed.asString(), Form.valueOf(Trees.text(kept, "mistake-form"))));
            savedSum = Trees.text(kept, "base");
        });
        return this;
    }

    /** Keeps the unsaved work on disk, so that it outlasts the editor. */
    private void keep() {
        if (!isDirty()) {
            Sidecar.drafts(folders).delete(path);
            return;
        }
        Revision now = now();
        Optional<String> typed = now.typed(now.typedForm());
        // The binary is at hand, but lacks an author's names and what goes to a neighbouring file.
        boolean binary = typed.isEmpty()
                && NamedTrees.nodes(now.named().tree()).size() > LARGE
                && now.logic().companions().isEmpty();
        Mapping kept = Mapping.builder()
                .put("base", savedSum)
                .put("form", (typed.isPresent() ? now.typedForm() : binary ? Form.BINARY : Form.NAMED).name())
                .put(
                        "text",
                        now.equals(saved)
                                ? ""
                                : typed.orElseGet(() -> binary
                                        ? Base64.getEncoder().encodeToString(now.binary())
                                        : now.named().toYaml()))
                .build();
        kept = typed.isPresent() ? kept.with("typed", Scalar.of(true)) : kept;
        Sidecar.drafts(folders)
                .write(
                        path,
                        mistake == null
                                ? kept
                                : kept.with("mistake", Scalar.of(mistake.text()))
                                        .with(
                                                "mistake-form",
                                                Scalar.of(mistake.form().name())));
    }

    /** Its path on the folders. */
    public String path() {
        return path;
    }

    public Revision now() {
        return history.get(present);
    }

    public boolean isDirty() {
        return mistake != null || !now().equals(saved);
    }

    public Optional<Mistake> mistake() {
        return Optional.ofNullable(mistake);
    }

    private void requireSoundText() {
        if (mistake != null) {
            throw GanglionException.usage("the text has a mistake; mend it or undo it first");
        }
    }

    /** Whether the present state is one that was typed or read as a text with comments. */
    public boolean hasComments() {
        return !now().logic().format().textEnding().isEmpty()
                && Stream.of(Form.values())
                        .flatMap(each -> now().typed(each).stream())
                        .anyMatch(text -> COMMENT.matcher(text).find());
    }

    public boolean canUndo() {
        return mistake != null || present > 0;
    }

    public boolean canRedo() {
        return mistake == null && present + 1 < history.size();
    }

    public void undo() {
        present = mistake != null ? present : Math.max(0, present - 1);
        mistake = null;
        keep();
    }

    public void redo() {
        requireSoundText();
        present = Math.min(history.size() - 1, present + 1);
        keep();
    }

    /** The form that suits editing by hand: the named one, unless the file's own text is written for people. */
    public Form usualForm() {
        Format<?> format = now().logic().format();
        boolean sourceCode = !now().graph().graph().nodes().isEmpty()
                && NamedTrees.nodes(now().named().tree()).isEmpty();
        return form != Form.NAMED && (format.textEnding().isEmpty() || sourceCode) ? Form.TEXT : Form.NAMED;
    }

    private void push(Revision revision) {
        history.subList(present + 1, history.size()).clear();
        history.subList(0, present).forEach(Revision::forget);
        history.add(revision);
        if (history.size() > MOST_UNDO) {
            history.remove(0);
        }
        present = history.size() - 1;
        mistake = null;
    }

    /** Makes edits, all or none, as one step to undo. A text keeps its comments, labels and layout. */
    public FileEdit.Result edit(List<Edit> edits) {
        return edit(editor -> edits.forEach(editor::apply));
    }

    public FileEdit.Result paste(String text) {
        return edit(editor -> Excerpts.paste(text, editor));
    }

    private FileEdit.Result edit(Consumer<TreeEditor> change) {
        requireSoundText();
        Form textForm = now().typedForm();
        FileEdit<?> file = new FileEdit<>(
                now().logic(), now().typed(textForm).map(Text::of).orElse(null), textForm, random, now().named());
        change.accept(file.editor());
        Revision next = Revision.of(file.logic()).examined();
        FileEdit.Result result = file.finish();
        push(next.with(result.named(), result.text() == null ? Map.of() : Map.of(textForm, result.text())));
        keep();
        return result;
    }

    /** Replaces the file by what a text says, or holds the text as a {@link #mistake}. */
    public void type(String text, Form textForm) {
        hold(text, textForm);
        keep();
    }

    private void hold(String text, Form textForm) {
        try {
            push(Revision.read(read(text, textForm), Map.of(textForm, text)));
        } catch (GanglionException e) {
            mistake = new Mistake(textForm, text, e);
        }
    }

    private Logic<?> read(String text, Form textForm) {
        Logic<?> logic = now().logic();
        if (textForm != Form.NAMED) {
            return logic.reread(Text.of(text));
        }
        Named typed = logic.with(() -> Named.parse(Text.of(text)));
        return logic.edited(
                new Named(typed.tree(), typed.hints().isEmpty() ? now().named().hints() : typed.hints()));
    }

    /** The ids that these nodes of an earlier state have now. A node that is gone is left out. */
    public Map<String, String> idsSince(Revision earlier, List<String> ids) {
        Mapping before = earlier.named().tree();
        Mapping after = now().named().tree();
        Map<String, TextNode> old = NamedTrees.nodes(before);
        Map<String, TextNode> fresh = NamedTrees.nodes(after);
        // Matching takes time, and is needed only where an id is an address, or is gone.
        boolean settled =
                ids.stream().allMatch(id -> !old.containsKey(id) || (fresh.containsKey(id) && hasIdentity(after, id)));
        Map<String, String> matched = settled ? Map.of() : TreeDiff.idsAfter(before, after, now().schema());
        Map<String, String> found = new HashMap<>();
        for (String id : ids) {
            String present = settled || !old.containsKey(id) ? id : matched.get(id);
            if (present != null) {
                found.put(id, present);
            }
        }
        return found;
    }

    private boolean hasIdentity(Mapping tree, String id) {
        return !NamedTrees.having(
                        requireNonNull(NamedTrees.nodes(tree).get(id)),
                        NamedTrees.nodeSchema(now().schema(), tree),
                        Schema.Role.IDENTITY)
                .isEmpty();
    }

    /**
     * Adds a node with a GUID of its own. The first node that runs becomes the place where the file starts.
     *
     * @param links gives the edits that link it, given its label
     */
    public FileEdit.Result add(String name, Mapping node, Function<String, List<Edit>> links) {
        // A file that has no place to name its start, starts at the node of this name.
        boolean isRoot = now().graph().graph().nodes().isEmpty()
                && now().wiring().start(ROOT, ROOT).isEmpty();
        String label = isRoot ? ROOT : freshLabel(name);
        List<Edit> edits = new ArrayList<>(List.of(new Edit.Add(
                Named.NODES + "/" + label,
                NamedTrees.anonymous(
                        isRoot && node.get("name").isPresent() ? node.with("name", Scalar.of(ROOT)) : node,
                        NamedTrees.nodeSchema(now().schema(), now().named().tree())))));
        edits.addAll(links.apply(label));
        if (now().graph().graph().entries().isEmpty()
                && edits.size() == 1
                && !now().logic().namedForm().onlySupplies(node)) {
            edits.addAll(now().wiring().start(ROOT, label));
        }
        return edit(edits);
    }

    private String freshLabel(String name) {
        Set<String> taken = new HashSet<>(NamedTrees.nodes(now().named().tree()).keySet());
        List.copyOf(taken)
                .forEach(id -> taken.add(NodeLabels.labelOf(now().logic().context(), id)));
        return IntStream.iterate(1, n -> n + 1)
                .mapToObj(n -> name.replaceAll("[/*]", "_") + "_" + n)
                .filter(label -> !taken.contains(label))
                .findFirst()
                .orElseThrow();
    }

    /** Adds a copy of a node. It shares the original's children where the format allows that, and else has copies of them. */
    public FileEdit.Result duplicate(String id) {
        TextNode node = NamedTrees.nodes(now().whole()).get(id);
        String name = now().graph().has(id) ? now().graph().node(id).title() : id;
        if (node == null) {
            throw GanglionException.usage("this file has no node " + id);
        }
        try {
            return add(name, node.asMapping(), label -> List.of());
        } catch (GanglionException e) {
            return edit(List.of(new Edit.Copy("", Named.NODES + "/" + id, Named.NODES + "/" + freshLabel(name))));
        }
    }

    /** The saved file, or the game's. */
    public Logic<?> earlier(boolean ofGame) {
        return !ofGame
                ? saved.logic().afresh()
                : now().logic()
                        .reread(folders.scope(path)
                                .source()
                                .neighbours()
                                .original()
                                .orElseThrow(() -> GanglionException.usage(
                                        folders.hasGame()
                                                ? "the game has no other copy of this file"
                                                : "name the game, with 'ganglion game DIR', to compare with it"))
                                .bytes());
    }

    /** What differs from the saved file, or from the game's. */
    public List<Change> changes(boolean fromGame) {
        Logic<?> logic = now().logic();
        return TreeDiff.of(
                path,
                earlier(fromGame).withNamesOf(List.of(logic)).afresh().named().tree(),
                logic.afresh().named().tree(),
                now().schema());
    }

    /** Whether another program has changed or removed the file since it was opened or saved. */
    public boolean isChangedOnDisk() {
        try {
            return !Sums.of(folders.scope(path).source().item().content()).equals(savedSum);
        } catch (GanglionException e) {
            return true;
        }
    }

    /** What {@code check} finds in it now, and advice on getting the names of its keys if many are numbers. */
    public List<Finding> problems() {
        advice = advice != null ? advice : Showing.unnamedKeys(saved.logic());
        Path file = folders.locate(path).file();
        return Stream.concat(
                        now().problems().stream()
                                .filter(finding ->
                                        !Checking.isLackedByTheGame(finding, now().logic(), folders.workspace(), file)),
                        advice.stream())
                .distinct()
                .toList();
    }

    public boolean isBinary() {
        return form == Form.BINARY;
    }

    /**
     * Writes the file in the form that it had. With {@code toMod}, a file of the game goes to its place in the mod folder.
     * Nothing is written if another has changed the file, unless {@code overwrite}; the look and the write are one step.
     */
    public Optional<Outcome<Written>> save(boolean toMod, boolean overwrite) {
        requireSoundText();
        if (toMod) {
            folders.ownCopyInMod(path)
                    .ifPresent(copy -> folders.backUp(folders.locate(copy).file(), folders.rootOf(copy), true));
        }
        String target = toMod ? folders.copyToMod(path) : path;
        return FolderLock.around(
                folders.locate(target).file(),
                () -> toMod || overwrite || !isChangedOnDisk() ? Optional.of(write(target)) : Optional.empty());
    }

    private Outcome<Written> write(String target) {
        Revision revision = now();
        // The user's own text is kept as it is, comments and all, if it is in the file's form.
        Optional<byte[]> text = revision.typed(form)
                .filter(typed -> form == Form.TEXT
                        || typed.contains(Text.HINT)
                        || saved.typed(form)
                                .filter(old -> old.contains(Text.HINT))
                                .isEmpty())
                .map(typed -> typed.getBytes(UTF_8));
        Outcome<Written> outcome = folders.save(revision.logic().afresh(), form, text.orElse(null), target);
        Sidecar.drafts(folders).delete(path);
        if (!target.equals(path)) {
            Sidecar.boards(folders).move(path, target);
            path = target;
            // The file has other neighbours now.
            history.set(present, new Draft(folders, path).now());
        }
        replacedSum = savedSum;
        saved = now();
        savedSum = Sums.of(folders.scope(path).source().item().content());
        return outcome;
    }

    /** The other packs' copies of this file that are as it was before the last save. */
    public List<String> staleCopies() {
        return replacedSum.equals(savedSum) ? List.of() : folders.copiesOf(path, replacedSum);
    }

    /** Saves the same over those copies; over the game's, in the mod. */
    public List<String> saveCopies() {
        byte[] content = folders.scope(path).source().item().content();
        List<String> targets = staleCopies().stream()
                .map(copy -> folders.isInGame(copy) ? folders.copyToMod(copy) : copy)
                .toList();
        targets.forEach(target -> folders.save(saved.logic().afresh(), form, content, target));
        return targets;
    }
}
