package dev.ganglion.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.text.Mapping;
import java.io.BufferedOutputStream;
import java.io.Console;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Standard output and error, as UTF-8 with LF on every system. Text from a file cannot send codes to the terminal. */
final class Terminal {
    /** The colours in use. */
    enum Colour {
        RED(31),
        GREEN(32),
        YELLOW(33),
        FAINT(2);

        private final int code;

        Colour(int code) {
            this.code = code;
        }
    }

    /** Thrown to stop the work when standard output has been closed, as by {@code head}, or is full. */
    static final class Closed extends RuntimeException {
        private static final long serialVersionUID = 1;

        Closed(IOException cause) {
            super(cause);
        }
    }

    private static final int BAR = 30;
    private static final long REDRAW_NANOS = 100_000_000;

    private final OutputStream out;
    private final OutputStream err;
    private final Map<String, String> environment;
    private final boolean outIsTerminal;
    private final boolean errIsTerminal;
    private long drawn = System.nanoTime();
    private boolean barShown;
    private boolean complained;
    private Charset charset = UTF_8;

    Terminal(
            OutputStream out,
            OutputStream err,
            Map<String, String> environment,
            boolean outIsTerminal,
            boolean errIsTerminal) {
        this.out = out;
        this.err = err;
        this.environment = environment;
        this.outIsTerminal = outIsTerminal;
        this.errIsTerminal = errIsTerminal;
    }

    /** The process's own. Java cannot tell the two streams apart, so the launcher says which are terminals. */
    static Terminal system() {
        String told = System.getProperty("ganglion.terminal");
        String terminals = told != null ? told : hasConsole() ? "12" : "";
        Terminal terminal = new Terminal(
                new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16),
                new FileOutputStream(FileDescriptor.err),
                System.getenv(),
                terminals.contains("1"),
                terminals.contains("2"));
        // A console of Windows shows bytes in its own code page. Pipes and files always get UTF-8.
        if (File.separatorChar == '\\' && terminal.outIsTerminal) {
            terminal.charset =
                    Optional.ofNullable(System.console()).map(Console::charset).orElse(UTF_8);
        }
        return terminal;
    }

    @SuppressWarnings("SystemConsoleNull") // The newer JDKs that always have a console also have isTerminal.
    private static boolean hasConsole() {
        Console console = System.console();
        try {
            return console != null
                    && Boolean.TRUE.equals(Console.class.getMethod("isTerminal").invoke(console));
        } catch (ReflectiveOperationException e) {
            return true;
        }
    }

    Optional<String> variable(String name) {
        return Optional.ofNullable(environment.get(name)).filter(value -> !value.isEmpty());
    }

    boolean hasColour() {
        return outIsTerminal && allowsColour();
    }

    /** The old console of Windows prints colour codes as they are; its newer terminal sets WT_SESSION. */
    private boolean allowsColour() {
        return variable("NO_COLOR").isEmpty()
                && !variable("TERM").equals(Optional.of("dumb"))
                && (File.separatorChar == '/'
                        || variable("WT_SESSION").isPresent()
                        || variable("TERM").isPresent());
    }

    PrintWriter helpWriter(boolean toError) {
        return new PrintWriter(new OutputStreamWriter(toError ? err : out, charset));
    }

    /** Shows as escapes the characters that control a terminal or reorder its text, but for line ends and tabs. */
    private static String harmless(String text) {
        StringBuilder safe = new StringBuilder(text.length() + 1);
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean reorders = c == 0x061C
                    || c == 0x200E
                    || c == 0x200F
                    || (c >= 0x2028 && c <= 0x202E)
                    || (c >= 0x2066 && c <= 0x2069);
            if (reorders || (Character.isISOControl(c) && c != '\n' && c != '\t')) {
                safe.append("\\u").append(HexFormat.of().toHexDigits(c));
            } else {
                safe.append(c);
            }
        }
        return safe.toString();
    }

    private static String oneLine(String text) {
        return harmless(text).replace("\n", "\\n");
    }

    private static String painted(String text, Colour colour, boolean coloured) {
        return coloured ? "\u001B[" + colour.code + "m" + oneLine(text) + "\u001B[0m" : oneLine(text);
    }

    void bytes(byte[] content) {
        clearBar();
        try {
            out.write(content);
            if (outIsTerminal) {
                out.flush();
            }
        } catch (IOException e) {
            complain(e);
            throw new Closed(e);
        }
    }

    /** Prints lines that end in a newline already. */
    void text(String lines) {
        bytes(harmless(lines).getBytes(charset));
    }

    void line(String line) {
        bytes((oneLine(line) + "\n").getBytes(charset));
    }

    /** Prints a line with one part in colour. */
    void line(String before, Colour colour, String part, String after) {
        bytes((oneLine(before) + painted(part, colour, hasColour()) + oneLine(after) + "\n").getBytes(charset));
    }

    void json(Mapping object) {
        line(JsonWriter.line(object));
    }

    void message(String line) {
        toError(oneLine(line) + "\n");
    }

    void message(String before, Colour colour, String part, String after) {
        toError(oneLine(before) + painted(part, colour, errIsTerminal && allowsColour()) + oneLine(after) + "\n");
    }

    void error(@Nullable String problem) {
        message("", Colour.RED, "error", ": " + problem);
    }

    private void toError(String text) {
        clearBar();
        flush();
        raw(text);
    }

    private void raw(String text) {
        try {
            err.write(text.getBytes(charset));
        } catch (IOException e) {
            // With standard error closed there is nowhere left to say so.
        }
    }

    /** Draws the progress bar, on a terminal only, and only for work that takes a moment. */
    void progress(int done, int total) {
        if (done == total) {
            clearBar();
        } else if (errIsTerminal && System.nanoTime() - drawn > REDRAW_NANOS) {
            int filled = (int) ((long) BAR * done / total);
            raw("\r[" + "#".repeat(filled) + "-".repeat(BAR - filled) + "] " + done + "/" + total);
            drawn = System.nanoTime();
            barShown = true;
        }
    }

    private void clearBar() {
        if (barShown) {
            barShown = false;
            raw("\r" + " ".repeat(BAR + 20) + "\r");
        }
    }

    /** Writes out what is pending, and says whether that worked. */
    boolean flush() {
        try {
            out.flush();
            return true;
        } catch (IOException e) {
            complain(e);
            return false;
        }
    }

    /** A reader that has had enough, such as {@code head}, is no fault. A full disk is. */
    private void complain(IOException cause) {
        if (!complained && !String.valueOf(cause.getMessage()).contains("pipe")) {
            raw("error: standard output could not be written: " + cause.getMessage() + "\n");
        }
        complained = true;
    }
}
