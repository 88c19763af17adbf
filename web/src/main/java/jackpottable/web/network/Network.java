package jackpottable.web.network;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * This computer's place on the network at one moment.
 *
 * @param wildcard where to listen, so as to be reached at all of its addresses
 */
public record Network(List<OwnAddress> addresses, Optional<String> hostName, InetAddress wildcard) {
    /** Asks the system, and may block. */
    public static Network look() {
        return new Network(ownAddresses(), HostName.FOUND, new InetSocketAddress(0).getAddress());
    }

    /** The addresses at which a phone might reach the table, the likeliest first. */
    public List<InetAddress> forGuests() {
        return addresses.stream()
                .filter(OwnAddress::reachable)
                .sorted(OwnAddress.LIKELIEST_FIRST)
                .map(OwnAddress::address)
                .toList();
    }

    public boolean owns(InetAddress address) {
        return address.isLoopbackAddress()
                || addresses.stream().anyMatch(own -> own.address().equals(address));
    }

    /** Whether a browser that asks for that host means this computer. A name that only resolves to it is not enough. */
    public boolean answersTo(String host, List<String> moreNames) {
        String name = host.toLowerCase(Locale.ROOT).replaceFirst("\\.$", "");
        try {
            return owns(InetAddress.ofLiteral(name));
        } catch (IllegalArgumentException _) {
            return name.equals("localhost")
                    || moreNames.contains(name)
                    || hostName.filter(own -> name.equals(own) || name.equals(own + ".local"))
                            .isPresent();
        }
    }

    private static List<OwnAddress> ownAddresses() {
        try {
            List<OwnAddress> found = new ArrayList<>();
            for (NetworkInterface each : NetworkInterface.networkInterfaces().toList()) {
                if (each.isUp()) {
                    each.inetAddresses().forEach(address -> found.add(new OwnAddress(each.getName(), address)));
                }
            }
            return List.copyOf(found);
        } catch (SocketException _) {
            return List.of();
        }
    }

    /** Asked for once, as it can take seconds. */
    private static final class HostName {
        static final Optional<String> FOUND = find();

        private static Optional<String> find() {
            try {
                return Optional.of(InetAddress.getLocalHost().getHostName().toLowerCase(Locale.ROOT));
            } catch (UnknownHostException _) {
                return Optional.empty();
            }
        }
    }
}
