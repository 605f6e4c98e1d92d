package fivefold.workbench.alerts;

import fivefold.game.text.Messages;
import fivefold.session.events.Notices;
import fivefold.session.events.Signal;
import fivefold.session.files.FileWatch;
import fivefold.session.files.Opener;
import fivefold.session.files.Saver;
import fivefold.session.plugins.Extensions;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.recovery.JournalService;
import fivefold.workbench.ui.Problems;
import fivefold.workbench.ui.Widgets;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.swt.widgets.Composite;

/** Words the alerts. They are bars and not dialogs, because they come unbidden, perhaps while the user is typing. */
public final class Alerts {
    private static final Messages TEXT = Messages.of(Alerts.class);
    private static final int MOST_FAULTS = 3;

    private final Signal changed = new Signal();
    private final FileWatch watch;
    private final JournalService journals;
    private final Opener opener;
    private final Saver saver;
    private final Extensions extensions;
    private Set<Document> affected = Set.of();
    private boolean journalFaultKnown;

    @Inject
    Alerts(
            OpenRecords openRecords,
            FileWatch watch,
            JournalService journals,
            Opener opener,
            Saver saver,
            Notices notices,
            Extensions extensions) {
        this.extensions = extensions;
        extensions.changed().listen(changed::fire);
        this.watch = watch;
        this.journals = journals;
        this.opener = opener;
        this.saver = saver;
        journals.changed().listen(changed::fire);
        watch.changed().listen(changed::fire);
        watch.changed().listen(() -> mentionHiddenTabs(openRecords, notices));
    }

    /** Adds a record's bar to a grid layout of one column. It takes no room while there is nothing to say. */
    public void addBar(Composite parent, Document document, Runnable afterChoice) {
        AlertBar bar = new AlertBar(parent, "alert", afterChoice).inRed();
        Runnable refresh = () -> bar.show(of(document));
        Widgets.listen(parent, changed, refresh);
        Widgets.listen(parent, document.changed(), refresh);
        refresh.run();
    }

    private Alert of(Document document) {
        return switch (watch.statusOf(document)) {
            case CHANGED ->
                new Alert(
                        TEXT.get("changed", document.name()),
                        List.of(
                                new Alert.Choice(TEXT.get("reload"), () -> reload(document)),
                                new Alert.Choice(TEXT.get("saveAs"), () -> saver.saveAs(document)),
                                new Alert.Choice(TEXT.get("keep"), () -> watch.accept(document))));
            case REMOVED ->
                new Alert(
                        TEXT.get("removed", document.name()),
                        List.of(
                                new Alert.Choice(TEXT.get("saveAgain"), () -> saver.save(document)),
                                new Alert.Choice(TEXT.get("saveAs"), () -> saver.saveAs(document)),
                                new Alert.Choice(TEXT.get("dismiss"), () -> watch.accept(document))));
            case UNCHANGED -> ofJournal(document);
        };
    }

    private Alert ofJournal(Document document) {
        String fault = journalFaultKnown ? null : journals.faultOf(document);
        Runnable dismiss = () -> {
            journalFaultKnown = true;
            changed.fire();
        };
        return fault == null ? ofPlugins() : new Alert(fault, List.of(new Alert.Choice(TEXT.get("dismiss"), dismiss)));
    }

    private Alert ofPlugins() {
        String faults = extensions.faults().stream().limit(MOST_FAULTS).collect(Collectors.joining("\n"));
        return faults.isEmpty()
                ? Alert.NONE
                : new Alert(faults, List.of(new Alert.Choice(TEXT.get("dismiss"), extensions::dismissFaults)));
    }

    private void reload(Document document) {
        if (!document.isDirty()
                || Problems.ask(
                                TEXT.get("reload.title"),
                                TEXT.get("reload.question", document.name()),
                                TEXT.get("reload.confirm"))
                        == 0) {
            opener.reload(document);
        }
    }

    private void mentionHiddenTabs(OpenRecords openRecords, Notices notices) {
        Set<Document> before = affected;
        affected = openRecords.documents().stream()
                .filter(document -> watch.statusOf(document) != FileWatch.Status.UNCHANGED)
                .collect(Collectors.toSet());
        affected.stream()
                .filter(document -> !before.contains(document) && !document.equals(openRecords.active()))
                .forEach(document -> notices.warn(of(document).text()));
    }
}
