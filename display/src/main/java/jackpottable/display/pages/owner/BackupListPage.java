package jackpottable.display.pages.owner;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.owner.OwnerBackups;
import jackpottable.controller.owner.ZipOnStick;
import jackpottable.controller.owner.menu.BackupPageText;
import jackpottable.controller.storage.backup.BackupSummary;
import jackpottable.controller.text.Dates;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Pager;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import java.util.List;

/** The zips on the stick, the newest backup first. */
final class BackupListPage implements Page {
    private static final double ROW = 72;

    private final OwnerBackups backups;
    private final List<ZipOnStick> zips;
    private final Pager pager = new Pager();

    BackupListPage(OwnerBackups backups, List<ZipOnStick> zips) {
        this.backups = backups;
        this.zips = zips;
    }

    @Override
    public void draw(Sheet sheet) {
        Box body = sheet.header(say(BackupPageText.CHOOSE), sheet.host()::close);
        pager.draw(
                sheet,
                zips,
                Layouts.cells(sheet, body.aboveBottom(40), ROW),
                Layouts.pagerKeys(sheet),
                (zip, cell) -> drawRow(sheet, cell, zip));
        sheet.text(
                body.bottom(40),
                say(BackupPageText.CHOOSE_MEANS),
                TextStyle.plain(18, sheet.palette().muted()).centred().lines(2));
    }

    private void drawRow(Sheet sheet, Box box, ZipOnStick zip) {
        Palette palette = sheet.palette();
        String title = zip.name();
        String detail = say(BackupPageText.CANNOT_BE_RESTORED);
        if (zip instanceof ZipOnStick.Restorable backup) {
            BackupSummary summary = backup.summary();
            title = summary.taken().map(time -> say(Dates.DATED.of(time))).orElse(title);
            detail = say(BackupPageText.ROW, summary.games(), summary.venue());
        }
        sheet.panel(box.inset(0.5));
        Box inside = box.inset(14, 9);
        sheet.add(Icon.NEXT.in(inside.right(18), palette.muted()));
        Box words = inside.beforeRight(18);
        boolean refused = zip instanceof ZipOnStick.Refused;
        sheet.text(words.top(30), title, TextStyle.bold(20, refused ? palette.muted() : palette.text()));
        sheet.text(words.bottom(24), detail, TextStyle.plain(17, palette.muted()));
        sheet.touch(box, title, () -> choose(sheet.host(), zip));
    }

    /** Even a zip that was refused is read again, since the answer is the reason. */
    private void choose(Host host, ZipOnStick zip) {
        new StickWorkPage(backups.stick(), BackupPageText.CHECKING, BackupPageText.NOT_RESTORED)
                .open(host, backups.stage(zip), summary -> new RestorePage(backups, summary));
    }
}
