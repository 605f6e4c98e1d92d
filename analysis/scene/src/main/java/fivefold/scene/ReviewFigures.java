package fivefold.scene;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.overlay.Figure;
import fivefold.game.overlay.Ink;
import fivefold.game.overlay.Spot;
import fivefold.game.rules.Formation;
import fivefold.game.study.Grade;
import fivefold.game.study.Judgement;
import fivefold.game.study.Notes;
import fivefold.game.study.Reason;
import fivefold.study.review.ReasonShapes;
import fivefold.study.review.ReviewWords;
import java.util.List;
import java.util.function.Consumer;

/** Figures for what a review found in the last move. */
public final class ReviewFigures {
    private static final Ink BETTER = Ink.of(0x00806A);

    private ReviewFigures() {}

    /** The colour that stands for a grade wherever it is shown. */
    public static Ink inkOf(Grade grade) {
        return switch (grade) {
            case BEST, GOOD -> BETTER;
            case FORCED, LOST -> Ink.of(0x596069);
            case INACCURACY -> Ink.of(0xA86A00);
            case MISTAKE -> Ink.of(0xD4570F);
            case BLUNDER -> Ink.of(0xC0201B);
            case MISSED_WIN -> Ink.of(0x6A4FB3);
        };
    }

    /** The fault's sign, unless the user has given the move a glyph, a ring where the better move was, and the shapes of the reason. */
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
        Reason reason = judgement.reason();
        if (last != null && reason != null) {
            shapes(state.position(), last, reason, scene);
        }
        if (last != null && notes.glyph() == null) {
            GameFigures.sign(last, ReviewWords.symbol(grade), inkOf(grade), scene);
        }
    }

    /** The opponent's shapes are red, those that the better move makes are green, and those that came to nothing amber. */
    private static void shapes(Position after, Point move, Reason reason, Consumer<Figure> scene) {
        Side mover = after.toMove().opponent();
        Point first = reason.points().get(0);
        if (reason.kind() == Reason.Kind.THREE_IGNORED || reason.kind() == Reason.Kind.WRONG_BLOCK) {
            join(first, reason.points().get(reason.points().size() - 1), GameFigures.ALERT, scene);
        }
        boolean instead = reason.kind().isAlternative();
        if (!instead && after.isFree(first)) {
            scene.accept(new Figure.Ring(Spot.of(first), 0.38, 0.07, GameFigures.ALERT));
        }
        ReasonShapes shapes = ReasonShapes.of(after.withStone(move, null).withTurn(mover), move, reason);
        for (List<Formation> formations : List.of(shapes.wasted(), shapes.blocked(), shapes.made())) {
            for (Formation formation : formations) {
                Ink own = instead ? BETTER : inkOf(Grade.INACCURACY);
                join(formation.first(), formation.last(), formation.side() == mover ? own : GameFigures.ALERT, scene);
            }
        }
    }

    /** The stroke is faint, so that the stones' numbers show through it. */
    private static void join(Point first, Point last, Ink ink, Consumer<Figure> scene) {
        scene.accept(new Figure.Stroke(List.of(Spot.of(first), Spot.of(last)), 0.2, ink.withOpacity(0.55)));
    }
}
