package fivefold.lan.room;

import static java.util.Objects.requireNonNull;

import fivefold.lan.Address;
import fivefold.lan.LanException;
import fivefold.lan.client.Guest;
import fivefold.lan.client.Invitation;
import fivefold.lan.client.RoomWords;
import fivefold.lan.client.SeatToken;
import fivefold.lan.host.RoomServer;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** A connection to a room, with the room itself if it is the user's own, or else the token of the user's seat. */
public record RoomConnection(
        Guest guest,
        @Nullable RoomServer server,
        @Nullable SeatToken ticket,
        @Nullable Site site) implements AutoCloseable {

    /** What serves a class to browsers. */
    public interface Site {
        /** Each admits a pupil. There is one for each of this machine's networks, the likeliest first. */
        List<String> links();

        void close();
    }

    /** A host joins its own room, which is closed if that fails. The guest's news comes through {@code owner}. */
    public static RoomConnection asHost(RoomServer server, Path home, Executor owner) throws LanException {
        try {
            Invitation own = new Invitation(server.ownAddress(), server.code(), "", server.ownToken(), false);
            return new RoomConnection(Guest.join(own, home, owner), server, null, null);
        } catch (LanException failure) {
            server.close();
            throw failure;
        }
    }

    public static RoomConnection asGuest(
            Address address, String code, String name, boolean watching, Path home, Executor owner)
            throws LanException {
        SeatToken ticket = SeatToken.take(home);
        try {
            return new RoomConnection(
                    Guest.join(ticket.to(address, code, name, watching), home, owner), null, ticket, null);
        } catch (LanException failure) {
            ticket.close();
            throw failure;
        }
    }

    public RoomConnection with(Site browsers) {
        return new RoomConnection(guest, server, ticket, browsers);
    }

    /** Empty unless it is the user's own class. */
    public List<String> links() {
        return site == null ? List.of() : site.links();
    }

    /** For the user's own class. */
    public String browserCode() {
        return requireNonNull(requireNonNull(server).browsers()).code();
    }

    /** What a host passes on to its guests; empty for a guest. */
    public String invitation() {
        return server == null ? "" : RoomWords.invitation(server.addresses(), server.code());
    }

    /** It waits for the network, briefly. */
    @Override
    public void close() {
        guest.close();
        Optional.ofNullable(server).ifPresent(RoomServer::close);
        Optional.ofNullable(site).ifPresent(Site::close);
        Optional.ofNullable(ticket).ifPresent(SeatToken::close);
    }
}
