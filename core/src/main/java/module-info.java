/** The contract that every format meets, and what it speaks. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings({"module", "requires-automatic"}) // Later modules are named here, and one library has no descriptor.
module dev.ganglion.core {
    requires transitive org.jspecify;
    requires io.github.javadiffutils;
    requires org.snakeyaml.engine;
    requires tools.jackson.core;

    exports dev.ganglion.core;
    exports dev.ganglion.core.graph;
    exports dev.ganglion.core.named;
    exports dev.ganglion.core.sim;
    exports dev.ganglion.core.text;
    exports dev.ganglion.core.bytes to
            dev.ganglion.archive,
            dev.ganglion.formats,
            dev.ganglion.toolkit;
    exports dev.ganglion.core.declare to
            dev.ganglion.formats,
            dev.ganglion.studio,
            dev.ganglion.toolkit;
    exports dev.ganglion.core.game to
            dev.ganglion.formats,
            dev.ganglion.studio,
            dev.ganglion.toolkit;
    exports dev.ganglion.core.running to
            dev.ganglion.formats,
            dev.ganglion.toolkit;
    exports dev.ganglion.core.walk to
            dev.ganglion.formats,
            dev.ganglion.toolkit,
            dev.ganglion.studio;
    exports dev.ganglion.core.notation to
            dev.ganglion.archive,
            dev.ganglion.cli,
            dev.ganglion.formats,
            dev.ganglion.studio,
            dev.ganglion.toolkit;
}
