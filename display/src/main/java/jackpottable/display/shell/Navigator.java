package jackpottable.display.shell;

import jackpottable.controller.table.Command;
import jackpottable.controller.table.Snapshot;
import jackpottable.display.widgets.Page;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides which pages are up: the one that the table's activity calls for, and those opened over it. */
final class Navigator {
    private final Pages pages;
    private final List<Page> stack = new ArrayList<>();
    private @Nullable Route route;
    private boolean tableKnowsOfMenu;
    private int turns;

    Navigator(Pages pages) {
        this.pages = pages;
    }

    /** Returns whether the pages have changed. */
    boolean follow(Snapshot snapshot, long now) {
        Route next = Route.of(snapshot, now);
        if (next.equals(route)) {
            return false;
        }
        boolean keepsPage = route != null && route.sharesPageWith(next);
        route = next;
        turns += keepsPage && next.atStart() ? 0 : 1;
        tableKnowsOfMenu = next.place() == Route.Place.MENU;
        if (!keepsPage) {
            stack.clear();
            stack.add(pages.base(next.place(), snapshot));
        } else if (next.place() != Route.Place.MENU) {
            stack.subList(1, stack.size()).clear();
        }
        pages.over(next.place(), snapshot).ifPresent(stack::add);
        return true;
    }

    /** The page at the bottom may keep words for a whole game, so a change of language replaces it. */
    void renewBase(Snapshot snapshot) {
        if (route != null) {
            stack.set(0, pages.base(route.place(), snapshot));
        }
    }

    /** Forgets every page, so that the next {@link #follow} builds them anew. */
    void reset() {
        route = null;
        stack.clear();
    }

    /** Tells the table, once, that a menu has been opened over the start screen, or that the last has been closed. */
    Optional<Command> newsForTable() {
        boolean menuOpen = stack.size() > 1;
        if (route == null || !route.atStart() || menuOpen == tableKnowsOfMenu) {
            return Optional.empty();
        }
        tableKnowsOfMenu = menuOpen;
        return Optional.of(menuOpen ? Command.Simple.OPEN_MENU : Command.Simple.GO_HOME);
    }

    /** Counts the changes of page. */
    int turns() {
        return turns;
    }

    void open(Page page) {
        turns++;
        stack.add(page);
    }

    void close() {
        if (stack.size() > 1) {
            turns++;
            stack.removeLast();
        }
    }

    /** The top page, and if that floats, the nearest one under it that does not. */
    List<Page> visible() {
        Page top = stack.getLast();
        Page solid = stack.reversed().stream()
                .filter(page -> !page.floats())
                .findFirst()
                .orElse(top);
        return top.floats() ? List.of(solid, top) : List.of(top);
    }
}
