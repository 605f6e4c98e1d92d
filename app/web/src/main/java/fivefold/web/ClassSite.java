package fivefold.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import fivefold.engine.Engine;
import fivefold.game.text.Messages;
import fivefold.lan.Address;
import fivefold.lan.EventLog;
import fivefold.lan.Interfaces;
import fivefold.lan.LanException;
import fivefold.lan.classroom.SavedClass;
import fivefold.lan.host.HostOptions;
import fivefold.lan.host.RoomServer;
import fivefold.lan.room.RoomConnection;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.URLEncoder;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Executor;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.eclipse.jetty.server.handler.SizeLimitHandler;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.eclipse.jetty.util.thread.ScheduledExecutorScheduler;

/** The web server of a class. It has its port from the start, and answers once it is given a class. */
public final class ClassSite implements RoomConnection.Site {
    public static final int USUAL_PORT = portBeside(Address.USUAL_PORT);

    private static final Messages TEXT = Messages.of(ClassSite.class);
    private static final int MOST_THREADS = 12;
    private static final int MOST_CONNECTIONS = 3_000;
    private static final int BACKLOG = 1_024;
    private static final int MOST_BODY_BYTES = 4 << 10;
    private static final int IDLE_MILLIS = 30_000;

    /** Once there are too many connections, those that say nothing give way this soon. */
    private static final int CROWDED_IDLE_MILLIS = 2_000;

    private static final int CLOSING_MILLIS = 500;

    private final Server server;
    private final ServerConnector connector;
    private final InetAddress bound;
    private List<String> links = List.of();

    /** Takes the port, so that no other program can be running the class that is saved under it. It may be 0 for any. */
    public ClassSite(String bind, int port) throws LanException {
        QueuedThreadPool threads = new QueuedThreadPool(MOST_THREADS, 2);
        threads.setName("Fivefold web");
        threads.setDaemon(true);
        server = new Server(threads, new ScheduledExecutorScheduler("Fivefold web timer", true), null);
        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        connector = new ServerConnector(server, 1, 1, new HttpConnectionFactory(http));
        connector.setPort(port);
        connector.setAcceptQueueSize(BACKLOG);
        connector.setIdleTimeout(IDLE_MILLIS);
        connector.setShutdownIdleTimeout(CLOSING_MILLIS / 5);
        server.addConnector(connector);
        try {
            bound = Interfaces.named(bind);
            connector.setHost(bound.isAnyLocalAddress() ? null : bound.getHostAddress());
            connector.open();
        } catch (IOException failure) {
            Throwable cause = failure.getCause() instanceof BindException refused ? refused : failure;
            throw new LanException(
                    TEXT.get("cannotListen", bind.isBlank() ? "*" : bind, Integer.toString(port), cause.getMessage()));
        }
    }

    /** The port for browsers that goes with a room's. */
    public static int portBeside(int roomPort) {
        return roomPort == Address.HIGHEST_PORT ? roomPort - 1 : roomPort + 1;
    }

    public int port() {
        return connector.getLocalPort();
    }

    /**
     * Opens the class for Fivefolds, and under this code for browsers, and joins it as its coach. It goes on with what has been saved. If it
     * fails, the site is closed.
     */
    public RoomConnection open(HostOptions hosting, String code, SavedClass saved, Engine engine, Executor owner)
            throws LanException {
        try {
            RoomServer room = RoomServer.ofClass(hosting, code, saved, engine);
            RoomConnection connection = RoomConnection.asHost(room, hosting.home(), owner);
            try {
                serve(room, hosting);
            } catch (LanException failure) {
                connection.close();
                throw failure;
            }
            return connection.with(this);
        } catch (LanException failure) {
            close();
            throw failure;
        }
    }

    @Override
    public List<String> links() {
        return links;
    }

    @Override
    public void close() {
        try {
            server.stop();
        } catch (Exception late) {
            // Some browser has not taken its last answer in time. The server has stopped all the same.
        }
        connector.close();
    }

    private void serve(RoomServer room, HostOptions hosting) throws LanException {
        String query =
                "/?code=" + URLEncoder.encode(requireNonNull(room.browsers()).code(), UTF_8);
        links = Interfaces.behind(bound).stream()
                .sorted(Comparator.comparingInt(ClassSite::unlikeliness))
                .map(own -> "http://" + new Address(own.getHostAddress(), port()) + query)
                .toList();
        NetworkConnectionLimit connections = new NetworkConnectionLimit(MOST_CONNECTIONS, server);
        connections.setEndPointIdleTimeout(CROWDED_IDLE_MILLIS);
        server.addBean(connections);
        SizeLimitHandler sizes = new SizeLimitHandler(MOST_BODY_BYTES, -1);
        sizes.setHandler(
                new ClassHandler(requireNonNull(room.browsers()), new EventLog(hosting.home(), "web " + port())));
        server.setHandler(new GracefulHandler(sizes));
        server.setErrorHandler(ClassHandler::answerError);
        server.setStopTimeout(CLOSING_MILLIS);
        try {
            server.start();
        } catch (Exception failure) {
            throw new LanException(
                    TEXT.get("cannotListen", bound.getHostAddress(), Integer.toString(port()), failure.getMessage()));
        }
    }

    /** Phones are mostly on a home router's network, and hardly on one that containers or a VPN have made. */
    private static int unlikeliness(InetAddress address) {
        String number = address.getHostAddress();
        return number.startsWith("192.168.") ? 0 : number.startsWith("10.") ? 1 : address.isSiteLocalAddress() ? 2 : 3;
    }
}
