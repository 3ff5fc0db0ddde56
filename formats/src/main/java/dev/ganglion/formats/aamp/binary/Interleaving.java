package dev.ganglion.formats.aamp.binary;

import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.formats.aamp.Parameter;
import dev.ganglion.formats.aamp.ParameterList;
import dev.ganglion.formats.aamp.ParameterObject;
import dev.ganglion.formats.aamp.ParameterValue;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Recovers a file's value order from where its values lie. */
final class Interleaving {
    private final ByteReader in;
    private final Map<Integer, List<Integer>> exceptions = new TreeMap<>();
    private int dataCursor;
    private int stringCursor;
    private int listNumber;

    private Interleaving(ByteReader in, Header header) {
        this.in = in;
        dataCursor = header.dataAt();
        stringCursor = header.stringsAt();
    }

    /** The lists that depart from {@link ValueOrder#SCHEMA}, as {@link Layout#interleaving()} has them. */
    static Map<Integer, List<Integer>> recover(ByteReader in, Header header, ParameterList root) {
        Interleaving interleaving = new Interleaving(in, header);
        interleaving.list(root, header.rootAt());
        return interleaving.exceptions;
    }

    private void list(ParameterList list, int at) {
        int number = listNumber++;
        int firstList = Header.target(at, in.s32At(at + 4));
        int firstObject = Header.target(at, in.s32At(at + 8));
        int objects = list.objects().size();
        int[] before = new int[list.lists().size()];
        int[] usual = objects == 0 || before.length == 0 ? before : ValueOrder.SCHEMA.objectsBefore(list, number == 0);
        int taken = 0;
        for (int child = 0; child < before.length; child++) {
            // An object that only shares values fits anywhere, so it stays where the rule has it if it can.
            int needed = child == 0 ? 0 : before[child - 1];
            while (taken < objects) {
                int cursors = dataCursor + stringCursor;
                if (!take(list.objects().get(taken), firstObject + Header.OBJECT * taken)) {
                    break;
                }
                taken++;
                needed = dataCursor + stringCursor == cursors ? needed : taken;
            }
            before[child] = Math.max(needed, Math.min(usual[child], taken));
            list(list.lists().get(child), firstList + Header.LIST * child);
        }
        for (; taken < objects; taken++) {
            take(list.objects().get(taken), firstObject + Header.OBJECT * taken);
        }
        if (!Arrays.equals(before, usual)) {
            int length = before.length;
            while (length > 1 && before[length - 1] == before[length - 2]) {
                length--;
            }
            exceptions.put(number, Arrays.stream(before, 0, length).boxed().toList());
        }
    }

    /** Moves the cursors past an object's values, if each lies at its cursor or wholly before it. */
    private boolean take(ParameterObject object, int record) {
        int data = dataCursor;
        int strings = stringCursor;
        int at = Header.target(record, in.s32At(record + 4));
        for (Parameter parameter : object.parameters()) {
            int start = Header.valueAt(at, in.s32At(at + 4));
            at += Header.PARAMETER;
            if (parameter.value() instanceof ParameterValue.Str) {
                if (start > strings) {
                    return false;
                }
                strings += start == strings ? (in.stringLengthAt(start) + 4) & -4 : 0;
                continue;
            }
            int length = 4 * parameter.value().type().words();
            if (parameter.value() instanceof ParameterValue.Buffer buffer) {
                start -= 4;
                length = (buffer.content().size() + 7) & -4;
            }
            if (start == data) {
                data += length;
            } else if (start + length > data) {
                return false;
            }
        }
        dataCursor = data;
        stringCursor = strings;
        return true;
    }
}
