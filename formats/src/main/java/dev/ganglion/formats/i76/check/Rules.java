package dev.ganglion.formats.i76.check;

import dev.ganglion.core.Rule;
import dev.ganglion.formats.i76.map.Ground;
import java.util.List;

/** The faults that a mission can have. */
final class Rules {
    static final Rule UNKNOWN_ACTION = Rule.error(
            "i76.unknown-action",
            "The action table has a name that the game does not know, so the mission does not load",
            "Correct the name, minding its letter case, or take it out of 'actions'.");
    static final Rule BAD_INSTRUCTION = Rule.error(
            "i76.bad-instruction",
            "A machine can reach an unknown opcode, an action outside the table, or playScene",
            "Correct or remove the instruction.");
    static final Rule BAD_ADDRESS = Rule.error(
            "i76.bad-address",
            "A machine starts, jumps or runs outside the code",
            "Use a label, and end assembly with jmp, yield or ret.");
    static final Rule BAD_CELL = Rule.error(
            "i76.bad-cell", "A machine's argument is a cell that does not exist", "Pass a variable or a name.");
    static final Rule STACK_DEPTH = Rule.warning(
            "i76.stack-depth",
            "An instruction is reached with different depths of stack",
            "Drop as much as is pushed, on every way to it.");
    static final Rule STACK_RANGE = Rule.error(
            "i76.stack-range",
            "The stack is dropped below its frame, or grows past its 1024 words",
            "Drop as much as is pushed, and no more.");
    static final Rule BAD_SLOT = Rule.warning(
            "i76.bad-slot",
            "A slot lies outside its frame",
            "Parameters count down from -2, and locals up from 1 as far as was pushed.");
    static final Rule NOT_A_REFERENCE = Rule.error(
            "i76.not-a-reference",
            "A call passes a number where the routine needs a reference",
            "Put the number in a local, and pass that.");
    static final Rule RETURN_COUNT = Rule.error(
            "i76.return-count",
            "A routine removes another number of arguments than it was given",
            "Start or call it with as many arguments as it has parameters.");
    static final Rule TOO_FEW_ARGUMENTS = Rule.warning(
            "i76.too-few-arguments",
            "An action gets fewer arguments than it reads, so the game uses those of an earlier one",
            "Pass all of its arguments.");
    static final Rule EXTRA_ARGUMENTS = Rule.warning(
            "i76.argument-count",
            "An action gets another number of arguments than the game's scripts give it",
            "Compare with the table of actions. Extra arguments are ignored.");
    static final Rule QUEUE_OVERFLOW = Rule.error(
            "i76.queue-overflow", "More than 40 arguments are queued", "Perform an action before queueing more.");
    static final Rule ENDLESS_LOOP = Rule.error(
            "i76.endless-loop",
            "A loop can never yield or return, so the game quits",
            "Give one of its rules a condition that can fail, or add a yield.");
    static final Rule RAND_ZERO = Rule.error(
            "i76.rand-zero", "rand is given a bound of 0, and divides by it", "Give it a bound of 1 or more.");
    static final Rule BAD_INDEX = Rule.warning(
            "i76.bad-index",
            "An action gets an entity, path or clip that the script does not have",
            "Use a name in place of the number.");
    static final Rule NO_TEXT = Rule.warning(
            "i76.objective-text",
            "An objective or failure message has no text",
            "Objectives count from 1 to 6 and failure messages from 1 to 16, in the order of the .npt file.");
    static final Rule NO_OBJECT = Rule.warning(
            "i76.entity-object",
            "An entity's key is that of no object",
            "Add the object, or correct the name and instance.");
    static final Rule SHARED_KEY = Rule.warning(
            "i76.repeated-key",
            "An entity's key is that of several objects, and only the last is found",
            "Give each object its own instance number, as in car@1.");
    static final Rule NO_PLAYER = Rule.warning(
            "i76.no-player", "There is neither a player's car nor a start point", "Set 'player: true' on a car.");
    static final Rule EMPTY_PATH = Rule.warning("i76.empty-path", "A path has no points", "Give it at least one.");
    static final Rule OFF_TERRAIN = Rule.warning(
            "i76.off-terrain", "An object lies outside the terrain", "Move it, or give its square a zone.");
    static final Rule BAD_ZONE = Rule.warning(
            "i76.bad-zone",
            "A square has a zone that the terrain lacks, or there are more zones than the game reads",
            "Number the zones from 0, and keep to 127; release 1.0 has room for 80.");
    static final Rule OLD_REVISION = Rule.warning(
            "i76.old-revision",
            "Gold and Nitro misread a world of revision 8: the title is wrong and there is no grip",
            "Set 'revision' to 9 in the mission's text, unless it is for a build of 1997.");
    static final Rule STRANGE_CHUNK = Rule.warning(
            "i76.strange-chunk",
            "A chunk is unknown to the game, which may stop reading its list there",
            "Take it out of 'chunks', or move it after the last that matters.");

    static final List<Rule> ALL = List.of(
            UNKNOWN_ACTION,
            BAD_INSTRUCTION,
            BAD_ADDRESS,
            BAD_CELL,
            STACK_DEPTH,
            STACK_RANGE,
            BAD_SLOT,
            NOT_A_REFERENCE,
            RETURN_COUNT,
            TOO_FEW_ARGUMENTS,
            EXTRA_ARGUMENTS,
            QUEUE_OVERFLOW,
            ENDLESS_LOOP,
            RAND_ZERO,
            BAD_INDEX,
            NO_TEXT,
            NO_OBJECT,
            SHARED_KEY,
            NO_PLAYER,
            EMPTY_PATH,
            OFF_TERRAIN,
            BAD_ZONE,
            OLD_REVISION,
            STRANGE_CHUNK,
            Ground.NO_TERRAIN);

    private Rules() {}
}
