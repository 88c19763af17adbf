package jackpottable.display.widgets;

import static jackpottable.display.widgets.ScreenWords.say;

import java.util.List;
import java.util.function.BiConsumer;

/** Turns through a list that is too long for its room. Keep it in a field: it remembers the place. */
public final class Pager {
    /** The least width of its keys' box. */
    public static final double WIDTH = 176;

    private int first;

    /** Turns to the page that holds this item. */
    public void reveal(int index) {
        first = index;
    }

    /** Draws this page's items, one in each cell, and the keys if there is more than one page. */
    public <T> void draw(Sheet sheet, List<T> items, List<Box> cells, Box keys, BiConsumer<T, Box> drawItem) {
        int size = cells.size();
        int pages = Math.max(1, Math.ceilDiv(items.size(), size));
        int page = Math.min(first / size, pages - 1);
        for (int index = page * size; index < Math.min(items.size(), (page + 1) * size); index++) {
            drawItem.accept(items.get(index), cells.get(index % size));
        }
        if (pages > 1) {
            Button.icon(Icon.BACK, say(KitText.PREVIOUS_PAGE))
                    .enabledIf(page > 0)
                    .draw(sheet, keys.left(TouchArea.MIN_SIZE), () -> reveal((page - 1) * size));
            Button.icon(Icon.NEXT, say(KitText.NEXT_PAGE))
                    .enabledIf(page < pages - 1)
                    .draw(sheet, keys.right(TouchArea.MIN_SIZE), () -> reveal((page + 1) * size));
            sheet.text(
                    keys.inset(TouchArea.MIN_SIZE + 4, 0),
                    say(KitText.PAGE, page + 1, pages),
                    TextStyle.bold(17, sheet.palette().muted()).centred());
        }
    }
}
