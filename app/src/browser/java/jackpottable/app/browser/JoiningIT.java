package jackpottable.app.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Request;
import jackpottable.app.web.ServedForTest;
import jackpottable.controller.game.PlayerId;
import jackpottable.controller.party.Member;
import jackpottable.controller.table.Actor;
import jackpottable.controller.table.PartyCommand;
import jackpottable.controller.text.Language;
import jackpottable.controller.text.Names;
import jackpottable.web.phone.PhoneText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class JoiningIT {
    @RegisterExtension
    static final Browsers BROWSERS = new Browsers();

    @AutoClose
    private final ServedForTest table = new ServedForTest();

    @Test
    void aGuestScansTypesANameAndIsKnownNextTime() {
        GuestsPhone ann = GuestsPhone.scanning(BROWSERS, table);
        ann.sees("Your name");
        ann.audit("join");
        ann.join("Ann");
        ann.sees("You are in, Ann!");
        ann.audit("host-alone");
        ann.tap("Menu");
        ann.audit("menu");
        ann.tap("How to play Jackpot");
        ann.audit("rules");
        ann.tap("Close");

        ann.tap("Menu");
        ann.tap("Leave the table");
        ann.tap("Leave");
        ann.sees("Your name");
        ann.scan(table);

        assertThat(table.snapshot().party().members()).isEmpty();
        assertThat(ann.page().getByLabel("Your name").inputValue()).isEqualTo("Ann");
    }

    @Test
    void anOldCodeCanBePutRightByHand() {
        GuestsPhone bo = new GuestsPhone(BROWSERS.phone(390, 700));
        bo.page().navigate(ServedForTest.named(table.status().address().resolve("/?code=OLD")));
        bo.join("Bo");
        bo.sees("That code is not tonight's");
        bo.audit("wrong-code");

        bo.page().getByLabel("The code shown").fill(table.status().joinCode().toLowerCase(Locale.ROOT) + " ");
        bo.tap("Join");

        bo.sees("You are in, Bo!");
    }

    @Test
    void namesStayTextAndTheLongestFit() {
        String markup = "<img src=x onerror=alert(1)>{0}'";
        GuestsPhone host = GuestsPhone.joined(BROWSERS, table, "W".repeat(Names.MAX_LENGTH));
        GuestsPhone other = GuestsPhone.joined(BROWSERS, table, markup);

        other.sees("You are in, " + markup + "!");
        host.sees(markup);
        assertThat(host.page().locator("img[src=x]").count()).isZero();

        other.tap("Menu");
        other.tap("Leave the table");
        other.tap("Leave");
        other.join("W".repeat(Names.MAX_LENGTH));
        other.sees("is already called");
        other.join("Bo");
        other.sees("chooses the next game");
        other.audit("lobby-long-name");
    }

    @Test
    void aSecondTabSharesTheSeat() {
        GuestsPhone first = GuestsPhone.scanning(BROWSERS, table);
        GuestsPhone second = new GuestsPhone(first.page().context().newPage());
        second.scan(table);
        second.sees("Your name");

        first.join("Ann");
        second.sees("You are in, Ann!");
        first.page().close();
        second.until(() -> table.status().visitors().size() == 1);

        assertThat(table.snapshot().party().members()).singleElement().matches(Member::connected);
    }

    @Test
    void aSeatIsClaimedOnlyWithTheTablesLeave() {
        table.play("new jackpot players=Ann,Bo,Cy");
        GuestsPhone phone = GuestsPhone.scanning(BROWSERS, table);
        phone.sees("Just watch the game");
        phone.audit("join-game-under-way");
        phone.page().getByText("Just watch the game").tap();
        phone.sees("Ann's turn");
        phone.audit("watching");
        phone.page().getByText("Join in").tap();

        phone.tap("I am Ann");
        phone.sees("Asking the table");
        phone.audit("claiming");
        // The answer reaches a page that was reloaded meanwhile.
        phone.page().reload();
        phone.sees("Asking the table");
        table.send(
                Actor.SCREEN,
                new PartyCommand.Answer(table.snapshot().claim().orElseThrow().ticket(), true));

        phone.tap("Roll");
        phone.sees("Bo's turn");
    }

    @Test
    void aPhoneLearnsThatItsSeatWasPlayedAtTheTableAndTakesItBack() {
        GuestsPhone ann = GuestsPhone.joined(BROWSERS, table, "Ann");
        ann.tap("Start with 2 players");
        ann.sees("Your turn!");
        PlayerId id = table.snapshot().party().members().getFirst().id();
        String address = ann.page().url();
        ann.page().navigate("about:blank");
        ann.until(() -> table.snapshot().party().phoneOf(id) == Member.Phone.AWAY);
        table.send(Actor.SCREEN, new PartyCommand.PlayAtTable(id, true));

        ann.page().navigate(address);
        ann.sees("Your seat is being played at the table");
        ann.audit("at-table");
        ann.tap("Play on this phone");
        ann.noLongerSees("Your seat is being played at the table");

        assertThat(table.snapshot().party().phoneOf(id)).isEqualTo(Member.Phone.CONNECTED);
    }

    @ParameterizedTest
    @MethodSource("jackpottable.controller.text.Language#all")
    void theFirstLoadIsUnder150Kilobytes(Language language) {
        GuestsPhone phone = new GuestsPhone(BROWSERS.phone(390, 700, language.code()));
        List<Request> requests = new ArrayList<>();
        phone.page().onRequest(requests::add);
        phone.scan(table);
        phone.sees(PhoneText.YOUR_NAME.in(language));

        assertThat(requests)
                .filteredOn(request -> request.url().contains("/words/"))
                .hasSize(1);
        int bytes = requests.stream()
                .map(Request::sizes)
                .mapToInt(sizes -> sizes.responseHeadersSize + sizes.responseBodySize)
                .sum();

        assertThat(bytes).isBetween(20_000, 150_000);
    }
}
