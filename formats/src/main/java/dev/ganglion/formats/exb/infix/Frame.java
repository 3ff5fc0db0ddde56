package dev.ganglion.formats.exb.infix;

import dev.ganglion.formats.exb.ExbType;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What global memory holds while one block of a routine is raised, and the statements found so far.
 *
 * <p>A value waits on a stack until the one instruction that reads it takes it into a larger formula. Whenever that
 * would change the order of evaluation, or the value is read again, it becomes a variable, and so does every older one.
 */
final class Frame {
    /** One value in global memory: a formula that waits, or a variable. */
    static final class Cell {
        final int address;
        final Frame owner;
        Formula formula;
        boolean waiting = true;

        Cell(int address, Formula formula, Frame owner) {
            this.address = address;
            this.formula = formula;
            this.owner = owner;
        }

        int end() {
            return address + formula.type().size();
        }

        /** Whether a value of this type at this address is the whole cell, or one component of it. */
        boolean holds(int at, ExbType type) {
            return (at == address && type == formula.type())
                    || (type == ExbType.FLOAT && formula.type() == ExbType.VECTOR3F);
        }

        Formula part(int at, ExbType type) {
            return type == formula.type() ? formula : new Formula.Component(formula, (at - address) / 4);
        }
    }

    private final @Nullable Frame parent;
    private final Supplier<String> names;
    private final Map<Integer, Cell> words;
    private final List<Cell> stack = new ArrayList<>();
    private final List<Statement> statements = new ArrayList<>();

    Frame(Supplier<String> names) {
        this.parent = null;
        this.names = names;
        this.words = new HashMap<>();
    }

    /** A frame for one side of a branch. */
    Frame(Frame parent) {
        this.parent = parent;
        this.names = parent.names;
        this.words = new HashMap<>(parent.words);
    }

    @Nullable
    Cell cellAt(int address) {
        return words.get(address / 4);
    }

    private boolean isTop(Cell cell) {
        return !stack.isEmpty() && stack.get(stack.size() - 1).equals(cell);
    }

    private static boolean isDead(BitSet live, int from, int to) {
        return live.get(from / 4, to / 4).isEmpty();
    }

    /**
     * The value at an address.
     *
     * @param live the words that will be read again; null to read through a variable regardless
     */
    Formula read(int address, ExbType type, @Nullable BitSet live) {
        Cell cell = cellAt(address);
        if (cell == null) {
            throw new NotRaisable();
        }
        if (cell.holds(address, type)) {
            if (live != null && canTake(address, type, live)) {
                forget(stack.remove(stack.size() - 1));
            } else {
                name(cell);
            }
            return cell.part(address, type);
        }
        NotRaisable.unless(type == ExbType.VECTOR3F);
        Formula z = read(address + 8, ExbType.FLOAT, live);
        Formula y = read(address + 4, ExbType.FLOAT, live);
        return new Formula.Triple(List.of(read(address, ExbType.FLOAT, live), y, z));
    }

    /** Whether the value at an address is the newest that waits, and no part of it is needed again. */
    boolean canTake(int address, ExbType type, BitSet live) {
        Cell cell = cellAt(address);
        return cell != null && cell.holds(address, type) && isTop(cell) && isDead(live, cell.address, cell.end());
    }

    /** The variable, or the component of one, that a store to this address changes; null if it starts a new value. */
    @Nullable
    Formula target(int address, ExbType type) {
        Cell cell = cellAt(address);
        if (cell == null || !cell.holds(address, type)) {
            return null;
        }
        name(cell);
        return cell.part(address, type);
    }

    /** Puts a new value in memory, in the place of whatever was there. */
    Cell push(int address, Formula formula) {
        Cell cell = new Cell(address, formula, this);
        for (int at = address; at < cell.end(); at += 4) {
            Cell old = cellAt(at);
            if (old != null) {
                forget(old);
                if (old.formula.isOperand()) {
                    stack.remove(old);
                }
            }
            words.put(at / 4, cell);
        }
        stack.add(cell);
        return cell;
    }

    private void forget(Cell cell) {
        for (int at = cell.address; at < cell.end(); at += 4) {
            words.remove(at / 4, cell);
        }
    }

    /** Makes a variable of a waiting value, and of every older one. */
    void name(Cell cell) {
        if (cell.waiting) {
            cell.owner.nameOldest(cell.owner.stack.indexOf(cell) + 1);
        }
    }

    private void nameOldest(int count) {
        if (parent != null) {
            parent.nameOldest(parent.stack.size());
        }
        List<Cell> oldest = stack.subList(0, count);
        for (Cell cell : oldest) {
            Formula.Variable variable = new Formula.Variable(names.get(), cell.formula.type());
            statements.add(new Statement.Let(variable, cell.formula));
            cell.formula = variable;
            cell.waiting = false;
        }
        oldest.clear();
    }

    void add(Statement statement) {
        nameOldest(stack.size());
        statements.add(statement);
    }

    /** The statements of the block. A value that still waits is evaluated, unless it is a mere copy. */
    List<Statement> finish() {
        stack.removeIf(cell -> cell.formula.isOperand());
        if (!stack.isEmpty()) {
            nameOldest(stack.size());
        }
        return statements;
    }

    /** Puts a result in memory, or makes a statement of it if nothing reads it. */
    void result(int address, Formula formula, BitSet live) {
        Cell cell = push(address, formula);
        // On one side of a choice, an unread float may be part of a vector whose other components are read.
        if (isDead(live, address, cell.end()) && (parent == null || formula.type() != ExbType.FLOAT)) {
            forget(stack.remove(stack.size() - 1));
            add(new Statement.Discard(formula));
        }
    }

    /** The value that this side of a branch leaves, if it does nothing else; otherwise null. */
    @Nullable
    Cell soleValue() {
        if (!statements.isEmpty()
                || stack.isEmpty()
                || !stack.stream().allMatch(cell -> cell.equals(cellAt(cell.address)))) {
            return null;
        }
        Cell first = stack.get(0);
        boolean vector = stack.size() == 3
                && IntStream.range(0, 3)
                        .allMatch(i -> stack.get(i).formula.type() == ExbType.FLOAT
                                && stack.get(i).address == first.address + 4 * i);
        if (vector) {
            return new Cell(
                    first.address,
                    new Formula.Triple(stack.stream().map(cell -> cell.formula).toList()),
                    this);
        }
        return stack.size() == 1 ? first : null;
    }

    /** After a branch, memory holds only what both sides left alone. */
    void join(Frame yes, Frame no) {
        words.entrySet()
                .removeIf(word -> !word.getValue().equals(yes.words.get(word.getKey()))
                        || !word.getValue().equals(no.words.get(word.getKey())));
    }
}
