package fivefold.coach.exercises;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.study.Grade;
import fivefold.game.study.Judgement;
import fivefold.game.study.Reason;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import java.util.List;

/** Says what is wrong with a move in words for a child: no win rates, no jargon, and no line longer than a move. */
public final class PlainWords {
    private static final Messages TEXT = Messages.of(PlainWords.class);

    private PlainWords() {}

    /** How bad a fault is. Only a proven loss is told as a fact. */
    public static String verdict(Judgement fault) {
        Grade grade = fault.grade();
        return TEXT.get(
                fault.losing()
                        ? "plain.losing"
                        : "plain." + Ids.of(grade != null && grade.isFault() ? grade : Grade.MISTAKE));
    }

    /** Why a move is worse than the best. This may name the better move. */
    public static String cause(Position before, Reason reason) {
        List<Point> points = reason.points();
        return TEXT.get(
                "cause." + Ids.of(reason.kind()),
                Words.of(before.toMove().opponent()),
                points.get(0),
                points.get(points.size() - 1));
    }

    /** The same for a learner who is still to find the better move. */
    public static String objection(Position before, Judgement attempt) {
        Reason reason = attempt.reason();
        if (reason != null && !reason.kind().isAlternative()) {
            return cause(before, reason);
        }
        if (attempt.best().isWon()) {
            return TEXT.get("objection.noWin");
        }
        Point reply = attempt.played().first();
        return reply == null
                ? TEXT.get("objection.worse")
                : TEXT.get("objection.reply", Words.of(before.toMove().opponent()), reply);
    }
}
