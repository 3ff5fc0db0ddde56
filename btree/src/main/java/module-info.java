/** A behaviour-tree engine for Java games, true to Drag[en]gine. */
@org.jspecify.annotations.NullMarked
module dev.ganglion.btree {
    requires static org.jspecify;
    requires java.xml;

    exports dev.ganglion.btree;
}
