package jackpottable.controller.owner.menu;

import jackpottable.controller.text.OwnerPhrase;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;

/** A part of the world, as the time zone database divides it. */
public enum Region implements OwnerPhrase {
    AFRICA,
    AMERICA,
    ANTARCTICA,
    ASIA,
    ATLANTIC,
    AUSTRALIA,
    EUROPE,
    INDIAN,
    PACIFIC;

    public boolean holds(String zone) {
        return zone.toUpperCase(Locale.ROOT).startsWith(name() + "/");
    }

    /** Some cities are listed under an old name as well, such as America/Argentina/Cordoba and America/Cordoba. */
    public List<String> zones() {
        SortedMap<String, String> byCity = new TreeMap<>();
        ZoneId.getAvailableZoneIds().stream()
                .filter(this::holds)
                .sorted(Comparator.comparingInt(String::length))
                .forEach(zone -> byCity.put(DateChoices.city(zone), zone));
        return List.copyOf(byCity.values());
    }
}
