package fivefold.scene;

import fivefold.game.overlay.BoardOverlay;
import fivefold.game.overlay.Figure;
import fivefold.game.overlay.ShownBoard;
import fivefold.game.text.Ids;
import java.util.function.Consumer;

/** The built-in overlays, lowest first. */
public enum Layer implements BoardOverlay {
    COORDINATES,
    FAR_COORDINATES,
    EVALUATION_BAR,
    LIKELY_MOVES,
    HEAT_MAP,
    BEST_MOVES,
    VARIATIONS,
    TRANSPOSITIONS,
    BOARD_TEXT,
    FORBIDDEN_POINTS,
    LAST_MOVE,
    REVIEW,
    MOVE_NUMBERS,
    MARKS,
    PROOFS;

    /** Whether an overlay is printed on the wood, like the grid. */
    public static boolean isPrinted(BoardOverlay overlay) {
        return overlay == COORDINATES || overlay == FAR_COORDINATES;
    }

    @Override
    public String id() {
        return Ids.of(this);
    }

    @Override
    public String title() {
        return BoardScene.TEXT.nameOf(this);
    }

    @Override
    public int level() {
        return ordinal() * 7;
    }

    @Override
    public boolean isOnByDefault() {
        return this != MOVE_NUMBERS && this != FAR_COORDINATES && this != LIKELY_MOVES;
    }

    @Override
    public void draw(ShownBoard board, Consumer<Figure> scene) {
        BoardState state = BoardState.of(board);
        switch (this) {
            case COORDINATES, FAR_COORDINATES ->
                BoardScene.coordinates(state.position().size(), this == FAR_COORDINATES, scene);
            case EVALUATION_BAR -> ScoreFigures.bar(state, scene);
            case LIKELY_MOVES -> ScoreFigures.likelyMoves(state, scene);
            case HEAT_MAP -> ScoreFigures.heatMap(state, scene);
            case BEST_MOVES -> ScoreFigures.bestMoves(state, scene);
            case VARIATIONS -> ContinuationFigures.own(state, scene);
            case TRANSPOSITIONS -> ContinuationFigures.elsewhere(state, scene);
            case BOARD_TEXT -> ContinuationFigures.texts(state, scene);
            case FORBIDDEN_POINTS -> GameFigures.forbiddenPoints(state, scene);
            case LAST_MOVE -> GameFigures.lastMove(state, scene);
            case REVIEW -> ReviewFigures.fault(state, scene);
            case MOVE_NUMBERS -> GameFigures.moveNumbers(state, 1, scene);
            case MARKS -> MarkFigures.all(state, scene);
            case PROOFS -> ProofFigures.all(state, scene);
        }
    }
}
