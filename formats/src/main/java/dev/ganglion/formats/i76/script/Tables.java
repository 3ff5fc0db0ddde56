package dev.ganglion.formats.i76.script;

import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.formats.i76.Instruction;
import dev.ganglion.formats.i76.Script;
import dev.ganglion.formats.i76.binary.NameFields;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The entities, paths, clips and actions that source code is compiled against. Clips and actions grow as needed. */
public final class Tables {
    /** A number, with the table that it is an index into if it was written as a name. */
    record Constant(@Nullable Table table, int value, Tokens.Token token) {}

    /** The constants that were read so far. */
    final List<Constant> seen = new ArrayList<>();

    private final Script base;
    private final Map<Table, Map<String, Integer>> indices = new EnumMap<>(Table.class);
    private final List<String> clips;
    private final List<String> actions;
    private final Map<String, Integer> actionIndices = new HashMap<>();

    /**
     * Takes the tables of a script, whose machines, cells and code are not looked at.
     *
     * @param entityIds what the source calls each entity
     */
    public Tables(Script base, List<String> entityIds, List<String> pathIds) {
        this.base = base;
        clips = new ArrayList<>(base.clips());
        actions = new ArrayList<>(base.actions());
        index(entityIds, of(Table.ENTITY));
        index(pathIds, of(Table.PATH));
        index(Table.ids(clips), of(Table.CLIP));
        index(actions, actionIndices);
    }

    static Tables of(Script script) {
        return new Tables(script, Table.ENTITY.ids(script), Table.PATH.ids(script));
    }

    private Map<String, Integer> of(Table table) {
        return indices.computeIfAbsent(table, unused -> new LinkedHashMap<>());
    }

    private static void index(List<String> ids, Map<String, Integer> into) {
        for (int i = 0; i < ids.size(); i++) {
            into.putIfAbsent(ids.get(i), i);
        }
    }

    Script complete(List<Script.Machine> machines, List<Integer> cells, List<Instruction> code) {
        return new Script(actions, base.entities(), clips, base.paths(), machines, cells, code, Optional.empty());
    }

    int action(Tokens.Token name) {
        return actionIndices.computeIfAbsent(name.text(), added -> {
            actions.add(NameFields.fit(added, NameFields.LABEL, name.place()));
            return actions.size() - 1;
        });
    }

    /**
     * Reads a number, a clip, or the label of an entity or a path.
     *
     * @param wanted which table is meant if both have the label
     * @param others the variables that could have stood here, to offer for a misspelt name
     */
    Constant constant(Tokens tokens, @Nullable Table wanted, Collection<String> others) {
        Constant constant = read(tokens, wanted, others);
        seen.add(constant);
        return constant;
    }

    private Constant read(Tokens tokens, @Nullable Table wanted, Collection<String> others) {
        Tokens.Token token = tokens.peek();
        if (token.type() == Tokens.Type.NUMBER) {
            return new Constant(null, tokens.number("a number"), token);
        }
        if (tokens.take().type() == Tokens.Type.CLIP) {
            return new Constant(Table.CLIP, clip(token), token);
        }
        if ((token.is("entity") || token.is("path")) && tokens.skip(".")) {
            Table table = token.is("entity") ? Table.ENTITY : Table.PATH;
            Tokens.Token label = label(tokens.take());
            Integer index = of(table).get(label.text());
            if (index == null) {
                throw label.error(Spelling.unknown(
                        table.toString(), label.text(), of(table).keySet()));
            }
            return new Constant(table, index, label);
        }
        String id = label(token).text();
        Integer entity = of(Table.ENTITY).get(id);
        Integer path = of(Table.PATH).get(id);
        if (entity != null && path != null && wanted != Table.ENTITY && wanted != Table.PATH) {
            throw token.error("'" + id + "' is an entity and a path; write entity." + id + " or path." + id);
        }
        if (path != null && (entity == null || wanted == Table.PATH)) {
            return new Constant(Table.PATH, path, token);
        }
        if (entity != null) {
            return new Constant(Table.ENTITY, entity, token);
        }
        Set<String> known = new LinkedHashSet<>(others);
        known.addAll(of(Table.ENTITY).keySet());
        known.addAll(of(Table.PATH).keySet());
        throw token.error(Spelling.unknown("name", id, known));
    }

    private static Tokens.Token label(Tokens.Token token) {
        if (token.type() != Tokens.Type.WORD && token.type() != Tokens.Type.QUOTED) {
            throw token.expected("a name, a number or a \"clip\"");
        }
        return token;
    }

    private int clip(Tokens.Token token) {
        return of(Table.CLIP).computeIfAbsent(token.text(), id -> {
            clips.add(NameFields.fit(Ids.withoutRepeat(id), NameFields.LABEL, token.place()));
            return clips.size() - 1;
        });
    }
}
