package fivefold.cli;

import static java.util.Objects.requireNonNull;

import fivefold.coach.review.Judge;
import fivefold.coach.review.Reviewer;
import fivefold.engine.Engine;
import fivefold.game.study.Chapter;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.files.RecordFiles;
import fivefold.reports.pages.Report;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.LibraryEdit;
import fivefold.study.review.ReviewedGame;
import fivefold.study.review.Summary;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reviews the games of one file, going on from what it or its earlier result holds. */
final class FileReview {
    private static final Messages TEXT = Messages.of(FileReview.class);

    /** How every file is to be reviewed. */
    record Options(Engine engine, int threads, Duration time, boolean afresh, boolean json, KnownLines theory) {}

    private final ReviewTask task;
    private final Options options;
    private final StudyFiles studies;
    private final Console console;
    private final DoubleConsumer progress;
    private final List<Chapter> chapters = new ArrayList<>();
    private final List<Path> reportBackups = new ArrayList<>();

    FileReview(ReviewTask task, Options options, StudyFiles studies, Console console, DoubleConsumer progress) {
        this.task = task;
        this.options = options;
        this.studies = studies;
        this.console = console;
        this.progress = progress;
    }

    void run(Study input) throws RecordException, IOException {
        Path record = task.record();
        Study earlier = record == null ? null : studies.readEarlier(record);
        prepare(input);
        // An earlier review of the same games is there to be replaced.
        OutputFile output = record == null ? null : studies.output(record, null, FileReview::isSameApartFromReview);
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
        boolean worked = !games.stream().allMatch(this::isSkipped);
        try (Autosave autosave = output == null ? null : new Autosave(output, console)) {
            for (int index = 0; index < games.size(); index++) {
                boolean skipped = isSkipped(games.get(index));
                ReviewedGame game = skipped ? games.get(index) : review(input, index, games.get(index), autosave);
                // Before the last game is printed, so that its line can name the backups.
                if (index == games.size() - 1) {
                    finish(
                            input.withChapters(chapters),
                            worked || earlier == null || !isCurrent(earlier, games),
                            autosave);
                }
                print(input.chapter(index), index, game, skipped, output);
            }
        }
        if (!worked) {
            console.tell(TEXT.get("review.skipped", task.input()));
        }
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
        return Reviewer.isDone(own, options.engine, options.time) ? own : own.taking(earlier);
    }

    private boolean isSkipped(ReviewedGame game) {
        return !options.afresh && Reviewer.isDone(game, options.engine, options.time);
    }

    private ReviewedGame review(Study input, int index, ReviewedGame begun, @Nullable Autosave autosave) {
        Study before = input.withChapters(chapters);
        Consumer<ReviewedGame> keep = sofar -> {
            if (autosave != null && sofar.isBegun()) {
                autosave.update(() -> before.withChapter(index, reviewed(input.chapter(index), sofar)));
            }
        };
        try (Judge judge = new Judge(options.engine, options.threads, () -> false)) {
            ReviewedGame game = Reviewer.review(judge, begun, options.time, options.afresh, (sofar, done) -> {
                progress.accept((index + done) / chapters.size());
                keep.accept(sofar);
            });
            chapters.set(index, reviewed(input.chapter(index), game));
            keep.accept(game);
            return game;
        }
    }

    private void print(Chapter chapter, int index, ReviewedGame game, boolean skipped, @Nullable OutputFile output)
            throws RecordException, IOException {
        GameReport report = new GameReport(
                task.input(),
                index + 1,
                chapter,
                new Summary(game),
                options.theory.departuresOf(chapter, console),
                options.theory.departureFromAtlas(chapter, console));
        List<Path> kept = Stream.concat(
                        output == null ? Stream.empty() : output.backups().stream(), reportBackups.stream())
                .toList();
        console.print(options.json ? report.asJson(skipped, kept) : report.asText(chapters.size() > 1));
    }

    /** Whether the earlier result is of these games and no older than the input. It may have the user's notes by now. */
    private boolean isCurrent(Study earlier, List<ReviewedGame> games) {
        return earlier.chapters().size() == games.size()
                && IntStream.range(0, games.size()).allMatch(index -> {
                    ReviewedGame theirs = ReviewedGame.of(earlier.chapter(index));
                    return theirs.moves().equals(games.get(index).moves())
                            && Reviewer.isDone(theirs, options.engine, options.time);
                })
                && requireNonNull(task.record()).toFile().lastModified()
                        >= task.input().toFile().lastModified();
    }

    private void finish(Study study, boolean changed, @Nullable Autosave autosave) throws RecordException {
        Path report = task.report();
        if (changed && autosave != null) {
            autosave.finish(study);
        }
        if (report != null && (changed || !Files.exists(report))) {
            reportBackups.addAll(
                    studies.write(Report.of(study, String.valueOf(task.input().getFileName())), report));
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

    private static boolean isSameApartFromReview(Study one, Study other) {
        return one.extras().equals(other.extras()) && bare(one).equals(bare(other));
    }

    private static List<Chapter> bare(Study study) {
        return study.chapters().stream()
                .map(chapter -> new LibraryEdit.RemoveReview(Cursor.START)
                        .applyTo(Study.of(chapter))
                        .chapter())
                .toList();
    }
}
