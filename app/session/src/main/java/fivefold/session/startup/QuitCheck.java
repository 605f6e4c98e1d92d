package fivefold.session.startup;

import static java.util.Objects.requireNonNullElse;

import fivefold.game.text.Messages;
import fivefold.session.files.Saver;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.recovery.JournalService;
import fivefold.session.tasks.Pending;
import fivefold.session.tasks.Scheduler;
import java.util.List;

/** Makes sure that the tabs come back after a quit. It asks only about a record whose journal cannot be written. */
public final class QuitCheck {

    private static final Messages TEXT = Messages.of(QuitCheck.class);

    private final OpenRecords openRecords;
    private final JournalService journals;
    private final Saver saver;
    private final StartupTabs startupTabs;
    private final Scheduler scheduler;

    public QuitCheck(
            OpenRecords openRecords,
            JournalService journals,
            Saver saver,
            StartupTabs startupTabs,
            Scheduler scheduler) {
        this.openRecords = openRecords;
        this.journals = journals;
        this.saver = saver;
        this.startupTabs = startupTabs;
        this.scheduler = scheduler;
    }

    /**
     * Lets the saves that are under way end, and then has the journals written.
     *
     * @return the records whose changes the user gives up; no result if the window is to stay
     */
    public Pending<List<Document>> prepare() {
        Document front = openRecords.active();
        return saver.finished()
                .then(idle -> {
                    openRecords.documents().stream()
                            .filter(Document::isDirty)
                            .forEach(document -> document.mode().settle());
                    return scheduler.run(TEXT.get("quitting"), journals.flush());
                })
                .then(unkept -> saver.mayClose(unkept, this::question).map(agreed -> {
                    openRecords.activate(front);
                    return unkept.stream().filter(Document::isDirty).toList();
                }));
    }

    /** The window must close after this. */
    public void quit(List<Document> givenUp) {
        journals.giveUp(givenUp);
        startupTabs.quit();
    }

    private String question(Document document) {
        String cause = requireNonNullElse(journals.faultOf(document), "");
        return (TEXT.get("quit.question", document.name()) + "\n\n" + cause).strip();
    }
}
