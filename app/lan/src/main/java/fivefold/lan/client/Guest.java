package fivefold.lan.client;

import fivefold.game.play.Action;
import fivefold.game.play.Game;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.lan.ChatLine;
import fivefold.lan.EventLog;
import fivefold.lan.LanException;
import fivefold.lan.Person;
import fivefold.lan.PupilView;
import fivefold.lan.Role;
import fivefold.lan.SafeText;
import fivefold.lan.wire.GameJson;
import fivefold.lan.wire.Message;
import fivefold.lan.wire.ProtocolViolation;
import fivefold.lan.wire.StudyJson;
import fivefold.lan.wire.ViewJson;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * One member's view of a room. It holds only what the host has confirmed, and belongs to one thread, on which it changes
 * and tells its listener.
 */
public final class Guest implements AutoCloseable {
    private static final int CHAT_KEPT = 500;

    private final Executor home;
    private final ReconnectingLink link;
    private final Deque<ChatLine> chat = new ArrayDeque<>();
    private Listener listener = () -> {};
    private String name = "";
    private Role role = Role.SPECTATOR;
    private State state = State.CONNECTED;
    private String farewell = "";
    private boolean failed;
    private List<Person> people = List.of();
    private @Nullable GameState game;
    private @Nullable PupilView lesson;
    private long serial;
    private long sent;
    private long answered;
    private long lastHandout;

    // The link's thread builds on these, since reading may take a while.
    private @Nullable Study study;
    private @Nullable Game lastRead;

    /** The state of the connection. */
    public enum State {
        CONNECTED,
        RECONNECTING,
        ENDED
    }

    /** Told of each change in turn. */
    public interface Listener {
        void changed();

        default void heard(ChatLine line) {}

        /** The host has turned an action down. */
        default void refused(String reason) {}

        /** For a pupil: the coach has handed out a whole record. */
        default void handedOut(Study record) {}
    }

    private Guest(Invitation invitation, Path folder, Executor home) {
        this.home = home;
        link = new ReconnectingLink(
                invitation, new EventLog(folder, "guest of " + invitation.address()), new ReconnectingLink.Listener() {
                    @Override
                    public void received(Message message) {
                        tell(decode(message));
                    }

                    @Override
                    public void dropped() {
                        tell(() -> state = State.RECONNECTING);
                    }

                    @Override
                    public void ended(String why, boolean orderly) {
                        tell(() -> {
                            failed = !orderly;
                            state = State.ENDED;
                            farewell = why;
                        });
                    }
                });
    }

    /** Waits until the host has answered. {@code home} runs a task on the owner's thread. */
    public static Guest join(Invitation invitation, Path folder, Executor home) throws LanException {
        Guest guest = new Guest(invitation, folder, home);
        Message welcome = guest.link.open();
        try {
            guest.decode(welcome).run();
            guest.sent = welcome.count("applied");
            guest.answered = guest.sent;
        } catch (ProtocolViolation violation) {
            guest.leave();
            throw new LanException(Messages.of(Guest.class).get("breach", violation.getMessage()));
        }
        return guest;
    }

    /** Nothing is heard before this. */
    public void listen(Listener owner) {
        listener = owner;
        link.start();
    }

    /** As the host has it, which may have added a number. */
    public String name() {
        return name;
    }

    public Role role() {
        return role;
    }

    public State state() {
        return state;
    }

    /** Why the connection has ended. */
    public String farewell() {
        return farewell;
    }

    /** Whether it ended otherwise than by the room's closing or this member's leaving. */
    public boolean hasFailed() {
        return failed;
    }

    public List<Person> people() {
        return people;
    }

    public List<ChatLine> chat() {
        return List.copyOf(chat);
    }

    public @Nullable GameState game() {
        return game;
    }

    public @Nullable PupilView lesson() {
        return lesson;
    }

    /** Whether something that was sent has not been answered yet. */
    public boolean isWaiting() {
        return answered < sent;
    }

