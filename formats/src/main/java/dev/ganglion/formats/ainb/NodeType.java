package dev.ganglion.formats.ainb;

import java.util.List;
import java.util.Optional;

/** What a node is: a class of the game or a module, or one of the engine's built-in kinds. */
public enum NodeType {
    /** A class of the game, or a call of a module. */
    USER_DEFINED(0, "UserDefined"),
    S32_SELECTOR(1, "S32Selector"),
    SEQUENTIAL(2, "Sequential"),
    SIMULTANEOUS(3, "Simultaneous"),
    F32_SELECTOR(4, "F32Selector"),
    STRING_SELECTOR(5, "StringSelector"),
    RANDOM_SELECTOR(6, "RandomSelector"),
    BOOL_SELECTOR(7, "BoolSelector"),
    FORK(8, "Fork"),
    JOIN(9, "Join"),
    ALERT(10, "Alert"),
    EXPRESSION(20, "Expression"),
    MODULE_INPUT_S32(100, "ModuleIF_Input_S32"),
    MODULE_INPUT_F32(101, "ModuleIF_Input_F32"),
    MODULE_INPUT_VEC3F(102, "ModuleIF_Input_Vec3f"),
    MODULE_INPUT_STRING(103, "ModuleIF_Input_String"),
    MODULE_INPUT_BOOL(104, "ModuleIF_Input_Bool"),
    MODULE_INPUT_PTR(105, "ModuleIF_Input_Ptr"),
    MODULE_OUTPUT_S32(200, "ModuleIF_Output_S32"),
    MODULE_OUTPUT_F32(201, "ModuleIF_Output_F32"),
    MODULE_OUTPUT_VEC3F(202, "ModuleIF_Output_Vec3f"),
    MODULE_OUTPUT_STRING(203, "ModuleIF_Output_String"),
    MODULE_OUTPUT_BOOL(204, "ModuleIF_Output_Bool"),
    MODULE_OUTPUT_PTR(205, "ModuleIF_Output_Ptr"),
    MODULE_CHILD(300, "ModuleIF_Child"),
    STATE_END(400, "StateEnd"),
    SPLIT_TIMING(500, "SplitTiming");

    private static final List<NodeType> ALL = List.of(values());

    private final int number;
    private final String title;

    NodeType(int number, String title) {
        this.number = number;
        this.title = title;
    }

    public static Optional<NodeType> of(int number) {
        for (NodeType type : ALL) {
            if (type.number == number) {
                return Optional.of(type);
            }
        }
        return Optional.empty();
    }

    /** The number in the file. */
    public int number() {
        return number;
    }

    /** The engine's name without {@code Element_}, such as {@code BoolSelector}. */
    public String title() {
        return title;
    }

    /** Whether this gives a module one of its caller's inputs. */
    public boolean isModuleInput() {
        return number / 100 == 1;
    }

    /** Whether this gives a module's caller one of its outputs. */
    public boolean isModuleOutput() {
        return number / 100 == 2;
    }

    /** The type of the value that a selector tests, or that a module's input or output passes. */
    public Optional<ParameterType> valueType() {
        return Optional.ofNullable(
                switch (this) {
                    case S32_SELECTOR, MODULE_INPUT_S32, MODULE_OUTPUT_S32 -> ParameterType.INT;
                    case BOOL_SELECTOR, MODULE_INPUT_BOOL, MODULE_OUTPUT_BOOL -> ParameterType.BOOL;
                    case F32_SELECTOR, MODULE_INPUT_F32, MODULE_OUTPUT_F32 -> ParameterType.FLOAT;
                    case STRING_SELECTOR, MODULE_INPUT_STRING, MODULE_OUTPUT_STRING -> ParameterType.STRING;
                    case MODULE_INPUT_VEC3F, MODULE_OUTPUT_VEC3F -> ParameterType.VECTOR;
                    case MODULE_INPUT_PTR, MODULE_OUTPUT_PTR -> ParameterType.POINTER;
                    default -> null;
                });
    }

    /** Whether this chooses a child by its input. */
    public boolean testsInput() {
        return this == BOOL_SELECTOR || hasDefaultCase();
    }

    /** Whether the last child is the one taken when no case matches. */
    public boolean hasDefaultCase() {
        return this == S32_SELECTOR || this == F32_SELECTOR || this == STRING_SELECTOR;
    }
}
