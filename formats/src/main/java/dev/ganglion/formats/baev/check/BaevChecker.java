package dev.ganglion.formats.baev.check;

import dev.ganglion.core.Checker;
import dev.ganglion.core.Context;
import dev.ganglion.core.Place;
import dev.ganglion.core.Rule;
import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.baev.Baev;
import dev.ganglion.formats.baev.text.BaevListing;
import dev.ganglion.formats.baev.text.EventNumbers;
import dev.ganglion.formats.baev.text.Hex;
import dev.ganglion.formats.baev.text.LayoutHints;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/** Checks an archive by itself. Whether its keys match an ASB file's Event nodes is checked with that file. */
public final class BaevChecker implements Checker<Baev> {
    @Override
    public List<Rule> rules() {
        return BaevRules.ALL;
    }

    @Override
    public void check(Baev model, Context context) {
        BitSet checked = new BitSet();
        for (int k = 0; k < model.keys().size(); k++) {
            Baev.Key key = model.keys().get(k);
            String name = "the key " + Hex.of(key.hash());
            int order = k == 0
                    ? -1
                    : Integer.compareUnsigned(model.keys().get(k - 1).hash(), key.hash());
            if (order >= 0) {
                context.report(
                        BaevRules.KEY_ORDER,
                        context.placeOf("key", key.hash()),
                        name + (order == 0 ? " is repeated" : " follows a greater one, so the game may not find it"));
            }
            for (int i = 0; i < key.groups().size(); i++) {
                int index = key.groups().get(i);
                Place place = context.placeOf("key", key.hash(), i);
                if (index < 0 || index >= model.groups().size()) {
                    context.report(
                            BaevRules.GROUP_INDEX,
                            place,
                            name + " names group " + Integer.toUnsignedString(index) + ", but the file has "
                                    + model.groups().size());
                } else if (!checked.get(index)) {
                    checked.set(index);
                    model.groups().get(index).events().forEach(event -> event(model, event, name, place, context));
                }
            }
        }
        for (int index : LayoutHints.unusedGroups(model)) {
            context.report(BaevRules.UNUSED_GROUP, Place.NOWHERE, "no key uses group " + index);
        }
    }

    private static void event(Baev model, Baev.Event event, String key, Place place, Context context) {
        String name = event.name() + " of " + key;
        for (Baev.Mark hold : event.holds()) {
            if (hold.end() >= 0 && hold.end() < hold.start()) {
                context.report(
                        BaevRules.BACKWARD_HOLD,
                        place,
                        name + " is held" + BaevListing.when(hold.start(), hold.end(), true));
            }
        }
        if (event.kind() != Baev.Event.TRIGGER && !event.triggers().isEmpty()) {
            context.report(BaevRules.EVENT_KIND, place, name + " has triggers, but is not of the trigger kind");
        } else if (event.kind() != Baev.Event.HOLD && !event.holds().isEmpty()) {
            context.report(BaevRules.EVENT_KIND, place, name + " has holds, but is not of the hold kind");
        }
        if (model.version() == Baev.Version.V1_0_0) {
            valueTypes(event, name, place, context);
        }
        int usual = EventNumbers.usualNumber(event);
        boolean marked = !event.triggers().isEmpty() || !event.holds().isEmpty();
        if (model.version() == Baev.Version.V1_0_0 && marked && usual >= 0 && usual != event.number()) {
            context.report(
                    BaevRules.EVENT_NUMBER,
                    place,
                    name + " has the number " + event.number() + ", where Tears of the Kingdom has " + usual);
        }
    }

    /** The leading numbers that an event is known to take: {@code i} for an int and {@code f} for a float. */
    private static String numbersOf(String event) {
        return switch (event) {
            case "AtCollision", "Guard" -> "ii";
            case "JustGuard", "Sync", "OverrideReaction", "WeaponDrawn", "WeaponHold", "WeaponBlur" -> "i";
            case "Trans", "Jump" -> "f";
            case "Flap" -> "if";
            default -> "";
        };
    }

    private static void valueTypes(Baev.Event event, String name, Place place, Context context) {
        String numbers = numbersOf(event.name());
        for (Baev.Mark mark :
                Stream.concat(event.triggers().stream(), event.holds().stream()).toList()) {
            for (int i = 0; i < Math.min(numbers.length(), mark.values().size()); i++) {
                Value value = mark.values().get(i);
                boolean whole = numbers.charAt(i) == 'i';
                if (whole ? value instanceof Value.Real : value instanceof Value.Int) {
                    context.report(
                            BaevRules.VALUE_TYPE,
                            place,
                            "expected " + (whole ? "an int" : "a float") + " as value " + (i + 1) + " of " + name
                                    + ", found " + value.toNode());
                }
            }
        }
    }
}
