package jackpottable.app.commands;

import jackpottable.app.machine.BackupSetup;
import jackpottable.app.machine.Machine;
import jackpottable.app.machine.Screens;
import jackpottable.app.machine.Surroundings;
import jackpottable.app.machine.WarmUp;
import jackpottable.app.machine.WebSetup;
import jackpottable.app.runtime.AppText;
import jackpottable.app.runtime.BacklightSaver;
import jackpottable.app.runtime.Lifetime;
import jackpottable.app.runtime.ScreenErrors;
import jackpottable.app.runtime.Toolkit;
import jackpottable.app.runtime.systemd.BuzzerNote;
import jackpottable.app.runtime.systemd.StartingGlow;
import jackpottable.app.runtime.systemd.Watchdog;
import jackpottable.controller.faults.Fault;
import jackpottable.controller.faults.Faults;
import jackpottable.controller.owner.MountedStick;
import jackpottable.controller.owner.OwnerService;
import jackpottable.controller.settings.Settings;
import jackpottable.controller.settings.wiring.WiringCheck;
import jackpottable.controller.settings.wiring.WiringProblem;
import jackpottable.controller.storage.files.Disk;
import jackpottable.controller.storage.pictures.VenuePictures;
import jackpottable.controller.table.Actor;
import jackpottable.controller.table.TableText;
import jackpottable.controller.text.Refusal;
import jackpottable.display.shell.Touchscreen;
import jackpottable.hal.config.Wiring;
import jackpottable.hal.pi.Backlight;
import jackpottable.hal.pi.PiDevices;
import jackpottable.hal.pi.SystemFiles;
import jackpottable.hal.pi4j.Pi4jPorts;
import jackpottable.hal.port.Ports;
import jackpottable.hal.time.Lane;
import jackpottable.tools.pi.doctor.Doctor;
import jackpottable.web.WebService;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code jackpot run}: the real table. It never falls back to simulation. */
@Command(name = "run", description = "Runs the real table, on this Raspberry Pi's pins.")
final class RunCommand implements Runnable {
    @Mixin
    CommonOptions common = new CommonOptions();

    @Option(names = "--no-screen", description = "Plays with the buttons and lamps alone.")
    private boolean noScreen;

    @Override
    public void run() {
        try (Lifetime life = new Lifetime()) {
            Faults faults = new Faults();
            Disk disk = life.claim(common.dataFolder());
            Settings settings = common.settingsForTable(disk, faults);
            Ports ports = life.own(Pi4jPorts.open(settings.wiring()));
            requireRoomForFrames(settings.wiring());
            BuzzerNote.leave(settings.wiring().buzzer());
            Optional<Toolkit> toolkit = noScreen ? Optional.empty() : Optional.of(Toolkit.start());
            Surroundings around = Surroundings.of(life.time(), disk, faults, !noScreen);
            Machine machine = life.own(new Machine(settings, ports, around));
            // After a restore the table only ends: systemd starts it again.
            OwnerService.Premises pi = OwnerService.Premises.onPi(
                    settings.wiring(),
                    around.calendar(),
                    () -> new Doctor(Path.of("/"), settings.wiring(), common.dataFolder()).examine(),
                    BackupSetup.backups(machine, around, new MountedStick(), life::end),
                    new VenuePictures(disk));
            OwnerService service = OwnerService.guarding(
                    pi,
                    common.dataFolder(),
                    faults,
                    machine.table().as(Actor.OWNER),
                    life.time().openLane("service"));
            WebService web = life.own(WebSetup.service(machine, settings, around, service, false));
            life.own(LinkListing.offer(web, common.dataFolder()));
            toolkit.ifPresent(fx -> showKiosk(
                    fx,
                    () -> Screens.touchscreen(machine.table(), settings, service, web, faults),
                    faults,
                    machine.lane()));
            if (!noScreen) {
                Backlight backlight = new Backlight(new SystemFiles(Path.of("/")));
                life.own(new BacklightSaver(
                        machine.table().as(Actor.SPECTATOR),
                        backlight,
                        life.time().openLane("backlight")));
            }
            StartingGlow.leave(
                    settings.wiring().leds(),
                    machine.table().as(Actor.SPECTATOR).snapshot().house().style());
            WarmUp.inSpareTime(settings.wiring());
            Watchdog.watch(machine.lane(), life.time());
            web.start();
            life.await();
        }
    }

    /** Whatever goes wrong on the screen's thread is a fault of the screen alone, and the game goes on. */
    private static void showKiosk(Toolkit toolkit, Supplier<Touchscreen> touchscreen, Faults faults, Lane lane) {
        Faults.Indicator screen = faults.indicator(Fault.Part.SCREEN);
        Consumer<String> broken = why -> screen.raise(TableText.NO_WINDOW.with(why));
        toolkit.run(() -> {
                    Thread.currentThread().setUncaughtExceptionHandler((_, error) -> broken.accept(error.toString()));
                    Screens.showKiosk(touchscreen.get());
                    Thread.currentThread().setUncaughtExceptionHandler(new ScreenErrors(faults, lane));
                })
                .ifPresent(broken);
    }

    /** The settings reader allows for the largest SPI buffer; this kernel may have been given less. */
    private static void requireRoomForFrames(Wiring wiring) {
        List<WiringProblem> problems = WiringCheck.problems(wiring, new PiDevices(Path.of("/")).spiBufferBytes());
        if (!problems.isEmpty()) {
            throw new Refusal(AppText.IMPOSSIBLE_WIRING, problems.getFirst().message());
        }
    }
}
