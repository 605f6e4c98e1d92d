package fivefold.study.edit;

import fivefold.game.GameException;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Limits;
import fivefold.game.study.Node;
import fivefold.game.text.Messages;
import java.util.List;
import java.util.function.Predicate;

/** The refusals that several edits share. */
final class Checks {
    static final Messages TEXT = Messages.of(Checks.class);

    private Checks() {}

    static void requireMove(Cursor at) {
        if (at.path().isRoot()) {
            throw new GameException(TEXT.get("refused.noMove"));
        }
    }

    static void requireFits(String text) {
        if (!Limits.fitsComment(text)) {
            throw new GameException(TEXT.get("refused.tooLong"));
        }
    }

    /** Refuses a study that would have so many moves. */
    static void requireRoomFor(long moves) {
        if (moves > Limits.MOVES) {
            throw new GameException(TEXT.get("refused.tooManyMoves", Limits.MOVES));
        }
    }

    static void requireOnBoard(List<Point> points, int size) {
        for (Point point : points) {
            if (!point.isOn(size)) {
                throw new GameException(TEXT.get("refused.offBoard", point));
            }
        }
    }

    static void requirePlayable(Evaluation analysis, Position position) {
        try {
            analysis.lines().forEach(line -> position.play(line.pv()));
        } catch (GameException refusal) {
            throw new GameException(TEXT.get("refused.otherPosition", refusal.getMessage()));
        }
    }

    /** A review's suggestions are not in the way, as they go when their position changes. */
    static void requireNoLaterMove(Node top, Predicate<Point> taken) {
        Point clash = Trees.findBelow(top, taken) == null ? null : Trees.findBelow(ReviewTrees.stripped(top), taken);
        if (clash != null) {
            throw new GameException(TEXT.get("refused.playedLater", clash));
        }
    }
}
