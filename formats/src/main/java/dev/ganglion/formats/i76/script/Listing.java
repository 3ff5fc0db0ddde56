package dev.ganglion.formats.i76.script;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.formats.i76.Script;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Source code that is known to compile back to a script. */
public final class Listing {
    private final Parts parts;
    private final String text;
    private final ScriptCompiler compiled;

    private Listing(Parts parts, String text, ScriptCompiler compiled) {
        this.parts = parts;
        this.text = text;
        this.compiled = compiled;
    }

    /** The author's source if the script has it, or else the decompiler's. */
    public static Listing of(Script script) {
        return ofAuthor(script).orElseGet(() -> decompiled(script, false));
    }

    /** The decompiler's source, with names that change as little as possible when the script does. */
    public static Listing steady(Script script) {
        return decompiled(script, true);
    }

    /** Whether the decompiler would give just this text, so that there is nothing of an author's to keep. */
    public static boolean isDecompiled(Script script, String text) {
        return Stream.of(false, true)
                .anyMatch(steady -> new Printer(new Program(script, Symbols.NONE, steady, true))
                        .parts()
                        .text()
                        .equals(text));
    }

    public static Optional<Listing> ofAuthor(Script script) {
        Parts none = new Parts(Map.of(), Map.of(), List.of());
        return script.source().flatMap(source -> verified(script, none, source.text(), source.cells()));
    }

    private static Listing decompiled(Script script, boolean steady) {
        return printed(new Program(script, Symbols.NONE, steady, true))
                .or(() -> printed(new Program(script, Symbols.NONE, steady, false)))
                .orElseThrow(() -> GanglionException.unsupported(
                        Place.NOWHERE, "this script cannot be written as source code that compiles back to it"));
    }

    private static Optional<Listing> printed(Program program) {
        Parts parts = new Printer(program).parts();
        return verified(program.script(), parts, parts.text(), program.names().cellKeys());
    }

    private static Optional<Listing> verified(Script script, Parts parts, String text, List<String> cells) {
        try {
            ScriptCompiler compiler = new ScriptCompiler(Tables.of(script));
            compiler.add(text, Place.NOWHERE);
            boolean same = compiler.link(cells, Context.create()).equals(script.withoutSource());
            return same ? Optional.of(new Listing(parts, text, compiler)) : Optional.empty();
        } catch (GanglionException e) {
            return Optional.empty();
        }
    }

    /** The parts of a decompiled script. */
    public Parts parts() {
        return parts;
    }

    public String text() {
        return text;
    }

    /** The order of the cells, if the compiler would not give it unasked; else nothing. */
    public List<String> cellOrder() {
        return compiled.hasUsualCellOrder() ? List.of() : compiled.cells();
    }

    Symbols symbols() {
        return compiled.symbols();
    }
}
