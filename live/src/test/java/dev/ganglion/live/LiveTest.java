package dev.ganglion.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.btree.BehaviorTree;
import dev.ganglion.btree.Bindings;
import dev.ganglion.btree.Status;
import dev.ganglion.btree.TreeContext;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LiveTest {
    private static final String TREE =
            "<behaviorTree><sequence id='all'><action id='a' name='work'/></sequence></behaviorTree>";

    @TempDir
    Path home;

    private String realHome;
    private Live live;
    private String[] card;
    private TreeContext<AtomicInteger> agent;

    @BeforeEach
    void open() throws IOException {
        realHome = System.setProperty("user.home", home.toString());
        live = Live.open("Game");
        try (Stream<Path> cards = Files.list(home.resolve(".ganglion/live"))) {
            card = Files.readString(cards.findFirst().orElseThrow()).split(" ", -1);
        }
        agent = BehaviorTree.load(any -> new ByteArrayInputStream(TREE.getBytes(UTF_8)), "t.debt")
                .bind(new Bindings<AtomicInteger>().action("work", (count, context) -> {
                    count.incrementAndGet();
                    return Status.RUNNING;
                }))
                .start(new AtomicInteger());
    }

    @AfterEach
    void close() {
        live.close();
        System.setProperty("user.home", realHome);
    }

    private Socket connect() throws IOException {
        return new Socket(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), Integer.parseInt(card[2]));
    }

    private String ask(String request) throws IOException {
        try (Socket game = connect()) {
            game.getOutputStream().write((card[3] + " " + request).getBytes(UTF_8));
            game.shutdownOutput();
            return new String(game.getInputStream().readAllBytes(), UTF_8);
        }
    }

    private int step(int frames) {
        int before = agent.agent().get();
        for (int i = 0; i < frames; i++) {
            live.step(agent, 0.1f);
        }
        return agent.agent().get() - before;
    }

    private void attach() throws IOException {
        ask("agents");
        step(10);
        assertThat(ask("agents")).startsWith("agent 1 ").endsWith(" t.debt\n");
        ask("watch 1 -1  agent");
    }

    @Test
    void aWrongTokenGetsNoAnswer() throws IOException {
        attach();
        try (Socket game = connect()) {
            game.getOutputStream().write(("0".repeat(card[3].length()) + " ").getBytes(UTF_8));
            assertThat(game.getInputStream().read()).isEqualTo(-1);
        }
    }

    @Test
    void aStalledStudioDoesNotHoldUpTheGameWhichKeepsOnlyItsLastTicks() throws IOException {
        attach();
        try (Socket stalled = connect()) {
            stalled.getOutputStream().write(card[3].getBytes(UTF_8));
            assertThat(step(1000)).isEqualTo(1000);
        }
        assertThat(ask("watch 1 -1  agent").lines().filter(line -> line.startsWith("tick ")))
                .hasSize(600);
    }

    @Test
    void aPauseHoldsTheAgentAndTheGameOnlyIfThatIsAllowed() throws IOException {
        attach();
        ask("watch 1 -1 pause game");
        assertThat(step(3)).isZero();
        assertThat(live.isPaused()).isFalse();
        live.allowingPause();
        ask("watch 1 -1 step game");
        assertThat(step(3)).isOne();
        assertThat(live.isPaused()).isTrue();
        live.close();
        assertThat(step(3)).isEqualTo(3);
        assertThat(home.resolve(".ganglion/live")).isEmptyDirectory();
    }

    @Test
    void aTreeThatTheGameCannotRunIsRefused() throws IOException {
        attach();
        String other =
                Base64.getEncoder().encodeToString(TREE.replace("work", "play").getBytes(UTF_8));
        assertThat(ask("reload t.debt t.debt " + URLEncoder.encode(other, UTF_8)))
                .contains("play");
        assertThat(step(3)).isEqualTo(3);
    }
}
