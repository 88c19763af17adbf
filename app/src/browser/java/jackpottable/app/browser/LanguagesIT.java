package jackpottable.app.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.SelectOption;
import com.microsoft.playwright.options.ViewportSize;
import jackpottable.app.web.ServedForTest;
import jackpottable.controller.game.Player;
import jackpottable.controller.game.Setup;
import jackpottable.controller.games.jackpot.JackpotGame;
import jackpottable.controller.games.jackpot.JackpotOptions;
import jackpottable.controller.games.jackpot.JackpotText;
import jackpottable.controller.games.jackpot.rules.Ending;
import jackpottable.controller.owner.menu.MenuText;
import jackpottable.controller.owner.menu.PhonesText;
import jackpottable.controller.table.Actor;
import jackpottable.controller.table.Command;
import jackpottable.controller.table.OwnerCommand;
import jackpottable.controller.table.PartyCommand;
import jackpottable.controller.text.Language;
import jackpottable.web.access.AccessRefusal;
import jackpottable.web.page.PageText;
import jackpottable.web.phone.PhoneText;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class LanguagesIT {
    @RegisterExtension
    static final Browsers BROWSERS = new Browsers();

    private static final Language GERMAN = new Language("de");
    private static final Language SPANISH = new Language("es");
    private static final Language FRENCH = new Language("fr");

    @AutoClose
    private final ServedForTest table = new ServedForTest();

    @Test
    void eachPhoneReadsItsOwnLanguageRefusalsIncluded() {
        speak(SPANISH);
        GuestsPhone ann = scanning("de-AT");
        GuestsPhone bo = scanning("fr-CA");

        join(ann, "Ann", GERMAN);
        ann.sees(PhoneText.YOU_ARE_IN.with("Ann").in(GERMAN));
        bo.page().navigate(ServedForTest.named(table.status().address().resolve("/?code=OLD")));
        join(bo, "Bo", FRENCH);

        bo.sees(AccessRefusal.WRONG_CODE.in(FRENCH));
        assertThat(ann.page().locator("html").getAttribute("lang")).isEqualTo("de");
        ann.key(PhoneText.MENU.in(GERMAN)).waitFor();
    }

    @Test
    void aPhoneInAnUnknownLanguageFollowsTheTable() {
        speak(SPANISH);
        GuestsPhone phone = scanning("ja-JP");
        phone.sees(PhoneText.YOUR_NAME.in(SPANISH));

        speak(FRENCH);

        phone.sees(PhoneText.YOUR_NAME.in(FRENCH));
    }

    @Test
    void aSwitchOutlastsAReloadAndKeepsTheSeat() {
        GuestsPhone ann = scanning("de");
        ann.page().getByLabel(PageText.LANGUAGE.in(GERMAN)).selectOption(new SelectOption().setLabel("Français"));
        ann.sees(PhoneText.YOUR_NAME.in(FRENCH));
        ann.page().reload();
        join(ann, "Ann", FRENCH);
        ann.tap(PhoneText.MENU.in(FRENCH));

        ann.page().getByLabel(PageText.LANGUAGE.in(FRENCH)).selectOption(new SelectOption().setLabel("English"));

        ann.tap("Close");
        ann.tap("Start with 2 players");
        ann.sees("Your turn!");
        ann.page().reload();
        ann.sees("Your turn!");
    }

    @Test
    void aNamelessGuestsColourIsInEachReadersLanguageAndTheirSeatCanBeClaimed() {
        speak(SPANISH);
        BarTv tv = BarTv.switchOn(BROWSERS.screen(1280, 720), table);
        List<Player> guests = List.of(Player.guest(0), Player.guest(1));
        table.send(
                Actor.SCREEN,
                new Command.Start(
                        new Setup(JackpotGame.ID, guests, JackpotOptions.of(1, Ending.FIRST_OUT, Set.of())), 1));
        GuestsPhone phone = scanning("de");

        phone.tap(PhoneText.I_AM.with("Rot").in(GERMAN));
        tv.shows("Rojo");
        phone.sees(PhoneText.CLAIMING.in(GERMAN));
        table.send(
                Actor.SCREEN,
                new PartyCommand.Answer(table.snapshot().claim().orElseThrow().ticket(), true));

        phone.sees(PhoneText.YOUR_TURN.in(GERMAN));
        assertThat(phone.page().locator(".purses .name").allInnerTexts()).containsExactly("Rot", "Blau");
        assertThat(table.show().get("players").findValuesAsText("name")).containsExactly("Red", "Blue");
        table.play("roll 3 4");
        table.send(Actor.SCREEN, Command.Simple.GO_HOME);
        tv.find(".leaderboard :text('Azul')").waitFor();
    }

    @Test
    void theTvAndTheOwnersPageFollowTheOwnersChoiceWithoutAReload() {
        Page screen = BROWSERS.screen(1280, 720);
        screen.navigate(ServedForTest.named(table.status().address().resolve("/tv?code=OLD")));
        BarTv tv = new BarTv(screen).shows(AccessRefusal.OLD_TV_LINK.text());
        OwnersBrowser owner = OwnersBrowser.signedIn(BROWSERS, table);
        List<Page> loaded = new ArrayList<>();
        List.of(screen, owner.page()).forEach(page -> page.onLoad(loaded::add));

        owner.open("Language");
        owner.choose("Deutsch");

        tv.shows(JackpotText.TAGLINE.in(GERMAN)).shows(AccessRefusal.OLD_TV_LINK.in(GERMAN));
        owner.open(PhonesText.TITLE.in(GERMAN));
        owner.sees(PhonesText.TV_LINK_MEANS.in(GERMAN));
        owner.open(MenuText.DATE.in(GERMAN));
        assertThat(owner.page().locator("optgroup:has([value='Europe/Berlin'])").getAttribute("label"))
                .isEqualTo("Europa");
        assertThat(loaded).isEmpty();
    }

    @Test
    void eachSectionOfTheOwnersPageFitsInEveryLanguage() {
        table.play("new jackpot players=Ann,Bo chips=1 first=Bo", "roll 3 4", "settle");
        OwnersBrowser owner = OwnersBrowser.signedIn(BROWSERS, table);
        auditInEveryLanguage(owner, "menu");
        for (String section : owner.page().locator("nav .tile b").allInnerTexts()) {
            owner.open(section);
            auditInEveryLanguage(owner, section);
        }
    }

    /** On the smallest phone. The table words much of this page, so it is the table that switches. */
    private void auditInEveryLanguage(OwnersBrowser owner, String sight) {
        ViewportSize usual = owner.page().viewportSize();
        owner.page().setViewportSize(320, usual.height);
        for (Language language : Language.all().reversed()) {
            speak(language);
            owner.page().locator("html:lang(" + language.code() + ")").waitFor();
            owner.auditAsItIs(sight, language);
        }
        owner.page().setViewportSize(usual.width, usual.height);
    }

    private void speak(Language language) {
        table.send(
                Actor.OWNER,
                new OwnerCommand.ChangeHouse(table.snapshot().house().speaking(language)));
    }

    private GuestsPhone scanning(String locale) {
        GuestsPhone phone = new GuestsPhone(BROWSERS.phone(390, 700, locale));
        phone.scan(table);
        return phone;
    }

    private static void join(GuestsPhone phone, String name, Language language) {
        phone.page().getByLabel(PhoneText.YOUR_NAME.in(language)).fill(name);
        phone.tap(PhoneText.JOIN.in(language));
    }
}
