package jackpottable.controller.owner.menu;

import jackpottable.controller.house.House;
import jackpottable.controller.house.WallClock;
import jackpottable.controller.text.Dates;
import jackpottable.controller.text.Message;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** The dates and time zones that the owner can choose from. */
public final class DateChoices {
    public static final int FIRST_YEAR = 2025;
    public static final int LAST_YEAR = 2099;
    public static final List<String> REGIONS =
            List.of("Africa", "America", "Antarctica", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific");

    private DateChoices() {}

    public static String city(String zone) {
        return zone.substring(zone.lastIndexOf('/') + 1).replace('_', ' ');
    }

    /** Some cities are listed under an old name as well, such as America/Argentina/Cordoba and America/Cordoba. */
    public static List<String> zonesIn(String region) {
        SortedMap<String, String> byCity = new TreeMap<>();
        ZoneId.getAvailableZoneIds().stream()
                .filter(zone -> zone.startsWith(region + "/"))
                .sorted(Comparator.comparingInt(String::length))
                .forEach(zone -> byCity.put(city(zone), zone));
        return List.copyOf(byCity.values());
    }

    /** The date in a few words. */
    public static Message summary(House house, WallClock clock) {
        return clock.trusted()
                ? MenuText.DATE_SUMMARY.with(Dates.SHORT.of(clock.now().atZone(house.zoneInEffect())))
                : MenuText.DATE_UNTRUSTED.with();
    }

    public static Remark remark(House house, WallClock clock) {
        return clock.trusted()
                ? Remark.hint(
                        HouseText.DATE_TRUSTED.with(Dates.LONG.of(clock.now().atZone(house.zoneInEffect()))))
                : Remark.warning(HouseText.DATE_UNTRUSTED.with());
    }
}
