/** The contract that every format meets, and what it speaks. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // The modules named in qualified exports are built after this one.
module dev.ganglion.core {
    requires transitive org.jspecify;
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
    exports dev.ganglion.core.notation to
            dev.ganglion.archive,
            dev.ganglion.cli,
            dev.ganglion.formats,
            dev.ganglion.studio,
            dev.ganglion.toolkit;
}
