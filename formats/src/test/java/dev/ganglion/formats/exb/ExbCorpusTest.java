package dev.ganglion.formats.exb;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.core.Context;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.formats.exb.binary.ExbReader;
import dev.ganglion.formats.exb.binary.ExbWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExbCorpusTest {
    @Test
    void everyBlockIsWrittenAsItWas() {
        List<HostFile> files = HostFile.withExpressions();
        assertThat(files).hasSizeGreaterThan(60);
        for (HostFile file : files) {
            Context context = Context.create();
            ByteReader block = file.block();
            assertThat(ExbWriter.write(ExbReader.read(block, context)))
                    .as("%s", file)
                    .isEqualTo(block.bytesAt(0, block.size()).toArray());
            assertThat(context.findings()).isEmpty();
        }
    }
}
