package fivefold.game.edit;

import fivefold.game.GameException;
import fivefold.game.Point;
import fivefold.game.study.Limits;
import fivefold.game.study.Node;
import fivefold.game.text.Messages;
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

    static void requireNoLaterMove(Node top, Predicate<Point> taken) {
        Point clash = Trees.findBelow(top, taken);
        if (clash != null) {
            throw new GameException(TEXT.get("refused.playedLater", clash));
        }
    }
}
