/**
 * Behaviour trees that load and run as they do in Drag[en]gine.
 *
 * <p>A {@link dev.ganglion.btree.BehaviorTree} names actions and conditions, {@link dev.ganglion.btree.Bindings} say
 * what the names mean, and the two make a {@link dev.ganglion.btree.Behavior}. All three are immutable and shared. Each
 * agent has only a {@link dev.ganglion.btree.TreeContext}, its place in the tree.
 */
package dev.ganglion.btree;
