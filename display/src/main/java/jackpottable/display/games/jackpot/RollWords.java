package jackpottable.display.games.jackpot;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.games.jackpot.JackpotText;
import jackpottable.controller.games.jackpot.Roll;
import jackpottable.controller.games.jackpot.rules.Board;

/** A roll as somebody would tell it. */
record RollWords(Roll roll, String name) {
    /** While the chips are still moving, a 2 or a 12 does not say how many they are. */
    String atFirst() {
        return switch (roll.kind()) {
            case SNAKE_EYES -> say(JackpotText.SNAKE_ROLLED, name);
            case JACKPOT -> say(JackpotText.JACKPOT_ROLLED, name);
            case PAY, TAKE -> inFull(false);
        };
    }

    String inFull(boolean houseRecord) {
        if (roll.wentOut()) {
            return say(JackpotText.GOES_OUT, name);
        }
        return switch (roll.kind()) {
            case PAY ->
                say(
                        roll.after().board().chipsOn(roll.total()) == Board.FULL ? JackpotText.FILLS : JackpotText.PAYS,
                        name,
                        roll.total());
            case TAKE -> say(JackpotText.TAKES, name, roll.taken(), roll.total());
            case JACKPOT -> say(jackpot(houseRecord), name, roll.taken());
            case SNAKE_EYES -> snakeEyes(roll.paid(), roll.taken());
        };
    }

    /** Only what it came to. */
    String inShort() {
        int gain = roll.taken() - roll.paid();
        return say(gain < 0 ? JackpotText.PAID : JackpotText.TOOK, name, Math.abs(gain));
    }

    private JackpotText jackpot(boolean houseRecord) {
        if (roll.disaster()) {
            return JackpotText.JACKPOT_DISASTER;
        }
        if (houseRecord) {
            return JackpotText.JACKPOT_RECORD;
        }
        return roll.windfall() ? JackpotText.JACKPOT_TAKES : JackpotText.JACKPOT_EMPTY;
    }

    private String snakeEyes(int paid, int taken) {
        if (paid == 0) {
            return say(taken == 0 ? JackpotText.SNAKE_NOTHING : JackpotText.SNAKE_TAKES, name, taken);
        }
        return say(taken == 0 ? JackpotText.SNAKE_PAYS : JackpotText.SNAKE_TRADES, name, paid, taken);
    }
}
