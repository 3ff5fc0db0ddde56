package dev.ganglion.formats.exb;

import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.blackboard.Blackboard;
import dev.ganglion.formats.blackboard.Blackboard.Inherit;
import dev.ganglion.formats.blackboard.BlackboardEntry;
import dev.ganglion.formats.blackboard.BlackboardType;
import dev.ganglion.formats.blackboard.named.BlackboardNames;
import dev.ganglion.formats.exb.infix.Infix;
import dev.ganglion.formats.exb.infix.Scope;
import dev.ganglion.formats.exb.text.Assembler;
import dev.ganglion.testkit.Corpus;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A blackboard, a node and some expressions for tests to work with. */
final class Samples {
    static final BlackboardNames BLACKBOARD = BlackboardNames.of(Blackboard.of(List.of(
            entry(BlackboardType.STRING, "Mood"),
            entry(BlackboardType.INT, "Lives"),
            entry(BlackboardType.UINT, "Mask"),
            entry(BlackboardType.FLOAT, "Speed"),
            entry(BlackboardType.FLOAT, "Distance"),
            entry(BlackboardType.FLOAT, "Speed"),
            entry(BlackboardType.FLOAT, "距離"),
            entry(BlackboardType.BOOL, "IsHurt"),
            entry(BlackboardType.BOOL, "is `odd`"),
            entry(BlackboardType.BOOL, "and"),
            entry(BlackboardType.VECTOR, "Home"),
            entry(BlackboardType.POINTER, "Target"))));

    static final Scope NODE = Scope.ofNode(
            BLACKBOARD,
            Map.of(
                    ExbType.INT, List.of("N"),
                    ExbType.BOOL, List.of("Flag"),
                    ExbType.FLOAT, List.of("A", "Speed"),
                    ExbType.STRING, List.of("Word"),
                    ExbType.VECTOR3F, List.of("Pos", "Dir")),
            Map.of(
                    ExbType.INT, List.of("Count"),
                    ExbType.BOOL, List.of("Near"),
                    ExbType.FLOAT, List.of("Sum", "A"),
                    ExbType.STRING, List.of("Label"),
                    ExbType.VECTOR3F, List.of("Goal")));

    /** Between them, every kind of statement, operand and constant. */
    static final List<String> SOURCES = List.of(
            "Near = Distance < 4.5 and not IsHurt",
            "let v1 = Pos - Home\nv1.y = 0.0\nGoal = v1.Normalized() * blackboard.Speed\nSum = v1.Length()",
            "keep kept1: int\nkeep kept2: string\nsetup {\n  kept1 = 100000\n}\nif Flag {\n  kept1 += N % 3\n  kept2 = Word\n}"
                    + " else if A > 1.0 {\n  kept1 -= 1\n} else {\n  Label = kept2\n}\nCount = kept1",
            "Label = if Mood == \"calm\" then \"a, b\" else if Flag then Word else \"\"",
            "let v1 = GetRand(2.0)\nGoal = (v1, Dir.y, -v1) / 2.0\nGoal.x += Actor.Pos().Cross(Dir).z",
            "let v1 = A + 1.0\nif v1 < Speed {\n  v1 = Min(v1 * 2.0, Speed#2)\n}\nSum = v1\nNear = output.Sum != v1 or Pos == (0.0, 0.0, 0.0)");

    private Samples() {}

    private static BlackboardEntry entry(BlackboardType type, String name) {
        return BlackboardEntry.of(type, name, type.zero(), Inherit.NONE);
    }

    static Scope parameter(ExbType input, ExbType output) {
        return Scope.ofParameter(BLACKBOARD, input, output);
    }

    static Exb block(int version) {
        return Exb.of(
                version,
                SOURCES.stream().map(source -> Infix.compile(source, NODE)).toList(),
                SOURCES.size());
    }

    /** Instructions with {@code ;} between them. */
    static List<Instruction> routine(String listing) {
        return Stream.of(listing.split(";"))
                .map(line -> Assembler.read(Scalar.of(line)))
                .toList();
    }

    static Expression assemble(ExbType input, ExbType output, String listing) {
        return Expression.of(input, output, List.of(), routine(listing));
    }

    static TextNode resource(String name) {
        return Text.decode(Corpus.bytes(Corpus.project("formats/src/test/resources/exb/" + name)))
                .tree();
    }
}
