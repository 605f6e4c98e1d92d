package fivefold.lan.host;

import static java.util.Objects.requireNonNull;

import fivefold.game.GameException;
import fivefold.game.play.Action;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.lan.PupilView;
import fivefold.lan.Role;
import fivefold.lan.classroom.ClassEntrance;
import fivefold.lan.classroom.ClassListener;
import fivefold.lan.classroom.RunningClass;
import fivefold.lan.wire.Frames;
import fivefold.lan.wire.Message;
import fivefold.lan.wire.Protocol;
import fivefold.lan.wire.StudyJson;
import fivefold.lan.wire.ViewJson;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Connects a room's members to a {@link RunningClass}, and tells each of what has changed for them. For the host's thread. */
final class Classroom implements RoomActivity {
    private static final Messages TEXT = Messages.of(Classroom.class);
    private static final long OVERVIEW_NANOS = Duration.ofMillis(100).toNanos();

    private final RoomMembers roomMembers;
    private final RunningClass running;
    private final Map<String, Told> told = new HashMap<>();
    private @Nullable Handout handout;

    private ClassListener coach = overview -> {};

    /** It follows the time of day, so it goes on rising after a restart. */
    private long serial = System.currentTimeMillis() * 1_000;

    private long overviewSerial;
    private long lastOverview = System.nanoTime() - OVERVIEW_NANOS;

    /** The whole class is mostly sent the same line, which is then encoded once. */
    private @Nullable Encoded encoded;

    /** A pupil's latest view, and the serial from which on it has asked the same. */
    record Told(PupilView view, long serial, long askedSince) {}

    private record Handout(Frames frames, BooleanSupplier isCurrent) {}

    private record Encoded(Study study, Frames frames) {}

    Classroom(RoomMembers roomMembers, RunningClass running) {
        this.roomMembers = roomMembers;
        this.running = running;
        running.pupils().forEach(pupil -> roomMembers.restore(new Member(pupil.token(), pupil.name(), Role.PUPIL)));
    }

    void listen(ClassListener listener) {
        coach = listener;
        serial++;
    }

    /** Makes a change of the coach's. */
    void change(Consumer<RunningClass> change) {
        change.accept(running);
        serial++;
    }

    /** Pupils who connect later get it only while {@code isCurrent} holds. */
    void handOut(Frames frames, BooleanSupplier isCurrent) {
        handout = new Handout(frames, isCurrent);
        roomMembers.all().stream().filter(member -> member.role == Role.PUPIL).forEach(member -> member.send(frames));
    }

    /** For a pupil who has been greeted. */
    Told toldTo(Member pupil) {
        return requireNonNull(told.get(pupil.name));
    }

    @Override
    public Role roleFor(boolean onlyWatching) {
        return Role.PUPIL;
    }

    @Override
    public Protocol.@Nullable Refusal objectionTo(String token) {
        ClassEntrance entrance = running.entrance();
        return entrance.isPutOut(token)
                ? Protocol.Refusal.REMOVED
                : entrance.isLocked() ? Protocol.Refusal.LOCKED : null;
    }

    @Override
    public void greet(Member member, Hello hello) {
        if (member.role != Role.PUPIL) {
            return;
        }
        running.welcome(member.token, member.name, hello.language());
        tell(member, true);
        if (handout != null && handout.isCurrent.getAsBoolean()) {
            member.send(handout.frames);
        }
    }

    @Override
    public void act(Member member, long seen, Action action) {
        requireUpToDate(member, seen);
        if (action instanceof Action.Place place) {
            running.play(member.name, place.move(), coach);
        } else {
            running.choose(member.name, action.word());
        }
        publish();
    }

    @Override
    public void choose(Member member, long seen, String choice) {
        requireUpToDate(member, seen);
        running.choose(member.name, choice);
        publish();
    }

    @Override
    public void forget(Member member) {
        running.forget(member.name);
        told.remove(member.name);
    }

    @Override
    public void peopleChanged() {
        serial++;
    }

    @Override
    public void tick() {
        publish();
        long now = System.nanoTime();
        if (overviewSerial != serial && now - lastOverview >= OVERVIEW_NANOS) {
            overviewSerial = serial;
            lastOverview = now;
            Set<String> present = roomMembers.all().stream()
                    .filter(member -> member.link != null)
                    .map(member -> member.name)
                    .collect(Collectors.toSet());
            coach.changed(running.overview(present::contains));
        }
    }

    private void requireUpToDate(Member member, long seen) {
        if (member.role != Role.PUPIL) {
            throw new GameException(TEXT.get("refused.spectator"));
        }
        publish();
        if (seen < toldTo(member).askedSince) {
            throw new GameException(TEXT.get("refused.stale"));
        }
    }

    private void publish() {
        Set<String> changed = running.takeChanged(System.nanoTime());
        if (!changed.isEmpty()) {
            serial++;
            roomMembers.all().stream()
                    .filter(member -> member.link != null && changed.contains(member.name))
                    .forEach(member -> tell(member, false));
        }
    }

    private void tell(Member member, boolean afresh) {
        PupilView view = running.viewOf(member.name);
        Told before = told.get(member.name);
        if (!afresh && before != null && before.view.equals(view)) {
            return;
        }
        serial++;
        told.put(
                member.name,
                new Told(view, serial, before != null && before.view.asksTheSameAs(view) ? before.askedSince : serial));
        // A browser fetches its view.
        if (member.link instanceof BrowserSeat) {
            return;
        }
        if (afresh || before == null || !before.view.place().equals(view.place())) {
            member.send(framesOf(view.place().study()));
        }
        member.send(Frames.of(ViewJson.write(view, Message.of("class").with("serial", serial))));
    }

    private Frames framesOf(Study line) {
        if (encoded == null || !encoded.study.equals(line)) {
            encoded = new Encoded(line, Frames.of(StudyJson.withLine(line, Message.of("study"))));
        }
        return encoded.frames;
    }
}
