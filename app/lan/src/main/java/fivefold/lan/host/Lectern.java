package fivefold.lan.host;

import static java.util.Objects.requireNonNull;

import fivefold.game.edit.Snapshot;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.game.threads.Daemons;
import fivefold.lan.Floor;
import fivefold.lan.wire.Frames;
import fivefold.lan.wire.Message;
import fivefold.lan.wire.Protocol;
import fivefold.lan.wire.StudyJson;
import fivefold.records.RecordException;
import java.io.IOException;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The coach's hold on a class. It encodes each change on a thread of its own, and passes over those that it cannot keep up with. */
public final class Lectern {
    private static final Messages TEXT = Messages.of(Lectern.class);

    /** After so many, a latecomer is better served by the whole study. */
    private static final int MOST_PATCHES = 2_000;

    private final Classroom classroom;
    private final Executor hostThread;
    private final Consumer<String> failures;
    private final AtomicReference<@Nullable Snapshot> pending = new AtomicReference<>();
    private final Executor encoder = new ThreadPoolExecutor(
            0, 1, 10, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> Daemons.of(work, "Fivefold lectern"));
    private @Nullable Study sent;
    private int patches;

    Lectern(Classroom classroom, Executor hostThread, Consumer<String> failures) {
        this.classroom = classroom;
        this.hostThread = hostThread;
        this.failures = failures;
    }

    /** From now on the pupils see this place in this study. */
    public void show(Snapshot place) {
        if (pending.getAndSet(place) == null) {
            encoder.execute(() -> encode(requireNonNull(pending.getAndSet(null))));
        }
    }

    /** {@code pupil} is the name of the one who is to move, where that is the floor. */
    public void give(Floor floor, String pupil) {
        // Behind whatever is being encoded, since a new position ends a question.
        encoder.execute(() -> hostThread.execute(() -> classroom.give(floor, pupil)));
    }

    @SuppressWarnings("ReferenceEquality") // an edit gives a new study
    private void encode(Snapshot place) {
        Study study = place.study();
        try {
            if (study == sent) {
                hostThread.execute(() -> classroom.show(place, null, false));
                return;
            }
            Message patch = sent == null || patches == MOST_PATCHES ? null : StudyJson.patch(sent, study);
            Frames change = Frames.of(patch != null ? patch : StudyJson.whole(study));
            if (change.size() > Protocol.MESSAGE_BYTES) {
                failures.accept(TEXT.get("tooLarge"));
                return;
            }
            sent = study;
            patches = patch == null ? 0 : patches + 1;
            hostThread.execute(() -> classroom.show(place, change, patch == null));
        } catch (IOException | RecordException | OutOfMemoryError unfit) {
            failures.accept(TEXT.get("tooLarge"));
        }
    }
}
