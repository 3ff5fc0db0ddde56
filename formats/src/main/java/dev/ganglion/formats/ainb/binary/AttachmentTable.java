package dev.ganglion.formats.ainb.binary;

import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Attachment;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.meaning.Wiring;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;

/** The attachment entries of a file, and the index array through which nodes own them. */
final class AttachmentTable {
    private final List<Attachment> entries;
    private final List<Integer> slots = new ArrayList<>();

    AttachmentTable(Ainb file) {
        TreeMap<Long, Attachment> numbered = new TreeMap<>();
        List<Long> numbers = new ArrayList<>();
        long fresh = 1L << 32;
        for (Node node : file.nodes()) {
            List<Integer> wanted = node.layout().attachmentEntries();
            for (int i = 0; i < node.attachments().size(); i++) {
                Attachment attachment = node.attachments().get(i);
                long number = wanted.size() == node.attachments().size() ? wanted.get(i) : fresh++;
                // An entry that several nodes shared is split when one of them was edited.
                if (!numbered.getOrDefault(number, attachment).equals(attachment)) {
                    number = fresh++;
                }
                numbered.put(number, attachment);
                numbers.add(number);
            }
        }
        file.layout().spareAttachments().forEach((number, spare) -> {
            if (spare.properties().stream().allMatch(property -> Wiring.resolves(file, property))) {
                numbered.putIfAbsent((long) number, spare);
            }
        });
        entries = List.copyOf(numbered.values());
        List<Long> order = List.copyOf(numbered.keySet());
        numbers.forEach(number -> slots.add(Collections.binarySearch(order, number)));
    }

    List<Attachment> entries() {
        return entries;
    }

    List<Integer> slots() {
        return slots;
    }
}
