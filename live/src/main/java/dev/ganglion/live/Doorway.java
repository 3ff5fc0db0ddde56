package dev.ganglion.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Where the studio comes in: a socket on the loopback address, and a card in the user's home folder with its port and
 * token. A request is one line of words, the token first; an answer is such lines. Words are URL-encoded.
 */
final class Doorway {
    private static final int SILENCE_MILLIS = 5000;
    private static final int MOST_BYTES = 16 << 20;

    private final ServerSocket socket;
    private final String token = UUID.randomUUID().toString();
    private final Path card;

    Doorway(String game) {
        try {
            socket = new ServerSocket(0, 4, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}));
            socket.setSoTimeout(SILENCE_MILLIS);
            // A temporary file is one that only its owner can read.
            card = Files.createTempFile(
                    Files.createDirectories(Path.of(System.getProperty("user.home"), ".ganglion", "live")),
                    "game",
                    ".txt");
            card.toFile().deleteOnExit();
            Files.writeString(
                    card,
                    line(List.of(
                            "1",
                            Long.toString(ProcessHandle.current().pid()),
                            Integer.toString(socket.getLocalPort()),
                            token,
                            game)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String line(List<String> words) {
        return words.stream().map(word -> URLEncoder.encode(word, UTF_8)).collect(Collectors.joining(" ", "", "\n"));
    }

    void serve(Function<List<String>, List<List<String>>> answers, Runnable onSilence) {
        Thread thread = new Thread(
                () -> {
                    while (!socket.isClosed()) {
                        try (Socket studio = socket.accept()) {
                            answer(studio, answers);
                        } catch (SocketTimeoutException e) {
                            onSilence.run();
                        } catch (IOException | RuntimeException e) {
                            // A bad request gets no answer, and must not reach the game.
                        }
                    }
                },
                "ganglion-live");
        thread.setDaemon(true);
        thread.start();
    }

    private void answer(Socket studio, Function<List<String>, List<List<String>>> answers) throws IOException {
        studio.setSoTimeout(SILENCE_MILLIS);
        byte[] expected = (token + " ").getBytes(UTF_8);
        if (MessageDigest.isEqual(studio.getInputStream().readNBytes(expected.length), expected)) {
            List<String> request = Stream.of(
                            new String(studio.getInputStream().readNBytes(MOST_BYTES), UTF_8).split(" ", -1))
                    .map(word -> URLDecoder.decode(word, UTF_8))
                    .toList();
            studio.getOutputStream()
                    .write(answers.apply(request).stream()
                            .map(Doorway::line)
                            .collect(Collectors.joining())
                            .getBytes(UTF_8));
        }
    }

    void close() {
        try (socket) {
            Files.deleteIfExists(card);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
