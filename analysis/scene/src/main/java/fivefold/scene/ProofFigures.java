package fivefold.scene;

import fivefold.game.overlay.Figure;
import fivefold.game.overlay.Ink;
import fivefold.game.overlay.Spot;
import java.util.List;
import java.util.function.Consumer;

/**
 * Figures for proofs. Only what is verified is square, and it has the winner's colour. A running search uses the
 * solver's signs: a dash where a move is refuted, and a ring where it is open.
 */
public final class ProofFigures {
    public static final Ink PROVEN = Ink.of(0x12A150);
    public static final Ink HOLE = Ink.of(0xD9480F);
    private static final Ink OPEN = Ink.of(0x1467B8);
    private static final Ink REFUTED = ScoreFigures.WORST.withOpacity(0.55);

    private ProofFigures() {}

    static void all(BoardState state, Consumer<Figure> scene) {
        state.proofs().marks().forEach((point, mark) -> {
            if (state.hasProofMark(point)) {
                mark(state, Spot.of(point), mark, scene);
            }
        });
        state.proofs().sizes().forEach((point, moves) -> size(state, Spot.of(point), moves, scene));
        String legend = state.proofs().legend();
        if (!legend.isEmpty()) {
            String scores = state.layers().contains(Layer.BEST_MOVES) ? ScoreFigures.legendOf(state) : "";
            BoardScene.legend(state, scores.isEmpty() ? legend : legend + " · " + scores, scene);
        }
    }

    private static void mark(BoardState state, Spot at, ProofMark mark, Consumer<Figure> scene) {
        if (mark instanceof ProofMark.Proven proven) {
            scene.accept(square(at, 0.41, PROVEN));
            scene.accept(square(at, 0.33, Ink.on(proven.winner().opponent())));
            scene.accept(figure(at, proven.plies(), Ink.on(proven.winner())));
        } else if (mark instanceof ProofMark.Estimated open) {
            scene.accept(new Figure.Disc(at, 0.4, open.chosen() ? OPEN : state.wood()));
            scene.accept(new Figure.Ring(at, 0.38, 0.06, OPEN));
            scene.accept(figure(at, open.percent(), open.chosen() ? Ink.WHITE : OPEN));
        } else if (mark instanceof ProofMark.Refuted) {
            scene.accept(new Figure.Box(at.plus(-0.2, -0.06), at.plus(0.2, 0.06), REFUTED));
        } else {
            scene.accept(diamond(at, 0.5, Ink.WHITE));
            scene.accept(diamond(at, 0.44, HOLE));
            scene.accept(new Figure.Caption(at, "?", 0.44, 0.5, true, Ink.WHITE));
        }
    }

    /** On a small tag at the head of the point. */
    private static void size(BoardState state, Spot at, long moves, Consumer<Figure> scene) {
        String text = ProofMarks.shortSize(moves);
        Spot centre = at.plus(0, 0.37);
        double reach = Math.max(0.01, 0.075 * (text.length() - 1));
        List<Spot> ends = List.of(centre.plus(-reach, 0), centre.plus(reach, 0));
        scene.accept(new Figure.Stroke(ends, 0.29, state.wood().mix(Ink.WHITE, 0.75)));
        scene.accept(new Figure.Caption(centre, text, 0.27, 0.8, false, Ink.BLACK));
    }

    private static Figure figure(Spot at, int number, Ink ink) {
        return new Figure.Caption(at.plus(0, -0.03), Integer.toString(number), 0.38, 0.6, true, ink);
    }

    private static Figure square(Spot at, double reach, Ink ink) {
        return new Figure.Box(at.plus(-reach, -reach), at.plus(reach, reach), ink);
    }

    private static Figure diamond(Spot at, double reach, Ink ink) {
        return new Figure.Polygon(
                List.of(at.plus(-reach, 0), at.plus(0, reach), at.plus(reach, 0), at.plus(0, -reach)), ink);
    }
}
