package jackpottable.web.owner;

import jackpottable.controller.owner.OwnerSecret;
import jackpottable.controller.text.Language;
import jackpottable.controller.text.Refusal;
import jackpottable.hal.time.Lane;
import jackpottable.web.access.Allowances;
import jackpottable.web.access.Keys;
import jackpottable.web.access.Limits;
import jackpottable.web.page.PageContext;
import java.net.InetAddress;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Trades a link or the owner's secret for a token. */
final class OwnerDoor {
    /** How a page that is not signed in can get in. */
    record SignIn(boolean takesSecret, int shortestSecret, Optional<String> notice) {}

    private final Keys keys;
    private final Lane clock;
    private final Optional<OwnerSecret> secret;
    private final Allowances tries = new Allowances(Limits.OWNER_SECRETS_PER_ADDRESS);

    OwnerDoor(PageContext context, Optional<OwnerSecret> secret) {
        this.keys = context.keys();
        this.clock = context.hub().lane();
        this.secret = secret;
    }

    SignIn signIn(Language language) {
        return new SignIn(
                secret.isPresent(),
                OwnerSecret.SHORTEST,
                secret.flatMap(OwnerSecret::notice).map(notice -> notice.in(language)));
    }

    String admitByLink(String linkSecret, InetAddress from) {
        return keys.admitOwner(linkSecret, from);
    }

    /** Each try counts before it is checked, since checking is slow on purpose. */
    CompletableFuture<String> admitBySecret(String typed, InetAddress from) {
        OwnerSecret kept = secret.orElseThrow(() -> new Refusal(OwnerText.SIGN_IN_WITH_LINK));
        if (!tries.of(from).take(clock.now())) {
            throw new Refusal(OwnerText.TOO_MANY_SECRETS);
        }
        return kept.matches(typed).thenApply(right -> {
            if (!right) {
                throw new Refusal(OwnerText.WRONG_SECRET);
            }
            return admitByLink(keys.newOwnerLink(), from);
        });
    }
}
