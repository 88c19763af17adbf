package jackpottable.display.pages.owner;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.house.House;
import jackpottable.controller.house.Setting;
import jackpottable.controller.owner.menu.HouseSettings;
import jackpottable.controller.owner.menu.HouseText;
import jackpottable.controller.owner.menu.MenuText;
import jackpottable.controller.shows.lights.PlayerColour;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Die;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.SettingControls;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import java.util.Iterator;
import java.util.List;
import javafx.scene.shape.Rectangle;

/** The theme, the lamps' brightness, and the two settings that make the table easier on some eyes. */
final class LookPage implements Page {
    private static final double CONTROL = 76;

    @Override
    public void draw(Sheet sheet) {
        Box body = sheet.header(say(MenuText.LOOK), sheet.host()::close);
        HouseSettings settings = HouseChanges.settings(sheet.host());
        SettingControls<House> controls = HouseChanges.controls(sheet);
        List<Setting<House>> lights = settings.lights();
        int rows = Math.ceilDiv(lights.size() + 1, sheet.portrait() ? 1 : 2);
        double height = rows * (CONTROL + Box.GAP) - Box.GAP;
        Box top = body.aboveBottom(height + 4);
        List<Setting.Alternative<House>> themes = settings.theme().alternatives();
        Iterator<Box> cards = (sheet.portrait() ? top.rows(themes.size()) : top.columns(themes.size())).iterator();
        for (Setting.Alternative<House> theme : themes) {
            Box card = cards.next();
            drawTheme(sheet, card, theme);
            sheet.touch(card, say(theme.name()), () -> controls.change().accept(theme.result()));
        }
        Iterator<Box> cells =
                Layouts.cells(sheet, body.bottom(height + 0.5), CONTROL).iterator();
        lights.forEach(setting -> controls.draw(cells.next(), setting));
        drawPlayerColours(sheet, cells.next());
    }

    /** A glimpse of the screen as it would be. */
    private static void drawTheme(Sheet sheet, Box card, Setting.Alternative<House> theme) {
        boolean chosen = theme.chosen();
        Palette look = Palette.of(theme.result().style());
        Rectangle felt = sheet.fill(card.inset(1.5), Palette.lit(look.felt()));
        felt.setStroke(chosen ? look.accent() : look.line());
        felt.setStrokeWidth(chosen ? 3 : 1);
        Box inside = card.inset(16, 12);
        Box title = sheet.portrait() ? inside.left(150) : inside.bottom(36);
        Box scene = sheet.portrait() ? inside.afterLeft(150) : inside.aboveBottom(36);
        sheet.fill(scene, look.panel());
        List<Box> things = scene.inset(14, 8).grid(3, 1, 10);
        sheet.add(new Die(things.get(0), 6));
        sheet.add(new Die(things.get(1), 6));
        sheet.add(Icon.CROWN.in(things.get(2), look.accent()));
        sheet.text(title.beforeRight(30), say(theme.name()), TextStyle.bold(24, look.text()));
        if (chosen) {
            sheet.add(Icon.CHECK.in(title.right(30), look.accent()));
        }
    }

    private static void drawPlayerColours(Sheet sheet, Box box) {
        Box inside = box.inset(10, 6);
        sheet.text(
                inside.top(20),
                say(HouseText.PLAYER_COLOURS),
                TextStyle.plain(14, sheet.palette().muted()));
        Iterator<Box> cells =
                inside.bottom(40).columns(PlayerColour.values().length).iterator();
        for (PlayerColour colour : PlayerColour.values()) {
            Box cell = cells.next();
            sheet.add(
                    cell.centre(34, 34).rounded(17, Palette.lit(sheet.palette().of(colour))));
        }
    }
}
