package fivefold.workbench.files;

import fivefold.game.text.Messages;
import fivefold.workbench.desk.Desk;
import fivefold.workbench.desk.Document;
import fivefold.workbench.recovery.JournalKeeper;
import fivefold.workbench.ui.TaskDialogs;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.eclipse.e4.core.di.annotations.Creatable;

/** Makes sure that the tabs come back after a quit. It asks only about a record whose journal cannot be written. */
@Creatable
public final class Quitting {
    private static final Messages TEXT = Messages.of(Quitting.class);

    private final Desk desk;
    private final JournalKeeper keeper;
    private final Saver saver;
    private final Reopening reopening;

    @Inject
    Quitting(Desk desk, JournalKeeper keeper, Saver saver, Reopening reopening) {
        this.desk = desk;
        this.keeper = keeper;
        this.saver = saver;
        this.reopening = reopening;
    }

    /** Returns whether the window may close, which it then must. */
    public boolean prepare() {
        Document front = desk.active();
        desk.documents().stream()
                .filter(Document::isDirty)
                .forEach(document -> document.mode().settle());
        Future<List<Document>> flushed = keeper.flush();
        List<Document> unkept = TaskDialogs.await(TEXT.get("quitting"), progress -> resultOf(flushed));
        if (unkept == null || !unkept.stream().allMatch(this::mayLose)) {
            return false;
        }
        desk.activate(front);
        keeper.giveUp(unkept.stream().filter(Document::isDirty).toList());
        reopening.quit();
        return true;
    }

    private boolean mayLose(Document document) {
        String cause = Optional.ofNullable(keeper.faultOf(document)).orElse("");
        return saver.mayClose(document, (TEXT.get("quit.question", document.name()) + "\n\n" + cause).strip());
    }

    private static <T> T resultOf(Future<T> future) {
        try {
            return future.get();
        } catch (InterruptedException cancelled) {
            throw new CancellationException();
        } catch (ExecutionException failure) {
            throw new IllegalStateException(failure);
        }
    }
}
