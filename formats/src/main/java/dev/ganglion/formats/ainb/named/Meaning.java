package dev.ganglion.formats.ainb.named;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.Context;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Layout;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.NodeLayout;
import dev.ganglion.formats.ainb.text.AinbJsonWriter;
import java.util.List;

/** What a file means, apart from how it is laid out. */
public final class Meaning {
    private Meaning() {}

    public static Object of(Ainb file) {
        List<Node> nodes = file.nodes().stream()
                .map(node -> node.toBuilder().layout(NodeLayout.USUAL).build())
                .toList();
        Ainb bare = file.toBuilder().nodes(nodes).layout(Layout.USUAL).build();
        return new String(AinbJsonWriter.write(bare, Context.create().withPlain(true)), UTF_8);
    }
}
