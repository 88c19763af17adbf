package jackpottable.display.pages.owner;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.owner.OwnerBackups;
import jackpottable.controller.owner.ZipOnStick;
import jackpottable.controller.owner.menu.BackupPageText;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Sheet;
import java.util.List;

/** Backs up to the USB stick, or begins a restore from it. */
final class BackupPage implements Page {

    private final OwnerBackups backups;
    private boolean stickUsed;

    BackupPage(OwnerBackups backups) {
        this.backups = backups;
    }

    @Override
    public void draw(Sheet sheet) {
        Host host = sheet.host();
        Box body = sheet.header(say(BackupPageText.TITLE), host::close);
        if (stickUsed) {
            StickResultPage.drawAdvice(sheet, body.bottom(StickResultPage.ADVICE_HEIGHT), backups.stick());
            body = body.aboveBottom(StickResultPage.ADVICE_HEIGHT);
        }
        List<Box> cards = Layouts.halves(sheet, body);
        Button.of(say(BackupPageText.BACK_UP))
                .primary()
                .draw(
                        sheet,
                        Notes.card(sheet, cards.getFirst(), Icon.STICK, say(BackupPageText.BACK_UP_MEANS)),
                        () -> backUp(host));
        Button.of(say(BackupPageText.RESTORE))
                .draw(
                        sheet,
                        Notes.card(sheet, cards.getLast(), Icon.UNDO, say(BackupPageText.RESTORE_MEANS)),
                        () -> look(host));
    }

    private void backUp(Host host) {
        stickUsed = true;
        new StickWorkPage(backups.stick(), BackupPageText.BACKING_UP, BackupPageText.NOT_BACKED_UP)
                .open(
                        host,
                        backups.saveToStick(),
                        saved -> new StickResultPage(
                                Icon.CHECK,
                                say(BackupPageText.BACKED_UP),
                                say(BackupPageText.BACKED_UP_AS, saved.summary().games(), saved.zip()),
                                backups.stick()));
    }

    private void look(Host host) {
        stickUsed = true;
        new StickWorkPage(backups.stick(), BackupPageText.LOOKING, BackupPageText.NOT_RESTORED)
                .open(host, backups.lookOnStick(), this::listOf);
    }

    private Page listOf(List<ZipOnStick> zips) {
        return zips.isEmpty()
                ? new StickResultPage(
                        Icon.STICK, say(BackupPageText.NONE), say(BackupPageText.NONE_MEANS), backups.stick())
                : new BackupListPage(backups, zips);
    }
}
