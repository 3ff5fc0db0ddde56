package dev.ganglion.studio;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.Bytes;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Base64;

/** The page's own files, from the jar. */
final class Page {
    private final Guard guard;

    Page(Guard guard) {
        this.guard = guard;
    }

    static boolean isBuilt() {
        return Page.class.getResource("page/app.js") != null;
    }

    Reply file(String path) {
        return switch (path) {
            case "/" ->
                new Reply(
                        200,
                        "text/html; charset=utf-8",
                        Bytes.of(new String(read("index.html"), UTF_8)
                                .replace("{{token}}", guard.token())
                                .replace("{{nonce}}", guard.nonce())
                                // A browser asks for a linked icon again whenever the address changes.
                                .replace("{{icon}}", Base64.getEncoder().encodeToString(read("icon.svg")))
                                .getBytes(UTF_8)));
            case "/app.js" -> new Reply(200, "text/javascript; charset=utf-8", Bytes.of(read("app.js")));
            case "/app.css" -> new Reply(200, "text/css; charset=utf-8", Bytes.of(read("app.css")));
            case "/icon.svg" -> new Reply(200, "image/svg+xml", Bytes.of(read("icon.svg")));
            default -> Reply.error(404, "there is no such page");
        };
    }

    private static byte[] read(String name) {
        try (InputStream in = Page.class.getResourceAsStream("page/" + name)) {
            return in == null ? "/* This build has no page. */".getBytes(UTF_8) : in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
