package fivefold.coach.puzzles;

import fivefold.coach.practice.Verdict;
import fivefold.coach.review.Judge;
import fivefold.game.Foul;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.rules.Threats;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The sentences and verdicts that all kinds of puzzle share. */
final class PuzzleWords {
    static final Messages TEXT = Messages.of(PuzzleWords.class);

    private PuzzleWords() {}

    static String withRule(String task, Position position) {
        return Words.sentences(task, TEXT.get("rule", Words.of(position.rule())));
    }

    static String anyOf(List<Point> points) {
        return points.stream().map(Point::toString).collect(Collectors.joining(TEXT.get("or")));
    }

    /** The verdict on a move that is forbidden or lets the opponent make five; null on any other. */
    static @Nullable Verdict onBlunder(Position position, Point move) {
        Foul foul = position.rule().restricts(position.toMove()) ? position.foulAt(move) : null;
        if (foul != null) {
            return Verdict.of(Verdict.Kind.WRONG, TEXT.get("forbidden", move, Words.of(foul)));
        }
        Position after = position.play(move);
        List<Point> fives = Threats.fives(after, after.toMove());
        return fives.isEmpty() ? null : onLoss(move, after.toMove(), fives.subList(0, 1));
    }

    /** The opponent's win after a move, if the solver finds one. */
    static Verdict onLossOr(Verdict otherwise, Point move, Position after, Judge judge) {
        WinPuzzle win = WinPuzzle.of("", after, judge.winByThreats(after));
        return win == null ? otherwise : onLoss(move, after.toMove(), win.line());
    }

    static Verdict onLoss(Point move, Side winner, List<Point> win) {
        return Verdict.refuted(
                TEXT.get(win.size() == 1 ? "loses.five" : "loses", move, Words.of(winner), win.get(0)), win);
    }
}
