/** The local server of the editor and debugger. Its calls are its own page's business, and no API. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // The command line is built after this module.
module dev.ganglion.studio {
    requires dev.ganglion.toolkit;
    requires jdk.httpserver;

    exports dev.ganglion.studio to
            dev.ganglion.cli;
}
