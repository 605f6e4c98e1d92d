package fivefold.lan.host;

import java.nio.file.Path;
import java.util.function.Consumer;

/**
 * Where and as whom to host.
 *
 * @param bind the address to listen on; empty for all
 * @param port 0 for any that is free
 * @param announced whether the room can be found by multicast DNS
 * @param warnings told, on any thread, of trouble that does not end the room
 */
public record HostOptions(
        Path home, String bind, int port, String code, String name, boolean announced, Consumer<String> warnings) {}
