package fivefold.lan.host;

import fivefold.engine.Engine;
import fivefold.engine.threads.Daemons;
import fivefold.game.play.Game;
import fivefold.game.play.Player;
import fivefold.game.play.Seat;
import fivefold.game.play.Terms;
import fivefold.game.text.Messages;
import fivefold.lan.Address;
import fivefold.lan.Discovery;
import fivefold.lan.EventLog;
import fivefold.lan.Interfaces;
import fivefold.lan.LanException;
import fivefold.lan.Role;
import fivefold.lan.SafeText;
import fivefold.lan.Secrets;
import fivefold.lan.classroom.RunningClass;
import fivefold.lan.classroom.SavedClass;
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
public final class RoomServer implements AutoCloseable {
    private static final Messages TEXT = Messages.of(RoomServer.class);
    private static final int BACKLOG = 256;
    private static final long CLOSING_MILLIS = 2_000;

    private final HostOptions hosting;
    private final InetSocketAddress bound;
    private final List<Address> addresses;
    private final EventLog log;
    private final HostLimits limits;
    private final SocketLoop socketLoop;
    private final RoomMembers roomMembers = new RoomMembers();
    private final CountDownLatch ended = new CountDownLatch(1);
    private String code;
    private String room = Secrets.newToken();
    private @Nullable Discovery announcement;
    private @Nullable HostedClass hostedClass;
    private String ownToken = Secrets.newToken();
    private boolean warned;
    private boolean dropsGame;

    private RoomServer(HostOptions hosting, HostLimits limits) throws LanException {
        this.hosting = hosting;
        this.limits = limits;
        code = hosting.code();
        try {
            ServerSocketChannel door = listen(hosting);
            bound = (InetSocketAddress) door.getLocalAddress();
            log = new EventLog(hosting.home(), "host " + bound.getPort());
            socketLoop = new SocketLoop(door, limits, log);
        } catch (IOException failure) {
            throw failure instanceof LanException worded
                    ? worded
                    : new LanException(TEXT.get(
                            "cannotListen", hosting.bind(), Integer.toString(hosting.port()), failure.getMessage()));
        }
        addresses = Interfaces.behind(bound.getAddress()).stream()
                .map(own -> new Address(own.getHostAddress(), bound.getPort()))
                .toList();
    }

    /** The players that the terms name give way to the host, in this seat, and the first guest. */
    public static RoomServer ofGame(HostOptions hosting, Terms terms, Seat own) throws LanException {
        return ofGame(hosting, terms, own, HostLimits.USUAL);
    }

    static RoomServer ofGame(HostOptions hosting, Terms terms, Seat own, HostLimits limits) throws LanException {
        Terms seated = terms.between(Player.human(""), Player.human(""));
        if (Game.of(seated).isOver()) {
            throw new LanException(TEXT.get("decided"));
        }
        RoomServer server = new RoomServer(hosting, limits);
        Player host = Player.human(server.roomMembers.add(server.ownToken, hosting.name(), Role.PLAYER).name);
        server.withFile(() -> SavedRoom.setAside(hosting.home(), server.port()));
        Game game = Game.of(
                own == Seat.FIRST ? seated.between(host, seated.second()) : seated.between(seated.first(), host));
        return server.open(new HostedGame(game, 1, 0, server.roomMembers, server::keep, server.log));
    }

    /** With the code, the seats and the clocks as they were. */
    public static RoomServer resuming(HostOptions hosting, SavedRoom adjourned) throws LanException {
        RoomServer server = new RoomServer(hosting, HostLimits.USUAL);
        server.code = adjourned.code();
        server.room = adjourned.room();
        server.ownToken = adjourned.players().get(0).token;
        adjourned.players().forEach(server.roomMembers::restore);
        Message state = adjourned.state();
        return server.open(new HostedGame(
                adjourned.game(),
                state.count("round"),
                state.count("serial"),
                server.roomMembers,
                server::keep,
                server.log));
    }

