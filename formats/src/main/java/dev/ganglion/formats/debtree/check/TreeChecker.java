package dev.ganglion.formats.debtree.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.btree.Location;
import dev.ganglion.btree.RuleSpec;
import dev.ganglion.btree.TreeFile;
import dev.ganglion.btree.Warning;
import dev.ganglion.core.Checker;
import dev.ganglion.core.Context;
import dev.ganglion.core.Place;
import dev.ganglion.core.Rule;
import dev.ganglion.formats.debtree.Debtree;
import dev.ganglion.formats.debtree.text.BuiltIn;
import dev.ganglion.formats.debtree.text.Failures;
import dev.ganglion.formats.debtree.text.Outline;
import dev.ganglion.formats.debtree.text.Outline.Item;
import dev.ganglion.formats.debtree.text.Unlinked;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Checks one file. Its subtrees count for what they do to it; their own faults are theirs. */
public final class TreeChecker implements Checker<Debtree> {
    private static final int LONGEST_ID = 255;
    private static final int LISTED = 8;

    /** Reports what the engine's parser would not read, and marks the lines of a file that was read from XML. */
    public static void noteRead(TreeFile file, Context context) {
        Outline.markLines(context, Unlinked.in(file), Outline.markLines(context, file.rules(), 0));
        List<Warning> warnings = file.warnings();
        for (int i = 0; i < warnings.size(); i++) {
            Warning warning = warnings.get(i);
            if (Unlinked.isAboutEngine(warning)) {
                context.report(TreeRules.of(warning), Failures.place(warning.location()), warning.message());
            } else {
                context.mark(Failures.place(warning.location()), "warning", i);
            }
        }
    }

    @Override
    public List<Rule> rules() {
        return TreeRules.ALL;
    }

    @Override
    public void check(Debtree model, Context context) {
        Outline outline = Outline.of(model.file());
        Map<Location, Item> byLocation = new HashMap<>();
        outline.linked().stream()
                .filter(item -> !item.isGroup())
                .forEach(item -> byLocation.put(item.spec().location(), item));
        checkText(model.file().warnings(), byLocation, context);
        for (Item item : outline.unlinked()) {
            context.report(TreeRules.UNLINKED, item.place(context), "no rule holds this one, so it never runs");
        }
        Item root = outline.root();
        if (root == null) {
            return;
        }
        if (root.isGroup()) {
            context.report(
                    TreeRules.SUBTREE_ONLY,
                    root.children().get(1).place(context),
                    "this is a second rule at the top; the engine refuses that unless the file is included as a subtree");
        }
        Set<String> ids = new HashSet<>();
        for (Item item : outline.linked()) {
            if (!item.fullId().isEmpty() && !ids.add(item.fullId())) {
                context.report(
                        TreeRules.DUPLICATE_ID,
                        item.place(context),
                        "an earlier rule has the id '" + item.fullId() + "'");
            }
            new RuleChecks(item, context).run();
        }
        if (model.file().gdxSource().isEmpty()
                && model.file().warnings().stream()
                        .noneMatch(warning -> warning.kind() == Warning.Kind.GANGLION_ONLY)) {
            checkSaving(outline, root, context);
        }
        new IncludeChecks(outline, byLocation, context)
                .load(model.rules())
                .ifPresent(tree -> FlowChecks.run(root, tree, context));
    }

    private static void checkText(List<Warning> warnings, Map<Location, Item> byLocation, Context context) {
        for (int i = 0; i < warnings.size(); i++) {
            Warning warning = warnings.get(i);
            Item item = byLocation.get(warning.rule());
            if (item != null && !Unlinked.isAboutEngine(warning)) {
                Place exact = context.placeOf("warning", i);
                Place place = exact.line() > 0 ? exact.withNode(item.node()) : item.place(context);
                context.report(TreeRules.of(warning), place, warning.message());
            }
        }
    }

    /** One finding for the file, since a game that never saves needs no ids at all. */
    private static void checkSaving(Outline outline, Item root, Context context) {
        List<Item> lacking = outline.linked().stream()
                .filter(item -> (item.node().equals(root.node()) && !root.isGroup()) || canStayCurrent(item.spec()))
                .filter(item -> item.fullId().isEmpty() || item.fullId().getBytes(UTF_8).length > LONGEST_ID)
                .toList();
        if (!lacking.isEmpty()) {
            String names = lacking.stream()
                    .limit(LISTED)
                    .map(item -> item.node() + " ("
                            + (item.spec().name().isEmpty()
                                    ? item.spec().kind()
                                    : item.spec().name()) + ")")
                    .collect(Collectors.joining(", "));
            context.report(
                    TreeRules.UNSAVEABLE,
                    lacking.get(0).place(context),
                    "saving fails while a rule without a usable id is current: " + names
                            + (lacking.size() > LISTED ? " and " + (lacking.size() - LISTED) + " more" : ""));
        }
    }

    private static boolean canStayCurrent(RuleSpec spec) {
        return switch (spec.kind()) {
            case RUNNING, YIELD -> true;
            case ACTION -> BuiltIn.canRun(spec.name(), spec.parameters());
            default -> false;
        };
    }
}
