package fivefold.formats.moves;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * The board for moves that name none.
 *
 * @param skipsI whether the columns are lettered without an i, as on old e-mail servers
 */
record AssumedBoard(int size, boolean skipsI) {
    private static final int COLUMN_I = 'i' - 'a';
    private static final int USUAL = Position.DEFAULT_SIZE;
    private static final List<Integer> LARGER = List.of(USUAL, 20, Position.MAX_SIZE);

    /** The preferred board, or the next usual one that holds the moves. */
    static AssumedBoard holding(Stream<Move> moves, int preferred) {
        BitSet columns = new BitSet();
        BitSet rows = new BitSet();
        moves.forEach(move -> {
            if (move instanceof Point point) {
                columns.set(point.column());
                rows.set(point.row());
            }
        });
        int needed = Math.max(columns.length(), rows.length());
        if (needed <= preferred) {
            return new AssumedBoard(preferred, false);
        }
        if (columns.length() == USUAL + 1 && rows.length() <= USUAL && !columns.get(COLUMN_I)) {
            return new AssumedBoard(USUAL, true);
        }
        return new AssumedBoard(
                LARGER.stream().filter(size -> size >= needed).findFirst().orElseThrow(), false);
    }

    Move placed(Move move) {
        return move instanceof Point point ? placed(point) : move;
    }

    Point placed(Point point) {
        return skipsI && point.column() > COLUMN_I ? Point.of(point.column() - 1, point.row()) : point;
    }
}
