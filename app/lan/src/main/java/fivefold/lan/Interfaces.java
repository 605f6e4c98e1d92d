package fivefold.lan;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** This machine's own addresses. */
public final class Interfaces {
    private Interfaces() {}

    /** The one address that hosting and looking for hosts keep to; empty for all. */
    public static String chosen() {
        return System.getProperty("fivefold.lan.address", "");
    }

    /** Those by which others can reach a socket that is bound to this one. Without a network that is loopback alone. */
    public static List<InetAddress> behind(InetAddress bound) {
        if (!bound.isAnyLocalAddress()) {
            return List.of(bound);
        }
        List<InetAddress> addresses = new ArrayList<>();
        try {
            for (NetworkInterface device : Collections.list(NetworkInterface.getNetworkInterfaces())) {
                if (device.isUp() && !device.isLoopback()) {
                    device.inetAddresses()
                            .filter(Inet4Address.class::isInstance)
                            .forEach(addresses::add);
                }
            }
        } catch (SocketException none) {
            addresses.clear();
        }
        return addresses.isEmpty() ? List.of(InetAddress.getLoopbackAddress()) : addresses;
    }

    /** Empty text is the address that stands for all. */
    public static InetAddress named(String address) throws UnknownHostException {
        return address.isBlank() ? new InetSocketAddress(0).getAddress() : InetAddress.getByName(address.strip());
    }
}
