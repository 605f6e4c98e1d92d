package fivefold.scene;

import fivefold.game.Point;
import fivefold.game.overlay.Figure;
import fivefold.game.overlay.Ink;
import fivefold.game.overlay.Spot;
import fivefold.game.study.Grade;
import fivefold.game.study.Judgement;
import fivefold.game.study.Notes;
import fivefold.study.review.ReviewWords;
import java.util.function.Consumer;

/** Figures for what a review found in the last move. */
public final class ReviewFigures {
    private static final Ink BETTER = Ink.of(0x00806A);

    private ReviewFigures() {}

    /** The colour that stands for a grade wherever it is shown. */
    public static Ink inkOf(Grade grade) {
        return switch (grade) {
            case BEST, GOOD -> BETTER;
            case FORCED -> Ink.of(0x596069);
            case INACCURACY -> Ink.of(0xA86A00);
            case MISTAKE -> Ink.of(0xD4570F);
            case BLUNDER -> Ink.of(0xC0201B);
            case MISSED_WIN -> Ink.of(0x6A4FB3);
        };
    }

    /** The fault's sign, unless the user has given the move a glyph, and a ring where the better move was. */
    static void fault(BoardState state, Consumer<Figure> scene) {
        Notes notes = state.node().notes();
        Judgement judgement = notes.review().judgement();
        Grade grade = judgement == null ? null : judgement.grade();
        if (judgement == null || grade == null || !grade.isFault()) {
            return;
        }
        Point better = judgement.best().first();
        if (better != null) {
            scene.accept(new Figure.Ring(Spot.of(better), 0.46, 0.09, BETTER));
        }
        Point last = state.lastStone();
        if (last != null && notes.glyph() == null) {
            GameFigures.sign(last, ReviewWords.symbol(grade), inkOf(grade), scene);
        }
    }
}
