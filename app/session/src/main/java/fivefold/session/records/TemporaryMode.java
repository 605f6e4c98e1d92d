package fivefold.session.records;

import fivefold.game.overlay.Figure;
import fivefold.game.study.Study;
import fivefold.study.edit.Navigator;
import java.util.function.Consumer;

/** A mode that covers another for a while, with moves of its own that do not reach the study. */
public sealed interface TemporaryMode extends BoardMode {
    /**
     * Moves are being tried out.
     *
     * @param begunAt the study as it was then; a game may go on beneath
     */
    record Scratch(BoardMode lasting, Navigator moves, Study begunAt) implements TemporaryMode {
        public boolean canKeep() {
            return !lasting.ownsMoves();
        }

        @Override
        public TemporaryMode over(BoardMode other) {
            return new Scratch(other, moves, begunAt);
        }
    }

    /**
     * An exercise is on the board.
     *
     * @param ownTab whether the tab was opened for it, and so has nothing to come back to
     */
    record Practice(BoardMode lasting, Navigator moves, boolean ownTab) implements TemporaryMode {
        @Override
        public boolean hidesStudy() {
            return true;
        }

        @Override
        public boolean hidesScores() {
            return true;
        }

        @Override
        public TemporaryMode over(BoardMode other) {
            return new Practice(other, moves, ownTab);
        }
    }

    Navigator moves();

    TemporaryMode over(BoardMode other);

    @Override
    default boolean editsStudy() {
        return false;
    }

    @Override
    default boolean hidesScores() {
        return lasting().hidesScores();
    }

    @Override
    default boolean bansEngines() {
        return lasting().bansEngines();
    }

    @Override
    default void draw(Consumer<Figure> scene) {
        lasting().drawOverTriedMoves(scene);
    }
}
