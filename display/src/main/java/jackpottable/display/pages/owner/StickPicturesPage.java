package jackpottable.display.pages.owner;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.owner.StickPictures;
import jackpottable.controller.storage.backup.ShownNames;
import jackpottable.controller.storage.pictures.PictureSlot;
import jackpottable.controller.storage.pictures.PictureText;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Pager;
import jackpottable.display.widgets.Sheet;
import java.nio.file.Path;
import java.util.List;

/** The pictures on the stick, of which one is to fill a slot. */
final class StickPicturesPage implements Page {
    private static final double ROW = 60;

    private final StickPictures source;
    private final PictureSlot slot;
    private final List<Path> files;
    private final Pager pager = new Pager();

    private StickPicturesPage(StickPictures source, PictureSlot slot, List<Path> files) {
        this.source = source;
        this.slot = slot;
        this.files = files;
    }

    static void open(Host host, StickPictures source, PictureSlot slot) {
        new StickWorkPage(source.stick(), PictureText.LOOKING, PictureText.NOT_COPIED)
                .open(
                        host,
                        source.look(),
                        files -> files.isEmpty()
                                ? new StickResultPage(
                                        Icon.STICK, say(PictureText.NONE), say(PictureText.NONE_MEANS), source.stick())
                                : new StickPicturesPage(source, slot, files));
    }

    @Override
    public void draw(Sheet sheet) {
        Box body = sheet.header(say(PictureText.CHOOSE), sheet.host()::close);
        pager.draw(
                sheet,
                files,
                Layouts.cells(sheet, body, ROW),
                Layouts.pagerKeys(sheet),
                (file, cell) -> Button.of(name(file)).draw(sheet, cell, () -> copy(sheet.host(), file)));
    }

    private void copy(Host host, Path file) {
        host.close();
        new StickWorkPage(source.stick(), PictureText.COPYING, PictureText.NOT_COPIED)
                .open(
                        host,
                        source.copy(file, slot),
                        _ -> new StickResultPage(
                                Icon.CHECK,
                                say(PictureText.COPIED),
                                say(PictureText.COPIED_AS, name(file)),
                                source.stick()));
    }

    private static String name(Path file) {
        return ShownNames.of(file.toString());
    }
}
