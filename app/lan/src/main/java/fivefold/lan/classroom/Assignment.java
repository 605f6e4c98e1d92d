package fivefold.lan.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import fivefold.coach.exercises.Drill;
import fivefold.coach.exercises.LessonProgress;
import fivefold.coach.exercises.PageExercise;
import fivefold.coach.practice.Attempt;
import fivefold.coach.practice.Course;
import fivefold.coach.practice.Fsrs;
import fivefold.coach.practice.Practice;
import fivefold.coach.practice.Recall;
import fivefold.coach.puzzles.DefencePuzzle;
import fivefold.coach.puzzles.Puzzle;
import fivefold.coach.puzzles.PuzzleExercise;
import fivefold.game.GameException;
import fivefold.game.PositionKey;
import fivefold.game.Side;
import fivefold.game.Symmetry;
import fivefold.game.study.Chapter;
import fivefold.game.study.Study;
import fivefold.game.symmetry.Symmetries;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.lan.wire.Message;
import fivefold.lan.wire.StudyJson;
import fivefold.records.RecordException;
import fivefold.records.json.JsonPieces;
import fivefold.study.lessons.Answered;
import fivefold.study.lessons.Memory;
import fivefold.study.lessons.Page;
import fivefold.study.lessons.Repertoire;
import java.io.IOException;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A lesson, a set of puzzles or a drill, which each pupil goes through alone. Making one may take a while. Immutable. */
public final class Assignment {
    private static final Messages TEXT = Messages.of(Assignment.class);

    private final Kind kind;
    private final String name;
    private final Set<PositionKey> questions;
    private final Sittings sittings;
    private final String record;

    /** What the pupils do with a record. */
    public enum Kind {
        LESSON,
        PUZZLES,
        DRILL_BLACK,
        DRILL_WHITE;

        /** Puzzles, if that is all that the study holds, and otherwise a lesson. */
        public static Kind suiting(Study study) {
            return study.chapters().stream().allMatch(Kind::setsPuzzle) ? PUZZLES : LESSON;
        }

        public String title() {
            return TEXT.nameOf(this);
        }

        /** A won game from the empty board is no puzzle, and neither is a page with a question of its own. */
        private static boolean setsPuzzle(Chapter chapter) {
            Puzzle puzzle = Puzzle.in(chapter);
            return puzzle != null
                    && !Symmetries.stonesOf(chapter.start()).isEmpty()
                    && (puzzle instanceof DefencePuzzle
                            || Page.allOf(Study.of(chapter)).stream().noneMatch(Page::asks));
        }
    }

    private interface Sittings {
        Sitting next(List<Answered> history, Instant now);
    }

    private record Sitting(Course course, int firstPage) {}

    private Assignment(Kind kind, String name, Study study, Stream<PositionKey> questions, Sittings sittings)
            throws RecordException {
        this.kind = kind;
        this.name = name;
        this.questions = questions.collect(Collectors.toSet());
        this.sittings = sittings;
        try {
            record = new String(JsonPieces.write(study), UTF_8);
        } catch (IOException failure) {
            throw new RecordException(String.valueOf(failure.getMessage()));
        }
    }

    /** A study that holds nothing of the kind is refused. */
    public static Assignment of(Kind kind, String name, Study study) throws RecordException {
        Assignment made;
        try {
            made = switch (kind) {
                case LESSON -> lesson(name, study);
                case PUZZLES -> puzzles(name, study);
                case DRILL_BLACK, DRILL_WHITE -> drill(kind, name, study);
            };
        } catch (GameException unfit) {
            throw new RecordException(String.valueOf(unfit.getMessage()));
        }
        if (made.sittings.next(List.of(), Instant.EPOCH).course.exercises().isEmpty()) {
            throw new RecordException(TEXT.get("empty." + Ids.of(kind), name));
        }
        return made;
    }

    public String name() {
        return name;
    }

    public Kind kind() {
        return kind;
    }

    int questionCount() {
        return questions.size();
    }

    static Assignment read(Message stored) throws RecordException {
        return of(stored.choice("kind", Kind.class), stored.text("name"), StudyJson.read(stored));
    }

    Message write() {
        return Message.part().with("kind", kind).with("name", name).with("record", record);
    }

    /** What comes next for a pupil with this history. A lesson that was broken off goes on where it is unsolved. */
    Practice sitting(List<Answered> history, Function<Course, Consumer<Attempt>> recorder, Instant now) {
        Sitting next = sittings.next(ownOf(history).toList(), now);
        Practice practice = new Practice(next.course, () -> Symmetry.IDENTITY, recorder.apply(next.course));
        if (next.firstPage > 0) {
            practice.resumeAt(next.firstPage);
        }
        return practice;
    }

    /** How many of its questions a pupil has answered. */
    int doneIn(List<Answered> history) {
        return (int) ownOf(history).map(Answered::question).distinct().count();
    }

    String progressIn(List<Answered> history) {
        int done = doneIn(history);
        String key = done == 0 ? "progress.none" : done < questions.size() ? "progress.some" : "progress.all";
        return TEXT.get(key, kind.title(), done, questions.size());
    }

    private Stream<Answered> ownOf(List<Answered> history) {
        return history.stream().filter(result -> result.lesson().equals(name) && questions.contains(result.question()));
    }

    private static Map<PositionKey, Memory> memoriesOf(List<Answered> history) {
        Map<PositionKey, Memory> memories = new HashMap<>();
        history.forEach(result -> memories.compute(
                result.question(),
                (question, memory) -> Fsrs.review(
                        memory, Recall.of(result.solved(), result.wrong(), result.hints()), result.when())));
        return memories;
    }

    private static Assignment lesson(String name, Study study) throws RecordException {
        List<Page> pages = Page.allOf(study);
        return new Assignment(
                Kind.LESSON,
                name,
                study,
                pages.stream().filter(Page::asks).map(page -> page.position().key()),
                (history, now) -> new Sitting(
                        PageExercise.courseOf(study, name),
                        LessonProgress.of(name, pages, history).nextPage()));
    }

    private static Assignment puzzles(String name, Study study) throws RecordException {
        List<Puzzle> puzzles = Puzzle.allIn(study);
        return new Assignment(
                Kind.PUZZLES,
                name,
                study,
                puzzles.stream().map(puzzle -> puzzle.position().key()),
                (history, now) -> new Sitting(PuzzleExercise.courseOf(name, puzzles, memoriesOf(history), now), 0));
    }

    private static Assignment drill(Kind kind, String name, Study study) throws RecordException {
        Side side = kind == Kind.DRILL_BLACK ? Side.BLACK : Side.WHITE;
        Repertoire repertoire = Repertoire.of(study, side, null);
        return new Assignment(
                kind,
                name,
                study,
                repertoire.cards().stream().map(Repertoire.Card::key),
                (history, now) -> new Sitting(new Drill(repertoire, memoriesOf(history), now).course(name), 0));
    }
}
