package jackpottable.controller.owner;

import jackpottable.controller.faults.Faults;
import jackpottable.controller.house.WallClock;
import jackpottable.controller.storage.pictures.PictureSlot;
import jackpottable.controller.storage.pictures.VenuePictures;
import jackpottable.controller.table.OwnerCommand;
import jackpottable.controller.table.TableControl;
import jackpottable.controller.text.Failure;
import jackpottable.controller.text.Message;
import jackpottable.hal.config.ButtonId;
import jackpottable.hal.config.BuzzerWiring;
import jackpottable.hal.config.Wiring;
import jackpottable.hal.time.Lane;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/**
 * What the service menu needs besides the table itself. Any thread may call: the slow work is done on a lane of its
 * own, and an answer that fails does so with a {@link Failure}.
 */
public final class OwnerService {
    /**
     * The table's surroundings.
     *
     * @param doctor examines the Pi; the simulator has none
     * @param backups empty for a table with no data folder
     */
    public record Premises(
            Wiring wiring,
            WallClock clock,
            SystemControls system,
            Optional<Supplier<List<Finding>>> doctor,
            Optional<OwnerBackups> backups,
            VenuePictures pictures) {
        /** For a real table only: it sets the system's date, and switches the system off. */
        public static Premises onPi(
                Wiring wiring,
                WallClock clock,
                Supplier<List<Finding>> doctor,
                OwnerBackups backups,
                VenuePictures pictures) {
            return new Premises(
                    wiring, clock, new Systemd(clock::vouch), Optional.of(doctor), Optional.of(backups), pictures);
        }
    }

    /** A button that the table has, and the name of its pin. */
    public record Fitted(ButtonId button, String pin) {}

    private final Premises premises;
    private final PinLock lock;
    private final Lane lane;
    private final TableControl owner;
    private volatile Optional<Message> notice = Optional.empty();

    private OwnerService(Premises premises, PinStore pins, TableControl owner, Lane lane) {
        this.owner = owner;
        this.premises = premises;
        this.lock = new PinLock(pins, lane);
        this.lane = lane;
    }

    /** With a PIN for practice, and no way to touch the computer. */
    public static OwnerService simulated(
            Wiring wiring,
            WallClock clock,
            Optional<OwnerBackups> backups,
            VenuePictures pictures,
            TableControl owner,
            Lane lane) {
        OwnerService service = new OwnerService(
                new Premises(wiring, clock, new SimulatedSystem(), Optional.empty(), backups, pictures),
                new PracticePin(),
                owner,
                lane);
        service.notice = Optional.of(ServiceText.PRACTICE_PIN.with(PracticePin.FIRST.digits()));
        return service;
    }

    /** Behind the data folder's PIN, after any reset of it that is waiting there. */
    public static OwnerService guarding(
            Premises premises, Path dataFolder, Faults faults, TableControl owner, Lane lane) {
        PinFile file = new PinFile(dataFolder, faults);
        OwnerService service = new OwnerService(premises, file.store(), owner, lane);
        lane.execute(() -> service.notice = file.applyReset());
        return service;
    }

    /** Roll comes first. */
    public List<Fitted> buttons() {
        return premises.wiring().buttons().fitted().entrySet().stream()
                .map(button ->
                        new Fitted(button.getKey(), button.getValue().input().toString()))
                .toList();
    }

    public boolean hasBuzzer() {
        return premises.wiring().buzzer().type() != BuzzerWiring.Type.NONE;
    }

    public Optional<OwnerBackups> backups() {
        return premises.backups();
    }

    public VenuePictures pictures() {
        return premises.pictures();
    }

    /** Empty for a table with no stick. */
    public Optional<StickPictures> stickPictures() {
        return backups().map(backups -> new StickPictures(backups.stick(), pictures(), lane));
    }

    public CompletableFuture<?> removePicture(PictureSlot slot) {
        return CompletableFuture.runAsync(() -> pictures().remove(slot), lane);
    }

    public WallClock clock() {
        return premises.clock();
    }

    /** What the PIN pad should say about the PIN, such as that it was reset. */
    public Optional<Message> notice() {
        return notice;
    }

    public CompletableFuture<PinState> look() {
        return CompletableFuture.supplyAsync(lock::look, lane);
    }

    /** The right PIN has the table take the screen's commands as the owner's. */
    public CompletableFuture<PinState> attempt(Pin pin) {
        return CompletableFuture.supplyAsync(
                () -> {
                    PinState state = lock.attempt(pin);
                    if (state instanceof PinState.Open) {
                        owner.send(OwnerCommand.Simple.UNLOCK_SCREEN);
                    }
                    return state;
                },
                lane);
    }

    public CompletableFuture<?> changePin(Pin pin) {
        return CompletableFuture.runAsync(() -> lock.change(pin), lane);
    }

    public CompletableFuture<?> setDate(Instant now) {
        return CompletableFuture.runAsync(() -> premises.system().setDate(now), lane);
    }

    public CompletableFuture<?> shutDown() {
        return CompletableFuture.runAsync(premises.system()::shutDown, lane);
    }

    /** Empty where there is no Pi to examine. */
    public CompletableFuture<List<Finding>> examine() {
        return CompletableFuture.supplyAsync(
                () -> premises.doctor().map(Supplier::get).orElse(List.of()), lane);
    }
}
