package fivefold.workbench.shell;

import fivefold.session.records.Document;
import fivefold.workbench.files.Saver;
import java.util.Collection;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.workbench.modeling.ISaveHandler;

/** Answers Eclipse when it is about to close tabs with unsaved work. Only records are ever dirty. */
final class ClosingTabs implements ISaveHandler {
    private final Saver saver;

    ClosingTabs(Saver saver) {
        this.saver = saver;
    }

    @Override
    public boolean save(MPart part, boolean confirm) {
        Document document = RecordTabs.documentOf(part);
        return document == null || (confirm ? saver.mayClose(document) : saver.save(document));
    }

    @Override
    public boolean saveParts(Collection<MPart> parts, boolean confirm) {
        return parts.stream().allMatch(part -> save(part, confirm));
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
