package dev.ganglion.formats.exb.check;

import dev.ganglion.core.Checker;
import dev.ganglion.core.Context;
import dev.ganglion.core.Place;
import dev.ganglion.core.Rule;
import dev.ganglion.formats.blackboard.Blackboard;
import dev.ganglion.formats.blackboard.named.BlackboardNames;
import dev.ganglion.formats.exb.Area;
import dev.ganglion.formats.exb.Exb;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.exb.Expression;
import dev.ganglion.formats.exb.Instruction;
import dev.ganglion.formats.exb.MemorySizes;
import dev.ganglion.formats.exb.Opcode;
import dev.ganglion.formats.exb.Operand;
import dev.ganglion.formats.exb.Signature;
import dev.ganglion.formats.exb.infix.Scope;
import dev.ganglion.formats.exb.text.Listing;
import dev.ganglion.formats.exb.text.OldExpressions;
import dev.ganglion.formats.exb.vm.Arithmetic;
import dev.ganglion.formats.exb.vm.Functions;
import dev.ganglion.formats.exb.vm.Uses;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds the faults of expressions without running them. A finding stands at the instruction's line if that is marked. */
public final class ExbChecks {
    public static final Rule JUMP = Rule.error(
            "exb.jump-target",
            "An expression jumps outside its routine",
            "Jump to the address of one of its instructions.");
    public static final Rule LOOP = Rule.warning(
            "exb.backward-jump",
            "An expression jumps backwards, which none of the games' own does",
            "Make sure that the loop ends, or the game will hang.");
    public static final Rule NO_END =
            Rule.error("exb.no-end", "An expression's routine can run past its end", "Make END its last instruction.");
    public static final Rule DESTINATION = Rule.error(
            "exb.destination",
            "An instruction writes to a constant or an input",
            "Copy the value to global memory and change it there.");
    public static final Rule OPERAND_TYPE = Rule.warning(
            "exb.operand-type",
            "An instruction has a type that it has no known meaning for",
            "Use the instruction for that type, such as VMS in place of MUL for a vector.");
    public static final Rule OPERAND_RANGE = Rule.error(
            "exb.operand-range",
            "An instruction reaches past the expression's input or output, or past the end of a vector",
            "Correct the offset, or the expression's input or output type.");
    public static final Rule MEMORY = Rule.warning(
            "exb.memory-size",
            "An expression uses more memory than the file sets aside for it",
            "Convert the file to text with --plain and back, which computes the sizes anew.");
    public static final Rule BLACKBOARD_INDEX = Rule.error(
            "exb.blackboard-index",
            "An expression reads a blackboard entry that is not there",
            "Add the entry, or correct the index, which counts within one type.");
    public static final Rule PORT_INDEX = Rule.error(
            "exb.parameter-index",
            "An expression uses an input or output that its node does not have",
            "Add the parameter, or correct the index, which counts within one type.");
    public static final Rule NO_RESULT = Rule.warning(
            "exb.no-result", "An expression never sets its result", "Store a value in Out, or remove the expression.");
    public static final Rule SIGNATURE = Rule.warning(
            "exb.signature",
            "A call's signature is not laid out as the game's are, or is nearly that of a known function",
            "The game finds a function by the whole text: write it as Name( Result, Argument ), with those spaces.");

    /** Every rule that these checks and the readers of expressions report, for a host's {@link Checker#rules}. */
    public static final List<Rule> RULES = List.of(
            JUMP,
            LOOP,
            NO_END,
            DESTINATION,
            OPERAND_TYPE,
            OPERAND_RANGE,
            MEMORY,
            BLACKBOARD_INDEX,
            PORT_INDEX,
            NO_RESULT,
            SIGNATURE,
            OldExpressions.TWO_VALUES);

    private final Expression expression;
    private final int index;
    private final String node;
    private final Context context;
    private String routineName = "main";
    private int number = -1;

    private ExbChecks(Expression expression, int index, String node, Context context) {
        this.expression = expression;
        this.index = index;
        this.node = node;
        this.context = context;
    }

    /**
     * Checks all that does not depend on the user of an expression. Call it once for each expression.
     *
     * @param node the id of a node that uses it, or empty
     */
    public static void checkCode(Exb exb, int index, Blackboard blackboard, String node, Context context) {
        Expression expression = exb.expressions().get(index);
        ExbChecks checks = new ExbChecks(expression, index, node, context);
        checks.whole();
        if (!expression.setup().isEmpty()) {
            checks.routine("setup", expression.setup(), blackboard);
        }
        checks.routine("main", expression.main(), blackboard);
    }

