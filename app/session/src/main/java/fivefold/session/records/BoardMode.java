package fivefold.session.records;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Side;
import fivefold.game.overlay.Figure;
import fivefold.game.study.GameInfo;
import fivefold.study.edit.ChapterEdit;
import fivefold.study.edit.Edit;
import fivefold.study.edit.NoteEdit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What a record's board is doing: what a click does, what is shown, and which edits and aids are allowed. The defaults are
 * those of studying, and each other mode states what differs.
 */
public sealed interface BoardMode
        permits BoardMode.StudyMode,
                BoardMode.GameMode,
                BoardMode.CoachMode,
                BoardMode.PupilMode,
                BoardMode.HomeMode,
                TemporaryMode {
    /** The ordinary mode. */
    record StudyMode() implements BoardMode {

        @Override
        public boolean isFree() {
            return true;
        }
    }

    /** A game is being played on the board, or has just been. */
    non-sealed interface GameMode extends BoardMode {
        @Override
        default boolean allowsUndo(@Nullable Edit edit) {
            return !(edit instanceof ChapterEdit.Follow) && allows(edit);
        }
    }

    /** A class watches the board, which the coach uses as when studying. */
    non-sealed interface CoachMode extends BoardMode {
        @Override
        default void drawOverTriedMoves(Consumer<Figure> scene) {
            draw(scene);
        }
    }

    /** The board follows a coach's. */
    non-sealed interface PupilMode extends BoardMode {}

    /** The tab shows the Learn home in place of a board. */
    record HomeMode() implements BoardMode {
        @Override
        public boolean outlastsRun() {
            return false;
        }

        @Override
        public boolean editsStudy() {
            return false;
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
        public boolean allows(@Nullable Edit edit) {
            return false;
        }
    }

    /** The mode that the board returns to when a temporary one ends. */
    default BoardMode lasting() {
        return this;
    }

    /** Whether nothing goes on at the board, so that a game may begin there. */
    default boolean isFree() {
        return false;
    }

    /** Whether the user is trying out moves of their own, which the board then sets apart from the study's. */
    default boolean triesMoves() {
        return false;
    }

    /** Whether the moves that are being tried can be made part of the study. */
    default boolean canKeepTried() {
        return false;
    }

    /** Whether the tab has anything to come back to after a quit or a crash. */
    default boolean outlastsRun() {
        return true;
    }

    /** Whether edits reach the study, and not moves that are only being tried. */
    default boolean editsStudy() {
        return true;
    }

    /** Whether the study is out of sight, and with it all that it says of the position. The views then make room. */
    default boolean hidesStudy() {
        return false;
    }

    default boolean hidesScores() {
        return false;
    }

    /** Whether it hides the scores of every other record too, as a game against another person does. */
    default boolean bansEngines() {
        return false;
    }

    /** Whether a move on the board goes to {@link #enter}, and the tree takes no edits but words. */
    default boolean ownsMoves() {
        return false;
    }

    /** A mode may take clicks without owning the moves, as a game does that has just ended under the pointer. */
    default boolean takesClicks() {
        return ownsMoves();
    }

    /** Whether the user may change the study's moves and rule. */
    default boolean allowsReshaping() {
        return editsStudy() && !ownsMoves();
    }

    /** A mode that owns the moves leaves the user only the words, and not the players' names. */
    default boolean allows(@Nullable Edit edit) {
        return !ownsMoves()
                || edit instanceof NoteEdit
                || edit instanceof ChapterEdit.SetTitle
                || (edit instanceof ChapterEdit.SetTag tag
                        && tag.tag() != GameInfo.Tag.BLACK
                        && tag.tag() != GameInfo.Tag.WHITE);
    }

    /** If not, Undo calls {@link #takeBack}. */
    default boolean allowsUndo(@Nullable Edit edit) {
        return allows(edit);
    }

    default void takeBack() {}

    /** Takes a clicked or typed move, while it {@link #takesClicks}. A refusal is a {@code GameException}. */
    default void enter(Move move) {}

    /** The stone that such a click would put on the point, if any. */
    default @Nullable Side stoneFor(Point point) {
        return null;
    }

    /** Adds to the picture of the board. */
    default void draw(Consumer<Figure> scene) {}

    /** The same while a temporary mode covers this one. */
    default void drawOverTriedMoves(Consumer<Figure> scene) {}

    /** Brings the record up to date before it is saved. */
    default void settle() {}
}
