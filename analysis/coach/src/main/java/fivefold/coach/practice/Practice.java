package fivefold.coach.practice;

import static java.util.Objects.requireNonNull;

import fivefold.coach.review.Judge;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Symmetry;
import fivefold.game.study.Chapter;
import fivefold.game.study.Marks;
import fivefold.game.study.Study;
import fivefold.game.symmetry.Symmetries;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.NoteEdit;
import fivefold.study.mentions.Mentions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A learner's way through a course. Exercises know only their own orientation; moves and words are turned here, on
 * their way to and from the board. For one thread.
 */
public final class Practice {
    private static final Messages TEXT = Messages.of(Practice.class);

    private final Course course;
    private final Supplier<Symmetry> orientations;
    private final Consumer<Attempt> results;
    /** The course's exercises, and after them those that are asked once more. */
    private final List<Exercise> agenda;

    private final Map<Integer, Attempt> attempts = new HashMap<>();

    private int index;
    private AskedMove step;
    private Attempt attempt;
    private Symmetry view;
    private Stage stage = Stage.READING;
    /** The move that is being judged, or that has ended the exercise. */
    private @Nullable Point move;

    private Feedback feedback = Feedback.NONE;
    private int points;

    /** What is awaited. */
    public enum Stage {
        READING,
        ASKING,
        JUDGING,
        ANSWERED,
        FINISHED
    }

    /** A try that needs an engine, and can be judged on another thread. */
    public record UnjudgedTry(Exercise exercise, Point move) {
        public Verdict judge(Judge judge, Duration time) {
            return exercise.judge(move, judge, time);
        }
    }

    /**
     * Begins a course that has at least one exercise.
     *
     * @param orientations asked whenever a new line begins
     * @param results told once of each exercise that was answered, skipped, or left after a try or a hint
     */
    public Practice(Course course, Supplier<Symmetry> orientations, Consumer<Attempt> results) {
        this.course = course;
        this.orientations = orientations;
        this.results = results;
        agenda = new ArrayList<>(course.exercises());
        step = AskedMove.of(agenda.get(0));
        attempt = Attempt.at(step.task());
        view = orientations.get();
        pose(Feedback.NONE);
    }

    public Course course() {
        return course;
    }

    public Stage stage() {
        return stage;
    }

    /** Such as "Puzzle 2 of 10 · Easy 7". */
    public String heading() {
        return title().isEmpty() ? counter() : TEXT.get("heading.titled", counter(), title());
    }

    /** Such as "Puzzle 2 of 10". */
    public String counter() {
        return stage == Stage.FINISHED
                ? TEXT.get("heading.end")
                : TEXT.get("heading." + Ids.of(course.kind()), index + 1, agenda.size(), points);
    }

    /** The exercise's own title; may be empty. */
    public String title() {
        return stage == Stage.FINISHED ? "" : step.task().title();
    }

    /** The share of the exercises that lie behind, from 0 to 1. */
    public double progress() {
        return (index + (stage == Stage.ANSWERED || stage == Stage.FINISHED ? 1.0 : 0)) / agenda.size();
    }

    /** The page or the question. It stays the same however many tries and hints there are. */
    public String question() {
        return stage == Stage.FINISHED ? "" : seen(step.task().prompt()).strip();
    }

    public Feedback feedback() {
        return feedback;
    }

    /** The line up to the task, as it is seen, and nothing else of the study that it is from. */
    public Chapter chapter() {
        ExerciseTask task = step.task();
        int size = task.start().size();
        List<Move> moves = Stream.concat(task.moves().stream(), Stream.ofNullable(move))
                .map(any -> view.apply(any, size))
                .toList();
        Chapter line = Chapter.ofLine(task.start().transformed(view), moves);
        Marks marks = move == null ? step.marks().transformed(view, size) : Marks.NONE;
        return new NoteEdit.SetMarks(new Cursor(0, line.mainLineEnd()), marks)
                .applyTo(Study.of(line))
                .chapter();
    }

    public boolean canHint() {
        return stage == Stage.ASKING && !step.isRevealed();
    }