    /** Checks that the inputs and outputs that an expression uses are in its scope. Call it for each use. */
    public static void checkPorts(Exb exb, int index, Scope scope, String node, Context context) {
        Expression expression = exb.expressions().get(index);
        for (Uses.Port port : Uses.ports(expression)) {
            int count = scope.ports(port.output(), port.type()).size();
            if (port.index() >= count) {
                new ExbChecks(expression, index, node, context)
                        .report(
                                PORT_INDEX,
                                "uses the " + port.type().word() + (port.output() ? " output " : " input ")
                                        + port.index() + ", but its node has " + count + " of that type");
            }
        }
    }

    private void report(Rule rule, String problem) {
        Place place = context.placeOf("expression", index, routineName, number);
        String where = number < 0
                ? " "
                : ", at " + Listing.address(number).strip() + (routineName.equals("main") ? ", " : " of its setup, ");
        context.report(rule, place.withNode(node), "expression " + index + where + problem);
    }

    private void whole() {
        MemorySizes stored = expression.memory();
        MemorySizes needed = MemorySizes.neededBy(expression.setup(), expression.main());
        size("global memory", stored.global(), needed.global());
        size("local memory", stored.local32(), needed.local32());
        size("local memory for strings", stored.local64(), needed.local64());
        boolean setsResult = expression.instructions().stream()
                .anyMatch(step ->
                        !step.opcode().isJump() && step.a() instanceof Operand.Location at && at.area() == Area.OUT);
        if (!setsResult && expression.outputType().size() > 0) {
            report(NO_RESULT, "gives a " + expression.outputType().word() + ", but never sets it");
        }
    }

    private void size(String what, int stored, int needed) {
        if (Integer.compareUnsigned(stored, needed) < 0) {
            report(MEMORY, "needs " + needed + " bytes of " + what + ", but asks for " + stored);
        }
    }

    private void routine(String name, List<Instruction> routine, Blackboard blackboard) {
        routineName = name;
        Map<Integer, BlackboardNames.Slot> reads = Uses.blackboardIndices(routine);
        for (number = 0; number < routine.size(); number++) {
            instruction(routine.get(number), routine.size());
            BlackboardNames.Slot slot = reads.get(number);
            if (slot != null && blackboard.entry(slot.type(), slot.index()).isEmpty()) {
                report(
                        BLACKBOARD_INDEX,
                        "reads the blackboard's " + slot.type().word() + " " + slot.index() + ", but it has "
                                + blackboard.entries(slot.type()).size() + " of that type");
            }
        }
        number = routine.size() - 1;
        if (routine.isEmpty()
                || !Set.of(Opcode.END, Opcode.JMP).contains(routine.get(number).opcode())) {
            report(NO_END, "ends without END");
        }
    }

    private void instruction(Instruction step, int count) {
        if (step.b() instanceof Operand.Target target) {
            String address = Listing.address(target.instruction()).strip();
            if (target.instruction() >= count) {
                report(
                        JUMP,
                        "jumps to " + address + ", but its last instruction is at "
                                + Listing.address(count - 1).strip());
            } else if (target.instruction() <= number) {
                report(LOOP, "jumps back to " + address);
            }
        } else if (step.b() instanceof Operand.Callee callee) {
            signature(callee.signature());
        } else if (step.opcode() != Opcode.END) {
            if (!(step.a() instanceof Operand.Location at && at.area().isWritable())) {
                report(DESTINATION, "writes to " + Listing.spell(step.a(), step.type()));
            }
            if (!Arithmetic.allows(step.opcode(), step.type())) {
                report(
                        OPERAND_TYPE,
                        "has " + step.opcode() + " for the type " + step.type().word());
            }
        }
        range(step.a(), step.typeOfA());
        range(step.b(), step.typeOfB());
    }

    private void signature(String text) {
        Optional<Signature> parsed = Signature.parse(text);
        if (parsed.isPresent() && !parsed.get().toString().equals(text)) {
            report(SIGNATURE, "calls '" + text + "', which the game would spell '" + parsed.get() + "'");
        } else if (!parsed.map(Functions::isKnown).orElse(false)) {
            Functions.known().stream()
                    .map(Signature::toString)
                    .filter(text::equalsIgnoreCase)
                    .forEach(known -> report(SIGNATURE, "calls '" + text + "'; did you mean '" + known + "'?"));
        }
    }

    private void range(Operand operand, ExbType type) {
        if (!(operand instanceof Operand.Location at)) {
            return;
        }
        if (at.isComponent(type) && at.componentOffset() > 8) {
            report(
                    OPERAND_RANGE,
                    "uses a vector's component at the offset " + at.componentOffset() + ", and the last is at 8");
        } else if (at.area() == Area.IN || at.area() == Area.OUT) {
            ExbType whole = at.area() == Area.IN ? expression.inputType() : expression.outputType();
            if (at.address() + type.size() > whole.size()) {
                report(
                        OPERAND_RANGE,
                        "uses a " + type.word() + " at " + Listing.spell(at, type) + ", but its "
                                + (at.area() == Area.IN ? "input" : "output") + " type is " + whole);
            }
        }
    }
}
