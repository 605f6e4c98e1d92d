package fivefold.workbench.files;

import static java.util.Objects.requireNonNull;

import fivefold.game.text.Messages;
import fivefold.records.files.ForeignNames;
import fivefold.records.files.Loaded;
import fivefold.records.files.Reading;
import fivefold.records.files.RecordFiles;
import fivefold.session.events.Notices;
import fivefold.session.files.RecentFiles;
import fivefold.session.records.Document;
import fivefold.session.records.FileOrigin;
import fivefold.session.records.OpenRecords;
import fivefold.session.records.StoredFile;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.session.tasks.Task;
import fivefold.workbench.exchange.RemarksDialog;
import fivefold.workbench.ui.Problems;
import fivefold.workbench.ui.TaskDialogs;
import jakarta.inject.Inject;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.FileDialog;
import org.jspecify.annotations.Nullable;

/** Opens files, and pasted text. */
@Creatable
public final class Opener {
    private static final Messages TEXT = Messages.of(Opener.class);

    private final OpenRecords openRecords;
    private final Formats formats;
    private final RecentFiles recent;
    private final Settings settings;
    private final Notices notices;

    /**
     * A file that has been read.
     *
     * @param file null for a sample, which opens as a copy
     */
    record Arrival(String name, @Nullable StoredFile file, Loaded loaded) {
        FileOrigin origin() {
            return loaded.packed()
                    ? FileOrigin.packed(loaded.encoding())
                    : new FileOrigin(loaded.format().id(), loaded.encoding());
        }
    }

    @Inject
    Opener(OpenRecords openRecords, Formats formats, RecentFiles recent, Settings settings, Notices notices) {
        this.openRecords = openRecords;
        this.formats = formats;
        this.recent = recent;
        this.settings = settings;
        this.notices = notices;
    }

    public void ask() {
        chooseSeveral(TEXT.get("open.title")).forEach(this::open);
    }

    /** None if the user cancels. */
    public List<Path> chooseSeveral(String title) {
        FileDialog dialog = formats.openDialog(SWT.MULTI, title, recent.folder());
        return dialog.open() == null
                ? List.of()
                : Arrays.stream(dialog.getFileNames())
                        .map(Path.of(dialog.getFilterPath())::resolve)
                        .toList();
    }

    public @Nullable Path chooseFolder(String title) {
        DirectoryDialog dialog = new DirectoryDialog(Problems.parent());
        dialog.setText(title);
        dialog.setFilterPath(recent.folder());
        String chosen = dialog.open();
        return chosen == null ? null : Path.of(chosen);
    }

    /** Asks for a file and reads it, for a use other than a tab of its own. Null if nothing came of it. */
    public @Nullable Loaded pick(String title) {
        Path chosen = choose(title);
        Arrival arrival = chosen == null ? null : TaskDialogs.await(read(chosen, null, true));
        Selection selection = arrival == null ? null : Selection.ask(arrival.name(), arrival.loaded());
        if (arrival == null || selection == null) {
            return null;
        }
        if (!arrival.loaded().warnings().isEmpty()) {
            RemarksDialog.tell(arrival.name(), arrival.loaded().warnings());
        }
        return arrival.loaded().withStudy(selection.study());
    }

    /** Opens a file, or turns to its tab if it is open already. */
    public void open(Path file) {
        Document known = showing(file);
        if (known != null) {
            openRecords.activate(known);
        } else {
            receive(read(file, null, false));
        }
    }

    /** Opens a copy, so that saving asks for a place and leaves the installed file alone. */
    public void openSample(Path file) {
        receive(read(file, null, true));
    }

    /** Opens text in any format. Bare moves get the rule and the size of the board in view. */
    public void paste(String text) {
        String name = TEXT.get("clipboard");
        RecordFiles files = formats.files();
        Reading how = Reading.beside(openRecords.active().position()).salvaging();
        Loaded loaded = TaskDialogs.await(TEXT.get("pasting"), progress -> files.read(text, name, how, progress));
        Selection selection = loaded == null ? null : Selection.ask(name, loaded);
        if (loaded != null && selection != null) {
            openRecords.openUnsaved(selection.study());
            remark(name, loaded);
        }
    }

