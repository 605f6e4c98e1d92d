package fivefold.session.files;

import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.RecordFormat;
import fivefold.records.files.Overwriting;
import fivefold.records.files.RecordFiles;
import fivefold.session.events.Notices;
import fivefold.session.records.Document;
import fivefold.session.records.Excerpts;
import fivefold.session.records.FileOrigin;
import fivefold.session.records.FileState;
import fivefold.session.records.OpenRecords;
import fivefold.session.records.StoredFile;
import fivefold.session.tasks.Pending;
import fivefold.session.tasks.Scheduler;
import fivefold.session.tasks.Sequence;
import fivefold.session.tasks.Work;
import fivefold.study.edit.Snapshot;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes records to files, and asks before unsaved work is closed. The window stays alive during a save, so another can be
 * asked for meanwhile. That one follows it, since of two at once the older might be the last to reach the file.
 */
public final class Saver {

    private static final Messages TEXT = Messages.of(Saver.class);

    private final Sequence saves = new Sequence();
    private final Map<Document, Pending<StoredFile>> latestSaves = new WeakHashMap<>();
    private final Consents consents = new Consents();
    private final OpenRecords openRecords;
    private final Formats formats;
    private final RecentFiles recent;
    private final Notices notices;
    private final Scheduler scheduler;
    private final FilePrompts prompts;
    private final Destinations destinations;

    private record Target(StoredFile file, RecordFormat format) {

        String name() {
            return String.valueOf(file.path().getFileName());
        }
    }

    /** What is to be written, and what its format will not hold. */
    private record Plan(Export export, List<String> losses) {}

    private record Written(StoredFile file, Optional<Path> backup) {}

    public Saver(
            OpenRecords openRecords,
            Formats formats,
            RecentFiles recent,
            Notices notices,
            Scheduler scheduler,
            FilePrompts prompts) {
        this.openRecords = openRecords;
        this.formats = formats;
        this.recent = recent;
        this.notices = notices;
        this.scheduler = scheduler;
        this.prompts = prompts;
        this.destinations = new Destinations(openRecords, scheduler, prompts);
    }

    /** A save that is asked for during another is dropped if that one comes to nothing, or leaves nothing to save. */
    public Pending<StoredFile> save(Document document) {
        Pending<StoredFile> earlier = latestSaves.getOrDefault(document, Pending.none());
        boolean repeated = !earlier.isOver();
        Pending<StoredFile> saved = saves.add(
                () -> repeated && (earlier.result() == null || !document.isDirty()) ? earlier : saveNow(document));
        latestSaves.put(document, saved);
        return saved;
    }

    public Pending<StoredFile> saveAs(Document document) {
        return saves.add(() -> saveElsewhere(document));
    }

    /** Saves the position at the cursor as a record of its own, and leaves the document as it is. */
    public void savePosition(Document document) {
        Snapshot place = document.now();
        String title = TEXT.get("position.title");
        String name = TEXT.get("position.name", baseName(document), place.path().depth());
        FileOrigin origin = document.file().origin();
        saves.add(() -> choose(title, document, name, formats.writers(), null).then(target -> {
            Export export = new Export(Study.of(Excerpts.chapter(place)), target.format, null);
            return plan(target, () -> export.keepingEncodingOf(origin))
                    .then(plan -> plan.losses.isEmpty()
                                    || prompts.ask(title, lossText(target, plan.losses), TEXT.get("close.save")) == 0
                            ? write(plan.export, target, Overwriting.UNKNOWN)
                            : Pending.none());
        }));
    }

    /** Writes a copy of the record, or of a part of it, and leaves the document as it is. */
    public void export(Document document, Export export) {
        saves.add(() -> choose(TEXT.get("export.title"), document, baseName(document), List.of(export.format()), null)
                .then(target -> write(export, target, Overwriting.UNKNOWN)));
    }

    /** Asks where a file that is no record is to go, such as a picture. It asks before one is replaced. */
    public Pending<Path> askForOther(String title, @Nullable Path beside, String name, List<String> extensions) {
        List<FilePrompts.Kind> kinds = extensions.stream()
                .map(extension -> new FilePrompts.Kind(extension.toUpperCase(Locale.ROOT), List.of(extension)))
                .toList();
        String folder = beside == null ? null : String.valueOf(beside.getParent());
        return destinations.ask(title, folder, name, kinds, null).map(Destinations.Choice::named);
    }

    /** Writes such a file in its turn, and then gives the news. {@code writer} returns the backup, if it made one. */
    public void writeOther(Path file, String news, Work<Optional<Path>> writer) {
        saves.add(() -> scheduler.run(TEXT.get("saving", file.getFileName()), writer))
                .onResult(backup -> notices.inform(withBackup(news, backup)));
    }

    /** Ends when all that has been asked for so far has been written or given up. */
    public Pending<Boolean> finished() {
        return saves.add(() -> Pending.of(true));
    }

    /** Gives a result if the records may be closed: each is clean, has just been saved, or the user gives up the changes. */
    public Pending<Boolean> mayClose(List<Document> documents) {
        return mayClose(documents, document -> TEXT.get("close.question", document.name()));
    }

    public Pending<Boolean> mayClose(List<Document> documents, Function<Document, String> question) {
        return saves.add(() -> askInTurn(documents, question, Set.of()));
    }

