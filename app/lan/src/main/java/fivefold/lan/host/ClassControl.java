package fivefold.lan.host;

import static java.util.Objects.requireNonNull;

import fivefold.engine.threads.WorkQueue;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.lan.ShownLine;
import fivefold.lan.TurnHolder;
import fivefold.lan.wire.Frames;
import fivefold.lan.wire.Message;
import fivefold.lan.wire.Protocol;
import fivefold.lan.wire.StudyJson;
import fivefold.records.RecordException;
import fivefold.study.edit.Snapshot;
import java.io.IOException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The coach's hold on a class. Only the {@link ShownLine} gets past it, unless a record is handed out. It encodes in the
 * background, and passes over the steps that it cannot keep up with.
 */
public final class ClassControl {
    private static final Messages TEXT = Messages.of(ClassControl.class);

    private final Classroom classroom;
    private final Executor hostThread;
    private final Consumer<String> failures;
    private final AtomicReference<@Nullable Snapshot> pending = new AtomicReference<>();
    private final WorkQueue encoder = new WorkQueue("class encoder");
    /** The study that the coach has in view, with all that is hidden in it. */
    private volatile @Nullable Study inView;

    private long handouts;

    ClassControl(Classroom classroom, Executor hostThread, Consumer<String> failures) {
        this.classroom = classroom;
        this.hostThread = hostThread;
        this.failures = failures;
    }

    /** From now on the pupils see this place, and nothing else of its study. */
    public void show(Snapshot place) {
        inView = place.study();
        if (pending.getAndSet(place) == null) {
            encoder.execute(() -> send(ShownLine.of(requireNonNull(pending.getAndSet(null)))));
        }
    }

    /** {@code pupil} is the name of the one who is to move, where a pupil is to hold the turn. */
    public void give(TurnHolder turnHolder, String pupil) {
        // Behind whatever is being encoded, since a new position ends a question.
        encoder.execute(() -> hostThread.execute(() -> classroom.give(turnHolder, pupil)));
    }

    /** Gives the pupils a copy of a whole record. Those who come later get it too, until the study in view changes. */
    @SuppressWarnings("ReferenceEquality") // an edit gives a new study
    public void handOut(Study record) {
        Study then = inView;
        encoder.execute(() -> {
            handouts++;
            encode(
                    Message.of("handout").with("number", handouts),
                    record,
                    frames -> classroom.handOut(frames, () -> inView == then));
        });
    }

    private void send(Snapshot line) {
        encode(Message.of("study"), line.study(), frames -> classroom.show(line, frames));
    }

    private void encode(Message message, Study record, Consumer<Frames> onHostThread) {
        try {
            Frames frames = Frames.of(StudyJson.with(record, message));
            if (frames.size() > Protocol.MESSAGE_BYTES) {
                failures.accept(TEXT.get("tooLarge"));
            } else {
                hostThread.execute(() -> onHostThread.accept(frames));
            }
        } catch (IOException | RecordException | OutOfMemoryError unfit) {
            failures.accept(TEXT.get("tooLarge"));
        }
    }
}
