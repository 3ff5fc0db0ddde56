package dev.ganglion.formats.i76;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Something that a script can do or ask. The game binds actions by name.
 *
 * @param core whether the virtual machine performs it without a world
 */
public record Action(String name, List<Kind> parameters, Role role, boolean core) {
    /** What the word behind an argument is. */
    public enum Kind {
        ENTITY,
        PATH,
        CLIP,
        NUMBER,
        /** Written with a number. */
        OUT,
        /** Read and written. */
        IN_OUT,
        /** Written with an entity. */
        OUT_ENTITY,
        /** Supplied by scripts, and not read. */
        UNREAD;

        public boolean isWritten() {
            return this == OUT || this == IN_OUT || this == OUT_ENTITY;
        }
    }

    /** What an action gives back. */
    public enum Role {
        /** Nothing. */
        COMMAND,
        /** The result that conditions look at. */
        TEST,
        /** An entity, written to its last argument. */
        FINDER
    }

    /** The one action that the game knows and its missions do not list. It loads, but aborts when run. */
    public static final String PLAY_SCENE = "playScene";

    /** A name, {@code ?} for a test or {@code >} for a finder, {@code *} if core, and a letter for each kind. */
    private static final String TABLE = """
            null*: behave*:E attack:EEx sit:E goto:EPI follow:EEEIII guard:EE evade:EPIE driveControl:E
            camObjObj:EIIIE camObjDir:EIIIIII camPosObj:PIE camPosDir:PIIII camTransObj:PIIE camTransDir:PIIIII
            do*:E set*:oI inc*:b dec*:b rand*:oI success:I successAll*:I fail:I failAll*:I reveal:I playMovie:C
            setId*:eE setHeliHeight:EI setSkill:EII setAgg:EI setUserRadar:I setSiren:EI setAvoid:EI
            whoAttacked>:Ee whoRammed>:Ee whoShot>:Ee nearestEnemy>:Ee nearestBlg>:Ee destroy:E control:EII
            controlAll:EIIIIII startTimer*:o cb:C teleport:EPII teleportOffset:EPIIII triggerGate:E toggleAvoid:E
            cbFrom:CE salvage:C pushCam: popCam: setMaxAttackers:EI true?*: false?*: failAllObj*:II isEqual?*:II
            isGreater?*:II isLesser?*:II isEqualId?*:EE timeLesser?*:II timeGreater?*:II test?*:E isWithin?:EEI
            isWithinNav?:PEI isWithinSqNav?:PEI isWithinEnemy?:EI isAttacked?:E isShot?:E isRammed?:E hpLesser?:ExI
            isDead?:E allBlgDead?: allEnemyDead?:E ammoLesser?:EII isArrived?:E isAtFollow?:E camIsArrived?:
            controlDone?:E isLit?*:E isCBEmpty?: canSee?:EE isAirborne?:E isKeypress?: camF12:EEII killCB: cbPrior:CI
            cbFromPrior:CEI isGroovesFault?:E setLights:EI hide:E startCar:E race:EPIE setArtillery:EI
            setArtilleryRate:EI stopCB: playScene*:
            """;

    private static final Map<String, Action> KNOWN = parseTable();

    public Action {
        parameters = List.copyOf(parameters);
    }

    private static Map<String, Action> parseTable() {
        Map<String, Action> known = new LinkedHashMap<>();
        for (String entry : TABLE.strip().split("\\s+")) {
            int colon = entry.indexOf(':');
            String name =
                    entry.substring(0, colon).replace("?", "").replace(">", "").replace("*", "");
            List<Kind> kinds = new ArrayList<>();
            for (int i = colon + 1; i < entry.length(); i++) {
                kinds.add(Kind.values()["EPCIobex".indexOf(entry.charAt(i))]);
            }
            Role role = entry.contains("?") ? Role.TEST : entry.contains(">") ? Role.FINDER : Role.COMMAND;
            known.put(name, new Action(name, kinds, role, entry.contains("*")));
        }
        return known;
    }

    /** The action of exactly this name, if the game knows one. */
    public static Optional<Action> named(String name) {
        return Optional.ofNullable(KNOWN.get(name));
    }

    /** The action table of the game's own missions. */
    public static List<String> stockTable() {
        return KNOWN.keySet().stream().filter(name -> !name.equals(PLAY_SCENE)).toList();
    }

    /** The kind of an argument. Extra arguments are not read. */
    public Kind kindOf(int argument) {
        return argument < parameters.size() ? parameters.get(argument) : Kind.UNREAD;
    }

    /** The fewest arguments that it can be performed with. */
    public int reads() {
        return parameters.size() - (!parameters.isEmpty() && kindOf(parameters.size() - 1) == Kind.UNREAD ? 1 : 0);
    }

    /** Whether scripts call it with this many arguments. Sources differ on three actions that do nothing. */
    public boolean takes(int arguments) {
        return arguments == parameters.size()
                || (arguments == 2 && (name.equals("behave") || name.equals("do") || name.equals("test")));
    }
}
