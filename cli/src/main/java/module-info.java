/** The command line. It exports nothing. */
@org.jspecify.annotations.NullMarked
module dev.ganglion.cli {
    requires dev.ganglion.studio;
    requires dev.ganglion.toolkit;
    requires info.picocli;

    opens dev.ganglion.cli to
            info.picocli;
}
