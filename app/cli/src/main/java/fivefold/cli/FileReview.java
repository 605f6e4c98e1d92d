package fivefold.cli;

import static java.util.Objects.requireNonNull;

import fivefold.coach.review.Judge;
import fivefold.coach.review.Reviewer;
import fivefold.engine.Engine;
import fivefold.formats.report.Report;
import fivefold.game.edit.Cursor;
import fivefold.game.edit.LibraryEdit;
import fivefold.game.review.ReviewedGame;
import fivefold.game.review.Summary;
import fivefold.game.study.Chapter;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.files.Backups;
import fivefold.records.files.RecordFiles;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reviews the games of one file, going on from what it or its earlier result holds. */
final class FileReview {
    private static final Messages TEXT = Messages.of(FileReview.class);

    /** What Ctrl+C can cost. */
    private static final Duration SAVE_INTERVAL = Duration.ofSeconds(20);

    /** How every file is to be reviewed. */
    record Orders(Engine engine, int threads, Duration time, boolean afresh, boolean json, Theory theory) {}

    private final ReviewTask task;
    private final Orders orders;
    private final Studies studies;
    private final Console console;
    private final DoubleConsumer progress;
    private final List<Chapter> chapters = new ArrayList<>();
    private boolean mustBackUp;
    private long savedAt = System.nanoTime();

    FileReview(ReviewTask task, Orders orders, Studies studies, Console console, DoubleConsumer progress) {
        this.task = task;
        this.orders = orders;
        this.studies = studies;
        this.console = console;
        this.progress = progress;
    }

    void run(Study input) throws RecordException, IOException {
        Path record = task.record();
        Study earlier = record == null ? null : studies.readEarlier(record);
        prepare(input);
        mustBackUp = record != null
                && Files.exists(record)
                && (earlier == null || !bare(earlier).equals(bare(input)));
        List<ReviewedGame> games = new ArrayList<>();
        for (int index = 0; index < input.chapters().size(); index++) {
            ReviewedGame game = ReviewedGame.of(input.chapter(index));
            boolean known = earlier != null && index < earlier.chapters().size();
            games.add(
                    known
                            ? resumed(
                                    game,
                                    ReviewedGame.of(requireNonNull(earlier).chapter(index)))
                            : game);
            chapters.add(reviewed(input.chapter(index), games.get(index)));
        }
        boolean worked = false;
        for (int index = 0; index < games.size(); index++) {
            worked |= review(input, index, games.get(index));
        }
        if (!worked) {
            console.tell(TEXT.get("review.skipped", task.input()));
        }
        finish(input.withChapters(chapters), worked || earlier == null || !isCurrent(earlier, games));
    }

    /** Finds out before the work what would make it useless. */
    private void prepare(Study input) throws RecordException {
        for (Path file :
                Stream.of(task.record(), task.report()).filter(Objects::nonNull).toList()) {
            try {
                Files.createDirectories(
                        requireNonNull(file.toAbsolutePath().getParent()).normalize());
            } catch (FileAlreadyExistsException linkOrFile) {
                // The check below tells which.
                RecordFiles.checkWritable(file);
            } catch (IOException failure) {
                throw new RecordException(TEXT.get("review.noFolder", file.getParent()));
            }
            RecordFiles.checkWritable(file);
        }
        if (task.report() != null) {
            try {
                Report.checkSize(input);
            } catch (RecordException tooLarge) {
                throw tooLarge.in(task.input().toString());
            }
        }
    }

    private ReviewedGame resumed(ReviewedGame own, ReviewedGame earlier) {
        return Reviewer.isDone(own, orders.engine, orders.time) ? own : own.taking(earlier);
    }

    /** Returns whether there was anything to do. */
    private boolean review(Study input, int index, ReviewedGame begun) throws RecordException, IOException {
        boolean skipped = !orders.afresh && Reviewer.isDone(begun, orders.engine, orders.time);
        ReviewedGame game = begun;
        if (!skipped) {
            try (Judge judge = new Judge(orders.engine, orders.threads, () -> false)) {
                game = Reviewer.review(
                        judge,
                        begun,
                        orders.time,
                        orders.afresh,
                        (sofar, done) -> progress.accept((index + done) / chapters.size()));
            }
            chapters.set(index, reviewed(input.chapter(index), game));
            if (System.nanoTime() - savedAt > SAVE_INTERVAL.toNanos()) {
                save(input.withChapters(chapters));
            }
        }
        GameReport report = new GameReport(
                task.input(),
                index + 1,
                input.chapter(index),
                new Summary(game),
                orders.theory.departuresOf(input.chapter(index), console));
        console.print(orders.json ? report.asJson(skipped) : report.asText(chapters.size() > 1));
        return !skipped;
    }

    /** Whether the earlier result is of these games and no older than the input. It may have the user's notes by now. */
    private boolean isCurrent(Study earlier, List<ReviewedGame> games) {
        return earlier.chapters().size() == games.size()
                && IntStream.range(0, games.size()).allMatch(index -> {
                    ReviewedGame theirs = ReviewedGame.of(earlier.chapter(index));
                    return theirs.moves().equals(games.get(index).moves())
                            && Reviewer.isDone(theirs, orders.engine, orders.time);
                })
                && requireNonNull(task.record()).toFile().lastModified()
                        >= task.input().toFile().lastModified();
    }

    private void finish(Study study, boolean changed) throws RecordException {
        Path report = task.report();
        if (changed) {
            save(study);
        }
        if (report != null && (changed || !Files.exists(report))) {
            RecordFiles.write(Report.of(study, String.valueOf(task.input().getFileName())), report);
        }
    }

    private void save(Study study) throws RecordException {
        Path record = task.record();
        if (record != null) {
            if (mustBackUp) {
                console.tell(
                        TEXT.get("review.backup", record, Backups.keep(record).getFileName()));
                mustBackUp = false;
            }
            studies.writeInterim(study, record);
            savedAt = System.nanoTime();
        }
    }

    /** Each chapter is edited on its own, as an edit of the whole study would copy the list of chapters each time. */
    private static Chapter reviewed(Chapter chapter, ReviewedGame game) {
        return game.isBegun()
                ? new LibraryEdit.StoreReview(Cursor.START, 0, game)
                        .applyTo(Study.of(chapter))
                        .chapter()
                : chapter;
    }

    private static List<Chapter> bare(Study study) {
        return study.chapters().stream()
                .map(chapter -> new LibraryEdit.RemoveReview(Cursor.START)
                        .applyTo(Study.of(chapter))
                        .chapter())
                .toList();
    }
}
