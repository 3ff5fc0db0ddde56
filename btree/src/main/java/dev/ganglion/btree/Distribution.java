package dev.ganglion.btree;

import java.util.List;

/** A number that is drawn on each start of a rule, with gdx-ai's formulas. For a gaussian, the bounds are mean and deviation. */
record Distribution(Shape shape, float low, float high, float mode, long whole) {
    enum Shape {
        CONSTANT,
        UNIFORM,
        TRIANGULAR,
        GAUSSIAN
    }

    static Distribution of(Rule rule, Setting setting) {
        return parse(rule.get(setting), setting);
    }

    static Distribution parse(String text, Setting setting) {
        boolean counts = setting == Setting.TIMES;
        List<String> words = List.of((CNumbers.isDecimal(text.strip()) ? "constant," + text : text)
                .strip()
                .split("[,\\s]+", -1));
        int count = words.size() - 1;
        Shape shape = switch (words.get(0)) {
            case "constant" -> count == 1 ? Shape.CONSTANT : null;
            case "uniform" -> count == 1 || count == 2 ? Shape.UNIFORM : null;
            case "triangular" -> count >= 1 && count <= 3 ? Shape.TRIANGULAR : null;
            case "gaussian" -> count == 2 && !counts ? Shape.GAUSSIAN : null;
            default -> null;
        };
        float[] numbers = new float[count];
        for (int i = 0; shape != null && i < count; i++) {
            String number = words.get(i + 1).replaceFirst("(?<=[\\d.])[fFdD]$", counts && i < 2 ? "$0" : "");
            boolean sound = (counts && i < 2) ? number.matches("[-+]?\\d{1,9}") : CNumbers.isDecimal(number);
            numbers[i] = sound ? Float.parseFloat(number) : Float.NaN;
            shape = Float.isFinite(numbers[i]) ? shape : null;
        }
        if (shape == null) {
            throw new IllegalArgumentException("expected " + (counts ? "a whole number" : "a number")
                    + " or a distribution such as 'uniform,1,3' for '" + setting + "', found '" + text + "'");
        }
        float high = numbers[Math.min(count, 2) - 1];
        float low = count > 1 ? numbers[0] : shape == Shape.TRIANGULAR ? -high : 0;
        if (counts && shape == Shape.UNIFORM && low > high) {
            throw new IllegalArgumentException("the bounds of '" + text + "' are the wrong way round");
        }
        return new Distribution(
                shape,
                low,
                high,
                count == 3 ? numbers[2] : (low + high) * 0.5f,
                counts ? Long.parseLong(words.get(1)) : 0);
    }

    float draw(TreeContext<?> context) {
        return switch (shape) {
            case CONSTANT -> high;
            case UNIFORM -> low + Dice.nextFloat(context) * (high - low);
            case GAUSSIAN -> low + (float) Dice.nextGaussian(context) * high;
            case TRIANGULAR -> triangular(context);
        };
    }

    private float triangular(TreeContext<?> context) {
        float u = Dice.nextFloat(context);
        if (low == -high && mode == 0) {
            return (u - Dice.nextFloat(context)) * high;
        }
        float span = high - low;
        return u <= (mode - low) / span
                ? low + (float) Math.sqrt(u * span * (mode - low))
                : high - (float) Math.sqrt((1 - u) * span * (high - mode));
    }

    long drawWhole(TreeContext<?> context) {
        return switch (shape) {
            case CONSTANT -> whole;
            case UNIFORM -> (long) low + Dice.nextInt(context, (int) high - (int) low + 1);
            case TRIANGULAR, GAUSSIAN -> Math.round(draw(context));
        };
    }
}
