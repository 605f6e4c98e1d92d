package fivefold.session.files;

import static java.util.Objects.requireNonNull;

import fivefold.formats.csv.CsvFormat;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.records.RecordException;
import fivefold.records.files.Counts;
import fivefold.records.files.Progress;
import fivefold.records.json.JsonRecordFormat;
import fivefold.session.events.Notices;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.settings.Settings;
import fivefold.session.tasks.Pending;
import fivefold.session.tasks.Scheduler;
import fivefold.session.tasks.Schedulers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** Opening and saving with a user who answers from a script, and background work that is done only when a test says so. */
public final class FileSession implements FilePrompts {

    public final OpenRecords openRecords = new OpenRecords(Position.empty(Rule.RENJU, 15));
    public final Notices notices = new Notices();
    public final Queue<Integer> answers = new ArrayDeque<>();
    public final Queue<Path> names = new ArrayDeque<>();

    /** The titles of the dialogs that were shown, and the failures that were told. */
    public final List<String> shown = new ArrayList<>();

    private final Deque<Runnable> work = new ArrayDeque<>();
    private final Queue<Runnable> events = new ConcurrentLinkedQueue<>();
    public final Scheduler scheduler =
            Schedulers.on((title, piece) -> work.add(piece), events::add, failure -> shown.add(failure.getMessage()));
    public final Opener opener;
    public final Saver saver;
    private final Formats formats = new Formats(() -> List.of(new JsonRecordFormat(), new CsvFormat()));

    public FileSession(Settings settings) {
        RecentFiles recent = new RecentFiles(settings);
        opener = new Opener(openRecords, formats, recent, settings, notices, scheduler, this);
        saver = new Saver(openRecords, formats, recent, notices, scheduler, this);
    }

    /** Does one piece of work, the youngest first, which is the worst order. */
    public void step() {
        work.removeLast().run();
        for (Runnable event = events.poll(); event != null; event = events.poll()) {
            event.run();
        }
    }

    public void finish() {
        while (!work.isEmpty()) {
            step();
        }
    }

    public Document open(Path file) {
        Pending<Document> opened = opener.open(file);
        finish();
        return requireNonNull(opened.result());
    }

    public static Path write(Path file, String moves) throws IOException {
        return Files.writeString(file, "{\"rule\": \"renju\", \"moves\": \"" + moves + "\"}");
    }

    public String movesIn(Path file) throws RecordException {
        Chapter game = formats.files()
                .read(file, opener.reading(), Progress.NONE)
                .study()
                .chapter(0);
        return Notation.spaced(game.mainLine());
    }

    public List<String> tabs() {
        return openRecords.documents().stream().map(Document::name).toList();
    }

    @Override
    public int ask(String title, String question, String... offered) {
        shown.add(title);
        return answers.remove();
    }

    @Override
    public void refuse(String title, String message) {
        shown.add(message);
    }

    @Override
    public void warn(String title, String message) {
        shown.add(message);
    }

    @Override
    public void list(String title, String outcome, List<String> remarks) {
        shown.addAll(remarks);
    }

    @Override
    public void remark(String name, List<String> warnings) {
        shown.addAll(warnings);
    }

    @Override
    public boolean acceptsPart(String name, List<String> damage, Counts part) {
        return ask(name, "") == 0;
    }

    @Override
    public List<Integer> pickGames(String name, GameList games) {
        return List.of(ask(name, ""));
    }

    @Override
    public @Nullable Named askWhereToSave(String title, @Nullable String folder, String suggested, List<Kind> kinds) {
        shown.add(title);
        return names.isEmpty() ? null : new Named(names.remove(), 0);
    }
}
