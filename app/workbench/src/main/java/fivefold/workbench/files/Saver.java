package fivefold.workbench.files;

import fivefold.game.edit.Snapshot;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.files.RecordFiles;
import fivefold.workbench.desk.Desk;
import fivefold.workbench.desk.Document;
import fivefold.workbench.desk.Excerpts;
import fivefold.workbench.desk.Notices;
import fivefold.workbench.desk.Origin;
import fivefold.workbench.desk.StoredFile;
import fivefold.workbench.ui.Background;
import fivefold.workbench.ui.Problems;
import jakarta.inject.Inject;
import java.nio.file.Path;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.jspecify.annotations.Nullable;

/** Writes records to files, and asks before unsaved work is closed. */
@Creatable
public final class Saver {
    private static final Messages TEXT = Messages.of(Saver.class);
    private static final String EXTENSION = ".json";

    private final Desk desk;
    private final Formats formats;
    private final RecentFiles recent;
    private final Notices notices;

    @Inject
    Saver(Desk desk, Formats formats, RecentFiles recent, Notices notices) {
        this.desk = desk;
        this.formats = formats;
        this.recent = recent;
        this.notices = notices;
    }

    /** Returns whether the record was saved. */
    public boolean save(Document document) {
        Path file = document.file();
        if (file == null || !formats.canWrite(document.name())) {
            return saveAs(document);
        }
        StoredFile onDisk = lookAt(file);
        if (onDisk == null) {
            return false;
        }
        if (!onDisk.exists() || document.matches(onDisk)) {
            return saveTo(document, file);
        }
        int answer = Problems.ask(
                TEXT.get("changed.title"),
                TEXT.get("changed.question", document.name()),
                TEXT.get("changed.saveAs"),
                TEXT.get("replace"));
        return answer == 0 ? saveAs(document) : answer == 1 && saveTo(document, file);
    }

    public boolean saveAs(Document document) {
        Path file = choose(TEXT.get("saveAs.title"), document, baseName(document), document);
        return file != null && saveTo(document, file);
    }

    /** Saves the position at the cursor as a record of its own, and leaves the document as it is. */
    public void savePosition(Document document) {
        Snapshot place = document.now();
        String name = TEXT.get("position.name", baseName(document), place.path().depth());
        Path file = choose(TEXT.get("position.title"), document, name, null);
        if (file != null) {
            write(Study.of(Excerpts.chapter(place)), file);
        }
    }

    /** Whether the record may be closed: it is clean, has just been saved, or the user gives up the changes. */
    public boolean mayClose(Document document) {
        // Typing can go on during a slow save, so one round is not always enough.
        while (document.isDirty()) {
            desk.activate(document);
            int answer = Problems.ask(
                    TEXT.get("close.title"),
                    TEXT.get("close.question", document.name()),
                    TEXT.get("close.save"),
                    TEXT.get("close.discard"));
            if (answer != 0 || !save(document)) {
                return answer == 1;
            }
        }
        return true;
    }

    private boolean saveTo(Document document, Path file) {
        Study study = document.kept().study();
        StoredFile written = write(study, file);
        if (written != null) {
            document.savedAs(written, Origin.OWN, study);
        }
        return written != null;
    }

    private @Nullable StoredFile write(Study study, Path file) {
        RecordFiles files = formats.files();
        StoredFile written = Background.start(TEXT.get("saving", file.getFileName()), progress -> {
                    files.write(study, file, progress);
                    return StoredFile.lookAt(file);
                })
                .await();
        if (written != null) {
            recent.add(written.path());
            notices.inform(TEXT.get("saved", file.getFileName()));
        }
        return written;
    }

    /** Asks where to save. {@code owner} is the one open record whose file may be chosen. */
    private @Nullable Path choose(String title, Document near, String name, @Nullable Document owner) {
        Path present = near.file();
        FileDialog dialog = formats.dialog(
                SWT.SAVE, title, present == null ? recent.folder() : String.valueOf(present.getParent()));
        dialog.setFileName(name + EXTENSION);
        // The dialog's own question would come before the extension is added, and so be about another file.
        dialog.setOverwrite(false);
        String typed = dialog.open();
        if (typed == null) {
            return null;
        }
        Path chosen = Path.of(formats.canWrite(typed) ? typed : typed + EXTENSION);
        StoredFile target = lookAt(chosen);
        return target != null && mayWrite(target, title, owner) ? chosen : null;
    }

    private boolean mayWrite(StoredFile target, String title, @Nullable Document owner) {
        Document open = desk.showing(target.path());
        if (open != null && !open.equals(owner)) {
            Problems.show(title, TEXT.get("saveAs.open", open.name()));
            return false;
        }
        return !target.exists()
                || Problems.ask(
                                title,
                                TEXT.get("replace.question", target.path().getFileName()),
                                TEXT.get("replace"))
                        == 0;
    }

    private static @Nullable StoredFile lookAt(Path file) {
        return Background.start(TEXT.get("saving", file.getFileName()), progress -> StoredFile.lookAt(file))
                .await();
    }

    private static String baseName(Document document) {
        return document.name().replaceFirst("\\.\\w{1,4}$", "");
    }
}
