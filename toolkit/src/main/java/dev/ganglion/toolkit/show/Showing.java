package dev.ganglion.toolkit.show;

import dev.ganglion.core.Finding;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.toolkit.actor.Actor;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Sink;
import dev.ganglion.toolkit.files.Walk;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.results.Outcome;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The {@code show} operation, for one file or for all in a folder or an archive. */
public final class Showing {
    private Showing() {}

    public static Outcome<String> outlines(Scope scope, @Nullable String entry) {
        if (scope.isFile()) {
            Sink<String> sink = new Sink<>(scope.workspace());
            Logic<?> logic = scope.source().read();
            sink.result(Outline.of(logic, entry));
            sink.findings(logic.context().findings());
            sink.findings(logic.graph().nodes().isEmpty() ? List.of() : unnamedKeys(logic));
            return sink.outcome();
        }
        Outcome<String> each = Walk.logic(scope, (logic, sink) -> {
            if (logic.graph().entries().stream()
                    .anyMatch(found -> entry == null || found.name().equals(entry))) {
                sink.result("== " + logic.context().location() + "\n" + Outline.of(logic, entry) + "\n");
                sink.findings(unnamedKeys(logic));
            }
        });
        Sink<String> whole = new Sink<>(scope.workspace());
        whole.attempt(() -> Actor.of(scope)
                .filter(any -> entry == null)
                .ifPresent(actor ->
                        whole.result("== What " + actor.name() + " loads\n" + Outline.of(actor.graph(), null) + "\n")));
        whole.addAll(each);
        Outcome<String> all = whole.outcome();
        if (!all.results().isEmpty() || !all.failures().isEmpty()) {
            return all;
        }
        if (entry != null) {
            throw GanglionException.usage(
                    "no file in " + scope.location() + " has an entry point called '" + entry + "'");
        }
        Sink<String> sink = new Sink<>(scope.workspace());
        sink.addAll(all);
        sink.note(scope.location() + " holds no logic.");
        return sink.outcome();
    }

    public static Outcome<Graph> graph(Scope scope, @Nullable String entry) {
        Sink<Graph> sink = new Sink<>(scope.workspace());
        Graph graph = scope.isFile() ? scope.source().read().graph() : CallGraph.of(scope, sink);
        sink.result(entry == null ? graph : new Adjacency(graph).from(entry, Integer.MAX_VALUE));
        return sink.outcome();
    }

    public static <M> String assembly(Logic<M> logic) {
        return logic.with(() -> logic.format().assembly(logic.model(), logic.context()))
                .orElseThrow(() -> logic.lacks("bytecode to list"));
    }

    /** Advice on getting names, if many of a file's keys are shown as numbers. */
    public static List<Finding> unnamedKeys(Logic<?> logic) {
        Logic<?> own = logic.afresh();
        if (own.keyHashes().anyMatch(hash -> own.context().names().nameOf(hash) == null)) {
            own.named();
        }
        return own.context().findings().stream()
                .filter(finding -> finding.rule().id().endsWith(".unnamed-keys"))
                .toList();
    }
}
