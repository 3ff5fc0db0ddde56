package dev.ganglion.toolkit.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.archive.Item;
import dev.ganglion.core.Context;
import dev.ganglion.core.Finding;
import dev.ganglion.core.Form;
import dev.ganglion.core.Format;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.KeyNames;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import dev.ganglion.core.Reading;
import dev.ganglion.core.Resolver;
import dev.ganglion.core.declare.DeclaredForm;
import dev.ganglion.core.declare.NodeLabels;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.graph.LinkGraph;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A logic file that has been read. It binds a format to its model, so that operations need not know either.
 *
 * @param form the form that it was read from
 * @param context the context that it was read with, which holds the findings so far
 */
public record Logic<M>(Format<M> format, M model, Form form, Context context) {
    /** Reads an item that has been recognised. */
    public static Logic<?> read(Item item, Recognition recognition, Context context) {
        return read(recognition.format(), item, recognition, context);
    }

    private static <M> Logic<M> read(Format<M> format, Item item, Recognition recognition, Context context) {
        return located(context, () -> {
            if (recognition.form() == Form.BINARY) {
                Limits.check(item.size(), Limits.BINARY, "bytes in one logic file", Place.NOWHERE);
                return new Logic<>(format, format.read(item.content(), context), Form.BINARY, context);
            }
            Limits.check(item.size(), Limits.TEXT, "bytes in one text", Place.NOWHERE);
            Text text = recognition.text() != null ? recognition.text() : Text.decode(item.content());
            Reading<M> reading = Reading.of(format, text, context);
            return new Logic<>(format, reading.model(), reading.form(), context).knowing(text);
        });
    }

    /** What can be read of a damaged binary, for a person to mend. */
    public static <M> Optional<Logic<?>> salvage(Format<M> format, Item item, Context context) {
        return format.salvage(item.content(), context).map(model -> new Logic<>(format, model, Form.BINARY, context));
    }

    /** A model that a program built or changed. */
    public static Logic<?> of(Object model, Context context) {
        return of(
                Formats.ALL.stream()
                        .filter(format -> format.model().isInstance(model))
                        .findFirst()
                        .orElseThrow(() -> GanglionException.usage(
                                model.getClass().getName() + " is not the model of a logic file")),
                model,
                context);
    }

    private static <M> Logic<M> of(Format<M> format, Object model, Context context) {
        return new Logic<>(format, format.model().cast(model), Form.BINARY, context);
    }

    private static <T> T located(Context context, Supplier<T> work) {
        try {
            return work.get();
        } catch (GanglionException e) {
            throw e.in(context.location());
        }
    }

    /** Does something with the model, and names the file in any error. */
    public <T> T with(Supplier<T> work) {
        return located(context, work);
    }

    /** This model with a context for the same file that has no findings yet. */
    public Logic<M> afresh() {
        return new Logic<>(format, model, form, context.forFile(context.location(), context.resolver()));
    }

    /** Reads other bytes of this format, in any form, as if they were this file. */
    public Logic<M> reread(byte[] bytes) {
        Context fresh = afresh().context();
        Reading<M> reading = Reading.of(format, bytes, fresh);
        return new Logic<>(format, reading.model(), reading.form(), fresh);
    }

    public Logic<M> reread(Text text) {
        Context fresh = afresh().context();
        Reading<M> reading = Reading.of(format, text, fresh);
        return new Logic<>(format, reading.model(), reading.form(), fresh).knowing(text);
    }

    /** This file, knowing the names of keys that a text of it spells. */
    private Logic<M> knowing(Text text) {
        return text.syntax() == Text.Syntax.XML || keyHashes().findAny().isEmpty() ? this : knowing(text.tree());
    }

    /** This file, knowing the words of a tree as names of keys. */
    public Logic<M> knowing(TextNode tree) {
        return keyHashes().findAny().isEmpty() ? this : withNames(new SpeltNames(context.names(), tree));
    }

    /** This file with the names that any of these know, so that all their named forms spell a key alike. */
    public Logic<M> withNamesOf(List<Logic<?>> files) {
        List<KeyNames> all =
                files.stream().map(file -> file.context().names()).distinct().toList();
        return withNames(
                all.size() == 1
                        ? all.get(0)
                        : hash -> all.stream()
                                .map(names -> names.nameOf(hash))
                                .filter(Objects::nonNull)
                                .findFirst()
                                .orElse(null));
    }

