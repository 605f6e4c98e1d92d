package fivefold.coach.exercises;

import fivefold.coach.practice.Course;
import fivefold.coach.practice.Exercise;
import fivefold.coach.practice.ExerciseTask;
import fivefold.coach.practice.Verdict;
import fivefold.coach.review.Judge;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.study.Chapter;
import fivefold.game.study.Judgement;
import fivefold.game.study.Marks;
import fivefold.game.study.Reason;
import fivefold.game.symmetry.Symmetries;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.study.edit.Snapshot;
import fivefold.study.review.OpeningRules;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A move of a game to guess. Another move earns the fewer points, the more it gives up against the game's. */
public record GuessExercise(Position start, List<Move> moves, Point played) implements Exercise {
    private static final Messages TEXT = Messages.of(GuessExercise.class);
    private static final int FOR_AN_EQUAL_MOVE = 8;
    /** A loss of this much win rate earns nothing. */
    private static final double WORTHLESS = 0.32;

    /** One side's moves from the cursor to the end of its line. It may have no exercises. */
    public static Course courseOf(Snapshot from, Side side) {
        Chapter game = from.chapter();
        List<Move> line = game.root().movesAlong(game.root().endOfLine(from.path()));
        int first = Math.max(from.path().depth(), OpeningRules.movesPlaced(game));
        List<Exercise> guesses = new ArrayList<>();
        Position position = game.start();
        for (int ply = 0; ply < line.size() && position.outcome() == null; ply++) {
            if (ply >= first
                    && position.toMove() == side
                    && position.stoneCount() > 0
                    && line.get(ply) instanceof Point point) {
                guesses.add(new GuessExercise(game.start(), line.subList(0, ply), point));
            }
            position = position.play(line.get(ply));
        }
        return new Course(Course.Kind.GUESS, "", guesses);
    }

    @Override
    public ExerciseTask task() {
        String prompt = TEXT.get("guess.task", Words.of(start.toMove().after(moves.size())), moves.size() + 1);
        return new ExerciseTask("", start, moves, Marks.NONE, prompt, List.of(), played);
    }

    @Override
    public @Nullable Verdict known(Point move) {
        return Symmetries.twinsOf(start.play(moves), played).contains(move)
                ? Verdict.scoring(Verdict.Kind.RIGHT, TEXT.get("guess.right", move), Course.FULL_MARKS)
                : null;
    }

    @Override
    public Verdict judge(Point move, Judge judge, Duration time) {
        Position position = start.play(moves);
        Judgement guess = judge.compare(position, move, played, time);
        double loss = guess.best().score().winRate() - guess.played().score().winRate();
        // In a lost game every move has the same win rate, but not every move holds out as long.
        boolean hastens = guess.best().isLost()
                && guess.played().score().value() < guess.best().score().value();
        boolean loses = guess.played().isLost() && !guess.best().isLost();
        int points = hastens || loses ? 0 : (int) Math.round(FOR_AN_EQUAL_MOVE * Math.max(0, 1 - loss / WORTHLESS));
        Reason reason = guess.reason();
        String plainly = hastens ? "sooner" : loses ? "loses" : points == FOR_AN_EQUAL_MOVE ? "equal" : "close";
        String why = reason != null ? PlainWords.cause(position, reason) : TEXT.get("guess." + plainly);
        return Verdict.scoring(Verdict.Kind.PASSED, TEXT.get("guess.other", played, move, points, why), points);
    }
}
