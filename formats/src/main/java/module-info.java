/** The formats: for each, its model and the entry points that read and write it. */
@org.jspecify.annotations.NullMarked
module dev.ganglion.formats {
    requires transitive dev.ganglion.core;
    requires transitive dev.ganglion.btree;
    requires java.xml;
    requires org.apache.commons.codec;

    exports dev.ganglion.formats.aamp;
    exports dev.ganglion.formats.ainb;
    exports dev.ganglion.formats.asb;
    exports dev.ganglion.formats.baev;
    exports dev.ganglion.formats.blackboard;
    exports dev.ganglion.formats.byml;
    exports dev.ganglion.formats.debtree;
    exports dev.ganglion.formats.exb;
    exports dev.ganglion.formats.i76;
}
