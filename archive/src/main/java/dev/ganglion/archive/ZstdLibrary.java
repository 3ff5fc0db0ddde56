package dev.ganglion.archive;

import com.github.luben.zstd.util.Native;
import com.github.luben.zstd.util.ZstdVersion;
import dev.ganglion.core.GanglionException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/** zstd-jni copies its native library to TEMP on each run, and Windows lets nobody delete one in use. So there it gets one lasting copy. */
final class ZstdLibrary {
    static {
        String name = "libzstd-jni-" + ZstdVersion.VERSION + ".dll";
        String local = System.getenv("LOCALAPPDATA");
        String machine = System.getProperty("os.arch");
        try (InputStream packed = File.separatorChar != '\\' || local == null || Native.isLoaded()
                ? null
                : Native.class.getResourceAsStream("/win/" + machine + "/" + name)) {
            if (packed != null) {
                Path copy = Path.of(local, "ganglion", machine, name);
                Disk.update(copy, packed.readAllBytes());
                System.load(copy.toString());
                Native.assumeLoaded();
            }
        } catch (IOException | GanglionException | UnsatisfiedLinkError e) {
            // The library's own way still works.
        }
    }

    private ZstdLibrary() {}

    /** To be called before zstd-jni is used. */
    static void prepare() {}
}
