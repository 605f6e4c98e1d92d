package fivefold.study.review;

import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.Grade;
import fivefold.game.study.Judgement;
import fivefold.game.study.Score;
import java.time.Duration;

/** Made-up findings for tests. */
public final class Judgements {
    private Judgements() {}

    public static Chapter game(String moves) {
        return Chapter.ofLine(Position.empty(Rule.FREESTYLE, 15), Notation.parseMoves(moves));
    }

    public static Judgement of(Grade grade, double best, String better, double played, String refutation) {
        return new Judgement(
                grade,
                played == 0 && grade.isFault(),
                new Judgement.Line(score(best), Notation.parsePoints(better)),
                new Judgement.Line(score(played), Notation.parsePoints(refutation)),
                null,
                new Judgement.Effort("Test", Duration.ofSeconds(1), Duration.ofMillis(200), 10, false));
    }

    private static Score score(double winRate) {
        if (winRate == 1) {
            return new Score.Proven(5);
        }
        return winRate == 0 ? new Score.Proven(-6) : new Score.Estimate((int) (1000 * winRate - 500), winRate);
    }
}
