package dev.ganglion.core;

import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.graph.LinkGraph;
import dev.ganglion.core.named.NamedForm;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.text.Text;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One family of logic files. Every operation is written once against this contract. Implementations hold no state, and
 * throw {@link GanglionException} alone, whatever the input.
 *
 * @param <M> the immutable model
 */
public interface Format<M> {
    /** A short name in lower case, such as {@code ainb}. */
    String name();

    Class<M> model();

    /**
     * Looks at the first bytes of a binary.
     *
     * @return its version in words, such as {@code 0x407}, also if that version cannot be read or the file is cut
     *     short; empty if the file is not of this format
     */
    Optional<String> identify(byte[] binary);

    /** Whether a text is in a dialect of this format. Cheap, and true also if the text has mistakes further on. */
    boolean recognises(Text text);

    /** Whether a binary of this name would be of this format. Only a hint, to word the error for a damaged file. */
    boolean claims(String fileName);

    /**
     * Whether a text for a binary of this name is of this format. Only a format whose text has no marker says so.
     *
     * @since 1.1
     */
    default boolean namesText(String stem) {
        return false;
    }

    M read(byte[] binary, Context context);

    byte[] write(M model, Context context);

    M fromText(Text text, Context context);

    /** The text as UTF-8 with LF, with hints unless {@link Context#plain()}. */
    byte[] toText(M model, Context context);

    /**
     * The model in another tool's dialect, if a destination's name asks for one. It keeps what it can of {@link Context#replaced()}.
     *
     * @since 1.1
     */
    default Optional<byte[]> inDialectOf(String fileName, M model, Context context) {
        return Optional.empty();
    }

    /** What is added to a binary's name to name its text, such as {@code .json}. Empty if the file is its own text. */
    String textEnding();

    /**
     * Names the binary for a text.
     *
     * @param stem the text's file name without {@code .json}, {@code .yml}, {@code .yaml}, {@code .xml} or {@code
     *     .named.yml}: the binary's name already, or a peer's spelling such as {@code X.root} or {@code X.aiprog}
     */
    String binaryName(String stem, M model);

    /** Whether two models differ in layout at most. */
    boolean sameMeaning(M a, M b);

    /** Further binaries that the model's text held. */
    default List<Companion> companions(M model, Context context) {
        return List.of();
    }

    /** The hashes of all the model's keys, for a format that stores keys as {@link KeyNames#hash}. */
    default IntStream keyHashes(M model) {
        return IntStream.empty();
    }

    /** The logic as a graph. A model with any fault is survived: a link that leads nowhere is left out. */
    default Graph graph(M model, Context context) {
        return links(model, context).graph();
    }

    /**
     * The same with every link on its own, with its ports and its condition.
     *
     * @since 1.1
     */
    default LinkGraph links(M model, Context context) {
        return LinkGraph.EMPTY;
    }

    /**
     * Reads a binary that {@link #read} refuses, if so little of it is damaged that a person can mend it as text. What
     * was lost is reported as an error.
     *
     * @since 1.1
     */
    default Optional<M> salvage(byte[] binary, Context context) {
        return Optional.empty();
    }

    /** The other logic files that this one names, as {@link Resolver#find} takes their paths. */
    default List<String> references(M model, Context context) {
        return graph(model, context).nodes().stream()
                .map(Graph.Node::calls)
                .filter(path -> !path.isEmpty())
                .distinct()
                .toList();
    }

    /**
     * What {@code show} prints in place of the graph's outline, such as a script, or the values of a file without logic.
     *
     * @param entry the entry point to show; null for all
     */
    default Optional<String> listing(M model, @Nullable String entry, Context context) {
        return Optional.empty();
    }

    /** Where each node stands in the text that the model was read from with this context, for an editor to follow. */
    default Map<String, Place> places(M model, Context context) {
        return Map.of();
    }

    /** The annotated instructions of the model's bytecode, if it has any. */
    default Optional<String> assembly(M model, Context context) {
        return Optional.empty();
    }

    default Optional<Checker<M>> checker() {
        return Optional.empty();
    }

    default Optional<Simulator<M>> simulator() {
        return Optional.empty();
    }

    default Optional<NamedForm<M>> named() {
        return Optional.empty();
    }

    default Optional<Cartographer<M>> cartographer() {
        return Optional.empty();
    }

    /**
     * Something further that the format can do for the toolkit, by its interface.
     *
     * @since 1.1
     */
    default <C> Optional<C> capability(Class<C> type) {
        return Optional.empty();
    }

    /** The size table's value for a binary of this format with this name, if there is a formula for it. */
    default Optional<ResourceSize> resourceSize(String fileName, byte[] binary, ResourceSize.Platform platform) {
        return Optional.empty();
    }

    /**
     * A second binary that one text yields.
     *
     * @param path where the game looks for it, such as {@code AnimationEvent/AsNode/X.root.baev}
     */
    record Companion(String path, Bytes content) {}
}
