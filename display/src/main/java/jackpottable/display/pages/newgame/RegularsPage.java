package jackpottable.display.pages.newgame;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Player;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.KitText;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.PlayerList;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TouchArea;
import java.util.OptionalInt;
import javafx.scene.shape.Rectangle;

/** Those who have played here by name, the most recent first. A touch seats one, and another takes them off again. */
final class RegularsPage implements Page {
    private final Draft<?> draft;
    private final PlayerList list = new PlayerList();

    RegularsPage(Draft<?> draft) {
        this.draft = draft;
    }

    @Override
    public void draw(Sheet sheet) {
        Host host = sheet.host();
        Box page = sheet.header(say(SetupText.REGULARS_TITLE), host::close);
        Box foot = page.bottom(TouchArea.MIN_SIZE);
        list.draw(
                sheet,
                page.aboveBottom(foot.height()),
                foot.left(PlayerList.KEYS),
                host.snapshot().records().regulars().players(),
                host::open,
                (regular, cell) -> drawRegular(sheet, cell, regular));
        Button.of(say(KitText.DONE)).with(Icon.CHECK).primary().draw(sheet, foot.right(190), host::close);
    }

    private void drawRegular(Sheet sheet, Box cell, Player regular) {
        OptionalInt seat = draft.seatOf(regular.name());
        if (seat.isEmpty()) {
            PlayerList.drawKey(sheet, cell, regular, () -> draft.welcome(regular.name()));
            return;
        }
        Player player = draft.players().get(seat.getAsInt());
        Rectangle lit = sheet.fill(cell, sheet.palette().raised());
        lit.setStroke(sheet.palette().accent());
        lit.setStrokeWidth(3);
        Box inside = cell.centre(cell.width() - 20, 38);
        sheet.player(inside.beforeRight(18), player, 21);
        sheet.add(Icon.CHECK.in(inside.right(22), sheet.palette().accent()));
        sheet.touch(cell, regular.name(), () -> draft.remove(seat.getAsInt()));
    }
}
