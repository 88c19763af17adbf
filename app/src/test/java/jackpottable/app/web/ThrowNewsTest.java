package jackpottable.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import jackpottable.app.TestTable;
import jackpottable.controller.game.Action;
import jackpottable.controller.house.Pace;
import jackpottable.controller.table.Command;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ThrowNewsTest {
    private final TestTable table = new TestTable(ServedForTest.at(Pace.INSTANT));

    @AutoClose
    private final VirtualWeb web = new VirtualWeb(table, 0);

    @Test
    void aThrowIsToldByItselfAndFirstEvenIfItIsSavedAtOnce() {
        web.switchPhones(true);
        table.play("new jackpot players=Ann,Bo", "settle");
        RecordedPage page = new RecordedPage(web, "phone");
        page.heard.clear();

        table.send(new Command.Act(table.match().stamp(), Action.ROLL));

        assertThat(page.heard).hasSize(2);
        assertThat(page.heard.getFirst()).contains("\"throwing\":true").doesNotContain("\"board\"");
        assertThat(page.heard.getLast()).contains("\"throwing\":false", "\"rolls\":1");
    }
}
