package dev.ganglion.formats.aamp.game;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.KeyNames;
import dev.ganglion.core.game.Reference;
import dev.ganglion.core.game.Referring;
import dev.ganglion.formats.aamp.Aamp;
import dev.ganglion.formats.aamp.Parameter;
import dev.ganglion.formats.aamp.ParameterList;
import dev.ganglion.formats.aamp.ParameterObject;
import dev.ganglion.formats.aamp.ParameterValue;
import dev.ganglion.formats.aamp.schema.FileKind;
import dev.ganglion.formats.aamp.schema.FileLink;
import dev.ganglion.formats.aamp.schema.Keys;
import dev.ganglion.formats.aamp.schema.Program;
import dev.ganglion.formats.aamp.schema.SequenceList;
import dev.ganglion.formats.aamp.schema.Trail;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The files that an actor of Breath of the Wild is made of, and the sequences that its AI program asks for. */
public final class AampReferences implements Referring<Aamp> {
    private static final Pattern ACTOR = Pattern.compile("Actor/ActorLink/([^/]+)\\.bxml");
    private static final Set<Integer> SEQUENCE_SETTINGS = Set.of(KeyNames.hash("ASName"), KeyNames.hash("ASKeyName"));

    @Override
    public List<Reference> references(Aamp archive, Context context) {
        return FileLink.of(archive).stream()
                .map(link -> new Reference(
                        link.path(),
                        link.what(),
                        Reference.Kind.CHECKED,
                        () -> link.trail().place(context)))
                .toList();
    }

    @Override
    public Aamp retargeted(Aamp archive, String from, String to, boolean itself) {
        Map<Long, String> values = new HashMap<>();
        for (FileLink link : FileLink.of(archive).stream()
                .filter(each -> each.path().equals(from))
                .toList()) {
            int start = from.lastIndexOf(
                    link.value(),
                    from.endsWith(link.value())
                            ? from.length()
                            : from.lastIndexOf('.') - link.value().length());
            String ending = from.substring(start + link.value().length());
            if (!to.startsWith(from.substring(0, start)) || !to.endsWith(ending)) {
                throw GanglionException.usage(link.what() + " cannot be made to name " + to
                        + "; keep the folder and the extension of " + from);
            }
            values.put(link.trail().id(), to.substring(start, to.length() - ending.length()));
        }
        return values.isEmpty() ? archive : archive.withRoot(with(archive.root(), Trail.ROOT, values));
    }

    private static ParameterList with(ParameterList list, Trail trail, Map<Long, String> values) {
        return new ParameterList(
                list.key(),
                list.objects().stream()
                        .map(object -> new ParameterObject(
                                object.key(),
                                object.parameters().stream()
                                        .map(parameter -> {
                                            String value = values.get(trail.object(object.key())
                                                    .parameter(parameter.key())
                                                    .id());
                                            return value == null
                                                    ? parameter
                                                    : new Parameter(
                                                            parameter.key(),
                                                            new ParameterValue.Str(
                                                                    parameter
                                                                            .value()
                                                                            .type(),
                                                                    value));
                                        })
                                        .toList()))
                        .toList(),
                list.lists().stream()
                        .map(child -> with(child, trail.list(child.key()), values))
                        .toList());
    }

    @Override
    public Optional<Set<String>> offers(String sort, Aamp archive, Context context) {
        return sort.equals(ANIMATION) && FileKind.of(archive) == FileKind.SEQUENCE_LIST
                ? Optional.of(SequenceList.of(archive.root()).defines().stream()
                        .map(SequenceList.Define::name)
                        .collect(Collectors.toCollection(TreeSet::new)))
                : Optional.empty();
    }

    @Override
    public List<Request> requests(Aamp archive, Context context) {
        List<Request> requests = new ArrayList<>();
        for (Program.Entry entry : FileKind.of(archive) == FileKind.PROGRAM
                ? new Program(archive.root()).entries()
                : List.<Program.Entry>of()) {
            for (Parameter setting : entry.settings()) {
                if (SEQUENCE_SETTINGS.contains(setting.key())
                        && setting.value() instanceof ParameterValue.Str name
                        && !name.value().isEmpty()) {
                    requests.add(new Request(
                            ANIMATION,
                            name.value(),
                            "",
                            entry.trail()
                                    .object(Keys.S_INST)
                                    .parameter(setting.key())
                                    .place(context)
                                    .withNode(entry.id())));
                }
            }
        }
        return requests;
    }

    @Override
    public Optional<String> actorAt(String path) {
        return Optional.of(ACTOR.matcher(path)).filter(Matcher::matches).map(match -> match.group(1));
    }

    @Override
    public List<String> registrations(String original, String actor) {
        return List.of(
                "a row in Actor/ActorInfo.product.sbyml: ganglion edit GAME/Actor/ActorInfo.product.sbyml --mod MOD --copy Actors/"
                        + original + "=Actors/0 --set Actors/0/name=" + actor,
                "its flags in Pack/Bootup.pack, if " + original + " has some",
                "its name and description in the messages, if it is shown in a menu");
    }

    @Override
    public boolean mustBeNamed(String path) {
        return Stream.of("Actor/AIProgram/", "Actor/ASList/", "Actor/AS/").anyMatch(path::startsWith);
    }
}
