package fivefold.session.files;

import static java.util.Objects.requireNonNull;

import fivefold.formats.image.BoardImage;
import fivefold.formats.image.ImageFormat;
import fivefold.formats.image.Raster;
import fivefold.game.Rule;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.files.Counts;
import fivefold.records.files.ForeignNames;
import fivefold.records.files.Loaded;
import fivefold.records.files.Reading;
import fivefold.records.files.RecordFiles;
import fivefold.session.events.Notices;
import fivefold.session.records.Document;
import fivefold.session.records.FileOrigin;
import fivefold.session.records.OpenRecords;
import fivefold.session.records.StoredFile;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.session.tasks.Pending;
import fivefold.session.tasks.Scheduler;
import fivefold.session.tasks.Sequence;
import fivefold.session.tasks.Task;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Opens files, and pasted text or pictures. Files get their tabs in the order in which they were asked for. */
public final class Opener {

    private static final Messages TEXT = Messages.of(Opener.class);

    private final Sequence openings = new Sequence();
    private final OpenRecords openRecords;
    private final Formats formats;
    private final RecentFiles recent;
    private final Settings settings;
    private final Notices notices;
    private final Scheduler scheduler;
    private final FilePrompts prompts;
    private Function<Document, Pending<Document>> lessons = this::openForEditing;

    /**
     * A file that has been read.
     *
     * @param file null for a sample, which opens as a copy
     * @param picture null unless the file is one
     */
    public record ReadFile(
            String name,
            @Nullable StoredFile file,
            Loaded loaded,
            @Nullable BoardImage picture) {

        FileOrigin origin() {
            return loaded.packed()
                    ? FileOrigin.packed(loaded.encoding())
                    : new FileOrigin(loaded.format().id(), loaded.encoding());
        }
    }

    public Opener(
            OpenRecords openRecords,
            Formats formats,
            RecentFiles recent,
            Settings settings,
            Notices notices,
            Scheduler scheduler,
            FilePrompts prompts) {
        this.openRecords = openRecords;
        this.formats = formats;
        this.recent = recent;
        this.settings = settings;
        this.notices = notices;
        this.scheduler = scheduler;
        this.prompts = prompts;
    }

    /** Says how a record that opens as a lesson gets its tab. */
    public void openLessonsWith(Function<Document, Pending<Document>> opening) {
        lessons = opening;
    }

    /** Opens a file, or turns to its tab if it is open already. */
    public Pending<Document> open(Path file) {
        return openings.add(() -> lookAt(file).then(real -> {
            Document known = openRecords.showing(real.path());
            return known == null
                    ? receive(read(file, null, false))
                    : Pending.of(known).onResult(openRecords::activate);
        }));
    }

    /** Opens a file in the encoding that the user chose. If it is open already, its record is read again. */
    public void reopen(Path file, Charset encoding) {
        openings.add(() -> lookAt(file).then(real -> {
            Document open = openRecords.showing(real.path());
            if (open == null) {
                return receive(read(file, encoding, false));
            }
            String title = TEXT.get("recode.title");
            return !open.isDirty()
                            || prompts.ask(title, TEXT.get("recode.question", open.name()), TEXT.get("recode.discard"))
                                    == 0
                    ? reload(open, encoding)
                    : Pending.none();
        }));
    }

    /** Opens a copy, so that saving asks for a place and leaves the installed file alone. */
    public Pending<Document> openSample(Path file) {
        return openings.add(() -> receive(read(file, null, true)));
    }

    /** Reads a file for a use other than a tab of its own. */
    public Pending<Study> borrow(Path file) {
        return scheduler
                .waitFor(read(file, null, true))
                .then(read -> select(read).map(selection -> {
                    if (!read.loaded.warnings().isEmpty()) {
                        prompts.remark(read.name, read.loaded.warnings());
                    }
                    return selection.study();
                }));
    }

    /** Opens text in any format. Bare moves get the rule and the size of the board in view. */
    public void paste(String text) {
        String name = TEXT.get("clipboard");
        RecordFiles files = formats.files();
        Reading how = Reading.beside(openRecords.active().position()).salvaging();
        scheduler
                .run(
                        TEXT.get("pasting"),
                        progress -> new ReadFile(name, null, files.read(text, name, how, progress), null))
                .onResult(read -> select(read).onResult(selection -> {
                    openRecords.openUnsaved(selection.study(), playersOf(selection.study()));
                    remark(read);
                }));
    }

    /** Opens the position in a pasted or dropped picture, whose pixels are fetched in the background. */
    public void paste(Supplier<Raster> pixels) {
        Rule rule = openRecords.active().position().rule();
        scheduler
                .run(TEXT.get("pasting"), progress -> BoardImage.read(pixels.get(), rule))
                .onResult(picture ->
                        openRecords.openUnsaved(picture.study()).tools().setUpFrom(picture));
    }

    /** Reads a record's changed file again, giving up any edits. */
    public Pending<Document> reload(Document document) {
        // Unicode was no guess and no choice, and the other program may have saved in any encoding.
        Charset before = document.file().origin().encoding();
        return reload(document, before == null || before.name().startsWith("UTF-") ? null : before);
    }

    public Reading reading() {
        return Reading.under(settings.get(Setting.PREFERRED_RULE)).salvaging();
    }

