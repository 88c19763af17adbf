package jackpottable.display.pages.owner;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.owner.OwnerService;
import jackpottable.controller.owner.PinState;
import jackpottable.controller.table.Command;
import jackpottable.display.game.GameScreens;
import jackpottable.display.widgets.Animation;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Label;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.ScreenWords;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.StaffPages;
import jackpottable.hal.time.Timebase;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Asks for the PIN, and becomes the page that it guards once it is given. Each visit gets a new one, which starts locked. */
public final class PinPage implements Page {
    private final OwnerService service;
    private final Page guarded;
    private final PinPad pad = new PinPad();

    /** Empty while the lock is at work. */
    private Optional<PinState> state = Optional.empty();

    private boolean looked;
    private boolean tried;

    private PinPage(OwnerService service, Page guarded) {
        this.service = service;
        this.guarded = guarded;
    }

    /** The guarded pages, as the touchscreen takes them. */
    public static StaffPages to(OwnerService service, List<GameScreens<?>> games) {
        return new StaffPages(
                () -> new IdleLock(new PinPage(service, new ServiceMenu(service, games))),
                () -> new IdleLock(new PinPage(service, new VolumePage())));
    }

    @Override
    public void draw(Sheet sheet) {
        if (!looked) {
            looked = true;
            await(sheet.host(), service.look());
        }
        switch (state.orElse(null)) {
            case PinState.Open _ -> guarded.draw(sheet);
            case PinState.NoPin _ -> drawNoPin(sheet);
            case PinState.Shut shut when sheet.host().now() < shut.nextTryAt() -> drawWait(sheet, shut);
            case PinState.Shut shut ->
                drawPad(sheet, tried ? PinText.WRONG_PIN : PinText.ENTER_PIN, advice(shut), true);
            case null -> drawPad(sheet, tried ? PinText.CHECKING : PinText.ENTER_PIN, "", false);
        }
    }

    private void await(Host host, CompletableFuture<PinState> answer) {
        state = Optional.empty();
        ScreenReplies.await(host, answer, found -> state = Optional.of(found), () -> host.send(Command.Simple.GO_HOME));
    }

    private String advice(PinState.Shut shut) {
        return service.notice()
                .map(ScreenWords::say)
                .orElse(say(shut.wrongTries() > 1 ? PinText.FORGOTTEN : PinText.FOR_STAFF));
    }

    private void drawPad(Sheet sheet, PinText headline, String advice, boolean enabled) {
        PinPad.Prompt prompt = new PinPad.Prompt(say(headline), headline == PinText.WRONG_PIN, advice);
        pad.draw(sheet, header(sheet), prompt, enabled, pin -> {
            tried = true;
            await(sheet.host(), service.attempt(pin));
        });
    }

    private void drawWait(Sheet sheet, PinState.Shut shut) {
        tried = false;
        Label countdown = pad.draw(sheet, header(sheet), new PinPad.Prompt("", true, advice(shut)), false, _ -> {});
        sheet.animate(now -> {
            long seconds = Math.ceilDiv(Math.max(0, shut.nextTryAt() - now), Timebase.SECOND);
            countdown.show(say(PinText.WAIT, seconds / 60, seconds % 60));
            return seconds == 0 ? Animation.STILL : shut.nextTryAt() - (seconds - 1) * Timebase.SECOND;
        });
        sheet.redrawAt(shut.nextTryAt());
    }

    private void drawNoPin(Sheet sheet) {
        String advice = service.notice().map(ScreenWords::say).orElse(say(PinText.GET_A_PIN));
        Notes.announce(sheet, header(sheet), Icon.LOCK, say(PinText.NO_PIN), advice);
    }

    private static Box header(Sheet sheet) {
        return sheet.header(say(PinText.TITLE), sheet.host()::close);
    }
}
