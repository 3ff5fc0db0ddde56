package dev.ganglion.formats.byml.game;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Reading;
import dev.ganglion.core.game.Reference;
import dev.ganglion.core.game.Referring;
import dev.ganglion.formats.byml.Byml;
import dev.ganglion.formats.byml.BymlFormat;
import dev.ganglion.formats.byml.BymlNode;
import dev.ganglion.formats.byml.binary.Nodes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The files that a parameter file names, once it is laid over its {@code $parent}. */
public final class BymlReferences implements Referring<Byml> {
    private static final String PARENT = "$parent";
    private static final Pattern ACTOR = Pattern.compile("Actor/([^/]+)\\.engine__actor__ActorParam\\.bgyml");
    private static final Set<String> OWN = Set.of("AIInfoRef", "BSARef");
    private static final Set<String> RESIDENT = Set.of("BlackboardRef", "ASInfoRef", "AnimationRef");

    /** A file's root and those of its ancestors, as far as they can be found. */
    private static List<BymlNode> lineage(Byml file, Context context) {
        List<BymlNode> roots = new ArrayList<>(List.of(file.root()));
        Set<String> seen = new HashSet<>();
        for (String path = parentOf(file.root()); !path.isEmpty() && seen.add(path); ) {
            BymlNode parent;
            try {
                parent = context.resolver()
                        .find(path)
                        .map(found -> Reading.neighbour(BymlFormat.INSTANCE, found, context)
                                .root())
                        .orElse(null);
            } catch (GanglionException e) {
                break; // A damaged parent is reported when it is checked itself.
            }
            if (parent == null) {
                break;
            }
            roots.add(parent);
            path = parentOf(parent);
        }
        return roots;
    }

    private static String parentOf(BymlNode root) {
        return Spellings.path(root.get(PARENT).text());
    }

    @Override
    public List<Reference> references(Byml file, Context context) {
        Map<String, Reference> found = new LinkedHashMap<>();
        collect(lineage(file, context), "", (field, text) -> {
            String path = Spellings.path(text);
            found.putIfAbsent(
                    path, new Reference(path, field.substring(1), kindOf(field, path), () -> context.placeOf(field)));
        });
        return List.copyOf(found.values());
    }

    /** Maps are laid over each other key by key. Anything else replaces, and an empty string switches a reference off. */
    private static void collect(List<BymlNode> layers, String field, BiConsumer<String, String> found) {
        BymlNode top = layers.get(0);
        if (top instanceof BymlNode.Dictionary) {
            List<BymlNode> maps = layers.stream()
                    .takeWhile(BymlNode.Dictionary.class::isInstance)
                    .toList();
            Map<String, List<BymlNode>> byKey = new LinkedHashMap<>();
            for (BymlNode map : maps) {
                for (int i = 0; i < map.values().size(); i++) {
                    BymlNode value = map.values().get(i);
                    if (maps.size() > 1 || mayName(value)) {
                        byKey.computeIfAbsent(Nodes.keys(map).get(i), key -> new ArrayList<>(1))
                                .add(value);
                    }
                }
            }
            byKey.forEach((key, values) -> collect(values, field + "/" + key, found));
        } else if (!Spellings.path(top.text()).isEmpty()) {
            found.accept(field, top.text());
        } else {
            for (int i = 0; i < top.values().size(); i++) {
                if (mayName(top.values().get(i))) {
                    collect(List.of(top.values().get(i)), field + "/" + i, found);
                }
            }
        }
    }

    private static boolean mayName(BymlNode value) {
        return Nodes.isContainer(value) || !Spellings.path(value.text()).isEmpty();
    }

    private static Reference.Kind kindOf(String field, String path) {
        String key = field.substring(field.lastIndexOf('/') + 1);
        if (key.equals(PARENT)) {
            return Reference.Kind.PARENT;
        } else if (OWN.contains(key)) {
            return Reference.Kind.OWN;
        }
        return RESIDENT.contains(key) || path.endsWith("__BlackboardParamTable.bgyml")
                ? Reference.Kind.RESIDENT
                : path.endsWith(".bgyml") ? Reference.Kind.OPTIONAL : Reference.Kind.GLOBAL;
    }

    @Override
    public Byml retargeted(Byml file, String from, String to, boolean itself) {
        return file.withRoot(retargeted(file.root(), from, to));
    }

    private static BymlNode retargeted(BymlNode node, String from, String to) {
        return node instanceof BymlNode.Str string
                ? new BymlNode.Str(Spellings.retargeted(string.text(), from, to))
                : Nodes.map(node, value -> retargeted(value, from, to));
    }

    /** A table has the keys of all its ancestors. */
    @Override
    public Optional<Set<String>> offers(String sort, Byml file, Context context) {
        List<BymlNode> roots = sort.equals(VARIABLE) ? lineage(file, context) : List.of();
        return roots.isEmpty() || !parentOf(roots.get(roots.size() - 1)).isEmpty()
                ? Optional.empty()
                : Optional.of(roots.stream()
                        .flatMap(root -> root.values().stream())
                        .flatMap(array -> array.values().stream())
                        .map(row -> row.get("BBKey").text())
                        .filter(key -> !key.isEmpty())
                        .collect(Collectors.toCollection(TreeSet::new)));
    }

    @Override
    public Optional<String> actorAt(String path) {
        return Optional.of(ACTOR.matcher(path)).filter(Matcher::matches).map(match -> match.group(1));
    }

    @Override
    public List<String> registrations(String original, String actor) {
        return List.of(
                "a row with the __RowId " + actor
                        + " in RSDB/ActorInfo and RSDB/GameActorInfo, and in each other table of RSDB that has one for "
                        + original + "; 'ganglion search " + original + " GAME/RSDB' finds them",
                "its tags in RSDB/Tag",
                "its flags in GameData/GameDataList, if " + original + " has some",
                "its name and description in Mals, if it is shown in a menu");
    }

    @Override
    public boolean mustBeNamed(String path) {
        return path.endsWith(".bgyml")
                && Stream.of("AI/", "BSA/", "Component/", "Actor/").anyMatch(path::startsWith);
    }
}