    /**
     * Goes on with the class that has been saved, if there is one. The engine judges the pupils' moves.
     *
     * @param browserCode goes over the network as it is, so it should not be the code that protects Fivefolds' seats
     */
    public static RoomServer ofClass(HostOptions hosting, String browserCode, SavedClass saved, Engine engine)
            throws LanException {
        SavedClass.Identity earlier = saved.identity();
        RoomServer server = new RoomServer(hosting, HostLimits.USUAL);
        if (earlier != null) {
            server.code = earlier.code();
            server.room = earlier.room();
        }
        String forBrowsers = earlier == null ? browserCode : earlier.browserCode();
        saved.keep(new SavedClass.Identity(server.room, server.code, forBrowsers, server.port()));
        RunningClass running = new RunningClass(hosting.home(), saved, engine, server.socketLoop, hosting.warnings());
        Classroom classroom = new Classroom(server.roomMembers, running);
        server.roomMembers.add(server.ownToken, hosting.name(), Role.COACH);
        Room inside = new Room(server.room, server.roomMembers, classroom, server.log);
        server.hostedClass = new HostedClass(
                running,
                new ClassControl(classroom, inside, server.roomMembers, server.socketLoop, hosting.warnings()),
                new BrowserGateway(inside, classroom, forBrowsers, server.limits, server.socketLoop));
        return server.open(inside);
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
    public @Nullable ClassControl classControl() {
        return hostedClass == null ? null : hostedClass.control();
    }

    /** Null in a game. */
    public @Nullable BrowserGateway browsers() {
        return hostedClass == null ? null : hostedClass.browsers();
    }

    /** Tells the guests, and waits a moment for them to hear it. The game will not be resumed. */
    @Override
    public void close() {
        end(false);
    }

    /** Leaves things as a killed process would. */
    public void abort() {
        end(true);
    }

    private void end(boolean abruptly) {
        Optional.ofNullable(announcement).ifPresent(Discovery::close);
        socketLoop.execute(() -> {
            dropsGame = !abruptly && hostedClass == null;
            Optional.ofNullable(hostedClass).ifPresent(hosted -> hosted.end(abruptly));
            socketLoop.shut(abruptly);
        });
        try {
            ended.await(CLOSING_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    private RoomServer open(RoomActivity activity) {
        return open(new Room(room, roomMembers, activity, log));
    }

    private RoomServer open(Room inside) {
        log.note("listening on", bound.getAddress().getHostAddress());
        if (hosting.announced()) {
            announcement = Discovery.announce(
                    hosting.bind(), port(), SafeText.line(hosting.name(), SafeText.LONGEST_NAME), hostedClass != null);
        }
        Daemons.start(() -> serve(inside), "Fivefold host");
        return this;
    }

    private void serve(Room inside) {
        try {
            socketLoop.run(
                    new Handshakes(code, new CodeThrottle(code, limits.firstPenalty()), socketLoop),
                    new Admission(inside));
            if (dropsGame) {
                withFile(() -> SavedRoom.drop(hosting.home(), port()));
            }
            log.note("closed");
        } finally {
            ended.countDown();
        }
    }

    private void keep(Message state) {
        withFile(() -> SavedRoom.keep(hosting.home(), port(), room, code, roomMembers, state));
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
                hosting.warnings().accept(TEXT.get("cannotKeep", hosting.home()));
            }
        }
    }

    private static ServerSocketChannel listen(HostOptions hosting) throws IOException {
        InetAddress address = Interfaces.named(hosting.bind());
        ServerSocketChannel door = ServerSocketChannel.open();
        try {
            return door.bind(new InetSocketAddress(address, hosting.port()), BACKLOG);
        } catch (BindException refused) {
            // The system's own words vary with its language. If any other port will do, this one is the trouble.
            try (door) {
                door.bind(new InetSocketAddress(address, 0));
            }
            throw new LanException(
                    TEXT.get(hosting.port() < 1024 ? "portReserved" : "portInUse", Integer.toString(hosting.port())));
        }
    }
}
