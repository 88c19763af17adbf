package jackpottable.app.endurance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import jackpottable.app.TestTable;
import jackpottable.app.endurance.RealCalls.RealCall;
import jackpottable.app.machine.SimulatedMachine;
import jackpottable.app.machine.Surroundings;
import jackpottable.app.machine.WebSetup;
import jackpottable.app.web.DirectPage;
import jackpottable.app.web.ServedForTest;
import jackpottable.controller.faults.Faults;
import jackpottable.controller.game.Chance;
import jackpottable.controller.house.Pace;
import jackpottable.controller.owner.OwnerService;
import jackpottable.controller.settings.Settings;
import jackpottable.controller.storage.files.Json;
import jackpottable.controller.storage.files.MemoryDisk;
import jackpottable.controller.table.Actor;
import jackpottable.controller.table.Command;
import jackpottable.hal.time.VirtualTime;
import jackpottable.web.WebContext;
import jackpottable.web.WebService;
import jackpottable.web.page.PageContext;
import jackpottable.web.page.WebPage;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * One evening of four phones, a TV and the owner's page, in virtual time, with half of their calls mutated. Each call
 * must get one reply, a refusal must give a reason and change nothing, and all that was accepted must survive a power
 * cut.
 */
final class PageFuzzing {
    private static final int CALLS = 1_000;
    private static final int LONGEST_GAME_CALLS = 200;

    private final VirtualTime time = new VirtualTime();
    private final MemoryDisk disk = new MemoryDisk();
    private final Mutator mutator;
    private final Outcomes outcomes;
    private PageContext context;
    private List<WebPage> kinds;
    private String ownerToken = "";

    private PageFuzzing(long seed, Outcomes outcomes) {
        this.mutator = new Mutator(new SplittableRandom(seed));
        this.outcomes = outcomes;
    }

    static void run(long seed, Outcomes outcomes) {
        PageFuzzing evening = new PageFuzzing(seed, outcomes);
        Settings settings = ServedForTest.at(Pace.INSTANT)
                .with(new Settings.Web(0, Optional.of(InetAddress.getLoopbackAddress()), List.of()));
        Chance chance = new Chance(new SplittableRandom(seed));
        Surroundings around = new Surroundings(
                evening.time, evening.disk, new TestTable.Calendar(), chance, new Faults(), seed % 2 == 0);
        try (WebService web = evening.serve(settings, around)) {
            web.start();
            evening.time.runDue();
            evening.play();
        }
        assertThat(new TestTable(settings, evening.disk.afterPowerCut(), true, seed)
                        .show()
                        .faults())
                .as("warnings after a power cut, on a computer that may have no speaker")
                .isSubsetOf("speaker");
    }

    /** As on a real table, but it keeps hold of the hub and its pages. */
    private WebService serve(Settings settings, Surroundings around) {
        SimulatedMachine table = SimulatedMachine.start(settings, around);
        OwnerService service = table.service(around, Path.of("target", "no-stick"), () -> {});
        WebContext real = WebSetup.context(table.machine(), settings, around, service, true);
        return new WebService(new WebContext(
                real.table(),
                real.settings(),
                real.alwaysOn(),
                real.hasScreen(),
                real.games(),
                real.time(),
                real.disk(),
                real.pictures(),
                real.calendar(),
                real.faults(),
                real.network(),
                given -> {
                    context = given;
                    kinds = real.pages().apply(given);
                    return kinds;
                }));
    }

    private void play() {
        RealCalls calls = new RealCalls(context, mutator);
        List<DirectPage> phones = Stream.generate(() -> open("phone"))
                .limit(RealCalls.NAMES.size())
                .toList();
        DirectPage owner = open("owner");
        for (int call = 0; call < CALLS; call++) {
            if (mutator.oneIn(50)) {
                DirectPage tv = open("tv");
                send(tv, calls.ofTv());
                context.hub().closed(tv);
            } else if (mutator.oneIn(4)) {
                send(owner, calls.ofOwner(owner, ownerToken));
            } else {
                DirectPage phone = phones.stream()
                        .filter(each -> isAwaited(each) && !mutator.oneIn(3))
                        .findFirst()
                        .orElseGet(() -> mutator.any(phones));
                send(phone, calls.ofPhone(phone, RealCalls.NAMES.get(phones.indexOf(phone))));
            }
            if (call % LONGEST_GAME_CALLS == 0) {
                context.table().as(Actor.SCRIPT).send(Command.Simple.QUIT);
            }
            time.advance(Duration.ofMillis(mutator.oneIn(20) ? 3_000 : 100));
        }
    }

    /** In a game that is the player on turn, and otherwise the host. */
    private static boolean isAwaited(DirectPage phone) {
        JsonNode turn = phone.state.at("/match/turn");
        return turn.isInt()
                ? phone.state.at("/you/seat").equals(turn)
                : !phone.state.path("offers").isEmpty();
    }

    private DirectPage open(String kind) {
        DirectPage page = new DirectPage();
        kinds.stream()
                .filter(each -> each.name().equals(kind))
                .forEach(each -> context.hub().opened(each, page));
        time.runDue();
        return page;
    }

    private void send(DirectPage page, RealCall call) {
        byte[] message = mutator.oneIn(2) ? mutated(page, call) : encoded(page, call);
        outcomes.trying(new String(message, StandardCharsets.UTF_8));
        List<Object> before = everything();
        context.hub().received(page, message);
        time.runDue();
        assertThat(page.replies).as("replies").hasSize(1);
        JsonNode reply = page.replies.removeFirst();
        page.lastCallId = Math.max(page.lastCallId, reply.get("id").asLong());
        JsonNode refusal = reply.get("refusal");
        if (!refusal.isNull()) {
            assertThat(refusal.get("text").asText()).as("the reason").isNotBlank();
            assertThat(everything()).as("the table after %s", refusal).isEqualTo(before);
        } else if (reply.get("answer").isTextual()) {
            ownerToken = reply.get("answer").asText();
        }
        outcomes.count(
                refusal.isNull()
                        ? "accepted " + call.type()
                        : "refused " + refusal.get("reason").asText());
    }

    private byte[] mutated(DirectPage page, RealCall call) {
        if (mutator.oneIn(5)) {
            return mutator.mutate(encoded(page, call));
        }
        JsonNode body = mutator.mutate(call.body());
        return encoded(page, new RealCall(call.type(), mutator.oneIn(4) ? mutator.mutate(body) : body));
    }

    private static byte[] encoded(DirectPage page, RealCall call) {
        return Json.bytes(Map.of("id", ++page.lastCallId, "type", call.type(), "body", call.body()));
    }

    private List<Object> everything() {
        return List.of(
                context.table().as(Actor.SCRIPT).snapshot(),
                disk.contents().values().stream().map(ByteBuffer::wrap).toList());
    }
}
