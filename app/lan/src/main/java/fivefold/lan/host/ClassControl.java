package fivefold.lan.host;

import fivefold.engine.threads.WorkQueue;
import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.lan.Role;
import fivefold.lan.ShownLine;
import fivefold.lan.TurnHolder;
import fivefold.lan.classroom.Assignment;
import fivefold.lan.classroom.ClassListener;
import fivefold.lan.classroom.ClassQuestion;
import fivefold.lan.classroom.RunningClass;
import fivefold.lan.wire.Frames;
import fivefold.lan.wire.Message;
import fivefold.lan.wire.Protocol;
import fivefold.lan.wire.StudyJson;
import fivefold.records.RecordException;
import fivefold.study.edit.Snapshot;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The coach's hold on a class, for any thread. Only the {@link ShownLine} gets past it, unless a record is handed out.
 */
public final class ClassControl {
    private static final Messages TEXT = Messages.of(ClassControl.class);

    private final Classroom classroom;
    private final Room room;
    private final RoomMembers roomMembers;
    private final Executor hostThread;
    private final Consumer<String> failures;
    private final WorkQueue encoder = new WorkQueue("class encoder");

    /** It follows the time of day, so it goes on rising after a restart. */
    private final AtomicLong handouts = new AtomicLong(System.currentTimeMillis());

    /** The study that the coach has in view, with all that is hidden in it. */
    private volatile @Nullable Study inView;

    ClassControl(
            Classroom classroom, Room room, RoomMembers roomMembers, Executor hostThread, Consumer<String> failures) {
        this.classroom = classroom;
        this.room = room;
        this.roomMembers = roomMembers;
        this.hostThread = hostThread;
        this.failures = failures;
    }

    public void listen(ClassListener listener) {
        hostThread.execute(() -> classroom.listen(listener));
    }

    /** From now on the pupils see this place, and nothing else of its study. */
    public void show(Snapshot place) {
        show(place, place.chapter().heading(), place.node().notes().comment());
    }

    /** The same with other words than the record's, such as those of a lesson's page. */
    public void show(Snapshot place, String heading, String words) {
        inView = place.study();
        Snapshot line = ShownLine.of(place, words);
        change(running -> running.show(line, heading));
    }

    /** About the position that was last shown. */
    public void ask(ClassQuestion question) {
        change(running -> running.ask(question));
    }

    public void showAnswers() {
        change(running -> running.give(TurnHolder.ANSWERS, ""));
    }

    public void handOver(String pupil) {
        change(running -> running.give(TurnHolder.PUPIL, pupil));
    }

    /** Ends a question, or takes the board back. */
    public void carryOn() {
        change(running -> running.give(TurnHolder.COACH, ""));
    }

    public void callToBoard() {
        change(RunningClass::callToBoard);
    }

    public void set(Assignment assignment) {
        change(running -> running.set(assignment));
    }

    /** Takes back the work whose name passes the test. */
    public void withdraw(Predicate<String> name) {
        change(running -> running.withdraw(name));
    }

    /** Draws lots among the named. The games begin after the moves of {@code prelude}. */
    public void pair(List<String> pupils, Position start, List<Move> prelude) {
        List<String> drawn = new ArrayList<>(pupils);
        Collections.shuffle(drawn);
        change(running -> running.pair(drawn, start, prelude));
    }

    public void stopGames() {
        change(RunningClass::stopGames);
    }

    public void lock(boolean locked) {
        change(running -> running.entrance().lock(locked));
    }

    public void putOut(String pupil) {
        change(running -> roomMembers.all().stream()
                .filter(member -> member.role == Role.PUPIL && member.name.equals(pupil))
                .findFirst()
                .ifPresent(member -> {
                    running.entrance().putOut(member.token);
                    room.putOut(member);
                }));
    }

    /** Gives the pupils a copy of a whole record. Those who come later get it too, until the study in view changes. */
    @SuppressWarnings("ReferenceEquality") // an edit gives a new study
    public void handOut(Study record) {
        Study then = inView;
        encoder.execute(() -> {
            try {
                Frames frames = Frames.of(
                        StudyJson.with(record, Message.of("handout").with("number", handouts.incrementAndGet())));
                if (frames.size() > Protocol.MESSAGE_BYTES) {
                    failures.accept(TEXT.get("tooLarge"));
                } else {
                    hostThread.execute(() -> classroom.handOut(frames, () -> inView == then));
                }
            } catch (IOException | RecordException | OutOfMemoryError unfit) {
                failures.accept(TEXT.get("tooLarge"));
            }
        });
    }

    private void change(Consumer<RunningClass> change) {
        hostThread.execute(() -> classroom.change(change));
    }
}