    private Logic<M> withNames(KeyNames names) {
        return new Logic<>(format, model, form, context.withNames(names));
    }

    /** This file after an edit to its named form. */
    public Logic<M> edited(Named named) {
        Context fresh = afresh().context();
        return new Logic<>(format, with(() -> namedForm().fromNamed(named, model, fresh)), form, fresh)
                .knowing(named.tree());
    }

    /** The binary, to be written over a file that holds {@code replaced} now. */
    public byte[] binary(byte @Nullable [] replaced) {
        return with(() -> format.write(model, context.replacing(replaced)));
    }

    public byte[] in(Form other, byte @Nullable [] replaced) {
        return switch (other) {
            case BINARY -> binary(replaced);
            case TEXT -> with(() -> format.toText(model, context));
            case NAMED -> named().toYaml().getBytes(UTF_8);
        };
    }

    /** The content for a file of this name: in a form, unless the name asks for another tool's dialect. */
    public byte[] forFile(String name, Form other, byte @Nullable [] replaced) {
        return with(() -> other == Form.NAMED
                        ? Optional.<byte[]>empty()
                        : format.inDialectOf(name, model, context.replacing(replaced)))
                .orElseGet(() -> in(other, replaced));
    }

    public DeclaredForm<M> namedForm() {
        return (DeclaredForm<M>) format.named().orElseThrow(() -> lacks("named form"));
    }

    /** The named form for an editor, with an author's own source code. */
    public Named editable() {
        return with(() -> namedForm().toEditable(model, context));
    }

    /** This file with what a neighbouring one holds for its nodes. */
    public Logic<M> joined() {
        return withModel(with(() -> namedForm().joined(model, afresh().context())));
    }

    public Logic<M> withModel(M other) {
        return new Logic<>(format, other, form, context);
    }

    /** The id of each node that a named file has under another label, by that label. */
    public Map<String, String> labels() {
        Map<String, String> ids = new LinkedHashMap<>();
        for (Graph.Node node : form == Form.NAMED ? links().nodes() : List.<Graph.Node>of()) {
            ids.putIfAbsent(NodeLabels.labelOf(context, node.id()), node.id());
        }
        ids.entrySet().removeIf(label -> label.getKey().equals(label.getValue()));
        return ids;
    }

    /** The id that a label stands for. The name of an entry point, and any other word, stands for itself. */
    public @Nullable String start(@Nullable String name) {
        boolean label = name != null
                && form == Form.NAMED
                && links().entries().stream().noneMatch(entry -> entry.name().equals(name));
        return label ? labels().getOrDefault(name, name) : name;
    }

    public LinkGraph links() {
        return with(() -> format.links(model, context));
    }

    public Named named() {
        return with(() -> namedForm().toNamed(model, context));
    }

    public Graph graph() {
        return with(() -> format.graph(model, context));
    }

    public List<String> references() {
        return with(() -> format.references(model, context));
    }

    public List<Format.Companion> companions() {
        return with(() -> format.companions(model, context));
    }

    public IntStream keyHashes() {
        return format.keyHashes(model);
    }

    /** All findings: those of reading, and those of the format's checks. */
    public List<Finding> check() {
        return with(() -> {
            format.checker().ifPresent(checker -> checker.check(model, context));
            return context.findings().stream().distinct().toList();
        });
    }

    public boolean sameMeaning(Logic<?> other) {
        return format.model().isInstance(other.model())
                && format.sameMeaning(model, format.model().cast(other.model()));
    }

    /** The name that this file has as a binary. */
    public String binaryName(String fileName) {
        return FileNames.binaryName(fileName, form, format, model);
    }

    /** The error for an operation that this format does not offer. */
    public GanglionException lacks(String what) {
        return GanglionException.unsupported(
                Place.ofLocation(context.location()), "a file of the format " + format.name() + " has no " + what);
    }

    /** This file with no neighbours, so that it says only what it holds itself. */
    public Logic<M> alone() {
        return new Logic<>(format, model, form, context.forFile(context.location(), Resolver.NONE));
    }
}
