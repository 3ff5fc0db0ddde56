package dev.ganglion.studio;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.archive.Disk;
import dev.ganglion.testkit.Corpus;
import dev.ganglion.toolkit.files.Settings;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The server's guards, tried with raw requests to a studio that the test itself starts. */
class SafetyTest {
    @TempDir
    Path temp;

    private Studio studio;
    private int port;
    private String query;

    @BeforeEach
    void start() throws IOException {
        Disk.write(temp.resolve("open/Hero.root.asb"), Corpus.bytes(Corpus.project("examples/asb/Hero.root.asb")));
        Disk.write(temp.resolve("secret/Secret.ainb"), Corpus.bytes(Corpus.project("examples/ainb/Prowler.root.ainb")));
        Disk.write(
                temp.resolve("open/t.debt"),
                "<behaviorTree><subtree>../secret/s.debt</subtree></behaviorTree>".getBytes(UTF_8));
        Disk.write(
                temp.resolve("secret/s.debt"), "<behaviorTree><action name='hidden'/></behaviorTree>".getBytes(UTF_8));
        studio = Studio.start(Settings.DEFAULTS, temp.resolve("open").toString(), null, 0);
        port = URI.create(studio.url()).getPort();
        query = "?" + URI.create(studio.url()).getQuery();
    }

    @AfterEach
    void stop() {
        studio.close();
    }

    private String send(String line, String headers, String body) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            String length =
                    headers.contains("Content-Length") ? "" : "Content-Length: " + body.getBytes(UTF_8).length + "\r\n";
            socket.getOutputStream()
                    .write((line + " HTTP/1.1\r\n" + headers + "\r\nConnection: close\r\n" + length + "\r\n" + body)
                            .getBytes(UTF_8));
            socket.shutdownOutput();
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    private String host() {
        return "Host: 127.0.0.1:" + port;
    }

    private String call(String route, String body) throws IOException {
        return send("POST /api/" + route + query, host(), body);
    }

    @Test
    void nothingIsServedWithoutTheToken() throws IOException {
        assertThat(studio.url()).matches("http://127\\.0\\.0\\.1:\\d+/\\?token=[0-9a-f]{36}");
        assertThat(call("list", "{\"path\": \"work\"}"))
                .startsWith("HTTP/1.1 200")
                .contains("Hero.root.asb");
        for (String line : List.of(
                "GET /", "GET /app.js", "POST /api/list", "POST /api/list?token=", "POST /api/list" + query + "0")) {
            assertThat(send(line, host(), "{\"path\": \"work\"}"))
                    .startsWith("HTTP/1.1 403")
                    .doesNotContain("Hero");
        }
    }

    @Test
    void hostAndOriginAreChecked() throws IOException {
        assertThat(send("GET /" + query, "Host: other.example:" + port, "")).startsWith("HTTP/1.1 403");
        assertThat(send("POST /api/start" + query, host() + "\r\nOrigin: http://other.example", "{}"))
                .startsWith("HTTP/1.1 403");
        assertThat(send("POST /api/start" + query, host() + "\r\nOrigin: http://127.0.0.1:" + port, "{}"))
                .startsWith("HTTP/1.1 200");
    }

    @Test
    void nothingOutsideTheOpenedFolderIsReached() throws IOException {
        for (String path : List.of(
                "work/../secret/Secret.ainb", "work//../secret/Secret.ainb", temp + "/secret/Secret.ainb", "game/x")) {
            assertThat(call("open", "{\"path\": \"" + path + "\"}")).as(path).contains("outside the opened folders");
        }
        assertThat(call("search", "{\"path\": \"work\", \"text\": \"ExecuteBite\"}"))
                .contains("\"total\":0");
        assertThat(call("open", "{\"path\": \"work/t.debt\"}")).contains("\"draft\":1");
        assertThat(call("run", "{\"draft\": 1, \"scenario\": {}}"))
                .startsWith("HTTP/1.1 422")
                .doesNotContain("hidden");
        assertThat(call("open", "{\"path\": \"work/Hero.root.asb\"}")).contains("\"draft\":2");
        assertThat(call("scenario", "{\"draft\": 2, \"name\": \"../out\", \"scenario\": {}}"))
                .startsWith("HTTP/1.1 200");
        assertThat(Disk.list(temp)).hasSize(2);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "making a link needs an administrator's rights")
    void noLinkLeadsOutside() throws IOException {
        Files.createSymbolicLink(temp.resolve("open/link"), temp.resolve("secret"));
        assertThat(call("open", "{\"path\": \"work/link/Secret.ainb\"}")).contains("outside the opened folders");
        assertThat(call("list", "{\"path\": \"work\"}")).contains("Hero").doesNotContain("link");
        assertThat(call("search", "{\"path\": \"work\", \"text\": \"ExecuteBite\"}"))
                .contains("\"total\":0");
    }

    @Test
    void largeRequestsAreRefusedUnread() throws IOException {
        assertThat(send("POST /api/start" + query, host() + "\r\nContent-Length: " + (Guard.MOST_BYTES + 1), ""))
                .startsWith("HTTP/1.1 413");
    }

    @Test
    void thePolicyAllowsNothingFromElsewhere() throws IOException {
        assertThat(send("GET /" + query, host(), ""))
                .contains("default-src 'none'; script-src 'self';", "frame-ancestors 'none'")
                .doesNotContain("unsafe-", "https:");
    }
}
