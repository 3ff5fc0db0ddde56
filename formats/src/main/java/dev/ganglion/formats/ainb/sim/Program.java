package dev.ganglion.formats.ainb.sim;

import dev.ganglion.core.Context;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.meaning.Loaded;
import dev.ganglion.formats.ainb.meaning.Modules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A file made ready to run, with the modules that it calls. */
final class Program {
    final Ainb file;
    final List<String> ids;
    final Loaded loaded;

    /** The indices of the nodes that give a caller its outputs. */
    final List<Integer> outputNodes;

    private final Modules modules;
    private final Map<String, Program> called = new HashMap<>();

    private Program(Ainb file, Context context) {
        this.file = file;
        ids = file.nodeIds();
        loaded = new Loaded(file);
        modules = new Modules(file, context);
        outputNodes = IntStream.range(0, ids.size())
                .filter(index -> file.nodes().get(index).type().isModuleOutput())
                .boxed()
                .toList();
    }

    /** The file's program, then those of all modules that can be found from it. */
    static List<Program> load(Ainb root, Context context) {
        List<Program> all = new ArrayList<>(List.of(new Program(root, context)));
        Map<String, Program> byPath = new HashMap<>();
        for (int i = 0; i < all.size(); i++) {
            Program caller = all.get(i);
            for (Node node : caller.file.nodes()) {
                if (!node.isModule()) {
                    continue;
                }
                String path = caller.modules.path(node);
                if (!byPath.containsKey(path) && caller.modules.find(node) instanceof Modules.Found found) {
                    all.add(new Program(found.file(), found.context()));
                    byPath.put(path, all.get(all.size() - 1));
                }
                if (byPath.containsKey(path)) {
                    caller.called.put(node.name(), byPath.get(path));
                }
            }
        }
        return all;
    }

    /** The module that a node calls; null if it is no such node, or the module was not found. */
    @Nullable
    Program module(Node node) {
        return node.isModule() ? called.get(node.name()) : null;
    }

    /** Why a node's module does not run. */
    String whyMissing(Node node) {
        return "the module " + modules.path(node)
                + (modules.find(node) instanceof Modules.Unreadable bad
                        ? " cannot be read (" + bad.problem() + ")"
                        : " was not found (the game has most in Pack/AI.Global.Product.*.pack.zs)");
    }

    /** Whether all nodes run together, with no command. */
    boolean isLogic() {
        return file.commands().isEmpty() && file.category().equals("Logic");
    }
}
