package dev.ganglion.formats.aamp.game;

import dev.ganglion.core.Context;
import dev.ganglion.core.KeyNames;
import dev.ganglion.core.Vector3;
import dev.ganglion.core.game.Catalogue;
import dev.ganglion.core.game.Knowledge;
import dev.ganglion.core.game.Knowledge.Fact;
import dev.ganglion.core.game.Teaching;
import dev.ganglion.core.notation.YamlWriter;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.aamp.Aamp;
import dev.ganglion.formats.aamp.ParameterType;
import dev.ganglion.formats.aamp.ParameterValue;
import dev.ganglion.formats.aamp.schema.FileKind;
import dev.ganglion.formats.aamp.schema.Program;
import dev.ganglion.formats.aamp.text.ValueSpelling;
import dev.ganglion.formats.byml.game.Definitions;
import dev.ganglion.formats.exb.Signature;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The classes of AI programs. AIDef declares them, and the game's programs show their usual values. */
public final class ProgramClasses implements Teaching<Aamp>, Catalogue {
    private static final String USES = "aiprog";
    private static final String SETTINGS = "settings";
    private static final int MOST_VALUES = 5;

    @Override
    public void teach(Aamp archive, Context context, Lesson lesson) {
        for (Program.Entry entry : FileKind.of(archive) == FileKind.PROGRAM
                ? new Program(archive.root()).entries()
                : List.<Program.Entry>of()) {
            lesson.fact(USES, entry.className(), entry.id(), entry.kind().list());
            entry.settings()
                    .forEach(setting -> lesson.fact(
                            USES,
                            entry.className(),
                            "",
                            entry.kind().list(),
                            String.valueOf(setting.key()),
                            YamlWriter.inFlow(ValueSpelling.node(setting.value()))));
        }
    }

    @Override
    public List<String> names(Knowledge game) {
        return game.keys(Definitions.PROGRAM_CLASSES);
    }

    @Override
    public List<Signature> find(String name, Knowledge game) {
        return Stream.of(Program.Kind.values())
                .flatMap(kind -> declared(name, kind, game).stream().map(bare -> withUses(bare, kind, game)))
                .toList();
    }

    /** The type that a setting is stored as; null if the declared one is not known. */
    public static @Nullable ParameterType typeOf(Member setting) {
        return switch (setting.type()) {
            case "Bool" -> ParameterType.BOOL;
            case "Int" -> ParameterType.INT;
            case "Float", "Angle" -> ParameterType.F32;
            case "Vec3", "Angle3" -> ParameterType.VEC3;
            case "String", "Tree", "AS" -> ParameterType.STRING_REF;
            default -> null;
        };
    }

    /** A class as AIDef declares it, with no values and no node. */
    public static Optional<Signature> declared(String name, Program.Kind kind, Knowledge game) {
        List<Fact> facts = game.facts(Definitions.PROGRAM_CLASSES, name).stream()
                .filter(fact -> fact.word(0).equals(kind.list()))
                .toList();
        Function<String, Stream<Fact>> inOrder = sort -> facts.stream()
                .filter(fact -> fact.words().size() > 1 && fact.word(1).equals(sort))
                .sorted(Comparator.comparing(fact -> Integer.valueOf(fact.word(2))));
        return facts.isEmpty()
                ? Optional.empty()
                : Optional.of(new Signature(
                        name,
                        Origin.TABLE,
                        List.of(kind.list()),
                        inOrder.apply("setting")
                                .map(fact ->
                                        new Member(SETTINGS, fact.word(4), fact.word(3), Scalar.NULL, List.of(), true))
                                .toList(),
                        inOrder.apply("child").map(fact -> fact.word(3)).toList(),
                        Mapping.EMPTY,
                        0,
                        List.of()));
    }

    private static TextNode zero(@Nullable ParameterType type) {
        return ValueSpelling.node(
                type == ParameterType.BOOL
                        ? ParameterValue.of(false)
                        : type == ParameterType.INT
                                ? ParameterValue.of(0)
                                : type == ParameterType.F32
                                        ? ParameterValue.of(0f)
                                        : type == ParameterType.VEC3
                                                ? ParameterValue.of(Vector3.ZERO)
                                                : ParameterValue.of(""));
    }

    private static Signature withUses(Signature bare, Program.Kind kind, Knowledge game) {
        List<Fact> facts = game.facts(USES, bare.name()).stream()
                .filter(fact -> fact.word(0).equals(kind.list()))
                .toList();
        Mapping.Builder settings = Mapping.builder();
        List<Member> members = bare.members().stream()
                .map(member -> {
                    List<TextNode> values = facts.stream()
                            .filter(fact -> fact.words().size() > 1
                                    && fact.word(1).equals(String.valueOf(KeyNames.hash(member.name()))))
                            .limit(MOST_VALUES)
                            .map(fact -> Text.of("value: " + fact.word(2))
                                    .tree()
                                    .asMapping()
                                    .entries()
                                    .get(0)
                                    .value())
                            .toList();
                    return new Member(
                            SETTINGS,
                            member.type(),
                            member.name(),
                            values.isEmpty() ? zero(typeOf(member)) : values.get(0),
                            values,
                            true);
                })
                .toList();
        members.forEach(member -> settings.put(member.name(), member.usual()));
        Optional<Fact> uses =
                facts.stream().filter(fact -> fact.words().size() == 1).findFirst();
        return new Signature(
                bare.name(),
                bare.origin(),
                bare.kinds(),
                members,
                bare.children(),
                Mapping.builder()
                        .putUnlessEmpty(
                                "kind",
                                Scalar.of(
                                        kind == Program.Kind.ACTION
                                                ? ""
                                                : kind.list().toLowerCase(Locale.ROOT)))
                        .put("class", bare.name())
                        .putUnlessEmpty(SETTINGS, settings.build())
                        .build(),
                uses.map(Fact::count).orElse(0),
                uses.map(Fact::examples).orElse(List.of()));
    }
}