    public void act(Action action) {
        send(Message.of("act").with("seen", serial).with("action", action.word()));
    }

    public boolean isOffered(String choice) {
        return lesson != null
                && lesson.choices().stream().anyMatch(any -> any.id().equals(choice));
    }

    /** Takes the id of one of the choices that a class offers. */
    public void choose(String choice) {
        send(Message.of("choose").with("seen", serial).with("choice", choice));
    }

    public void say(String text) {
        String plain = SafeText.line(text, SafeText.LONGEST_CHAT);
        if (!plain.isEmpty()) {
            send(Message.of("chat").with("text", plain));
        }
    }

    /** Does not wait. */
    public void leave() {
        state = State.ENDED;
        link.leave();
    }

    /** Leaves, and waits a moment for that to be sent. */
    @Override
    public void close() {
        leave();
        try {
            link.awaitEnd();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    private void send(Message message) {
        if (state != State.ENDED) {
            sent++;
            link.send(message);
        }
    }

    private void tell(Runnable update) {
        home.execute(() -> {
            if (state != State.ENDED) {
                update.run();
                listener.changed();
            }
        });
    }

    /** Reads and checks on the link's thread, and gives what is left for the owner's. */
    private Runnable decode(Message message) {
        long number = message.count("serial");
        return switch (message.type()) {
            case "welcome" -> {
                String given = nameIn(message, "name");
                Role part = message.choice("role", Role.class);
                yield () -> {
                    name = given;
                    role = part;
                    state = State.CONNECTED;
                };
            }
            case "game" -> {
                lastRead = GameJson.read(message, lastRead);
                GameState fresh =
                        new GameState(lastRead, message.count("round"), message.flag("running"), System.nanoTime());
                yield () -> {
                    game = fresh;
                    serial = number;
                };
            }
            case "class" -> {
                PupilView fresh = ViewJson.read(message, sharedStudy());
                yield () -> {
                    lesson = fresh;
                    serial = number;
                };
            }
            case "study" -> {
                study = StudyJson.read(message);
                yield () -> {};
            }
            case "handout" -> {
                Study record = StudyJson.read(message);
                long count = message.count("number");
                yield () -> receive(count, record);
            }
            case "people" -> {
                List<Person> all = message.parts("people").stream()
                        .map(person -> new Person(
                                nameIn(person, "name"),
                                person.choice("role", Role.class),
                                person.choice("presence", Person.Presence.class)))
                        .toList();
                yield () -> people = all;
            }
            case "chat" -> {
                ChatLine line = new ChatLine(
                        message.count("number"),
                        nameIn(message, "from"),
                        SafeText.line(message.text("text"), SafeText.LONGEST_CHAT));
                yield () -> hear(line);
            }
            case "done" -> {
                long id = message.count("id");
                String error = SafeText.line(message.text("error"), SafeText.LONGEST_CHAT);
                yield () -> settle(id, error);
            }
            default -> () -> {};
        };
    }

    private Study sharedStudy() {
        if (study == null) {
            throw new ProtocolViolation("no study has been sent");
        }
        return study;
    }

    /** After a new connection the host sends its recent chat again. */
    private void hear(ChatLine line) {
        if (chat.isEmpty() || line.number() > chat.getLast().number()) {
            if (chat.size() == CHAT_KEPT) {
                chat.removeFirst();
            }
            chat.add(line);
            listener.heard(line);
        }
    }

    /** After a new connection the host may send its last one again. */
    private void receive(long number, Study handout) {
        if (number > lastHandout) {
            lastHandout = number;
            listener.handedOut(handout);
        }
    }

    private void settle(long id, String error) {
        if (id > answered) {
            answered = id;
            if (!error.isEmpty()) {
                listener.refused(error);
            }
        }
    }

    private static String nameIn(Message message, String field) {
        return SafeText.line(message.text(field), SafeText.LONGEST_NAME);
    }
}
