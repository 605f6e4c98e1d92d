package fivefold.workbench.files;

import fivefold.game.text.Messages;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.recovery.JournalService;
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
public final class QuitCheck {
    private static final Messages TEXT = Messages.of(QuitCheck.class);

    private final OpenRecords openRecords;
    private final JournalService journals;
    private final Saver saver;
    private final StartupTabs startupTabs;

    @Inject
    QuitCheck(OpenRecords openRecords, JournalService journals, Saver saver, StartupTabs startupTabs) {
        this.openRecords = openRecords;
        this.journals = journals;
        this.saver = saver;
        this.startupTabs = startupTabs;
    }

    /** Returns whether the window may close, which it then must. */
    public boolean prepare() {
        Document front = openRecords.active();
        openRecords.documents().stream()
                .filter(Document::isDirty)
                .forEach(document -> document.mode().settle());
        Future<List<Document>> flushed = journals.flush();
        List<Document> unkept = TaskDialogs.await(TEXT.get("quitting"), progress -> resultOf(flushed));
        if (unkept == null || !unkept.stream().allMatch(this::mayLose)) {
            return false;
        }
        openRecords.activate(front);
        journals.giveUp(unkept.stream().filter(Document::isDirty).toList());
        startupTabs.quit();
        return true;
    }

    private boolean mayLose(Document document) {
        String cause = Optional.ofNullable(journals.faultOf(document)).orElse("");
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