    /** Typing can go on during a slow save, so after each one all the records are looked at again. */
    private Pending<Boolean> askInTurn(
            List<Document> documents, Function<Document, String> question, Set<Document> givenUp) {
        Set<Document> lost = new HashSet<>(givenUp);
        for (Document document : documents) {
            if (document.isDirty()
                    && !lost.contains(document)
                    && openRecords.documents().contains(document)) {
                openRecords.activate(document);
                int answer = prompts.ask(
                        TEXT.get("close.title"),
                        question.apply(document),
                        TEXT.get("close.save"),
                        TEXT.get("close.discard"));
                if (answer != 1) {
                    return answer == 0
                            ? saveNow(document).then(saved -> askInTurn(documents, question, lost))
                            : Pending.none();
                }
                lost.add(document);
            }
        }
        return Pending.of(true);
    }

    private Pending<StoredFile> saveNow(Document document) {
        Path file = document.file().path();
        RecordFormat format = formats.writer(document.file().origin().format());
        // A sheet would be written with other columns and separators than the user's.
        if (file == null || format == null || format.isGeneralPurpose()) {
            return saveElsewhere(document);
        }
        return destinations.lookAt(file).then(onDisk -> {
            int answer = !onDisk.exists() || document.file().matches(onDisk)
                    ? 1
                    : prompts.ask(
                            TEXT.get("changed.title"),
                            TEXT.get("changed.question", document.name()),
                            TEXT.get("changed.saveAs"),
                            TEXT.get("replace"));
            return switch (answer) {
                case 0 -> saveElsewhere(document);
                case 1 -> saveTo(document, new Target(onDisk, format));
                default -> Pending.none();
            };
        });
    }

    private Pending<StoredFile> saveElsewhere(Document document) {
        return choose(TEXT.get("saveAs.title"), document, baseName(document), formats.writers(), document)
                .then(target -> saveTo(document, target));
    }

    private Pending<StoredFile> saveTo(Document document, Target target) {
        document.mode().settle();
        FileOrigin origin = document.file().origin();
        boolean inPlace = target.file.path().equals(document.file().path());
        boolean foreign = new FileOrigin(target.format.id(), null).isForeign();
        Export export =
                new Export(document.kept().study(), target.format, foreign && inPlace ? origin.encoding() : null);
        return plan(target, () -> foreign && !inPlace ? export.keepingEncodingOf(origin) : export)
                .then(plan -> carryOut(plan, document, target, inPlace && origin.isForeign()));
    }

    private Pending<StoredFile> carryOut(Plan plan, Document document, Target target, boolean overForeignSource) {
        Overwriting old = consents.wrote(document, target.file)
                ? Overwriting.OWN_SAVE
                : document.file().matches(target.file) ? Overwriting.SOURCE : Overwriting.UNKNOWN;
        boolean backUp = overForeignSource && target.file.exists() && old != Overwriting.OWN_SAVE;
        if ((backUp || !plan.losses.isEmpty()) && !consents.cover(document, target.file.path(), plan.losses)) {
            int answer = confirm(target, plan.losses, backUp);
            if (answer != 0) {
                return answer == 1 ? saveElsewhere(document) : Pending.none();
            }
        }
        return write(plan.export, target, old).onResult(written -> {
            consents.note(document, written, plan.losses);
            document.setFile(FileState.of(
                    written, new FileOrigin(target.format.id(), plan.export.encoding()), plan.export.study()));
        });
    }

    private int confirm(Target target, List<String> losses, boolean backUp) {
        String question = Stream.of(
                        TEXT.get("foreign.question", target.name(), target.format.name()),
                        losses.isEmpty() ? "" : lossText(target, losses),
                        backUp ? TEXT.get("foreign.backup") : "")
                .filter(paragraph -> !paragraph.isEmpty())
                .collect(Collectors.joining("\n\n"));
        return prompts.ask(TEXT.get("foreign.title"), question, TEXT.get("close.save"), TEXT.get("foreign.own"));
    }

    private Pending<Plan> plan(Target target, Supplier<Export> making) {
        return scheduler.run(TEXT.get("saving", target.name()), progress -> {
            Export export = making.get();
            return new Plan(export, export.losses());
        });
    }

    private Pending<StoredFile> write(Export export, Target target, Overwriting old) {
        RecordFiles files = formats.files();
        Path file = target.file.path();
        Work<Written> writing = progress -> {
            Optional<Path> backup = files.write(export.study(), file, export.writer(), old, progress);
            return new Written(StoredFile.lookAt(file), backup);
        };
        return scheduler.run(TEXT.get("saving", target.name()), writing).map(written -> {
            recent.add(written.file.path());
            notices.inform(withBackup(TEXT.get("saved", target.name()), written.backup));
            return written.file;
        });
    }

    private Pending<Target> choose(
            String title, Document near, String name, List<RecordFormat> offered, @Nullable Document owner) {
        Path present = near.file().path();
        String folder = present == null ? recent.folder() : String.valueOf(present.getParent());
        return destinations
                .ask(
                        title,
                        folder,
                        name,
                        offered.stream().map(FilePrompts.Kind::of).toList(),
                        owner)
                .map(choice -> new Target(choice.file(), offered.get(choice.kind())));
    }

    /** The news that a file was written, with the name of its backup if there is one. */
    public static String withBackup(String news, Optional<Path> backup) {
        return backup.map(copy -> TEXT.get("backup", news.replaceFirst("[.。]$", ""), copy.getFileName()))
                .orElse(news);
    }

    private static String lossText(Target target, List<String> losses) {
        return TEXT.get("foreign.losses", target.name()) + "\n" + Export.bulleted(losses);
    }

    private static String baseName(Document document) {
        return Formats.baseName(document.name());
    }
}
