package dev.ganglion.formats.blackboard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.bytes.ByteWriter;
import dev.ganglion.core.bytes.StringPool;
import dev.ganglion.formats.blackboard.binary.BlackboardWriter;
import dev.ganglion.formats.exb.HostFile;
import org.junit.jupiter.api.Test;

class BlackboardCorpusTest {
    @Test
    void everyBlackboardIsWrittenAsItWas() {
        for (HostFile file : HostFile.all()) {
            Blackboard blackboard = file.blackboard();
            Bytes original =
                    file.in().bytesAt(file.blackboardOffset(), file.in().position() - file.blackboardOffset());
            StringPool pool = new StringPool();
            file.strings().all().forEach(pool::append);
            ByteWriter out = ByteWriter.littleEndian(0);
            BlackboardWriter.write(blackboard, file.layout(), out, pool, (patch, at) -> {});
            assertThat(Bytes.of(out.toArray())).as("%s", file).isEqualTo(original);
            assertThat(blackboard.files()).as("%s", file).isEmpty();
        }
    }
}
