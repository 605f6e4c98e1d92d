package fivefold.coach.review;

import fivefold.engine.builtin.BuiltInEngine;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.study.review.ReviewWords;
import fivefold.study.review.ReviewedGame;
import java.time.Duration;

/** Reviews short games with the built-in engine. What the tests expect rests on proofs, so little time is enough. */
public final class Games {
    public static final Duration TIME = Duration.ofMillis(20);

    private Games() {}

    public static Chapter of(Rule rule, String moves) {
        return Chapter.ofLine(Position.empty(rule, 15), Notation.parseMoves(moves));
    }

    public static ReviewedGame reviewed(Rule rule, String moves) {
        return reviewed(of(rule, moves));
    }

    static ReviewedGame reviewed(Chapter chapter) {
        try (Judge judge = new Judge(new BuiltInEngine(), 1, () -> false)) {
            return Reviewer.review(judge, ReviewedGame.of(chapter), TIME, false, (sofar, done) -> {});
        }
    }

    static String explanation(ReviewedGame game, int ply) {
        return ReviewWords.explanation(game.before(ply), game.move(ply), game.judgement(ply));
    }
}
