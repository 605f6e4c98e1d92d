package fivefold.workbench.desk;

import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.edit.Snapshot;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;

/** The position at a cursor, taken out of its study. */
public final class Excerpts {
    private Excerpts() {}

    /** As text that pastes back: the moves if they start from an empty board, else the stones. */
    public static String text(Snapshot place) {
        Position start = place.chapter().start();
        return start.stoneCount() == 0
                        && start.toMove() == Side.BLACK
                        && !place.path().isRoot()
                ? Notation.compact(place.moves())
                : Notation.stones(place.position());
    }

    /** As a chapter of set-up stones, with the comment, the marks and the analysis that belong to the position. */
    public static Chapter chapter(Snapshot place) {
        Position position = place.position();
        Notes notes = place.node().notes().withGlyph(null);
        return Chapter.of(position.withTurn(position.toMove()))
                .withRuleAssumed(place.chapter().ruleAssumed())
                .withRoot(Node.EMPTY_ROOT.withNotes(notes));
    }
}
