package jackpottable.display.pages.owner;

import jackpottable.controller.faults.Fault;
import jackpottable.controller.game.Player;
import jackpottable.controller.owner.Pin;
import jackpottable.controller.owner.PinFile;
import jackpottable.controller.owner.WebAccess;
import jackpottable.controller.storage.pictures.PictureSlot;
import jackpottable.controller.text.Dates;
import jackpottable.controller.text.Spelling;
import jackpottable.display.testing.JackpotParty;
import jackpottable.display.testing.PanelSize;
import jackpottable.display.testing.Said;
import jackpottable.hal.config.ButtonId;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.application.Platform;

/** A walk through every page of the service menu. */
final class MenuTour {
    private final OwnersTable table;
    private final Consumer<String> look;

    /** {@code look} is called on each page, with a name for it. */
    MenuTour(OwnersTable table, Consumer<String> look) {
        this.table = table;
        this.look = look;
    }

    /** Photographs each page, to be looked at: {@code MenuTour FOLDER}. */
    public static void main(String[] args) {
        try (OwnersTable table =
                OwnersTable.installed(withPin(Path.of(args[0], "data"))).afterGames(23, JackpotParty.FOUR)) {
            table.rig.change(house -> house.named("The Anchor"));
            new MenuTour(table, page -> {
                        for (PanelSize size : List.of(PanelSize.PORTRAIT, PanelSize.HD, PanelSize.SMALL)) {
                            table.owner.resize(size).photographs(Path.of(args[0], Spelling.label(size), page + ".png"));
                        }
                    })
                    .walk();
        } finally {
            Platform.exit();
        }
    }

    static Path withPin(Path data) {
        new PinFile(data).save(new Pin(OwnersTable.PIN));
        return data;
    }

    void walk() {
        stop("start");
        stop("pin", "Service", "4", "7");
        stop("menu", "1", "1", "OK");
        choices();
        phones();
        upkeep();
        backup();
        pictures();
        table.dateTrusted = false;
        table.rig
                .faults
                .indicator(Fault.Part.LEDS)
                .raise(Said.AS_GIVEN.with("The lamps cannot be written to. Check their cable."));
        stop("date-lost", "Date and time");
        stop("sound-date-lost", "Back", "Sound");
        stop("audits-date-lost", "Back", "Audits");
        stop("health-fault", "Back", "Health");
        stop("menu-trouble", "Back");
        stop("shut-down-question", "Shut down");
        stop("shutting-down", "Shut down");
        table.owner.waits(Duration.ofMinutes(2)).waits(Duration.ZERO).taps("Service");
        table.enters("0000").enters("0000");
        stop("pin-wrong");
        table.enters("0000");
        stop("pin-wait");
    }

    private void choices() {
        stop("language", "Language");
        stop("date", "Back", "Date and time");
        stop("regions", "Time zone: London");
        stop("cities", "America");
        stop("rules", "Back", "Back", "Back", "House rules");
        stop("second-rules", "Thanks a Lottery");
        stop("games", "Back", "Games on offer");
        stop("pace", "Back", "Pace of play", "Turn timer: more");
        stop("look", "Back", "Look and lights");
        stop("sound", "Back", "Sound", "Quiet hours");
    }

    private void phones() {
        stop("phones-off", "Back", "Phones and TV");
        table.rig.web.set(new WebAccess.Status.Unreachable(Said.AS_GIVEN.with(
                "Another program is using port 8080. Stop it, or choose another web.port in the settings file.")));
        stop("phones-unreachable");
        table.rig.web.switchOn(
                List.of(),
                Optional.of(
                        Said.AS_GIVEN.with(
                                "No phone has reached the table yet. Guest Wi-Fi often keeps devices apart: put phones and table on a network that does not.")));
        stop("phones-advice");
        table.rig.web.switchOn(
                IntStream.range(0, 32).mapToObj(guest -> "Guest " + guest).toList(), Optional.empty());
        stop("phones-on");
        stop("tv-link", "Link for the TV");
        stop("owner-link", "Back", "Owner's page");
        stop("sign-out", "Back", "Sign out all");
        table.owner.taps("Cancel");
    }

    private void upkeep() {
        stop("days", "Back", "Audits");
        stop("hours", "Hours");
        stop("lengths", "Length");
        stop("buttons", "Buttons");
        stop("dice", "Dice");
        records();
        table.owner.taps("Back", "Tests");
        table.rig.press().guest.after(() -> table.rig.loop.pressed(ButtonId.START));
        stop("tests");
        stop("health", "Back", "Health");
        stop("finding", "SPI");
        table.rig
                .faults
                .indicator(Fault.Part.DATA)
                .raise(
                        Said.AS_GIVEN.with(
                                "30 games are gone from history (/var/lib/jackpot-table/history.dat). Restore a backup to bring back what it holds."));
        stop("health-dismiss", "Close", "Stored data");
        stop("change-pin", "Dismiss warning", "Back", "Change PIN");
        stop("reset", "Back", "Reset");
        stop("reset-question", "Reset settings");
        table.owner.taps("Cancel", "Back");
    }

    private void records() {
        stop("players", "Back", "Players and records");
        List<Player> regulars = table.rig.table.snapshot().records().regulars().players();
        String name = regulars.getFirst().name();
        stop("player", name);
        stop("merge", "Merge with another");
        stop("merge-question", regulars.get(1).name());
        stop("ban-question", "Cancel", "Back", name, "Ban");
        stop("banned", "Ban");
        stop("void-question", "Games", "Void");
        stop("games", "Void");
        stop("no-season", "Season");
        stop("season-question", "Start season 1");
        stop("season", "Start");
    }

    private void backup() {
        stop("backup", "Backup");
        stop("no-backups", "Restore");
        table.stick.holdUp();
        stop("backing-up", "OK", "Back up");
        table.owner.after(table.stick::letThrough);
        stop("backed-up");
        table.stick.put("holiday photos.zip", "");
        stop("backups", "OK", "Restore");
        stop("backup-refused", "holiday photos.zip");
        stop(
                "restore-question",
                "OK",
                Dates.DATED
                        .of(LocalDateTime.parse("2030-06-14T20:02"))
                        .in(table.rig.table.snapshot().house().language()));
        table.owner.taps("Cancel", "Back", "Back");
    }

    private void pictures() {
        stop("no-pictures", "Logo and slides");
        stop("no-pictures-on-stick", "Logo");
        table.stick.put("menu.png", "Soup of the day");
        stop("pictures-on-stick", "OK", "Logo");
        stop("picture-refused", "menu.png");
        table.owner.taps("OK");
        table.owner.after(() -> table.putsUp(PictureSlot.LOGO, 400, 160).putsUp(PictureSlot.SLIDE_1, 1600, 900));
        stop("pictures");
        stop("remove-picture", "Slide 1");
        table.owner.taps("Cancel", "Back");
    }

    private void stop(String page, String... taps) {
        table.owner.taps(taps).waits(Duration.ZERO);
        look.accept(page);
    }
}
