package fivefold.session.records;

import fivefold.game.overlay.Figure;
import fivefold.game.study.Chapter;
import fivefold.game.study.NodePath;
import fivefold.game.study.Study;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.MoveEdit;
import fivefold.study.edit.Navigator;
import fivefold.study.edit.Snapshot;
import java.util.function.Consumer;

/** A mode that covers another for a while, with moves of its own that do not reach the study. */
public sealed interface TemporaryMode extends BoardMode {
    /**
     * Moves are being tried out.
     *
     * @param begunAt the study as it was then; a game may go on beneath
     */
    record Scratch(BoardMode lasting, Navigator moves, Study begunAt) implements TemporaryMode {
        /** From now on only moves can be edited, and they do not reach the study. */
        public static void begin(Document document) {
            document.cover(study -> new Scratch(
                    document.mode().lasting(), study.scratch(), study.stored().study()));
        }

        @Override
        public boolean triesMoves() {
            return true;
        }

        @Override
        public boolean canKeepTried() {
            return !lasting.ownsMoves();
        }

        /** Adopting all that was tried would undo what a game did meanwhile, so then only the line in view is added. */
        @Override
        @SuppressWarnings("ReferenceEquality") // any edit gives a new study
        public void keepIn(Navigator study) {
            Snapshot tried = moves.stored();
            if (study.stored().study() == begunAt) {
                study.keep(moves);
            } else {
                study.apply(new MoveEdit.Play(tried.cursor().withPath(NodePath.ROOT), tried.moves()));
            }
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

        /** Shows the end of an exercise's line, on which moves can be tried. */
        public static void begin(Document document, Chapter exercise, boolean ownTab) {
            Navigator line = new Navigator(new Snapshot(Study.of(exercise), new Cursor(0, exercise.mainLineEnd())));
            document.cover(study -> new Practice(document.mode().lasting(), line.scratch(), ownTab));
        }

        @Override
        public boolean outlastsRun() {
            return !ownTab;
        }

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

    /** Adds what was tried to the study, for a mode that {@link #canKeepTried}. */
    default void keepIn(Navigator study) {}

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
