package fivefold.engine.builtin;

import static fivefold.engine.builtin.RandomPositions.allowed;

import fivefold.game.Outcome;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.study.Score;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A search of every move that knows nothing but the referee. */
public final class BruteForce {
    private record Question(Position position, int plies) {}

    private final Map<Question, Boolean> answers = new HashMap<>();

    /** The distance to the five with best play, as {@link Score.Proven} counts it, or 0 for a draw. */
    public int pliesAfter(Position position, Point move) {
        Position next = position.play(move);
        for (int plies = 1; plies <= position.freePoints().size(); plies++) {
            int signed = plies % 2 == 1 ? plies : -plies;
            if (confirms(next, new Score.Proven(signed))) {
                return signed;
            }
        }
        return 0;
    }

    public boolean confirms(Position afterMove, Score.Proven proof) {
        return endsInFive(afterMove, Math.abs(proof.plies()) - 1);
    }

    /** Whether the side that would make the last of these plies can force a five by then. */
    private boolean endsInFive(Position position, int plies) {
        boolean attacking = plies % 2 == 1;
        Outcome outcome = position.outcome();
        if (outcome != null || plies == 0) {
            return outcome != null && !attacking && outcome.result() != Result.DRAW;
        }
        Question question = new Question(position, plies);
        Boolean answer = answers.get(question);
        if (answer == null) {
            List<Point> moves = allowed(position);
            answer = attacking
                    ? (plies > 1 && endsInFive(position, plies - 2))
                            || moves.stream().anyMatch(move -> endsInFive(position.play(move), plies - 1))
                    : !moves.isEmpty() && moves.stream().allMatch(move -> endsInFive(position.play(move), plies - 1));
            answers.put(question, answer);
        }
        return answer;
    }
}
