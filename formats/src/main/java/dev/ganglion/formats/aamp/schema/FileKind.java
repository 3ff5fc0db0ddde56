package dev.ganglion.formats.aamp.schema;

import dev.ganglion.formats.aamp.Aamp;
import dev.ganglion.formats.aamp.ParameterList;
import java.util.stream.Stream;

/** The schemas that hold logic or name other files, told by content. */
public enum FileKind {
    PROGRAM,
    SEQUENCE,
    SEQUENCE_LIST,
    ACTOR_LINK,
    OTHER;

    private static final String EXTENSIONS = " aamp baiprog bas baslist bxml bgparamlist bmodellist bphysics bbonectrl"
            + " bchemical bdmgparam bdrop brecipe bshop blifecondition blod bumii bawareness batcl batcllist brgbw"
            + " brgconfig brgconfiglist bphyssb bdemo bchmres bwinfo bmscdef bmscinfo bawntable bsft bsfbt brgcon"
            + " bphyscharcon bphyscontact bphyslayer bphysmaterial bphyssubmat baglblm baglccr baglclwd baglcube"
            + " bagldof baglenv baglenvset baglfila bagllmap bgenv bglght bksky bphhb bphcl bactcapt bagllref baglmf"
            + " baglshpp bassetting bdgnenv bgapkginfo bgapkglist bgmsconf bgsdw bnetfp bptclconf bvege ";

    public static FileKind of(Aamp archive) {
        ParameterList root = archive.root();
        boolean entries = Stream.of(Keys.AI, Keys.ACTION)
                .flatMap(key -> Trees.lists(root, key).stream())
                .anyMatch(entry -> entry.object(Keys.DEF).isPresent());
        if (entries
                || root.object(Keys.DEMO_AI_ACTION_IDX).isPresent()
                || (root.list(Keys.AI).isPresent() && root.list(Keys.ACTION).isPresent())) {
            return PROGRAM;
        }
        if (root.list(Keys.ELEMENTS).filter(FileKind::holdsElements).isPresent()) {
            return SEQUENCE;
        }
        if (root.list(Keys.AS_DEFINES).isPresent()) {
            return SEQUENCE_LIST;
        }
        return root.object(Keys.LINK_TARGET).isPresent() ? ACTOR_LINK : OTHER;
    }

    private static boolean holdsElements(ParameterList elements) {
        return elements.lists().isEmpty()
                ? elements.objects().isEmpty()
                : elements.list("Element0").isPresent()
                        || elements.lists().stream()
                                .anyMatch(element ->
                                        element.object(Keys.PARAMETERS).isPresent());
    }

    /** Whether files with this extension, given in lower case and without its dot, are AAMP. */
    public static boolean isExtension(String extension) {
        return extension.indexOf(' ') < 0 && EXTENSIONS.contains(" " + extension + " ");
    }

    /** The extension for an archive whose name has none. */
    public String extension() {
        return switch (this) {
            case PROGRAM -> "baiprog";
            case SEQUENCE -> "bas";
            case SEQUENCE_LIST -> "baslist";
            case ACTOR_LINK -> "bxml";
            case OTHER -> "aamp";
        };
    }
}
