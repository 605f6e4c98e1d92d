package fivefold.scene;

import fivefold.game.Point;
import fivefold.game.Side;
import fivefold.game.overlay.Figure;
import fivefold.game.overlay.Ink;
import fivefold.game.overlay.Spot;
import fivefold.game.symmetry.Symmetries;
import fivefold.study.atlas.AdvisedMove;
import fivefold.study.atlas.AtlasVerdict;
import fivefold.study.atlas.AtlasWords;
import fivefold.study.atlas.OpeningAdvice;
import java.util.function.Consumer;

/** The atlas's map: each move in the colour of its verdict. As everywhere, only what is proven is square. */
public final class AtlasFigures {
    private static final Ink BLACK_WINS = Ink.of(0x3B4CA8);
    private static final Ink EVEN = Ink.of(0x13805A);
    private static final Ink WHITE_WINS = Ink.of(0xC8480E);

    /** Of the moves that lose, only so many have a number. */
    private static final int NUMBERED = 16;

    private AtlasFigures() {}

    public static Ink inkOf(AtlasVerdict verdict) {
        return verdict.winner() == null ? EVEN : verdict.winner() == Side.BLACK ? BLACK_WINS : WHITE_WINS;
    }

    public static void draw(BoardState state, OpeningAdvice advice, Consumer<Figure> scene) {
        int rank = 0;
        for (AdvisedMove listed : advice.moves()) {
            boolean numbered = rank++ < NUMBERED || advice.isPlayable(listed.verdict());
            for (Point point : Symmetries.twinsOf(advice.position(), listed.move())) {
                if (!state.isMarked(point)) {
                    draw(Spot.of(point), listed, numbered, scene);
                }
            }
        }
        BoardScene.legend(state, BoardScene.TEXT.get("atlas.legend"), scene);
    }

    private static void draw(Spot at, AdvisedMove listed, boolean numbered, Consumer<Figure> scene) {
        AtlasVerdict verdict = listed.verdict();
        double reach = numbered ? 0.38 : 0.12;
        if (listed.recommended()) {
            scene.accept(shape(at, verdict, reach + 0.09, Ink.WHITE));
        }
        scene.accept(shape(at, verdict, reach, inkOf(verdict)));
        if (numbered) {
            String percent = Integer.toString(AtlasWords.percentFor(Side.BLACK, verdict));
            scene.accept(new Figure.Caption(at.plus(0, -0.02), percent, 0.36, 0.6, true, Ink.WHITE));
        }
    }

    private static Figure shape(Spot at, AtlasVerdict verdict, double reach, Ink ink) {
        return verdict.isProven()
                ? new Figure.Box(at.plus(-reach, -reach), at.plus(reach, reach), ink)
                : new Figure.Disc(at, reach, ink);
    }
}