    /** Starts reading a file, which the user need not be waiting for yet. */
    public Task<ReadFile> read(Path file, @Nullable Charset encoding, boolean asCopy) {
        String name = String.valueOf(file.getFileName());
        RecordFiles files = formats.files();
        Reading how = reading().in(encoding);
        return scheduler.start(TEXT.get("opening", name), progress -> {
            if (ImageFormat.isNamedBy(file)) {
                AtomicReference<BoardImage> picture = new AtomicReference<>();
                Loaded loaded = ImageFormat.files(picture::set).read(file, how, progress);
                return new ReadFile(name, null, loaded, picture.get());
            }
            // Before the reading, so that a change during it counts as a change.
            StoredFile stored = asCopy ? null : StoredFile.lookAt(ForeignNames.resolve(file));
            return new ReadFile(name, stored, files.read(file, how, progress), null);
        });
    }

    /** Shows a file once it has been read, or the part of it that the user picks. */
    public Pending<Document> receive(Task<ReadFile> reading) {
        return scheduler
                .waitFor(reading)
                .then(read -> read.picture != null
                        ? Pending.of(setUp(Document.untitled(read.name, read.loaded.study()), read.picture))
                        : select(read)
                                .then(selection -> show(
                                        read,
                                        selection,
                                        selection.study().opensAsLesson() ? lessons : this::openForEditing))
                                .onResult(document -> remark(read)));
    }

    /** The same for a tab of the last run, whose games have been picked and whose warnings have been read. */
    public Pending<Document> restore(Task<ReadFile> reading) {
        return scheduler.waitFor(reading).then(read -> {
            read.loaded.warnings().stream()
                    .findFirst()
                    .ifPresent(first -> notices.warn(TEXT.get("remark", read.name, first)));
            return selectWhole(read).then(selection -> show(read, selection, this::openForEditing));
        });
    }

    /** What is left of a damaged file gets a tab of its own, and the record stays as it is. */
    private Pending<Document> reload(Document document, @Nullable Charset encoding) {
        return scheduler
                .waitFor(read(requireNonNull(document.file().path()), encoding, false))
                .then(read -> {
                    if (read.loaded.isPartial()) {
                        return selectWhole(read).then(part -> show(read, part, this::openForEditing));
                    }
                    document.reload(requireNonNull(read.file), read.origin(), read.loaded.study());
                    remark(read);
                    return Pending.of(document);
                });
    }

    /** A lone game's players, in a form that can be suggested as a file's name; otherwise empty. */
    private static String playersOf(Study study) {
        String players =
                study.chapters().size() == 1 ? study.chapter(0).withTitle("").heading() : "";
        return players.replaceAll("[\\\\/:*?\"<>|\\s\\p{Cc}]+", " ")
                // The end of "J.Li" would be taken for an extension.
                .replaceAll("\\.(?=\\w)", ". ")
                .replaceFirst("(.{60}).+", "$1…")
                .strip();
    }

    private Pending<StoredFile> lookAt(Path file) {
        return scheduler.run(TEXT.get("opening", file.getFileName()), progress -> StoredFile.lookAt(file));
    }

    /** Asks whether a damaged file is wanted, and which of many games. */
    private Pending<Selection> select(ReadFile read) {
        return selectWhole(read)
                .then(all -> !read.loaded.collection()
                        ? Pending.of(all)
                        : GameList.make(all.name(), all.study().chapters(), scheduler)
                                .map(games -> prompts.pickGames(all.name(), games))
                                .map(picked -> picked.isEmpty() ? null : all.only(picked)));
    }

    /** Asks only the first of those questions. */
    private Pending<Selection> selectWhole(ReadFile read) {
        Loaded loaded = read.loaded;
        return !loaded.isPartial()
                ? Pending.of(new Selection(read.name, loaded.study(), true))
                : scheduler
                        .run(TEXT.get("opening", read.name), progress -> Counts.of(loaded.study()))
                        .map(part -> prompts.acceptsPart(read.name, loaded.damage(), part)
                                ? Selection.partOf(read.name, loaded.study())
                                : null);
    }

    private Pending<Document> show(ReadFile read, Selection selection, Function<Document, Pending<Document>> opening) {
        StoredFile file = read.file;
        if (file != null) {
            recent.add(file.path());
        }
        // A part opens as a copy: saved in the file's place, it would destroy the rest.
        if (file == null || !selection.whole()) {
            return opening.apply(Document.untitled(selection.name(), selection.study()));
        }
        Document known = openRecords.showing(file.path());
        return known == null
                ? opening.apply(Document.of(file, read.origin(), selection.study()))
                : Pending.of(known).onResult(openRecords::activate);
    }

    private Pending<Document> openForEditing(Document document) {
        openRecords.open(document);
        return Pending.of(document);
    }

    private Document setUp(Document document, BoardImage picture) {
        openRecords.open(document);
        document.tools().setUpFrom(picture);
        return document;
    }

    /** Later, so that the record is in view by then. */
    private void remark(ReadFile read) {
        List<String> warnings = read.loaded.warnings();
        if (!warnings.isEmpty()) {
            scheduler.ui().execute(() -> prompts.remark(read.name, warnings));
        }
    }
}
