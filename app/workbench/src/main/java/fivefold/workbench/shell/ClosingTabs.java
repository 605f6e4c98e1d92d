package fivefold.workbench.shell;

import fivefold.session.files.Saver;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.tasks.Pending;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.workbench.modeling.ISaveHandler;

/**
 * Answers Eclipse when it is about to close tabs with unsaved work. It wants its answer at once, so a record that has to be
 * saved first is closed later. Only records are ever dirty.
 */
final class ClosingTabs implements ISaveHandler {

    private final Saver saver;
    private final OpenRecords openRecords;
    private final RecordTabs tabs;

    ClosingTabs(Saver saver, OpenRecords openRecords, RecordTabs tabs) {
        this.openRecords = openRecords;
        this.saver = saver;
        this.tabs = tabs;
    }

    @Override
    public boolean save(MPart part, boolean confirm) {
        return saveParts(List.of(part), confirm);
    }

    @Override
    public boolean saveParts(Collection<MPart> parts, boolean confirm) {
        List<Document> documents = parts.stream()
                .flatMap(part -> Stream.ofNullable(RecordTabs.documentOf(part)))
                .toList();
        Pending<Boolean> agreed = saver.mayClose(documents);
        if (agreed.isOver()) {
            return agreed.result() != null;
        }
        tabs.closeOnceAgreed(documents, agreed);
        // A refusal would also keep the tabs that Close Others is closing with these.
        return documents.size() < openRecords.documents().size();
    }

    /** Asking and saving are one step here, so nothing is left for the caller to save. */
    @Override
    public Save promptToSave(MPart part) {
        return save(part, true) ? Save.NO : Save.CANCEL;
    }

    @Override
    public Save[] promptToSave(Collection<MPart> parts) {
        Save answer = saveParts(parts, true) ? Save.NO : Save.CANCEL;
        return parts.stream().map(part -> answer).toArray(Save[]::new);
    }
}
