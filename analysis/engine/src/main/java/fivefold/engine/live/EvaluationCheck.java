package fivefold.engine.live;

import fivefold.game.Outcome;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Side;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Score;
import java.util.List;
import java.util.Set;

/** Checks an evaluation that comes from a file against the position that it is said to be for. */
final class EvaluationCheck {
    private EvaluationCheck() {}

    /** Every line must be possible there. The best one, on which a verdict rests, is played out as well. */
    static boolean of(Evaluation evaluation, Position position) {
        List<Candidate> lines = evaluation.lines();
        return position.outcome() == null
                && !lines.isEmpty()
                && lines.stream().map(Candidate::move).distinct().count() == lines.size()
                && lines.stream().allMatch(line -> isPossible(line, position))
                && lines.stream()
                        .allMatch(line -> line.score().compareTo(lines.get(0).score()) <= 0 || isOpen(line))
                && playsOut(lines.get(0), position);
    }

    private static boolean isOpen(Candidate line) {
        return !(line.score() instanceof Score.Proven);
    }

    private static boolean isPossible(Candidate line, Position position) {
        List<Point> moves = line.pv();
        if (!moves.stream().allMatch(position::isFree) || Set.copyOf(moves).size() < moves.size()) {
            return false;
        }
        if (position.toMove() == Side.BLACK && position.foulAt(line.move()) != null) {
            return false;
        }
        int room = position.size() * position.size() - position.stoneCount();
        return !(line.score() instanceof Score.Proven proven)
                || (Math.abs(proven.plies()) <= room && proven.isWin() == (proven.plies() % 2 != 0));
    }

    /** A proof's line may stop short. If it goes the whole way it must end in the five that it promises. */
    private static boolean playsOut(Candidate line, Position position) {
        if (!(line.score() instanceof Score.Proven proven)) {
            return true;
        }
        Outcome end = position.play(line.pv()).outcome();
        Side winner = proven.isWin() ? position.toMove() : position.toMove().opponent();
        return end == null ? line.pv().size() < Math.abs(proven.plies()) : end.result() == Result.wonBy(winner);
    }
}
