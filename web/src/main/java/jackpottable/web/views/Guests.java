package jackpottable.web.views;

import jackpottable.controller.game.BadgeShape;
import jackpottable.controller.game.BadgeShapes;
import jackpottable.controller.game.GuestName;
import jackpottable.controller.party.Member;
import jackpottable.controller.party.Party;
import jackpottable.controller.shows.lights.PlayerColour;
import jackpottable.controller.table.Snapshot;
import java.util.List;
import java.util.Optional;

/**
 * Who is here tonight, in the order in which they came.
 *
 * @param claim a request for a seat, which holds play until it is answered
 */
public record Guests(List<PresentGuest> all, boolean locked, Optional<OpenClaim> claim) {
    public record PresentGuest(
            String name,
            Optional<GuestName> guestName,
            PlayerColour colour,
            BadgeShape shape,
            boolean wantsSeat,
            Member.Phone phone,
            boolean host) {}

    public record OpenClaim(SeatedPlayer seat, String claimant) {}

    static Guests of(Snapshot snapshot, BadgeShapes shapes) {
        Party party = snapshot.party();
        return new Guests(
                party.members().stream()
                        .map(member -> new PresentGuest(
                                member.player().name(),
                                member.player().guestName(),
                                member.player().colour(),
                                shapes.of(member.player()),
                                member.wantsSeat(),
                                member.phone(),
                                party.host().equals(Optional.of(member.id()))))
                        .toList(),
                party.locked(),
                snapshot.claim().map(claim -> new OpenClaim(SeatedPlayer.of(claim.seat(), shapes), claim.claimant())));
    }
}
