package jackpottable.web.page;

import com.fasterxml.jackson.databind.JsonNode;
import jackpottable.controller.storage.files.Json;
import jackpottable.controller.text.Message;
import jackpottable.controller.text.Refusal;
import jackpottable.controller.text.Spelling;
import jackpottable.web.access.AccessRefusal;
import jackpottable.web.game.WebGame;
import java.util.Locale;
import java.util.Optional;

/** One message from a page. Any thread may answer it. */
public final class Call {
    /** As it is sent. A page numbers its calls upwards from 1. */
    record Sent(long id, String type, JsonNode body) {}

    /** For a message too broken to have an id, that is 0. */
    private record Reply(long id, Optional<Object> answer, Optional<Refused> refusal) {}

    /** The reason is for scripts, and the text for people. */
    private record Refused(String reason, String text) {}

    private record Frame(Reply reply) {}

    private final Sent sent;
    private final Client client;
    private final Hub hub;

    Call(Sent sent, Client client, Hub hub) {
        this.hub = hub;
        this.sent = sent;
        this.client = client;
    }

    /** This and {@link #body} throw a {@link Refusal} if the page sent something else. */
    public <E extends Enum<E>> E type(Class<E> types) {
        return Spelling.constant(types, sent.type()).orElseThrow(() -> new Refusal(AccessRefusal.MALFORMED));
    }

    public <T> T body(Class<T> type) {
        return WebGame.read(sent.body(), type);
    }

    public void done() {
        reply(new Reply(sent.id(), Optional.empty(), Optional.empty()));
    }

    /** With what the table said to a command. */
    public void settle(Optional<Refusal> refusal) {
        refusal.ifPresentOrElse(why -> refuse(why.message()), this::done);
    }

    public void answer(Object value) {
        reply(new Reply(sent.id(), Optional.of(value), Optional.empty()));
    }

    public void refuse(Message why) {
        hub.runFor(client, () -> refuse(client, sent.id(), why));
    }

    /** Tells the page of a refusal that belongs to none of its calls. */
    public static void refuseAll(Client client, Message why) {
        refuse(client, 0, why);
    }

    private static void refuse(Client client, long id, Message why) {
        String reason = why.phrase().name().toLowerCase(Locale.ROOT).replace('_', '-');
        send(client, new Reply(id, Optional.empty(), Optional.of(new Refused(reason, why.in(client.language())))));
    }

    /** By the hub's lane: a page then has its new state before the reply, and the table's thread writes to no socket. */
    private void reply(Reply reply) {
        hub.runFor(client, () -> send(client, reply));
    }

    private static void send(Client client, Reply reply) {
        client.send(Json.bytes(new Frame(reply)));
    }
}
