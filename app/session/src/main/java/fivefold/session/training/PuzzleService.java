package fivefold.session.training;

import fivefold.coach.practice.Course;
import fivefold.coach.practice.Practice;
import fivefold.coach.puzzles.Puzzle;
import fivefold.coach.puzzles.PuzzleExercise;
import fivefold.coach.puzzles.PuzzleFinder;
import fivefold.coach.puzzles.PuzzleSet;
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
import fivefold.session.tasks.Scheduler;
import fivefold.session.tasks.Work;
import fivefold.study.lessons.Memory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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

    private record Gathered(String news, List<Integer> unproven) {}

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

    /** With null, the user's own puzzles. */
    public void start(Puzzle.@Nullable Level level) {
        String name = level == null ? TEXT.get("puzzles.own") : TEXT.get("puzzles.level", level.title());
        String learner = progressService.learner();
        RecordFiles files = formats.files();
        Work<Course> choosing = progress -> {
            List<Puzzle> puzzles = level == null
                    ? chaptersOf(files, progress).stream()
                            .flatMap(chapter -> Puzzle.allIn(Study.of(chapter)).stream())
                            .toList()
                    : Puzzle.allIn(read(files, samples.puzzles(), progress)).stream()
                            .filter(puzzle -> puzzle.level() == level)
                            .toList();
            return PuzzleExercise.courseOf(
                    name, puzzles, progressService.load(learner).memories(Memory.Deck.PUZZLES), progressService.now());
        };
        scheduler.run(name, choosing).onResult(course -> {
            if (course.exercises().isEmpty()) {
                notices.warn(TEXT.get("puzzles.none"));
            } else {
                practiceService.startInNewTab(
                        name, new Practice(course, () -> Symmetry.IDENTITY, progressService.recorder(course)));
            }
        });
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
            return new Gathered(Saver.withBackup(TEXT.get("puzzles.added", added), backup), unproven);
        };
        scheduler.runSearch(title, gathering).onResult(gathered -> {
            if (gathered.unproven.isEmpty()) {
                notices.inform(gathered.news);
            } else {
                prompts.list(
                        title,
                        gathered.news,
                        gathered.unproven.stream()
                                .map(number -> TEXT.get("puzzles.unproven", number))
                                .toList());
            }
        });
    }

    private List<Chapter> chaptersOf(RecordFiles files, Progress progress) throws RecordException {
        return Files.exists(own) ? read(files, own, progress).chapters() : List.of();
    }

    private static Study read(RecordFiles files, Path file, Progress progress) throws RecordException {
        return files.read(file, Reading.under(Rule.FREESTYLE), progress).study();
    }
}
