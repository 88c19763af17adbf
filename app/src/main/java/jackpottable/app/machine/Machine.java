package jackpottable.app.machine;

import jackpottable.app.runtime.IdleGc;
import jackpottable.controller.devices.Devices;
import jackpottable.controller.devices.Presses;
import jackpottable.controller.devices.playback.ShowPlayer;
import jackpottable.controller.game.Games;
import jackpottable.controller.settings.Settings;
import jackpottable.controller.storage.DataFolder;
import jackpottable.controller.storage.backup.Restore;
import jackpottable.controller.table.Actor;
import jackpottable.controller.table.Table;
import jackpottable.controller.table.TableContext;
import jackpottable.controller.table.TableControl;
import jackpottable.hal.config.ButtonId;
import jackpottable.hal.config.LedWiring;
import jackpottable.hal.port.Ports;
import jackpottable.hal.time.Lane;
import java.util.concurrent.CompletableFuture;

/** One table, put together from its parts and running. */
public final class Machine implements AutoCloseable {
    private final Lane lane;
    private final DataFolder archive;
    private final Devices devices;
    private final Table table;

    /** The buttons need the table, and the table the lamps: presses wait on the table's lane until both exist. */
    public Machine(Settings settings, Ports ports, Surroundings around) {
        Games games = InstalledGames.games(settings);
        lane = around.time().openLane("table");
        new Restore(around.disk()).finishOrWarn(around.faults());
        archive = DataFolder.open(
                around.disk(), games, settings.house(), around.calendar(), around.time(), around.faults());
        CompletableFuture<Presses> listener = new CompletableFuture<>();
        devices = Devices.open(ports, settings.wiring(), around.time(), lane, around.faults(), relayTo(listener));
        boolean onOff = settings.wiring().leds().type() == LedWiring.Type.SHIFT_REGISTER;
        ShowPlayer shows = new ShowPlayer(
                devices, lane, around.calendar(), onOff, archive.preferences().house());
        table = Table.open(new TableContext(
                games,
                lane,
                around.time().openLane("bots"),
                archive,
                around.faults(),
                around.chance(),
                shows,
                settings.house(),
                around.hasScreen(),
                settings.wiring().buttons().fitted().keySet(),
                settings.screen().sleepAfter()));
        TableControl spectator = table.as(Actor.SPECTATOR);
        spectator.watch(new IdleGc(spectator, around.time().openLane("gc")));
        listener.complete(table);
    }

    public Table table() {
        return table;
    }

    /** The table's own lane. */
    public Lane lane() {
        return lane;
    }

    /** Silence and darkness come first: they must not wait for a slow disk. */
    @Override
    public void close() {
        devices.close();
        archive.close();
    }

    private static Presses relayTo(CompletableFuture<Presses> listener) {
        return new Presses() {
            @Override
            public void pressed(ButtonId button) {
                listener.join().pressed(button);
            }

            @Override
            public void released(ButtonId button) {
                listener.join().released(button);
            }
        };
    }
}
