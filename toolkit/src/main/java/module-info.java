/** The operations, behind {@link dev.ganglion.toolkit.Ganglion}. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings({"module", "requires-automatic"}) // Later modules are named here, and ELK has no descriptors.
module dev.ganglion.toolkit {
    requires transitive dev.ganglion.core;
    requires transitive dev.ganglion.formats;
    requires dev.ganglion.archive;
    requires com.github.weisj.jsvg;
    requires io.github.javadiffutils;
    requires java.desktop;
    requires org.eclipse.elk.alg.layered;
    requires org.eclipse.elk.core;
    requires org.eclipse.elk.graph;
    requires org.eclipse.emf.common;
    requires org.eclipse.emf.ecore;

    exports dev.ganglion.toolkit;
    exports dev.ganglion.toolkit.results;
    exports dev.ganglion.toolkit.actor to
            dev.ganglion.studio;
    exports dev.ganglion.toolkit.index to
            dev.ganglion.studio;
    exports dev.ganglion.toolkit.check to
            dev.ganglion.studio;
    exports dev.ganglion.toolkit.reach to
            dev.ganglion.studio;
    exports dev.ganglion.toolkit.edit to
            dev.ganglion.studio;
    exports dev.ganglion.toolkit.editing to
            dev.ganglion.studio;
    exports dev.ganglion.toolkit.files to
            dev.ganglion.cli,
            dev.ganglion.studio;
    exports dev.ganglion.toolkit.formats to
            dev.ganglion.studio;
    exports dev.ganglion.toolkit.run to
            dev.ganglion.cli,
            dev.ganglion.studio;
    exports dev.ganglion.toolkit.show to
            dev.ganglion.studio;
    exports dev.ganglion.toolkit.tree to
            dev.ganglion.studio;
}
