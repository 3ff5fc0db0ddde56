package dev.ganglion.toolkit.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.archive.Disk;
import dev.ganglion.core.GanglionException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A game on this computer that has opened itself to the studio with {@code dev.ganglion.live.Live}. */
public record RunningGame(int port, String token, String name) {
    private static final int PATIENCE_MILLIS = 3000;

    /** The games whose cards lie in the user's home folder. A card of a process that has ended is removed. */
    public static List<RunningGame> all() {
        Path folder = Path.of(System.getProperty("user.home"), ".ganglion", "live");
        List<RunningGame> games = new ArrayList<>();
        for (Path card : Files.isDirectory(folder) ? Disk.list(folder) : List.<Path>of()) {
            List<String> words = words(new String(Disk.read(card), UTF_8).strip());
            if (words.size() == 5 && words.get(0).equals("1")) {
                if (ProcessHandle.of(Long.parseLong(words.get(1))).isPresent()) {
                    games.add(new RunningGame(Integer.parseInt(words.get(2)), words.get(3), words.get(4)));
                } else {
                    Disk.delete(card);
                }
            }
        }
        return games;
    }

    private static List<String> words(String line) {
        return Stream.of(line.split(" ", -1))
                .map(word -> URLDecoder.decode(word, UTF_8))
                .toList();
    }

    public List<List<String>> ask(List<String> request) {
        try (Socket game = new Socket(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port)) {
            game.setSoTimeout(PATIENCE_MILLIS);
            game.getOutputStream()
                    .write(request.stream()
                            .map(word -> URLEncoder.encode(word, UTF_8))
                            .collect(Collectors.joining(" ", token + " ", ""))
                            .getBytes(UTF_8));
            game.shutdownOutput();
            return new String(game.getInputStream().readAllBytes(), UTF_8)
                    .lines()
                    .map(RunningGame::words)
                    .toList();
        } catch (IOException e) {
            throw GanglionException.io(name, "the game does not answer; it may have ended", e);
        }
    }
}
