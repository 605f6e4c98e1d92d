package fivefold.workbench.files;

import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.RecordFormat;
import fivefold.records.files.Overwriting;
import fivefold.records.files.RecordFiles;
import fivefold.session.events.Notices;
import fivefold.session.files.Consents;
import fivefold.session.files.Export;
import fivefold.session.files.RecentFiles;
import fivefold.session.records.Document;
import fivefold.session.records.Excerpts;
import fivefold.session.records.FileOrigin;
import fivefold.session.records.OpenRecords;
import fivefold.session.records.StoredFile;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.study.edit.Snapshot;
import fivefold.workbench.exchange.ExportDialog;
import fivefold.workbench.ui.Problems;
import fivefold.workbench.ui.TaskDialogs;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes records to files, and asks before unsaved work is closed. */
public final class Saver {
    private static final Messages TEXT = Messages.of(Saver.class);

    private final OpenRecords openRecords;
    private final Formats formats;
    private final RecentFiles recent;
    private final Notices notices;
    private final Settings settings;
    private final Consents consents;
    private final Set<Document> underWay = new HashSet<>();
    private final Set<Document> askedAgain = new HashSet<>();

    private record Written(StoredFile file, Optional<Path> backup) {}

    @Inject
    Saver(
            OpenRecords openRecords,
            Formats formats,
            RecentFiles recent,
            Notices notices,
            Settings settings,
            Consents consents) {
        this.openRecords = openRecords;
        this.formats = formats;
        this.recent = recent;
        this.notices = notices;
        this.settings = settings;
        this.consents = consents;
    }

    /**
     * Returns whether the record was saved. The window stays alive during a save, so another can be asked for meanwhile.
     * That one follows it, since of two at once the older might be the last to reach the file.
     */
    public boolean save(Document document) {
        if (!underWay.add(document)) {
            askedAgain.add(document);
            return false;
        }
        try {
            boolean saved = saveOnce(document);
            while (saved && askedAgain.remove(document) && document.isDirty()) {
                saved = saveOnce(document);
            }
            return saved;
        } finally {
            underWay.remove(document);
            askedAgain.remove(document);
        }
    }

    private boolean saveOnce(Document document) {
        Path file = document.file();
        RecordFormat format = formats.writer(document.origin().format());
        if (file == null || format == null) {
            return saveAs(document);
        }
        StoredFile onDisk = Destination.lookAt(file);
        if (onDisk == null) {
            return false;
        }
        if (!onDisk.exists() || document.matches(onDisk)) {
            return saveTo(document, new Destination(onDisk, format));
        }
        int answer = Problems.ask(
                TEXT.get("changed.title"),
                TEXT.get("changed.question", document.name()),
                TEXT.get("changed.saveAs"),
                TEXT.get("replace"));
        return answer == 0 ? saveAs(document) : answer == 1 && saveTo(document, new Destination(onDisk, format));
    }

    public boolean saveAs(Document document) {
        Destination target =
                choose(TEXT.get("saveAs.title"), document, baseName(document), formats.writers(), document);
        return target != null && saveTo(document, target);
    }

    /** Saves the position at the cursor as a record of its own, and leaves the document as it is. */
    public void savePosition(Document document) {
        Snapshot place = document.now();
        String title = TEXT.get("position.title");
        String name = TEXT.get("position.name", baseName(document), place.path().depth());
        Destination target = choose(title, document, name, formats.writers(), null);
        if (target == null) {
            return;
        }
        Export export = inEncodingOf(document, Study.of(Excerpts.chapter(place)), target);
        List<String> losses = export == null ? null : lossesOf(export, target);
        if (export != null
                && losses != null
                && (losses.isEmpty() || Problems.ask(title, lossText(target, losses), TEXT.get("close.save")) == 0)) {
            write(export, target, Overwriting.UNKNOWN);
        }
    }

    /** Writes a copy of the record, or of a part of it, and leaves the document as it is. */
    public void export(Document document) {
        List<RecordFormat> writers = formats.writers();
        RecordFormat last = formats.writer(settings.get(Setting.EXPORT_FORMAT));
        Export export = ExportDialog.ask(document, writers, Objects.requireNonNullElse(last, writers.get(0)));
        if (export == null) {
            return;
        }
        settings.set(Setting.EXPORT_FORMAT, export.format().id());
        Destination target =
                choose(TEXT.get("export.title"), document, baseName(document), List.of(export.format()), null);
        if (target != null) {
            write(export, target, Overwriting.UNKNOWN);
        }
    }

    /** Whether the record may be closed: it is clean, has just been saved, or the user gives up the changes. */
    public boolean mayClose(Document document) {
        return mayClose(document, TEXT.get("close.question", document.name()));
    }

