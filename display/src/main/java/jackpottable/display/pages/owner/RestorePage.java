package jackpottable.display.pages.owner;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.owner.OwnerBackups;
import jackpottable.controller.owner.menu.BackupPageText;
import jackpottable.controller.storage.backup.BackupSummary;
import jackpottable.controller.text.Dates;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.KitText;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Sheet;
import java.util.List;

/** Shows what a checked backup holds, asks, and is the last thing on the screen before the table starts again. */
final class RestorePage implements Page {
    private final OwnerBackups backups;
    private final BackupSummary summary;
    private boolean restarting;

    RestorePage(OwnerBackups backups, BackupSummary summary) {
        this.backups = backups;
        this.summary = summary;
    }

    @Override
    public void draw(Sheet sheet) {
        Host host = sheet.host();
        if (restarting) {
            Notes.announce(
                    sheet, sheet.bounds(), Icon.UNDO, say(BackupPageText.RESTORING), say(BackupPageText.RESTARTS));
            return;
        }
        String detail = say(BackupPageText.QUESTION_MEANS, summary.describe(Dates.DATED));
        List<Box> keys = new StickResultPage(Icon.UNDO, say(BackupPageText.QUESTION), detail, backups.stick())
                .drawAboveKeys(sheet)
                .grid(2, 1, 12);
        Button.of(say(KitText.CANCEL)).draw(sheet, keys.getFirst(), () -> {
            host.close();
            ScreenReplies.await(host, backups.discardStaged(), _ -> {});
        });
        Button.of(say(BackupPageText.RESTORE_NOW)).danger().draw(sheet, keys.getLast(), () -> {
            restarting = true;
            ScreenReplies.await(host, backups.restore(summary), _ -> {}, () -> restarting = false);
        });
    }
}
