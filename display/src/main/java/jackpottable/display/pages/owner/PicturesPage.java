package jackpottable.display.pages.owner;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.owner.OwnerService;
import jackpottable.controller.owner.menu.RecordsText;
import jackpottable.controller.storage.pictures.PictureSlot;
import jackpottable.controller.storage.pictures.PictureText;
import jackpottable.controller.storage.pictures.VenuePicture;
import jackpottable.controller.storage.pictures.VenuePictures;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Confirm;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import jackpottable.display.widgets.VenueImage;
import java.util.Iterator;
import java.util.Optional;

/** The venue's logo and slides. A touch fills an empty place from the USB stick, or empties a full one. */
record PicturesPage(OwnerService service) implements Page {
    private static final double CAPTION = 26;

    @Override
    public void draw(Sheet sheet) {
        Box body = sheet.header(say(PictureText.TITLE), sheet.host()::close);
        Notes.hint(sheet, body.bottom(48), say(PictureText.FROM_STICK, VenuePictures.limits()));
        Box places = body.aboveBottom(48);
        Iterator<Box> cells = (sheet.portrait() ? places.grid(2, 4, Box.GAP) : places.grid(4, 2, Box.GAP)).iterator();
        for (PictureSlot slot : PictureSlot.values()) {
            drawPlace(sheet, cells.next(), slot);
        }
    }

    private void drawPlace(Sheet sheet, Box box, PictureSlot slot) {
        Host host = sheet.host();
        Optional<VenuePicture> picture = service.pictures().current().in(slot);
        sheet.panel(box.inset(0.5));
        Box inside = box.inset(10);
        Box view = inside.aboveBottom(CAPTION);
        String title = say(slot.title());
        sheet.text(
                inside.bottom(CAPTION).inset(20, 0),
                title,
                TextStyle.bold(18, sheet.palette().text()).centred());
        if (picture.isPresent()) {
            new VenueImage(picture.get()).draw(sheet, view);
            sheet.add(Icon.CLOSE.in(
                    inside.bottom(CAPTION).right(18), sheet.palette().muted()));
            sheet.touch(box, title, () -> askToRemove(host, slot));
        } else {
            sheet.add(Icon.PLUS.in(view.centre(40, 40), sheet.palette().accent()));
            service.stickPictures()
                    .ifPresent(stick -> sheet.touch(box, title, () -> StickPicturesPage.open(host, stick, slot)));
        }
    }

    private void askToRemove(Host host, PictureSlot slot) {
        IdleLock.open(
                host,
                new Confirm(
                        say(PictureText.REMOVE_QUESTION),
                        say(PictureText.REMOVE_MEANS),
                        say(RecordsText.REMOVE),
                        () -> ScreenReplies.await(host, service.removePicture(slot), _ -> {})));
    }
}
