package jackpottable.controller.text;

import jackpottable.hal.port.Trouble;

/** The cause and the remedy for each trouble that the hardware layer reports. */
record TroubleText(Trouble trouble) implements OwnerPhrase {
    @Override
    public String name() {
        return trouble.name();
    }
}
