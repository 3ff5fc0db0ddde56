package dev.ganglion.formats.i76.script;

import dev.ganglion.formats.i76.Opcode;
import dev.ganglion.formats.i76.Script;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Recognises one routine in exactly the shapes that the original compiler emits, or gives up. */
final class ShapeReader {
    /** Deeper conditions and bigger frames stay assembly, which keeps the source in proportion to the code. */
    private static final int DEEPEST = 200;

    static final int MOST_SLOTS = 100;

    /** The code is not in the shapes. */
    private static final class Mismatch extends RuntimeException {
        private static final long serialVersionUID = 1;

        Mismatch() {
            super(null, null, false, false);
        }
    }

    private final Script script;
    private final int start;
    private final int limit;
    private final List<OptionalInt> locals = new ArrayList<>();
    private final List<Routine.Statement> statements = new ArrayList<>();
    private int at;
    private int returns = -1;
    private int needed;
    private int height;

    /** A reader for the code from {@code start} to at most {@code limit}. */
    ShapeReader(Script script, int start, int limit) {
        this.script = script;
        this.start = start;
        this.limit = limit;
        this.at = start;
    }

    /**
     * Reads the routine; null if it must stay assembly.
     *
     * @param called the addresses that calls go to, where a routine may end
     * @param arguments how many arguments a machine starts it with
     */
    @Nullable
    Routine read(BitSet called, int arguments) {
        try {
            readLocals();
            expect(Opcode.JMP, at + 1);
            List<Routine.State> states = new ArrayList<>();
            Set<Integer> targets = new HashSet<>(Set.of(Routine.END));
            do {
                targets.add(at);
                states.add(state());
            } while (at < limit && !called.get(at));
            states.forEach(state -> state.rules().forEach(rule -> require(targets.contains(rule.target()))));
            int parameters = returns >= 0 ? returns : Math.max(arguments, needed);
            require(needed <= parameters && parameters <= MOST_SLOTS);
            return new Routine(start, at, parameters, locals, states, statements);
        } catch (Mismatch e) {
            return null;
        }
    }

    private static void require(boolean holds) {
        if (!holds) {
            throw new Mismatch();
        }
    }

    private Opcode opcode(int address) {
        return address >= 0 && address < limit ? script.code().get(address).opcode() : Opcode.UNKNOWN;
    }

    private int operand(int address) {
        return script.code().get(address).operand();
    }

    private int take(Opcode opcode) {
        require(opcode(at) == opcode);
        return operand(at++);
    }

    private void expect(Opcode opcode, int operand) {
        require(take(opcode) == operand);
    }

    private void readLocals() {
        while (opcode(at) != Opcode.JMP) {
            if (opcode(at) == Opcode.PUSH) {
                locals.add(OptionalInt.of(take(Opcode.PUSH)));
            } else {
                int count = take(Opcode.ALLOC);
                require(count > 0 && count <= MOST_SLOTS && opcode(at) != Opcode.ALLOC);
                locals.addAll(Collections.nCopies(count, OptionalInt.empty()));
            }
            require(locals.size() <= MOST_SLOTS);
        }
    }

    private Routine.State state() {
        int address = at;
        List<Routine.When> rules = new ArrayList<>();
        while (true) {
            int ruleAddress = at;
            Routine.Statement first = statement();
            if (opcode(at) == Opcode.YIELD) {
                expect(Opcode.YIELD, address);
                return new Routine.State(address, rules, first);
            }
            rules.add(rule(ruleAddress, condition(first, limit, 0)));
        }
    }

    private Routine.When rule(int address, Routine.Condition condition) {
        int after = take(Opcode.JZ);
        List<Routine.Statement> body = new ArrayList<>();
        while (opcode(at) != Opcode.JMP && opcode(at) != Opcode.RET) {
            body.add(statement());
        }
        int target = Routine.END;
        if (opcode(at) == Opcode.JMP) {
            target = take(Opcode.JMP);
            require(target >= start);
        } else {
            int count = take(Opcode.RET);
            require(count >= 0 && (returns < 0 || returns == count));
            returns = count;
        }
        require(at == after);
        return new Routine.When(address, condition, body, target);
    }

    /** Reads on from a first test, up to {@code end} or the rule's own branch, and leaves the tree's height. */
    private Routine.Condition condition(Routine.Statement first, int end, int depth) {
        require(first.isTest() && depth < DEEPEST);
        Routine.Condition left = new Routine.Ask(first);
        int leftHeight = 1;
        while (at < end) {
            if (opcode(at) == Opcode.NOT) {
                expect(Opcode.NOT, 0);
                left = new Routine.Not(left);
            } else {
                require(opcode(at) == Opcode.JZ);
                boolean either = operand(at) == at + 2 && opcode(at + 1) == Opcode.JMP && joins(operand(at + 1));
                int join = operand(either ? at + 1 : at);
                if (!joins(join)) {
                    break;
                }
                require(join <= end);
                at += either ? 2 : 1;
                left = new Routine.Pair(!either, left, condition(statement(), join, depth + 1));
                require(at == join);
                leftHeight = Math.max(leftHeight, height);
            }
            require(++leftHeight < DEEPEST);
        }
        height = leftHeight;
        return left;
    }

    /** No state or rule begins with {@code jz} or {@code not}, so a jump to one stays inside a condition. */
    private boolean joins(int address) {
        return opcode(address) == Opcode.JZ || opcode(address) == Opcode.NOT;
    }

    private Routine.Statement statement() {
        int last = at;
        while (opcode(last) != Opcode.ACTION && opcode(last) != Opcode.CALL) {
            require(last < limit && last - at < 2 * MOST_SLOTS);
            last++;
        }
        Routine.Statement statement = opcode(last) == Opcode.CALL ? call(last) : action(last);
        statements.add(statement);
        return statement;
    }

    private Routine.Statement call(int address) {
        List<Routine.Operand> operands = new ArrayList<>();
        while (at < address) {
            operands.add(
                    switch (opcode(at)) {
                        case PUSHSLOT -> parameter(take(Opcode.PUSHSLOT));
                        case PUSHREF -> local(take(Opcode.PUSHREF));
                        default -> literal();
                    });
        }
        return new Routine.Statement(address, null, take(Opcode.CALL), operands);
    }

    private Routine.Statement action(int address) {
        List<Routine.Operand> operands = new ArrayList<>();
        int temporaries = 0;
        while (at < address) {
            switch (opcode(at)) {
                case ARGSLOT -> operands.add(parameter(take(Opcode.ARGSLOT)));
                case ARGREF -> operands.add(local(take(Opcode.ARGREF)));
                default -> {
                    operands.add(literal());
                    expect(Opcode.ARGREF, locals.size() + ++temporaries);
                }
            }
        }
        int entry = take(Opcode.ACTION);
        List<String> table = script.actions();
        require(entry >= 0 && entry < table.size() && Decompiler.isFirstOfItsName(table, entry));
        if (temporaries > 0) {
            expect(Opcode.DROP, temporaries);
        }
        return new Routine.Statement(address, table.get(entry), -1, operands);
    }

    private Routine.Operand literal() {
        int address = at;
        return new Routine.Literal(take(Opcode.PUSH), address);
    }

    private Routine.Operand parameter(int slot) {
        require(slot <= -2 && slot >= -1 - MOST_SLOTS);
        needed = Math.max(needed, -1 - slot);
        return new Routine.Slot(slot);
    }

    private Routine.Operand local(int slot) {
        require(slot >= 1 && slot <= locals.size());
        return new Routine.Slot(slot);
    }
}
