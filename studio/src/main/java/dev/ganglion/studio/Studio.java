package dev.ganglion.studio;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.ganglion.core.GanglionException;
import dev.ganglion.toolkit.edit.OpenFolders;
import dev.ganglion.toolkit.files.Settings;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** The local server of the editor and debugger. It listens on the loopback address alone, until it is closed. */
public final class Studio implements AutoCloseable {
    private static final int THREADS = 12;

    private final HttpServer server;
    private final ExecutorService threads;
    private final Guard guard;
    private final Page page;
    private final Api api;

    private Studio(HttpServer server, Api api) {
        this.server = server;
        this.guard = new Guard(server.getAddress().getPort());
        this.page = new Page(guard);
        this.api = api;
        this.threads = Executors.newFixedThreadPool(THREADS, task -> {
            Thread thread = new Thread(null, task, "ganglion-studio", 16 << 20);
            thread.setDaemon(true);
            return thread;
        });
    }

    /**
     * Starts serving.
     *
     * @param location a folder, an archive or a file; null to let the user choose
     * @param mod where edits of the game's files go
     * @param port 0 for any that is free
     */
    public static Studio start(Settings settings, @Nullable String location, @Nullable Path mod, int port) {
        if (port < 0 || port > 0xFFFF) {
            throw GanglionException.usage("a port is a number from 0 to 65535, not " + port);
        }
        Api api = location != null
                ? new Api(new OpenFolders(settings, location, mod))
                : new Api(new Welcome(settings, mod));
        // Without this, each small answer waits 40 ms for the acknowledgement of its headers.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        try {
            Studio studio = new Studio(
                    HttpServer.create(
                            new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 0),
                    api);
            studio.server.setExecutor(studio.threads);
            studio.server.createContext("/", studio::handle);
            studio.server.start();
            return studio;
        } catch (IOException e) {
            throw GanglionException.io(
                    "port " + port, "cannot be listened on (" + e.getMessage() + "); choose another with --port", e);
        }
    }

    /** Whether this build has the page. It does not if it was made without Node.js. */
    public static boolean hasPage() {
        return Page.isBuilt();
    }

    /** The address to open, with the token without which nothing is served. */
    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/?token=" + guard.token();
    }

    /** The folder that is open. */
    public Path folder() {
        return api.folder();
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = String.valueOf(exchange.getRequestURI().getPath());
            Reply reply = guard.refusal(exchange).orElse(null);
            if (reply == null && path.startsWith("/api/")) {
                byte[] body = exchange.getRequestBody().readNBytes(Guard.MOST_BYTES + 1);
                reply = !exchange.getRequestMethod().equals("POST")
                        ? Reply.error(405, "the API takes POST")
                        : body.length > Guard.MOST_BYTES
                                ? Guard.TOO_LARGE
                                : api.answer(path.substring("/api/".length()), body);
            } else if (reply == null) {
                reply = page.file(path);
            }
            guard.protect(exchange.getResponseHeaders());
            exchange.getResponseHeaders().set("Content-Type", reply.type());
            boolean headOnly = exchange.getRequestMethod().equals("HEAD");
            exchange.sendResponseHeaders(
                    reply.status(), headOnly ? -1 : reply.body().size());
            if (!headOnly) {
                exchange.getResponseBody().write(reply.body().toArray());
                // Newer JDKs buffer the answer, and drop it on closing if the request was left unread.
                exchange.getResponseBody().flush();
            }
        }
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
