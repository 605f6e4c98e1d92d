package fivefold.database.games;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Result;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game's visit to a position as one number: 16 bits of the game's id, 14 of the move made there, and 2 of the result.
 * The other bits of the id are the shelf. Keys are random, so an import into one tree would rewrite all of it again
 * and again; shelves keep each import to the last one, at the price of one seek a shelf for a look-up.
 */
final class Visits {
    static final int SHELF_BITS = 16;
    /** With more, a row would spill out of its page and slow every search that passes it. */
    static final int MOST_IN_A_ROW = 200;

    private static final int ENDED = 0;
    private static final int PASS = 1;
    private static final int FIRST_POINT = 2;
    private static final int RESULT_BITS = 2;
    private static final int COLUMN = 32;
    private static final int LOW_BITS = (1 << SHELF_BITS) - 1;
    private static final List<Result> RESULTS = List.of(Result.BLACK, Result.WHITE, Result.DRAW);

    /** All pairs of a move and a result lie below this. */
    static final int OUTCOMES = (FIRST_POINT + COLUMN * COLUMN) << RESULT_BITS;

    private Visits() {}

    /** {@code move} is null where the game ends. */
    static int of(int game, @Nullable Move move, @Nullable Result result) {
        int code = move instanceof Point point
                ? FIRST_POINT + point.column() * COLUMN + point.row()
                : move == null ? ENDED : PASS;
        return (game << SHELF_BITS)
                | (code << RESULT_BITS)
                | (result == null ? RESULTS.size() : RESULTS.indexOf(result));
    }

    static int placeOnShelf(int visit) {
        return visit >>> SHELF_BITS;
    }

    /** The move and the result. */
    static int outcome(int visit) {
        return (visit & LOW_BITS) % OUTCOMES;
    }

    static @Nullable Result result(int outcome) {
        int index = outcome & ((1 << RESULT_BITS) - 1);
        return index < RESULTS.size() ? RESULTS.get(index) : null;
    }

    /** Null where the game ends, and for a point that is not on the board. */
    static @Nullable Move move(int outcome, int size) {
        int code = outcome >> RESULT_BITS;
        if (code < FIRST_POINT) {
            return code == PASS ? Move.PASS : null;
        }
        int column = (code - FIRST_POINT) / COLUMN;
        int row = (code - FIRST_POINT) % COLUMN;
        return column < size && row < size ? Point.of(column, row) : null;
    }
}