    public void hint() {
        step = step.hinted();
        attempt = step.isRevealed() ? attempt.hinted().revealing() : attempt.hinted();
        feedback = Feedback.plain(seen(step.hint()));
    }

    /** The moves to play out after {@link #chapter}, as they are seen: a wrong try and its refutation, or a solution. */
    public List<Move> playOut() {
        int size = step.task().start().size();
        return step.playOut().stream()
                .<Move>map(point -> view.apply(point, size))
                .toList();
    }

    /** Takes a move as it is seen. Unless that is judged at once, the practice waits for {@link #hear}. */
    public @Nullable UnjudgedTry play(Move seen) {
        step = step.playingOut(List.of());
        if (!(view.inverse().apply(seen, step.task().start().size()) instanceof Point point)
                || step.failed().contains(point)) {
            feedback = new Feedback(Feedback.Tone.WRONG, TEXT.get(seen instanceof Point ? "again" : "pass", seen));
            return null;
        }
        move = point;
        Verdict verdict = step.exercise().known(point);
        if (verdict != null) {
            hear(verdict);
            return null;
        }
        stage = Stage.JUDGING;
        feedback = Feedback.plain(TEXT.get("judging", seen));
        return new UnjudgedTry(step.exercise(), point);
    }

    /** Takes the verdict on the latest try; null if the engine could not give one. */
    public void hear(@Nullable Verdict verdict) {
        Point tried = requireNonNull(move);
        if (verdict == null) {
            pose(Feedback.NONE);
            return;
        }
        String words = seen(verdict.words());
        points += attempt.isBegun() || attempts.containsKey(index) ? 0 : verdict.points();
        switch (verdict.kind()) {
            case RIGHT -> succeed(tried, words, verdict.sequel());
            case PASSED -> {
                attempt = attempt.failing(tried);
                conclude(
                        step.answer(),
                        new Feedback(verdict.points() == 0 ? Feedback.Tone.WRONG : Feedback.Tone.PLAIN, words));
            }
            case WRONG -> {
                fail(tried, words);
                if (!verdict.refutation().isEmpty()) {
                    step = step.playingOut(Stream.concat(Stream.of(tried), verdict.refutation().stream())
                            .toList());
                }
            }
            case CORRECTED -> {
                step = step.revealed();
                attempt = attempt.revealing();
                fail(tried, words);
            }
        }
    }

    /** Shows the answer to a learner who gives up. */
    public void skip() {
        attempt = attempt.revealing();
        step = step.playingOut(step.exercise().afterAnswer());
        conclude(step.answer(), Feedback.plain(seen(TEXT.get("skipped", step.answer()))));
    }

    /** Whether the exercise has gone on from its first position. */
    public boolean canRestart() {
        return course.kind() == Course.Kind.PUZZLES
                && stage != Stage.FINISHED
                && (move != null || !step.exercise().equals(agenda.get(index)));
    }

    /** Back to the exercise's first position. The tries and hints so far still count. */
    public void restart() {
        step = AskedMove.of(agenda.get(index));
        pose(Feedback.NONE);
    }

    /** For a move that was made in an earlier position than the one that is asked about. */
    public void refuseStrayMove() {
        step = step.playingOut(List.of());
        feedback = Feedback.plain(TEXT.get("stray"));
    }

    /** Goes on, whether or not the exercise was solved. */
    public void next() {
        if (step.asks()) {
            report();
        }
        if (index + 1 < agenda.size()) {
            Feedback change = changeOfLine(agenda.get(index + 1).task());
            turnTo(index + 1, change.equals(Feedback.NONE) ? orientations.get() : view, change);
        } else {
            stage = Stage.FINISHED;
            step = step.playingOut(List.of());
            List<Attempt> firsts = attempts.entrySet().stream()
                    .filter(entry -> entry.getKey() < course.exercises().size())
                    .map(Map.Entry::getValue)
                    .toList();
            long unaided = firsts.stream().filter(Attempt::isUnaided).count();
            int questions = firsts.size();
            feedback = Feedback.plain(TEXT.get(
                    course.kind() == Course.Kind.GUESS
                            ? "finished.guess"
                            : questions == 0 ? "finished.reading" : "finished",
                    unaided,
                    questions,
                    points,
                    questions * Course.FULL_MARKS));
        }
    }

