package fivefold.session.training;

import fivefold.coach.practice.Course;
import fivefold.coach.practice.Practice;
import fivefold.coach.puzzles.Puzzle;
import fivefold.coach.puzzles.PuzzleCollection;
import fivefold.coach.puzzles.PuzzleExercise;
import fivefold.coach.puzzles.PuzzleFinder;
import fivefold.coach.puzzles.PuzzleSet;
import fivefold.coach.puzzles.PuzzleTheme;
import fivefold.database.progress.LearnerProgress;
import fivefold.game.Rule;
import fivefold.game.Symmetry;
import fivefold.game.study.Chapter;
import fivefold.game.study.Extras;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.files.Overwriting;
import fivefold.records.files.Progress;
import fivefold.records.files.Reading;
import fivefold.records.files.RecordFiles;
import fivefold.session.events.Notices;
import fivefold.session.events.UserPrompts;
import fivefold.session.files.Formats;
import fivefold.session.files.Samples;
import fivefold.session.files.Saver;
import fivefold.session.learning.ProgressService;
import fivefold.session.practice.PracticeService;
import fivefold.session.tasks.Pending;
import fivefold.session.tasks.Scheduler;
import fivefold.session.tasks.Work;
import fivefold.study.lessons.Memory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Starts sittings of puzzles, and adds to the user's own collection, which is an ordinary record. */
public final class PuzzleService {
    private static final Messages TEXT = Messages.of(PuzzleService.class);

    private final Scheduler scheduler;
    private final ProgressService progressService;
    private final PracticeService practiceService;
    private final Formats formats;
    private final Samples samples;
    private final Notices notices;
    private final UserPrompts prompts;
    private final Path own;
    private @Nullable PuzzleCollection shipped;

    /** Puzzles that are read, or proven, when they are asked for. */
    public record NamedSet(String name, Supplier<Pending<PuzzleCollection>> puzzles) {}

    private record Gathered(String news, List<String> leftOut) {}

    public PuzzleService(
            Scheduler scheduler,
            ProgressService progressService,
            PracticeService practiceService,
            Formats formats,
            Samples samples,
            Notices notices,
            UserPrompts prompts,
            Path own) {
        this.prompts = prompts;
        this.own = own;
        this.scheduler = scheduler;
        this.progressService = progressService;
        this.practiceService = practiceService;
        this.formats = formats;
        this.samples = samples;
        this.notices = notices;
    }

    /** The puzzles that come with Fivefold, which are read once. Not for the UI thread. */
    public synchronized PuzzleCollection shipped(Progress progress) throws RecordException {
        if (shipped == null) {
            // Grading titles them in the user's language.
            shipped = new PuzzleCollection(
                    PuzzleSet.graded(Puzzle.allIn(read(formats.files(), samples.puzzles(), progress))));
        }
        return shipped;
    }

    private PuzzleCollection own(Progress progress) throws RecordException {
        return Files.exists(own)
                ? PuzzleCollection.of(read(formats.files(), own, progress))
                : new PuzzleCollection(List.of());
    }

    /** Starts a sitting that suits the learner's rating. Null is any theme. */
    public void startNext(@Nullable PuzzleTheme theme) {
        startRated(theme, null);
    }

    /** With null, the user's own puzzles, in their order. */
    public void start(Puzzle.@Nullable Level level) {
        if (level != null) {
            startRated(null, level);
            return;
        }
        String name = TEXT.get("puzzles.own");
        String learner = progressService.learner();
        start(
                name,
                progress -> PuzzleExercise.courseOf(
                        name,
                        own(progress).puzzles(),
                        progressService.load(learner).memories(Memory.Deck.PUZZLES),
                        progressService.now()));
    }

    /** The levels and themes of the puzzles that come with Fivefold, the user's own, and those that a record sets. */
    public List<NamedSet> sets(Study record, String recordName) {
        List<NamedSet> sets = new ArrayList<>();
        for (Puzzle.Level level : Puzzle.Level.values()) {
            sets.add(named(
                    PuzzleCollection.titleOf(null, level),
                    progress -> shipped(progress).atLevel(level)));
        }
        for (PuzzleTheme theme : PuzzleTheme.proven()) {
            sets.add(named(
                    PuzzleCollection.titleOf(theme, null),
                    progress -> shipped(progress).withTheme(theme)));
        }
        sets.add(named(TEXT.get("puzzles.own"), this::own));
        sets.add(new NamedSet(TEXT.get("puzzles.ofRecord", recordName), () -> prove(record)));
        return sets;
    }