    boolean mayClose(Document document, String question) {
        // Typing can go on during a slow save, so one round is not always enough.
        while (document.isDirty()) {
            openRecords.activate(document);
            int answer =
                    Problems.ask(TEXT.get("close.title"), question, TEXT.get("close.save"), TEXT.get("close.discard"));
            if (answer != 0 || !save(document)) {
                return answer == 1;
            }
        }
        return true;
    }

    /** The news that a file was written, with the name of its backup if there is one. */
    public static String withBackup(String news, Optional<Path> backup) {
        return backup.map(copy -> TEXT.get("backup", news.replaceFirst("[.。]$", ""), copy.getFileName()))
                .orElse(news);
    }

    private boolean saveTo(Document document, Destination target) {
        document.mode().settle();
        Path file = target.file().path();
        boolean inPlace = file.equals(document.file());
        Study study = document.kept().study();
        boolean foreign = new FileOrigin(target.format().id(), null).isForeign();
        Export export = foreign && !inPlace
                ? inEncodingOf(document, study, target)
                : new Export(study, target.format(), foreign ? document.origin().encoding() : null);
        List<String> losses = export == null ? null : lossesOf(export, target);
        if (export == null || losses == null) {
            return false;
        }
        Overwriting old = consents.wrote(document, target.file())
                ? Overwriting.OWN_SAVE
                : document.matches(target.file()) ? Overwriting.SOURCE : Overwriting.UNKNOWN;
        boolean backUp =
                inPlace && document.origin().isForeign() && target.file().exists() && old != Overwriting.OWN_SAVE;
        if ((backUp || !losses.isEmpty()) && !consents.cover(document, file, losses)) {
            int answer = confirm(target, losses, backUp);
            if (answer != 0) {
                return answer == 1 && saveAs(document);
            }
        }
        StoredFile written = write(export, target, old);
        if (written != null) {
            consents.note(document, written, losses);
            document.savedAs(written, new FileOrigin(target.format().id(), export.encoding()), export.study());
        }
        return written != null;
    }

    private static int confirm(Destination target, List<String> losses, boolean backUp) {
        String question = Stream.of(
                        TEXT.get(
                                "foreign.question",
                                target.name(),
                                target.format().name()),
                        losses.isEmpty() ? "" : lossText(target, losses),
                        backUp ? TEXT.get("foreign.backup") : "")
                .filter(paragraph -> !paragraph.isEmpty())
                .collect(Collectors.joining("\n\n"));
        return Problems.ask(TEXT.get("foreign.title"), question, TEXT.get("close.save"), TEXT.get("foreign.own"));
    }

    private static String lossText(Destination target, List<String> losses) {
        return TEXT.get("foreign.losses", target.name()) + "\n" + Export.bulleted(losses);
    }

    private static @Nullable Export inEncodingOf(Document document, Study study, Destination target) {
        FileOrigin origin = document.origin();
        return TaskDialogs.await(
                TEXT.get("saving", target.name()),
                progress -> new Export(study, target.format(), null).keepingEncodingOf(origin));
    }

    private static @Nullable List<String> lossesOf(Export export, Destination target) {
        return TaskDialogs.await(TEXT.get("saving", target.name()), progress -> export.losses());
    }

    private @Nullable StoredFile write(Export export, Destination target, Overwriting old) {
        RecordFiles files = formats.files();
        Path file = target.file().path();
        Written written = TaskDialogs.await(TEXT.get("saving", target.name()), progress -> {
            Optional<Path> backup = files.write(export.study(), file, export.writer(), old, progress);
            return new Written(StoredFile.lookAt(file), backup);
        });
        if (written == null) {
            return null;
        }

        recent.add(written.file().path());
        notices.inform(withBackup(TEXT.get("saved", target.name()), written.backup()));
        return written.file();
    }

    /** Asks where to save. {@code owner} is the one open record whose file may be chosen. */
    private @Nullable Destination choose(
            String title, Document near, String name, List<RecordFormat> offered, @Nullable Document owner) {
        Path present = near.file();
        Destination target = Destination.ask(
                title, present == null ? recent.folder() : String.valueOf(present.getParent()), name, offered);
        return target != null && mayWrite(target, title, owner) ? target : null;
    }

    private boolean mayWrite(Destination target, String title, @Nullable Document owner) {
        Document open = openRecords.showing(target.file().path());
        if (open != null && !open.equals(owner)) {
            Problems.show(title, TEXT.get("saveAs.open", open.name()));
            return false;
        }
        return Destination.mayReplace(title, target.file());
    }

    private static String baseName(Document document) {
        return Formats.baseName(document.name());
    }
}
