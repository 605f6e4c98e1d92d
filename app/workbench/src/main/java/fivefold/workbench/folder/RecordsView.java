package fivefold.workbench.folder;

import static java.util.Objects.requireNonNull;

import fivefold.game.text.Messages;
import fivefold.records.files.Reading;
import fivefold.records.files.RecordFiles;
import fivefold.session.files.FolderEntry;
import fivefold.session.files.Formats;
import fivefold.session.files.Opener;
import fivefold.session.files.Samples;
import fivefold.session.files.Thumbnail;
import fivefold.session.files.Thumbnails;
import fivefold.session.records.OpenRecords;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.session.tasks.LatestQuery;
import fivefold.session.tasks.Scheduler;
import fivefold.workbench.files.FileDialogs;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.TaskDialogs;
import fivefold.workbench.ui.Widgets;
import jakarta.inject.Inject;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.jspecify.annotations.Nullable;

/** The records of a folder, each with a thumbnail. It follows the folder while it can be seen. */
public final class RecordsView {
    private static final Messages TEXT = Messages.of(RecordsView.class);
    private static final int POLL_MILLIS = 2000;

    private final Settings settings;
    private final Formats formats;
    private final Opener opener;
    private final Path fallback;
    private final CLabel place;
    private final Button up;
    private final Label trouble;
    private final Table table;
    private final Thumbnails thumbnails;
    private final LatestQuery listings;
    private List<FolderEntry> entries = List.of();
    private boolean listing;

    @Inject
    RecordsView(
            Composite parent,
            Settings settings,
            Formats formats,
            Opener opener,
            OpenRecords openRecords,
            Samples samples,
            FileDialogs dialogs,
            Scheduler scheduler) {
        this.settings = settings;
        this.formats = formats;
        this.opener = opener;
        Path file = openRecords.active().file().path();
        fallback = file == null ? samples.folder() : requireNonNull(file.getParent());
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        Composite top = Forms.row(parent, 3);
        up = Forms.button(top, "records-up", TEXT.get("up"), () -> turnTo(folder().getParent()));
        place = Widgets.ticker(top, SWT.LEFT, "records-folder", TEXT.get("folder"));
        Forms.button(
                top,
                "records-choose",
                TEXT.get("choose"),
                () -> turnTo(dialogs.chooseFolder(TEXT.get("choose.title"))));
        trouble = Forms.note(parent, "records-trouble", "");
        ((GridData) trouble.getLayoutData()).horizontalIndent = 10;

        table = Widgets.name(
                new Table(parent, SWT.VIRTUAL | SWT.SINGLE | SWT.FULL_SELECTION), "records", TEXT.get("records"));
        GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(table);
        listings = TaskDialogs.queriesOf(table);
        thumbnails = new Thumbnails(this::reader, scheduler, this::repaint);
        paintRows();
        table.addListener(SWT.DefaultSelection, event -> open(entries.get(table.indexOf((TableItem) event.item))));
        list();
        poll();
    }

    @Focus
    void focus() {
        table.setFocus();
    }

    /** An item's own text is only for a screen reader. */
    private void paintRows() {
        EntryPainter painter = new EntryPainter(table);
        TableColumn column = new TableColumn(table, SWT.LEFT);
        table.addListener(SWT.Resize, event -> column.setWidth(table.getClientArea().width));
        Widgets.fillLazily(table, () -> entries, entry -> new String[] {entry.name()});
        table.addListener(SWT.MeasureItem, event -> event.height = EntryPainter.ROW_HEIGHT);
        table.addListener(SWT.EraseItem, event -> event.detail &= ~SWT.FOREGROUND);
        table.addListener(SWT.PaintItem, event -> {
            int index = table.indexOf((TableItem) event.item);
            painter.paint(
                    event.gc, event.y, table.isSelected(index), entries.get(index), thumbnails.of(entries.get(index)));
        });
    }

    private Function<FolderEntry, Thumbnail> reader() {
        RecordFiles files = formats.files();
        Reading how = opener.reading();
        return entry -> Thumbnail.of(entry, files, how);
    }

    private Path folder() {
        String chosen = settings.get(Setting.RECORDS_FOLDER);
        try {
            return chosen.isEmpty() ? fallback : Path.of(chosen);
        } catch (InvalidPathException damaged) {
            return fallback;
        }
    }

    private void open(FolderEntry entry) {
        if (entry.isFolder()) {
            turnTo(entry.path());
        } else {
            opener.open(entry.path());
        }
    }

    private void turnTo(@Nullable Path folder) {
        if (folder != null && !table.isDisposed()) {
            settings.set(Setting.RECORDS_FOLDER, folder.toString());
            show(List.of(), "");
            list();
        }
    }

    private void poll() {
        table.getDisplay().timerExec(POLL_MILLIS, () -> {
            if (!table.isDisposed()) {
                if (table.isVisible() && !listing) {
                    list();
                }
                poll();
            }
        });
    }

    private void list() {
        Path folder = folder();
        RecordFiles files = formats.files();
        listing = true;
        place.setText(Widgets.literal(folder.toString()));
        up.setEnabled(folder.getParent() != null);
        listings.ask(
                progress -> FolderEntry.list(folder, files::isNamedAsRecord),
                found -> show(
                        found,
                        found.isEmpty()
                                ? TEXT.get("empty")
                                : found.size() == FolderEntry.MOST ? TEXT.get("many", found.size()) : ""),
                fault -> show(List.of(), fault));
    }

    private void show(List<FolderEntry> found, String remark) {
        listing = false;
        Widgets.setText(trouble, remark);
        Widgets.show(trouble, !remark.isEmpty());
        if (!found.equals(entries)) {
            table.setItemCount(0);
            entries = found;
            table.setItemCount(found.size());
        }
    }

    private void repaint() {
        if (!table.isDisposed()) {
            table.redraw();
        }
    }
}
