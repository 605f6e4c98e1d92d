package fivefold.scene;

import fivefold.game.Point;
import fivefold.game.Side;
import fivefold.game.overlay.Figure;
import fivefold.game.overlay.Ink;
import fivefold.game.overlay.Spot;
import fivefold.game.study.Score;
import fivefold.game.words.Words;
import fivefold.study.library.Continuation;
import fivefold.study.text.ScoreWords;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Figures for the moves that may follow: a dot for the node's own, a ring for those stored elsewhere, and board text in
 * place of either. All of them step aside for an engine's figure, a mark or a ban.
 */
public final class ContinuationFigures {
    /** The colour of all that is stored elsewhere. No score, mark or stone has it. */
    public static final Ink ELSEWHERE = Ink.of(0x6B21A8);

    private static final Ink MARK = Ink.of(0x0B7A4B);
    private static final double ASIDE = 0.39;

    private ContinuationFigures() {}

    /** A dot in the mover's colour, larger for the move that continues the line. */
    static void own(BoardState state, Consumer<Figure> scene) {
        Side mover = state.position().toMove();
        for (Continuation next : state.continuations()) {
            if (next.kind() == Continuation.Kind.OWN && !hasText(state, next)) {
                Spot centre = dotFor(state, next);
                double radius = continuesLine(next) ? 0.15 : 0.11;
                scene.accept(
                        new Figure.Disc(centre, radius + 0.03, Ink.on(mover).withOpacity(0.8)));
                scene.accept(new Figure.Disc(centre, radius, Ink.on(mover.opponent())));
            }
        }
    }

    static void elsewhere(BoardState state, Consumer<Figure> scene) {
        for (Continuation next : state.continuations()) {
            if (next.kind() != Continuation.Kind.OWN && !hasText(state, next)) {
                boolean twin = next.kind() == Continuation.Kind.TWIN;
                Spot centre = dotFor(state, next);
                scene.accept(new Figure.Disc(centre, twin ? 0.1 : 0.14, state.wood()));
                scene.accept(new Figure.Ring(centre, twin ? 0.1 : 0.14, twin ? 0.04 : 0.07, inkOf(next)));
            }
        }
    }

    static void texts(BoardState state, Consumer<Figure> scene) {
        Set<Point> taken = new HashSet<>();
        if (state.layers().contains(Layer.BEST_MOVES)) {
            taken.addAll(state.scores().bestPoints());
        }
        for (Continuation next : state.continuations()) {
            if (next.kind() != Continuation.Kind.OWN && !state.layers().contains(Layer.TRANSPOSITIONS)) {
                continue;
            }
            Point point = next.point();
            String text = BoardText.of(next.signpost());
            Score.Claimed claim = BoardText.claimOf(next.signpost());
            Side mover = state.position().toMove();
            if (state.hasProofMark(point) || (text.isEmpty() && claim == null)) {
                if (next.signpost().marked()) {
                    scene.accept(new Figure.Ring(dotFor(state, next), 0.24, 0.07, MARK));
                }
            } else if (taken.contains(point)
                    || state.isMarked(point)
                    || state.position().foulAt(point) != null) {
                tag(next, claim == null || !text.isEmpty() ? BoardText.shortened(text) : winnerOf(claim, mover), scene);
            } else {
                plate(state, next, scene);
                if (claim == null) {
                    words(next, text, scene);
                } else {
                    ScoreLabel.forced(Spot.of(point), claim, mover, 0.86, inkOf(next), scene);
                    if (!text.isEmpty()) {
                        tag(next, BoardText.shortened(text), scene);
                    }
                }
            }
        }
    }

    private static String winnerOf(Score.Claimed claim, Side mover) {
        return BoardScene.TEXT.get("rating.claimed", Words.of(ScoreWords.winner(claim, mover)));
    }

    /** A patch that hides the grid. */
    private static void plate(BoardState state, Continuation next, Consumer<Figure> scene) {
        Spot centre = Spot.of(next.point());
        boolean twin = next.kind() == Continuation.Kind.TWIN;
        boolean own = next.kind() == Continuation.Kind.OWN;
        scene.accept(new Figure.Disc(
                centre, 0.42, own ? state.wood().mix(Ink.WHITE, continuesLine(next) ? 0.8 : 0.4) : state.wood()));
        if (next.signpost().marked()) {
            scene.accept(new Figure.Ring(centre, 0.44, 0.07, twin ? MARK.withOpacity(0.5) : MARK));
        } else if (next.kind() == Continuation.Kind.ELSEWHERE) {
            scene.accept(new Figure.Ring(centre, 0.43, 0.035, ELSEWHERE));
        }
    }

    /** Text in the middle of its point. */
    private static void words(Continuation next, String text, Consumer<Figure> scene) {
        boolean twin = next.kind() == Continuation.Kind.TWIN;
        List<String> lines = BoardText.lines(text);
        double height = lines.size() > 1 ? 0.34 : twin ? 0.42 : 0.48;
        for (int i = 0; i < lines.size(); i++) {
            Spot middle = Spot.of(next.point()).plus(0, ((lines.size() - 1) / 2.0 - i) * 0.4);
            scene.accept(new Figure.Caption(middle, lines.get(i), height, 0.88, !twin, inkOf(next)));
        }
    }

    /** Text on a small tag at the foot of a point that shows something else. */
    private static void tag(Continuation next, String line, Consumer<Figure> scene) {
        Spot centre = Spot.of(next.point()).plus(0.22, -0.37);
        double reach = Math.max(0.01, 0.1 * (BoardText.width(line) - 2));
        List<Spot> ends = List.of(centre.plus(-reach, 0), centre.plus(reach, 0));
        boolean marked = next.signpost().marked();
        scene.accept(new Figure.Stroke(ends, marked ? 0.52 : 0.46, marked ? MARK : inkOf(next)));
        scene.accept(new Figure.Stroke(ends, 0.41, Ink.WHITE));
        scene.accept(new Figure.Caption(centre, line, 0.33, 2 * reach + 0.4, true, inkOf(next)));
    }

    private static Spot dotFor(BoardState state, Continuation next) {
        double aside = state.scores().isListed(next.point()) || state.isMarked(next.point()) ? ASIDE : 0;
        return Spot.of(next.point()).plus(aside, -aside);
    }

    private static boolean hasText(BoardState state, Continuation next) {
        return state.hasProofMark(next.point())
                || (state.layers().contains(Layer.BOARD_TEXT)
                        && (!BoardText.of(next.signpost()).isEmpty() || BoardText.claimOf(next.signpost()) != null));
    }

    private static boolean continuesLine(Continuation own) {
        return own.place().path().index() == 0;
    }

    private static Ink inkOf(Continuation next) {
        return switch (next.kind()) {
            case OWN -> Ink.BLACK;
            case ELSEWHERE -> ELSEWHERE;
            case TWIN -> ELSEWHERE.withOpacity(0.7);
        };
    }
}
