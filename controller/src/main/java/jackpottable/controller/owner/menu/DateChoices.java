package jackpottable.controller.owner.menu;

import jackpottable.controller.house.House;
import jackpottable.controller.house.WallClock;
import jackpottable.controller.text.Dates;
import jackpottable.controller.text.Message;

/** The dates and time zones that the owner can choose from. */
public final class DateChoices {
    public static final int FIRST_YEAR = 2025;
    public static final int LAST_YEAR = 2099;

    private DateChoices() {}

    public static String city(String zone) {
        return zone.substring(zone.lastIndexOf('/') + 1).replace('_', ' ');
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