    /** Only a lesson can be leafed back. */
    public boolean canGoBack() {
        return course.kind() == Course.Kind.LESSON && (index > 0 || stage == Stage.FINISHED);
    }

    public void back() {
        leave();
        turnTo(stage == Stage.FINISHED ? index : index - 1, view, Feedback.NONE);
    }

    /** Takes a lesson up at a later page, counted from 0. The pages before it are not reported. */
    public void resumeAt(int page) {
        turnTo(page, view, Feedback.NONE);
    }

    /** What {@link #leave} would report now, if anything. */
    public @Nullable Attempt unreported() {
        return attempt.isBegun() && step.exercise().isTest() && !attempts.containsKey(index) ? attempt : null;
    }

    /** For when the learner breaks off: a wrong try must not be forgotten. */
    public void leave() {
        if (attempt.isBegun()) {
            report();
        }
    }

    private void succeed(Point tried, String words, @Nullable Exercise sequel) {
        if (sequel == null) {
            attempt = attempt.succeeding();
            conclude(tried, new Feedback(Feedback.Tone.RIGHT, words));
        } else {
            step = AskedMove.of(sequel);
            pose(new Feedback(Feedback.Tone.RIGHT, words));
        }
    }

    private void fail(Point tried, String words) {
        step = step.failing(tried);
        attempt = attempt.failing(tried);
        move = null;
        stage = Stage.ASKING;
        feedback = new Feedback(Feedback.Tone.WRONG, words);
    }

    private void conclude(Point played, Feedback words) {
        report();
        move = played;
        stage = Stage.ANSWERED;
        feedback = words;
        if (!course.kind().flows()) {
            return;
        }
        // Another move of a repertoire has a line of its own, which comes later in the sitting.
        Position reached = step.task().position().play(played).transformed(view);
        int last = played.equals(step.answer())
                ? index + 1
                : Math.max(index + 1, course.exercises().size() - 1);
        for (int later = index + 1; later <= last && later < agenda.size(); later++) {
            ExerciseTask next = agenda.get(later).task();
            Position beforeReply = next.start()
                    .play(next.moves().subList(0, Math.max(0, next.moves().size() - 1)));
            // The learner may have played a mirror image of the stored move, and the line then goes on mirrored.
            List<Symmetry> fits = Symmetries.between(beforeReply, reached);
            if (!fits.isEmpty() && agenda.get(later).isTest() == step.exercise().isTest()) {
                agenda.add(index + 1, agenda.remove(later));
                turnTo(index + 1, fits.contains(view) ? view : fits.get(0), words);
                return;
            }
        }
    }

    /** Tells a learner whose right move is about to give way to another. */
    private Feedback changeOfLine(ExerciseTask next) {
        List<Move> sofar = step.task().moves();
        if (stage != Stage.ANSWERED
                || (course.kind() != Course.Kind.LESSON && course.kind() != Course.Kind.DRILL)
                || !next.start().equals(step.task().start())
                || next.moves().size() <= sofar.size()
                || !next.moves().subList(0, sofar.size()).equals(sofar)) {
            return Feedback.NONE;
        }
        Move other = next.moves().get(sofar.size());
        return other.equals(move) ? Feedback.NONE : Feedback.plain(seen(TEXT.get("otherLine", move, other)));
    }

    private void report() {
        if (step.exercise().isTest() && attempts.putIfAbsent(index, attempt) == null) {
            results.accept(attempt);
            if (course.kind() == Course.Kind.DRILL
                    && attempt.recall() == Recall.AGAIN
                    && index < course.exercises().size()) {
                agenda.add(agenda.get(index));
            }
        }
    }

    private void turnTo(int other, Symmetry orientation, Feedback preface) {
        index = other;
        view = orientation;
        step = AskedMove.of(agenda.get(index));
        attempt = Attempt.at(step.task());
        pose(preface);
    }

    private void pose(Feedback preface) {
        move = null;
        stage = step.asks() ? Stage.ASKING : Stage.READING;
        feedback = preface;
    }

    private String seen(String words) {
        return Mentions.transformed(words, view, step.task().start().size());
    }
}
