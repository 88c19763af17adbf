package jackpottable.display.pages.owner;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.owner.UsbStick;
import jackpottable.controller.owner.menu.BackupPageText;
import jackpottable.controller.table.Command;
import jackpottable.controller.text.Failure;
import jackpottable.controller.text.Message;
import jackpottable.controller.text.Phrase;
import jackpottable.controller.text.Refusal;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Sheet;
import jackpottable.hal.time.Timebase;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import javafx.application.Platform;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Asks that the stick be left in while it is in use, and then turns into the page for what came of that. */
final class StickWorkPage implements Page {
    /** Each drawing counts as a touch, so that the menu stays open however slow the stick. */
    private static final long REDRAW_NANOS = 30 * Timebase.SECOND;

    private static final Logger LOG = LoggerFactory.getLogger(StickWorkPage.class);

    private final UsbStick stick;
    private final Phrase doing;
    private final Phrase failed;
    private Optional<Page> result = Optional.empty();

    StickWorkPage(UsbStick stick, Phrase doing, Phrase failed) {
        this.stick = stick;
        this.doing = doing;
        this.failed = failed;
    }

    <T> void open(Host host, CompletableFuture<T> work, Function<T, Page> next) {
        IdleLock.open(host, this);
        var _ = work.whenCompleteAsync(
                (answer, problem) -> {
                    result = Optional.of(problem == null ? next.apply(answer) : failure(problem));
                    host.redraw();
                },
                Platform::runLater);
    }

    @Override
    public void draw(Sheet sheet) {
        result.ifPresentOrElse(page -> page.draw(sheet), () -> {
            Notes.announce(sheet, sheet.bounds(), Icon.STICK, say(doing), say(BackupPageText.LEAVE_IT_IN));
            sheet.host().send(Command.Simple.TOUCH);
            sheet.redrawAt(sheet.host().now() + REDRAW_NANOS);
        });
    }

    private Page failure(Throwable problem) {
        Message reason = switch (Objects.requireNonNullElse(problem.getCause(), problem)) {
            case Failure failure -> failure.message();
            case Refusal refusal -> refusal.message();
            default -> {
                LOG.warn("Work on the USB stick went wrong", problem);
                yield BackupPageText.UNEXPECTED.with();
            }
        };
        return new StickResultPage(Icon.WARNING, say(failed), say(reason), stick);
    }
}
