package fivefold.lan.client;

import fivefold.lan.Address;

/**
 * All that it takes to join a room.
 *
 * @param token by which the host knows this guest again
 * @param watching whether to leave a free seat to others
 */
public record Invitation(Address address, String code, String name, String token, boolean watching) {}
