package dev.ganglion.formats.aamp.binary;

import dev.ganglion.formats.aamp.ParameterList;
import dev.ganglion.formats.aamp.ParameterObject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Goes through the objects of a tree in value order, beside the tables that were written for it. */
abstract class ValueWalk {
    private final Layout layout;
    private int listNumber;

    ValueWalk(Layout layout) {
        this.layout = layout;
    }

    /** A word of the tables. */
    abstract int word(int at);

    /** Takes the next object, whose parameter records start at this offset. */
    abstract void visit(ParameterObject object, int parametersAt);

    final void walk(ParameterList root, int rootAt) {
        if (layout.order() != ValueOrder.BREADTH_FIRST) {
            depthFirst(root, rootAt);
            return;
        }
        List<ParameterList> lists = new ArrayList<>(List.of(root));
        List<Integer> records = new ArrayList<>(List.of(rootAt));
        for (int i = 0; i < lists.size(); i++) {
            ParameterList list = lists.get(i);
            int at = records.get(i);
            objects(list, at, 0, list.objects().size());
            for (int child = 0; child < list.lists().size(); child++) {
                lists.add(list.lists().get(child));
                records.add(Header.target(at, word(at + 4)) + Header.LIST * child);
            }
        }
    }

    private void depthFirst(ParameterList list, int at) {
        int number = listNumber++;
        int count = list.objects().size();
        List<ParameterList> children = list.lists();
        int taken = 0;
        if (!children.isEmpty()) {
            int[] before = count == 0 ? new int[children.size()] : objectsBefore(list, number);
            int first = Header.target(at, word(at + 4));
            for (int i = 0; i < before.length; i++) {
                int upTo = Math.max(taken, Math.min(count, before[i]));
                objects(list, at, taken, upTo);
                taken = upTo;
                depthFirst(children.get(i), first + Header.LIST * i);
            }
        }
        objects(list, at, taken, count);
    }

    private int[] objectsBefore(ParameterList list, int number) {
        int[] before = layout.order().objectsBefore(list, number == 0);
        List<Integer> hinted = layout.interleaving().get(number);
        if (hinted != null) {
            Arrays.setAll(before, i -> hinted.get(Math.min(i, hinted.size() - 1)));
        }
        return before;
    }

    private void objects(ParameterList list, int listAt, int from, int to) {
        int first = Header.target(listAt, word(listAt + 8));
        for (int i = from; i < to; i++) {
            int at = first + Header.OBJECT * i;
            visit(list.objects().get(i), Header.target(at, word(at + 4)));
        }
    }
}
