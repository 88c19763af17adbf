package jackpottable.web;

import jackpottable.controller.settings.Settings;
import jackpottable.controller.text.Message;
import jackpottable.web.access.Links;
import jackpottable.web.network.Network;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Optional;

/** Where guests can reach the table, given the settings and the network as it is now. */
record Reach(Settings.Web settings, Network network) {
    InetSocketAddress listenOn() {
        return new InetSocketAddress(chosen().orElse(network.wildcard()), settings.port());
    }

    /** The address to show. Empty with no network. */
    Optional<InetAddress> address() {
        return chosen().isPresent()
                ? chosen().filter(network::owns)
                : network.forGuests().stream().findFirst();
    }

    Message whyNoAddress() {
        return chosen().map(address -> WebText.ADDRESS_MISSING.with(address.getHostAddress()))
                .orElseGet(WebText.NO_NETWORK::with);
    }

    /** With no network the port is opened all the same, unless the settings name an address that is not there. */
    boolean canListen() {
        return chosen().isEmpty() || address().isPresent();
    }

    Optional<Links> links(int port) {
        return address().map(address -> new Links(uri(address, port)));
    }

    /** The likely cause, for as long as no other device has arrived. */
    Message advice() {
        if (chosen().filter(InetAddress::isLoopbackAddress).isPresent()) {
            return WebText.ONLY_THIS_COMPUTER.with(chosen().get().getHostAddress());
        }
        List<String> others = network.forGuests().stream()
                .filter(other -> other instanceof Inet4Address && !address().equals(Optional.of(other)))
                .map(InetAddress::getHostAddress)
                .toList();
        return others.isEmpty() ? WebText.NOBODY_YET.with() : WebText.NOBODY_YET_OTHER_ADDRESSES.with(others);
    }

    private Optional<InetAddress> chosen() {
        return settings.address().filter(address -> !address.isAnyLocalAddress());
    }

    private static URI uri(InetAddress address, int port) {
        String withoutScope = address.getHostAddress().replaceFirst("%.*", "");
        try {
            return new URI("http", null, withoutScope, port, null, null, null);
        } catch (URISyntaxException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
