package fivefold.lan.client;

import static java.util.Objects.requireNonNullElse;

import fivefold.engine.threads.Daemons;
import fivefold.engine.threads.WorkQueue;
import fivefold.game.GameException;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.lan.EventLog;
import fivefold.lan.LanException;
import fivefold.lan.SafeText;
import fivefold.lan.wire.Frames;
import fivefold.lan.wire.Message;
import fivefold.lan.wire.Protocol;
import fivefold.lan.wire.ProtocolViolation;
import fivefold.lan.wire.Tls;
import java.io.IOException;
import java.net.ConnectException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.ConcurrentNavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * A connection that mends itself. Each message has a number and is sent again on every new line until the host has
 * answered it; the host applies a number once. No method but {@link #open} and {@link #awaitEnd} waits.
 */
final class ReconnectingLink {
    private static final Messages TEXT = Messages.of(ReconnectingLink.class);
    private static final long LONGEST_PAUSE_MILLIS = 1_000;
    private static final long LONGEST_PENALTY_MILLIS = 8_000;
    private static final Duration PERSEVERANCE = Duration.ofMinutes(30);

    /** Well inside what a host takes for a flood. */
    private static final long SPACING_NANOS = Duration.ofSeconds(1).toNanos() / 15;

    private static final int AT_ONCE = 30;

    private final Invitation invitation;
    private final Listener listener;
    private final EventLog log;
    private final ConcurrentNavigableMap<Long, Frames> unanswered = new ConcurrentSkipListMap<>();
    private final AtomicLong lastNumber = new AtomicLong();
    private final WorkQueue writer = new WorkQueue("guest writer");
    private final Thread reader = Daemons.of(this::run, "Fivefold guest");
    private volatile Connection line;
    private volatile boolean leaving;
    private @Nullable String room;
    private long round;

    /** Doubles with each handshake that a host leaves unfinished, so that a false one gets few guesses at the code. */
    private long penaltyMillis = 10;

    // The writer's own.
    private @Nullable Connection welcomed;
    private long sentUpTo;
    private long pacedUntil;

    /** Told on the link's thread. A {@link ProtocolViolation} that it throws ends the link. */
    interface Listener {
        void received(Message message);

        void dropped();

        /** For good, with the reason for the user. */
        void ended(String why, boolean orderly);
    }

    ReconnectingLink(Invitation invitation, EventLog log, Listener listener) {
        this.invitation = invitation;
        this.log = log;
        this.listener = listener;
        line = new Connection(invitation.code());
    }

    /** Returns the host's welcome. Nothing is told before {@link #start}. */
    Message open() throws LanException {
        String address = invitation.address().toString();
        // Not from the reading thread, which a large study can keep busy for longer than a host waits.
        writer.every(Protocol.HEARTBEAT, () -> line.beat());
        try {
            Message welcome = shakeHands();
            lastNumber.set(welcome.count("applied"));
            return welcome;
        } catch (IOException | ProtocolViolation failure) {
            line.close();
            writer.close();
            log.note("could not join:", failure);
            throw failure instanceof LanException worded ? worded : new LanException(TEXT.get(keyOf(failure), address));
        }
    }

    void start() {
        reader.start();
    }

    void send(Message message) {
        long number = lastNumber.incrementAndGet();
        unanswered.put(number, Frames.of(message.with("id", number)));
        onWriter(this::flush);
    }

    void leave() {
        leaving = true;
        onWriter(() -> {
            flush();
            write(line, Frames.of(Message.of("bye")));
            line.close();
        });
        writer.close();
    }

    void awaitEnd() throws InterruptedException {
        writer.awaitDone(Duration.ofSeconds(1));
        // It still writes the last line of the log.
        reader.join(TimeUnit.SECONDS.toMillis(1));
    }

    private void run() {
        String why = TEXT.get("lost", invitation.address().toString());
        try {
            do {
                listen();
            } while (reconnect());
        } catch (LanException refusal) {
            why = String.valueOf(refusal.getMessage());
        } catch (ProtocolViolation | GameException | OutOfMemoryError breach) {
            why = TEXT.get("breach", SafeText.line(String.valueOf(breach.getMessage()), SafeText.LONGEST_CHAT));
        }
        line.close();
        writer.close();
        log.note(leaving ? "left" : why);
        if (!leaving) {
            listener.ended(why, why.equals(TEXT.get("Refusal.closed")));
        }
    }

    private void listen() throws LanException {
        try {
            while (!leaving) {
                Message message = next();
                if (message.type().equals("done")) {
                    unanswered.headMap(message.count("id"), true).clear();
                }
                round = message.type().equals("game") ? message.count("round") : round;
                listener.received(message);
            }
        } catch (LanException refusal) {
            throw refusal;
        } catch (IOException cut) {
            if (!leaving) {
                log.note("cut off:", cut);
                listener.dropped();
            }
        }
    }

    private boolean reconnect() throws LanException {
        long began = System.nanoTime();
        long pause = 1;
        while (!leaving && System.nanoTime() - began < PERSEVERANCE.toNanos()) {
            try {
                line.close();
                Thread.sleep(pause);
                line = new Connection(invitation.code());
                if (leaving) {
                    return false;
                }
                listener.received(shakeHands());
                return true;
            } catch (LanException refusal) {
                throw refusal;
            } catch (Connection.Unproven | Tls.Failure unfinished) {
                penaltyMillis = Math.min(LONGEST_PENALTY_MILLIS, 2 * penaltyMillis);
                pause = penaltyMillis;
            } catch (IOException stillDown) {
                pause = Math.min(LONGEST_PAUSE_MILLIS, 2 * pause);
            } catch (InterruptedException stopped) {
                Thread.currentThread().interrupt();
                return false;
            }
        }
        return false;
    }

    private void connect(Connection fresh) throws IOException {
        try {
            fresh.connect(invitation.address());
        } catch (Tls.Failure failure) {
            if (failure.reason() == Tls.Failure.Reason.WRONG_CODE) {
                // A code that was right before belongs to a room that has given way to another.
                throw new LanException(TEXT.get(room == null ? "Refusal.code" : "Refusal.closed"));
            }
            if (failure.reason() == Tls.Failure.Reason.UNENCRYPTED
                    && fresh.unencryptedAnswer().count("protocol") == 1) {
                throw new LanException(TEXT.get("Refusal.protocol", 1, Protocol.VERSION));
            }
            throw failure;
        }
    }

    private Message shakeHands() throws IOException {
        Connection fresh = line;
        connect(fresh);
        fresh.send(Frames.of(Message.of("hello")
                .with("protocol", Protocol.VERSION)
                .with("token", invitation.token())
                .with("name", SafeText.line(invitation.name(), SafeText.LONGEST_NAME))
                .with("watch", invitation.watching())
                .with("language", Locale.getDefault().getLanguage())
                .with("room", room)
                .with("round", round)));
        Message welcome = next();
        if (!welcome.type().equals("welcome")) {
            throw new ProtocolViolation("no welcome");
        }
        if (welcome.count("protocol") != Protocol.VERSION) {
            throw new LanException(TEXT.get("Refusal.protocol", welcome.count("protocol"), Protocol.VERSION));
        }
        room = welcome.text("room");
        log.note("is in as", welcome.text("name"));
        onWriter(() -> {
            welcomed = fresh;
            sentUpTo = 0;
            pacedUntil = System.nanoTime();
            flush();
        });
        return welcome;
    }

    private Message next() throws IOException {
        Message message = line.receive();
        if (message.type().equals("refused")) {
            Protocol.Refusal reason = requireNonNullElse(
                    Ids.find(Protocol.Refusal.class, message.text("reason")), Protocol.Refusal.CLOSED);
            throw new LanException(TEXT.get("Refusal." + Ids.of(reason), message.count("protocol"), Protocol.VERSION));
        }
        return message;
    }

    private void flush() {
        Connection present = welcomed;
        if (present != null) {
            unanswered.tailMap(sentUpTo, false).forEach((number, frames) -> {
                sentUpTo = number;
                pace();
                write(present, frames);
            });
        }
    }

    private void pace() {
        long now = System.nanoTime();
        pacedUntil = (pacedUntil - now > 0 ? pacedUntil : now) + SPACING_NANOS;
        LockSupport.parkNanos(pacedUntil - now - AT_ONCE * SPACING_NANOS);
    }

    /** A line that fails is closed, which its reader notices. */
    private static void write(Connection target, Frames frames) {
        try {
            target.send(frames);
        } catch (IOException cut) {
            target.close();
        }
    }

    private void onWriter(Runnable task) {
        if (!writer.offer(task)) {
            line.close();
        }
    }

    private static String keyOf(Exception failure) {
        if (failure instanceof ConnectException || failure instanceof UnknownHostException) {
            return failure instanceof ConnectException ? "refused" : "unknownHost";
        }
        return failure instanceof ProtocolViolation || failure instanceof Tls.Failure ? "notFivefold" : "noAnswer";
    }
}