    /** Adds the puzzles that a study's chapters set, or with {@code mining} those that its games hold. */
    public void gather(Study source, boolean mining) {
        String title = TEXT.get(mining ? "puzzles.mining" : "puzzles.proving");
        RecordFiles files = formats.files();
        Work<Gathered> gathering = progress -> {
            Study before = Files.exists(own) ? read(files, own, progress) : null;
            List<Chapter> chapters = new ArrayList<>(before == null ? List.of() : before.chapters());
            PuzzleSet set = new PuzzleSet(Integer.MAX_VALUE);
            chapters.forEach(chapter -> set.addOneOf(Puzzle.allIn(Study.of(chapter))));
            int known = set.puzzles().size();
            List<Integer> unproven =
                    set.gather(source.chapters(), mining, new PuzzleFinder(progress::cancelled), progress::report);
            set.puzzles().stream().skip(known).map(Puzzle::chapter).forEach(chapters::add);
            int added = set.puzzles().size() - known;
            Optional<Path> backup = added == 0
                    ? Optional.empty()
                    : files.write(
                            new Study(chapters, before == null ? Extras.NONE : before.extras()),
                            own,
                            files.writerFor(own),
                            Overwriting.SOURCE,
                            progress);
            return new Gathered(Saver.withBackup(TEXT.get("puzzles.added", added), backup), reasons(source, unproven));
        };
        scheduler.runSearch(title, gathering).onResult(gathered -> {
            if (gathered.leftOut.isEmpty()) {
                notices.inform(gathered.news);
            } else {
                prompts.list(title, gathered.news, gathered.leftOut);
            }
        });
    }

    private NamedSet named(String name, Work<PuzzleCollection> reading) {
        return new NamedSet(name, () -> scheduler.run(name, reading));
    }

    private Pending<PuzzleCollection> prove(Study source) {
        String title = TEXT.get("puzzles.proving");
        PuzzleSet set = new PuzzleSet(Integer.MAX_VALUE);
        Work<List<String>> proving = progress -> reasons(
                source, set.gather(source.chapters(), false, new PuzzleFinder(progress::cancelled), progress::report));
        return scheduler.runSearch(title, proving).map(leftOut -> {
            if (!leftOut.isEmpty()) {
                prompts.list(title, TEXT.get("puzzles.found", set.puzzles().size()), leftOut);
            }
            return new PuzzleCollection(set.puzzles());
        });
    }

    private static List<String> reasons(Study source, List<Integer> leftOut) {
        return leftOut.stream()
                .map(number ->
                        TEXT.get("puzzles.unproven", number, PuzzleFinder.whyLeftOut(source.chapter(number - 1))))
                .toList();
    }

    private void startRated(@Nullable PuzzleTheme theme, Puzzle.@Nullable Level level) {
        String name = PuzzleCollection.titleOf(theme, level);
        String learner = progressService.learner();
        start(name, progress -> {
            LearnerProgress sofar = progressService.load(learner);
            PuzzleCollection all = shipped(progress);
            return all.withTheme(theme)
                    .atLevel(level)
                    .sitting(
                            name,
                            all.standingOf(sofar.results()).rating(),
                            sofar.memories(Memory.Deck.PUZZLES),
                            progressService.now());
        });
    }

    private void start(String name, Work<Course> choosing) {
        scheduler.run(name, choosing).onResult(course -> {
            if (course.exercises().isEmpty()) {
                notices.warn(TEXT.get("puzzles.none"));
            } else {
                practiceService.startInNewTab(
                        name, new Practice(course, () -> Symmetry.IDENTITY, progressService.recorder(course)));
            }
        });
    }

    private static Study read(RecordFiles files, Path file, Progress progress) throws RecordException {
        return files.read(file, Reading.under(Rule.FREESTYLE), progress).study();
    }
}
