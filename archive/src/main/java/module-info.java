/** Locations, compression, archives and size tables. Programs reach them through the toolkit. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // The toolkit is built after this module.
module dev.ganglion.archive {
    requires transitive dev.ganglion.core;
    requires com.github.luben.zstd_jni;

    exports dev.ganglion.archive to
            dev.ganglion.toolkit;
}
