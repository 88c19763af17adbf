package jackpottable.display.pages.owner;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.owner.OwnerService;
import jackpottable.controller.owner.Pin;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Sheet;
import java.util.Optional;

/** Takes a new PIN twice, so that a slip of the finger does not lock the owner out. */
final class ChangePinPage implements Page {
    private final OwnerService service;
    private final PinPad pad = new PinPad();
    private Optional<Pin> first = Optional.empty();
    private boolean differed;

    ChangePinPage(OwnerService service) {
        this.service = service;
    }

    @Override
    public void draw(Sheet sheet) {
        String headline = say(first.isEmpty() ? PinText.NEW_PIN : PinText.NEW_PIN_AGAIN);
        String advice = differed ? say(PinText.PINS_DIFFER) : say(PinText.NEW_PIN_HINT, Pin.SHORTEST, Pin.LONGEST);
        pad.draw(
                sheet,
                sheet.header(say(PinText.CHANGE_PIN), sheet.host()::close),
                new PinPad.Prompt(headline, differed, advice),
                true,
                pin -> take(sheet.host(), pin));
    }

    private void take(Host host, Pin pin) {
        differed = first.isPresent() && !first.get().equals(pin);
        if (first.isEmpty()) {
            first = Optional.of(pin);
        } else if (differed) {
            first = Optional.empty();
        } else {
            host.close();
            ScreenReplies.await(host, service.changePin(pin), _ -> host.toast(say(PinText.PIN_CHANGED)));
        }
    }
}
