package dev.ganglion.formats.exb;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * A function of the game, which finds it by the whole of its text, such as {@code (Vector3F).Dot( Float, Vector3F )}.
 * The first type in the brackets is the result.
 *
 * @param method whether the first argument is a receiver, written in front of the name
 */
public record Signature(String name, boolean method, ExbType result, List<ExbType> arguments) {
    private static final int LONGEST = 1000;
    private static final List<String> WORDS = List.of("Void", "", "Bool", "Int", "UInt", "Float", "String", "Vector3F");

    public Signature {
        arguments = List.copyOf(arguments);
    }

    /** The parts of a signature; empty if it is not laid out as the game's are, or has a type that is not known. */
    public static Optional<Signature> parse(String text) {
        int open = text.length() > LONGEST ? -1 : text.lastIndexOf('(');
        if (open < 1 || !text.endsWith(")")) {
            return Optional.empty();
        }
        List<String> words = new ArrayList<>(
                Arrays.asList(text.substring(open + 1, text.length() - 1).split(",", -1)));
        int dot = text.indexOf(").");
        boolean method = text.startsWith("(") && dot > 0 && dot < open;
        if (method) {
            words.add(1, text.substring(1, dot));
        }
        List<ExbType> types = new ArrayList<>();
        for (String word : words) {
            int type = WORDS.indexOf(word.strip());
            if (type < 0 || word.isBlank() || (type == 0 && !types.isEmpty())) {
                return Optional.empty();
            }
            types.add(ExbType.values()[type]);
        }
        String name = text.substring(method ? dot + 2 : 0, open);
        return Optional.of(new Signature(name, method, types.get(0), types.subList(1, types.size())));
    }

    /** The bytes of global memory that a call uses: its packed arguments or its result, whichever is larger. */
    public int frameSize() {
        int size = 0;
        for (ExbType argument : arguments) {
            size += argument.size();
        }
        return Math.max(size, result.size());
    }

    /** The text by which the game finds the function. */
    @Override
    public String toString() {
        String receiver = method ? "(" + WORDS.get(arguments.get(0).ordinal()) + ")." : "";
        StringJoiner text = new StringJoiner(", ", receiver + name + "( ", " )").add(WORDS.get(result.ordinal()));
        arguments.stream().skip(method ? 1 : 0).forEach(type -> text.add(WORDS.get(type.ordinal())));
        return text.toString();
    }
}
