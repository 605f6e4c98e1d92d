package fivefold.session.training;

import fivefold.coach.exercises.LessonProgress;
import fivefold.coach.practice.Sitting;
import fivefold.coach.puzzles.Puzzle;
import fivefold.coach.puzzles.PuzzleCollection;
import fivefold.database.progress.LearnerProgress;
import fivefold.game.Position;
import fivefold.game.PositionKey;
import fivefold.game.Rule;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.records.files.Reading;
import fivefold.records.files.RecordFiles;
import fivefold.session.events.UserPrompts;
import fivefold.session.files.Formats;
import fivefold.session.files.Samples;
import fivefold.session.learning.LoadedRepertoire;
import fivefold.session.learning.ProgressService;
import fivefold.session.learning.RepertoireLoader;
import fivefold.session.tasks.Work;
import fivefold.study.lessons.Memory;
import fivefold.study.lessons.Page;
import fivefold.study.lessons.RepertoireSource;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out what the Learn home shows to the present learner. */
public record LearnHome(
        ProgressService progressService,
        RepertoireLoader repertoireLoader,
        Samples samples,
        Formats formats,
        LessonService lessonService,
        DrillService drillService,
        PuzzleService puzzleService,
        UserPrompts prompts) {
    private static final Messages TEXT = Messages.of(LearnHome.class);

    /** Nearly every sitting has a miss. If that were offered again at once, the next lesson would never be. */
    private static final Duration REST = Duration.ofHours(8);

    /**
     * All that is shown.
     *
     * @param learners everyone who learns at this computer
     * @param answers how many questions the present one has answered
     * @param next what is due, or else the first lesson without a tick, or else puzzles
     */
    public record Overview(
            List<String> learners,
            int answers,
            Offer next,
            List<Offer> lessons,
            List<Offer> due,
            String puzzlesHeading,
            List<Offer> puzzles) {}

    /** Call it on the UI thread, and run the work on another. */
    public Work<Overview> survey() {
        String name = progressService.learner();
        Work<List<LoadedRepertoire>> repertoires = repertoireLoader.survey();
        RecordFiles files = formats.files();
        return progress -> {
            LearnerProgress learner = progressService.load(name);
            List<Offer> lessons = new ArrayList<>();
            for (Path file : samples.readCourse()) {
                Study study = files.read(file, Reading.under(Rule.FREESTYLE), progress)
                        .study();
                lessons.add(lesson(file, Page.allOf(study), learner));
            }
            PuzzleCollection shipped = puzzleService.shipped(progress);
            PuzzleCollection.Standing standing = shipped.standingOf(learner.results());
            List<Offer> due = Stream.concat(
                            repertoires.run(progress).stream().flatMap(this::dueIn), dueIn(shipped, learner))
                    .toList();
            Offer mixed = new Offer(
                    TEXT.get("home.puzzles.mixed"),
                    TEXT.get("home.puzzles.mixed.detail"),
                    pictureOf(shipped.puzzles().stream().skip(shipped.puzzles().size() / 2)),
                    0,
                    () -> puzzleService.startNext(null));
            List<Offer> puzzles = Stream.concat(
                            Stream.of(mixed), standing.themes().stream().map(count -> theme(count, shipped)))
                    .toList();
            return new Overview(
                    progressService.learners(),
                    learner.results().size(),
                    next(due, lessons, mixed),
                    lessons,
                    due,
                    TEXT.get("home.puzzles", standing.rating()),
                    puzzles);
        };
    }

    /** Names the learner who had no name. A child who has begun without one may keep the ticks. */
    public void introduce(String name, Overview shown) {
        if (shown.answers > 0 && !shown.learners.contains(name)) {
            int answer = prompts.ask(
                    TEXT.get("home.claim.title"),
                    TEXT.get("home.claim", shown.answers, name),
                    TEXT.get("home.claim.mine"),
                    TEXT.get("home.claim.other"));
            if (answer == 0) {
                progressService.claimResults(name);
            } else if (answer != 1) {
                return;
            }
        }
        progressService.switchTo(name);
    }

    private Offer lesson(Path file, List<Page> pages, LearnerProgress learner) {
        LessonProgress progress = LessonProgress.of(Samples.nameOf(file), pages, learner.results());
        String state =
                progress.isDone() ? "home.lesson.done" : progress.solved() == 0 ? "home.lesson.new" : "home.begun";
        return new Offer(
                Samples.titleOf(file),
                TEXT.get(state, progress.solved(), progress.questions()),
                pages.stream()
                        .filter(Page::asks)
                        .map(Page::position)
                        .findFirst()
                        .orElse(null),
                progress.isDone() ? 1 : (double) progress.solved() / progress.questions(),
                () -> lessonService.takeFromCourse(file));
    }

    private Stream<Offer> dueIn(LoadedRepertoire loaded) {
        RepertoireSource source = loaded.repertoireSource();
        return Stream.ofNullable(loaded.drill())
                .filter(drill -> drill.dueCount() > 0)
                .map(drill -> new Offer(
                        source.name(),
                        TEXT.get("home.due.drill", drill.dueCount(), Words.of(source.side())),
                        null,
                        0,
                        () -> drillService.start(source, false)));
    }

    private Stream<Offer> dueIn(PuzzleCollection shipped, LearnerProgress learner) {
        Map<PositionKey, Memory> memories = learner.memories(Memory.Deck.PUZZLES);
        Instant now = progressService.now();
        List<Puzzle> due = shipped.puzzles().stream()
                .filter(puzzle -> {
                    Memory memory = memories.get(puzzle.position().key());
                    return memory != null
                            && Sitting.comesBack(memory, now)
                            && memory.reviewed().plus(REST).isBefore(now);
                })
                .toList();
        return due.isEmpty()
                ? Stream.empty()
                : Stream.of(new Offer(
                        TEXT.get("home.due.puzzles"),
                        TEXT.get("home.due.puzzles.detail", due.size()),
                        pictureOf(due.stream()),
                        0,
                        () -> puzzleService.startNext(null)));
    }

    private Offer theme(PuzzleCollection.ThemeCount count, PuzzleCollection shipped) {
        return new Offer(
                count.theme().title(),
                TEXT.get(count.solved() == 0 ? "home.puzzles.new" : "home.begun", count.solved(), count.puzzles()),
                pictureOf(shipped.withTheme(count.theme()).puzzles().stream()),
                (double) count.solved() / count.puzzles(),
                () -> puzzleService.startNext(count.theme()));
    }

    private static @Nullable Position pictureOf(Stream<Puzzle> puzzles) {
        return puzzles.findFirst().map(Puzzle::position).orElse(null);
    }

    private static Offer next(List<Offer> due, List<Offer> lessons, Offer puzzles) {
        Optional<Offer> lesson = lessons.stream().filter(any -> !any.isDone()).findFirst();
        Offer chosen = due.stream().findFirst().or(() -> lesson).orElse(puzzles);
        boolean beginner =
                due.isEmpty() && lesson.isPresent() && lessons.stream().allMatch(any -> any.done() == 0);
        String key =
                !due.isEmpty() ? "due" : beginner ? "first" : chosen.done() > 0 && lesson.isPresent() ? "goOn" : "next";
        return new Offer(
                TEXT.get("home.next." + key, chosen.title()),
                beginner ? TEXT.get("home.next.first.detail") : chosen.detail(),
                chosen.picture(),
                0,
                chosen.start());
    }
}
