/** Lets the studio attach to a running game's behaviour trees. */
@org.jspecify.annotations.NullMarked
module dev.ganglion.live {
    requires static org.jspecify;
    requires transitive dev.ganglion.btree;

    exports dev.ganglion.live;
}
