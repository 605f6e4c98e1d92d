package fivefold.workbench.desk;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Side;
import fivefold.game.overlay.Figure;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What runs on a record's board and makes its moves, such as a game. */
public interface Host {
    /** While it does, clicks go to the host and the tree takes no edits but notes. */
    boolean ownsMoves();

    /** A host may take clicks without owning the moves, as a game does that has just ended under the pointer. */
    default boolean takesClicks() {
        return ownsMoves();
    }

    boolean hidesScores();

    /** Whether it is still concerned while an exercise, or moves that are only being tried, are on the board. */
    default boolean followsTriedMoves() {
        return false;
    }

    /** Whether it hides the scores of every other record too, as a game against another person does. */
    default boolean bansEngines() {
        return false;
    }

    /** The user has clicked or typed a move. A refusal is a {@link GameException}. */
    void enter(Move move);

    /** The stone that a click on the point would put there, if any. */
    @Nullable
    Side stoneFor(Point point);

    /** What Undo does in place of undoing the host's own edit. */
    default void takeBack() {}

    /** Adds to the picture of the board. */
    void draw(Consumer<Figure> scene);

    /** Brings the record up to date before it is saved. */
    default void settle() {}
}