    /** Reads a record's changed file again, giving up any edits. Returns whether that was done. */
    public boolean reload(Document document) {
        // Unicode was no guess and no choice, and the other program may have saved in any encoding.
        Charset before = document.origin().encoding();
        return reload(document, before == null || before.name().startsWith("UTF-") ? null : before);
    }

    boolean reload(Document document, @Nullable Charset encoding) {
        Arrival arrival = TaskDialogs.await(read(requireNonNull(document.file()), encoding, false));
        if (arrival == null) {
            return false;
        }
        if (arrival.loaded().isPartial()) {
            show(arrival, Selection.askWhole(arrival.name(), arrival.loaded()));
            return false;
        }
        document.reload(
                requireNonNull(arrival.file()),
                arrival.origin(),
                arrival.loaded().study());
        remark(arrival.name(), arrival.loaded());
        return true;
    }

    @Nullable
    Path choose(String title) {
        String chosen = formats.openDialog(SWT.NONE, title, recent.folder()).open();
        return chosen == null ? null : Path.of(chosen);
    }

    /** The record that has this file open, under whatever name. */
    @Nullable
    Document showing(Path file) {
        StoredFile real =
                TaskDialogs.await(TEXT.get("opening", file.getFileName()), progress -> StoredFile.lookAt(file));
        return real == null ? null : openRecords.showing(real.path());
    }

    public Reading reading() {
        return Reading.under(settings.get(Setting.PREFERRED_RULE)).salvaging();
    }

    Task<Arrival> read(Path file, @Nullable Charset encoding, boolean asCopy) {
        String name = String.valueOf(file.getFileName());
        RecordFiles files = formats.files();
        Reading how = reading().in(encoding);
        return TaskDialogs.start(TEXT.get("opening", name), progress -> {
            // Before the reading, so that a change during it counts as a change.
            StoredFile stored = asCopy ? null : StoredFile.lookAt(ForeignNames.resolve(file));
            return new Arrival(name, stored, files.read(file, how, progress));
        });
    }

    /** Waits for a file and shows it, or the part of it that the user picks. Null if that failed or was cancelled. */
    @Nullable
    Document receive(Task<Arrival> reading) {
        Arrival arrival = TaskDialogs.await(reading);
        if (arrival == null) {
            return null;
        }
        Document document = show(arrival, Selection.ask(arrival.name(), arrival.loaded()));
        if (document != null) {
            remark(arrival.name(), arrival.loaded());
        }
        return document;
    }

    /** The same for a tab of the last run, whose games have been picked and whose warnings have been read. */
    @Nullable
    Document restore(Task<Arrival> reading) {
        Arrival arrival = TaskDialogs.await(reading);
        if (arrival == null) {
            return null;
        }
        arrival.loaded().warnings().stream()
                .findFirst()
                .ifPresent(first -> notices.warn(TEXT.get("remark", arrival.name(), first)));
        return show(arrival, Selection.askWhole(arrival.name(), arrival.loaded()));
    }

    private @Nullable Document show(Arrival arrival, @Nullable Selection selection) {
        if (selection == null) {
            return null;
        }
        StoredFile file = arrival.file();
        if (file != null) {
            recent.add(file.path());
        }
        // A part opens as a copy: saved in the file's place, it would destroy the rest.
        if (file == null || !selection.whole()) {
            Document copy = Document.untitled(selection.name(), selection.study());
            openRecords.open(copy);
            return copy;
        }
        Document document = openRecords.showing(file.path());
        if (document == null) {
            document = Document.ofFile(file, arrival.origin(), selection.study());
            openRecords.open(document);
        }
        openRecords.activate(document);
        return document;
    }

    private static void remark(String name, Loaded loaded) {
        if (!loaded.warnings().isEmpty()) {
            Display.getCurrent().asyncExec(() -> RemarksDialog.tell(name, loaded.warnings()));
        }
    }
}
