package dev.ganglion.studio;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import dev.ganglion.core.notation.Numbers;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;

/** Keeps other sites and other users of this computer from the server, and the page from the network. */
final class Guard {
    static final int MOST_BYTES = 32 << 20;
    static final Reply TOO_LARGE = Reply.error(413, "a request may hold at most 32 MiB");

    private final String token = secret();
    private final String nonce = secret();
    private final Set<String> hosts;

    Guard(int port) {
        String suffix = port == 80 ? "" : ":" + port;
        hosts = Set.of("127.0.0.1" + suffix, "localhost" + suffix);
    }

    private static String secret() {
        byte[] bytes = new byte[18];
        new SecureRandom().nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }

    String token() {
        return token;
    }

    /** Lets the text editor, and nothing else, add styles to the page. */
    String nonce() {
        return nonce;
    }

    /** The refusal of a request, if it is to be refused. Its body is not read. */
    Optional<Reply> refusal(HttpExchange exchange) {
        Headers headers = exchange.getRequestHeaders();
        String host = Objects.requireNonNullElse(headers.getFirst("Host"), "").toLowerCase(Locale.ROOT);
        String origin = headers.getFirst("Origin");
        if (!hosts.contains(host) || (origin != null && !origin.equals("http://" + host))) {
            return Optional.of(Reply.error(403, "the studio answers only its own page"));
        }
        String query = Objects.requireNonNullElse(exchange.getRequestURI().getRawQuery(), "");
        boolean known = Stream.of(query.split("&"))
                .anyMatch(part -> MessageDigest.isEqual(part.getBytes(UTF_8), ("token=" + token).getBytes(UTF_8)));
        if (!known) {
            return Optional.of(Reply.error(403, "open the address that 'ganglion studio' printed, with its token"));
        }
        OptionalLong length = Numbers.parseWhole(Objects.requireNonNullElse(headers.getFirst("Content-Length"), "0"));
        return length.isEmpty() || length.getAsLong() > MOST_BYTES ? Optional.of(TOO_LARGE) : Optional.empty();
    }

    /** Adds the headers that every answer has. */
    void protect(Headers headers) {
        headers.set(
                "Content-Security-Policy",
                "default-src 'none'; script-src 'self'; style-src 'self' 'nonce-" + nonce
                        + "'; img-src 'self' blob: data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'");
        headers.set("X-Content-Type-Options", "nosniff");
        headers.set("Referrer-Policy", "same-origin");
        headers.set("Cross-Origin-Resource-Policy", "same-origin");
        headers.set("Cache-Control", "no-store");
    }
}
