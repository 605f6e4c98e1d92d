package fivefold.lan.host;

import fivefold.game.play.Game;
import fivefold.game.play.Player;
import fivefold.game.play.Seat;
import fivefold.game.play.Terms;
import fivefold.game.text.Messages;
import fivefold.game.threads.Daemons;
import fivefold.lan.Address;
import fivefold.lan.Discovery;
import fivefold.lan.EventLog;
import fivefold.lan.Interfaces;
import fivefold.lan.LanException;
import fivefold.lan.Plain;
import fivefold.lan.Role;
import fivefold.lan.Secrets;
import fivefold.lan.wire.Message;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A room that is open. The host takes part in it as any guest does, through a connection of its own with
 * {@link #ownToken}, so the window and the terminal need to know only one side of the protocol.
 */
public final class Server implements AutoCloseable {
    private static final Messages TEXT = Messages.of(Server.class);
    private static final int BACKLOG = 256;
    private static final long CLOSING_MILLIS = 2_000;

    private final Venue venue;
    private final InetSocketAddress bound;
    private final List<Address> addresses;
    private final EventLog log;
    private final Tolerance tolerance;
    private final Switchboard switchboard;
    private final Audience audience = new Audience();
    private final CountDownLatch ended = new CountDownLatch(1);
    private String code;
    private String room = Secrets.newToken();
    private @Nullable Discovery announcement;
    private @Nullable Lectern lectern;
    private String ownToken = Secrets.newToken();
    private boolean warned;
    private boolean dropsGame;

    private Server(Venue venue, Tolerance tolerance) throws LanException {
        this.venue = venue;
        this.tolerance = tolerance;
        code = venue.code();
        try {
            ServerSocketChannel door = listen(venue);
            bound = (InetSocketAddress) door.getLocalAddress();
            log = new EventLog(venue.home(), "host " + bound.getPort());
            switchboard = new Switchboard(door, tolerance, log);
        } catch (IOException failure) {
            throw failure instanceof LanException worded
                    ? worded
                    : new LanException(TEXT.get(
                            "cannotListen", venue.bind(), Integer.toString(venue.port()), failure.getMessage()));
        }
        addresses = Interfaces.behind(bound.getAddress()).stream()
                .map(own -> new Address(own.getHostAddress(), bound.getPort()))
                .toList();
    }

    /** The players that the terms name give way to the host, in this seat, and the first guest. */
    public static Server ofGame(Venue venue, Terms terms, Seat own) throws LanException {
        return ofGame(venue, terms, own, Tolerance.USUAL);
    }

    static Server ofGame(Venue venue, Terms terms, Seat own, Tolerance tolerance) throws LanException {
        Terms seated = terms.between(Player.human(""), Player.human(""));
        if (Game.of(seated).isOver()) {
            throw new LanException(TEXT.get("decided"));
        }
        Server server = new Server(venue, tolerance);
        Player host = Player.human(server.audience.add(server.ownToken, venue.name(), Role.PLAYER).name);
        server.withFile(() -> Adjournment.setAside(venue.home(), server.port()));
        Game game = Game.of(
                own == Seat.FIRST ? seated.between(host, seated.second()) : seated.between(seated.first(), host));
        return server.open(new Contest(game, 1, 0, server.audience, server::keep, server.log));
    }

    /** With the code, the seats and the clocks as they were. */
    public static Server resuming(Venue venue, Adjournment adjourned) throws LanException {
        Server server = new Server(venue, Tolerance.USUAL);
        server.code = adjourned.code();
        server.room = adjourned.room();
        server.ownToken = adjourned.players().get(0).token;
        adjourned.players().forEach(server.audience::restore);
        Message state = adjourned.state();
        return server.open(new Contest(
                adjourned.game(),
                state.count("round"),
                state.count("serial"),
                server.audience,
                server::keep,
                server.log));
    }

    public static Server ofClass(Venue venue) throws LanException {
        Server server = new Server(venue, Tolerance.USUAL);
        server.audience.add(server.ownToken, venue.name(), Role.COACH);
        Classroom classroom = new Classroom(server.audience);
        server.lectern = new Lectern(classroom, server.switchboard, venue.warnings());
        return server.open(classroom);
    }

    public int port() {
        return bound.getPort();
    }

    public String code() {
        return code;
    }

    /** What guests can type. */
    public List<Address> addresses() {
        return addresses;
    }

    public Address ownAddress() {
        return new Address(
                (bound.getAddress().isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : bound.getAddress())
                        .getHostAddress(),
                port());
    }

    public String ownToken() {
        return ownToken;
    }

    /** Null in a game. */
    public @Nullable Lectern lectern() {
        return lectern;
    }

    /** Tells the guests, and waits a moment for them to hear it. The game will not be resumed. */
    @Override
    public void close() {
        end(false);
    }

    /** Leaves things as a killed process would. */
    void abort() {
        end(true);
    }

    private void end(boolean abruptly) {
        Optional.ofNullable(announcement).ifPresent(Discovery::close);
        switchboard.execute(() -> {
            dropsGame = !abruptly && lectern == null;
            switchboard.shut(abruptly);
        });
        try {
            ended.await(CLOSING_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    private Server open(Programme programme) {
        log.note("listening on", bound.getAddress().getHostAddress());
        Room inside = new Room(room, new Gate(code, tolerance.firstPenalty()), audience, programme, log);
        if (venue.announced()) {
            announcement = Discovery.announce(
                    venue.bind(), port(), Plain.line(venue.name(), Plain.LONGEST_NAME), lectern != null);
        }
        Daemons.start(() -> serve(inside), "Fivefold host");
        return this;
    }

    private void serve(Room inside) {
        try {
            switchboard.run(inside);
            if (dropsGame) {
                withFile(() -> Adjournment.drop(venue.home(), port()));
            }
            log.note("closed");
        } finally {
            ended.countDown();
        }
    }

    private void keep(Message state) {
        withFile(() -> Adjournment.keep(venue.home(), port(), room, code, audience, state));
    }

    private interface FileWork {
        void run() throws IOException;
    }

    private void withFile(FileWork work) {
        try {
            work.run();
        } catch (IOException failure) {
            if (!warned) {
                warned = true;
                venue.warnings().accept(TEXT.get("cannotKeep", venue.home()));
            }
        }
    }

    private static ServerSocketChannel listen(Venue venue) throws IOException {
        InetAddress address = Interfaces.named(venue.bind());
        ServerSocketChannel door = ServerSocketChannel.open();
        try {
            return door.bind(new InetSocketAddress(address, venue.port()), BACKLOG);
        } catch (BindException refused) {
            // The system's own words vary with its language. If any other port will do, this one is the trouble.
            try (door) {
                door.bind(new InetSocketAddress(address, 0));
            }
            throw new LanException(
                    TEXT.get(venue.port() < 1024 ? "portReserved" : "portInUse", Integer.toString(venue.port())));
        }
    }
}
