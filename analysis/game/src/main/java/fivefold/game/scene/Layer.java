package fivefold.game.scene;

import fivefold.game.text.Ids;
import java.util.function.Consumer;

/** The built-in overlays, lowest first. */
public enum Layer implements BoardOverlay {
    COORDINATES,
    EVALUATION_BAR,
    HEAT_MAP,
    BEST_MOVES,
    VARIATIONS,
    TRANSPOSITIONS,
    BOARD_TEXT,
    FORBIDDEN_POINTS,
    LAST_MOVE,
    REVIEW,
    MOVE_NUMBERS,
    MARKS;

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
        return ordinal() * 9;
    }

    @Override
    public boolean isOnByDefault() {
        return this != MOVE_NUMBERS;
    }

    @Override
    public void draw(BoardState state, Consumer<Figure> scene) {
        switch (this) {
            case COORDINATES -> BoardScene.coordinates(state.position().size(), scene);
            case EVALUATION_BAR -> ScoreFigures.bar(state, scene);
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
        }
    }
}
