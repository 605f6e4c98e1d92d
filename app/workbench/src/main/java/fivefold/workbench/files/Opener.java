package fivefold.workbench.files;

import static java.util.Objects.requireNonNull;

import fivefold.game.Rule;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.files.Loaded;
import fivefold.records.files.Reading;
import fivefold.records.files.RecordFiles;
import fivefold.workbench.desk.Desk;
import fivefold.workbench.desk.Document;
import fivefold.workbench.desk.Origin;
import fivefold.workbench.desk.StoredFile;
import fivefold.workbench.ui.Background;
import fivefold.workbench.ui.Problems;
import jakarta.inject.Inject;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.FileDialog;
import org.jspecify.annotations.Nullable;

/** Brings files onto the desk. */
@Creatable
public final class Opener {
    private static final Messages TEXT = Messages.of(Opener.class);

    private final Desk desk;
    private final Formats formats;
    private final RecentFiles recent;

    /**
     * A file that has been read.
     *
     * @param file null for a sample, which opens as a copy
     */
    record Arrival(String name, @Nullable StoredFile file, Loaded loaded) {
        Origin origin() {
            return new Origin(loaded.format().id(), loaded.encoding());
        }
    }

    @Inject
    Opener(Desk desk, Formats formats, RecentFiles recent) {
        this.desk = desk;
        this.formats = formats;
        this.recent = recent;
    }

    public void ask() {
        FileDialog dialog = formats.dialog(SWT.OPEN | SWT.MULTI, TEXT.get("open.title"), recent.folder());
        if (dialog.open() != null) {
            Arrays.stream(dialog.getFileNames())
                    .map(Path.of(dialog.getFilterPath())::resolve)
                    .forEach(this::open);
        }
    }

    /** Asks for a file and reads it, for a use other than a tab of its own. Null if nothing came of it. */
    public @Nullable Loaded pick(String title) {
        String chosen = formats.dialog(SWT.OPEN, title, recent.folder()).open();
        Arrival arrival =
                chosen == null ? null : read(Path.of(chosen), null, true).await();
        return arrival == null ? null : arrival.loaded();
    }

    /** Opens a file, or turns to its tab if it is open already. */
    public void open(Path file) {
        receive(read(file, null, false));
    }

    /** Opens a copy, so that saving asks for a place and leaves the installed file alone. */
    public void openSample(Path file) {
        receive(read(file, null, true));
    }

    /** Reads a record's file again, giving up any edits. Returns whether that was done. */
    public boolean reload(Document document) {
        Arrival arrival = read(
                        requireNonNull(document.file()), document.origin().encoding(), false)
                .await();
        if (arrival != null) {
            document.reload(
                    requireNonNull(arrival.file()),
                    arrival.origin(),
                    arrival.loaded().study());
        }
        return arrival != null;
    }

    Background<Arrival> read(Path file, @Nullable Charset encoding, boolean asCopy) {
        String name = String.valueOf(file.getFileName());
        RecordFiles files = formats.files();
        return Background.start(TEXT.get("opening", name), progress -> {
            // Before the reading, so that a change during it counts as a change.
            StoredFile stored = asCopy ? null : StoredFile.lookAt(file);
            return new Arrival(
                    name, stored, files.read(file, Reading.under(Rule.FREESTYLE).in(encoding), progress));
        });
    }

    /** Waits for a file and shows it. Returns null if that failed or was cancelled. */
    @Nullable
    Document receive(Background<Arrival> reading) {
        Arrival arrival = reading.await();
        if (arrival == null) {
            return null;
        }
        StoredFile file = arrival.file();
        Study study = arrival.loaded().study();
        Document known = file == null ? null : desk.showing(file.path());
        if (known != null) {
            desk.activate(known);
            return known;
        }
        Document document = file == null
                ? Document.untitled(arrival.name(), study)
                : Document.ofFile(file, arrival.origin(), study);
        desk.open(document);
        if (file != null) {
            recent.add(file.path());
        }
        List<String> warnings = arrival.loaded().warnings();
        if (!warnings.isEmpty()) {
            Display.getCurrent().asyncExec(() -> Problems.warn(arrival.name(), String.join("\n", warnings)));
        }
        return document;
    }
}
