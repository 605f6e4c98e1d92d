package fivefold.lan.host;

import fivefold.engine.builtin.BuiltInEngine;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.play.Action;
import fivefold.game.play.OpeningRule;
import fivefold.game.play.Player;
import fivefold.game.play.Seat;
import fivefold.game.play.Terms;
import fivefold.game.play.TimeControl;
import fivefold.game.study.Study;
import fivefold.lan.Address;
import fivefold.lan.LanException;
import fivefold.lan.Secrets;
import fivefold.lan.classroom.SavedClass;
import fivefold.lan.client.Guest;
import fivefold.lan.client.Invitation;
import fivefold.lan.wire.Protocol;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Rooms and guests on loopback, with the test's thread as every guest's own. */
final class Club implements AutoCloseable {
    static final String CODE = "OPEN";
    static final HostLimits LENIENT = new HostLimits(Protocol.SILENCE, 100_000, Duration.ofMillis(1));

    final List<String> refusals = new ArrayList<>();
    final List<Study> handouts = new ArrayList<>();
    private final Path home;
    private final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();
    private final Deque<AutoCloseable> open = new ArrayDeque<>();

    Club(Path home) {
        this.home = home;
    }

    static Terms terms(OpeningRule opening, String clock) {
        return new Terms(
                Position.empty(Rule.RENJU, 15),
                List.of(),
                opening,
                TimeControl.parse(clock),
                Player.human(""),
                Player.human(""),
                false);
    }

    HostOptions venue(int port) {
        return new HostOptions(home, "127.0.0.1", port, CODE, "Host", false, refusals::add);
    }

    RoomServer game(Terms terms, HostLimits limits) throws LanException {
        return keep(RoomServer.ofGame(venue(0), terms, Seat.FIRST, limits));
    }

    RoomServer classroom(int port) throws LanException {
        return keep(
                RoomServer.ofClass(venue(port), "WEB", new SavedClass(home, 1, refusals::add), new BuiltInEngine()));
    }

    Guest owner(RoomServer server) throws LanException {
        return join(new Invitation(server.ownAddress(), server.code(), "", server.ownToken(), false));
    }

    Guest guest(Address address, String name) throws LanException {
        return join(new Invitation(address, "open", name, Secrets.newToken(), false));
    }

    Guest join(Invitation invitation) throws LanException {
        Guest guest = keep(Guest.join(invitation, home, events::add));
        guest.listen(new Guest.Listener() {
            @Override
            public void changed() {}

            @Override
            public void refused(String reason) {
                refusals.add(reason);
            }

            @Override
            public void handedOut(Study record) {
                handouts.add(record);
            }
        });
        return guest;
    }

    <T extends AutoCloseable> T keep(T resource) {
        open.push(resource);
        return resource;
    }

    /** Runs the guests' events until something holds. The test's own time limit ends a wait in vain. */
    void until(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            Runnable event = events.poll(20, TimeUnit.MILLISECONDS);
            if (event != null) {
                event.run();
            }
        }
    }

    void untilRunning(Guest... guests) throws InterruptedException {
        until(() -> Stream.of(guests)
                .allMatch(guest -> guest.game() != null && guest.game().running()));
    }

    /** Acts, and waits for the host's answer. */
    void act(Guest guest, String word) throws InterruptedException {
        guest.act(Action.parse(word));
        until(() -> !guest.isWaiting());
    }

    void untilMoves(Guest guest, String moves) throws InterruptedException {
        until(() -> guest.game() != null
                && Notation.spaced(guest.game().game().moves()).equals(moves));
    }

    @Override
    public void close() {
        while (!open.isEmpty()) {
            try {
                open.pop().close();
            } catch (Exception failure) {
                throw new AssertionError(failure);
            }
        }
    }
}
