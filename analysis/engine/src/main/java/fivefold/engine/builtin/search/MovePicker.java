package fivefold.engine.builtin.search;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.CellList;
import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.board.Defences;
import fivefold.engine.builtin.network.Evaluator;
import fivefold.game.Position;

/**
 * Hands out one node's allowed moves, most promising first, and lists no more of them than are asked for.
 *
 * <p>Run to its end, it leaves out only moves that lose to a threat on the board. If they all do, it gives one of them,
 * so that every lost line can be played out to the five.
 */
final class MovePicker {
    private enum Stage {
        HINT,
        DEFENCES,
        LIVELY,
        IDLE
    }

    private static final int CELL_BITS = 10;
    private static final int CELL_MASK = (1 << CELL_BITS) - 1;
    private static final int NO_RANK = Short.MIN_VALUE;

    private final Board board;
    private final Evaluator evaluator;
    private final MoveHistory history;

    /** Cells, with their rank in the upper bits once the stage is ranked. */
    private final int[] moves = new int[Position.MAX_SIZE * Position.MAX_SIZE];

    private final int[] promises = new int[moves.length];
    private final int[] given = new int[moves.length];
    private Stage stage = Stage.HINT;
    private boolean threatened;
    private int hint;
    private int count;
    private int cursor;
    private int givenCount;
    private int topRank;
    private int gap;

    MovePicker(Evaluator evaluator, MoveHistory history) {
        this.board = evaluator.board();
        this.evaluator = evaluator;
        this.history = history;
    }

    /** Begins on the board's position. The hint, if not {@link Cells#NONE}, is a free cell to try first. */
    void start(int firstChoice) {
        hint = firstChoice;
        cursor = 0;
        givenCount = 0;
        topRank = NO_RANK;
        count = Defences.answers(board, moves);
        threatened = count != Defences.UNTHREATENED;
        if (threatened) {
            rank(Stage.DEFENCES, count);
        } else {
            stage = Stage.HINT;
            moves[0] = hint;
            count = hint == Cells.NONE ? 0 : 1;
        }
    }

    /** Goes on with these cells alone, as all others lose. At least one move has been given. */
    void restrictTo(CellList cells) {
        int listed = 0;
        for (int index = 0; index < cells.size(); index++) {
            if (!wasGiven(cells.get(index))) {
                moves[listed++] = cells.get(index);
            }
        }
        rank(Stage.DEFENCES, listed);
        threatened = true;
    }

    /** Whether the moves are only the answers to a threat. */
    boolean isThreatened() {
        return threatened;
    }

    /** How much less the last move promises than the most promising one. */
    int gap() {
        return gap;
    }

    int given(int index) {
        return given[index];
    }

    /** The next move, or {@link Cells#NONE}. */
    int next() {
        while (!(threatened && givenCount > 0 && stage != Stage.DEFENCES)) {
            if (cursor < count) {
                int cell = takeBest();
                if ((cell != hint || threatened || stage == Stage.HINT) && board.allows(cell)) {
                    given[givenCount++] = cell;
                    return cell;
                }
            } else if (stage == Stage.IDLE || (threatened && givenCount > 0)) {
                break;
            } else if (stage == Stage.LIVELY) {
                rank(Stage.IDLE, board.listIdle(moves));
            } else {
                rank(Stage.LIVELY, board.listLively(moves));
            }
        }
        return Cells.NONE;
    }

    private boolean wasGiven(int cell) {
        for (int index = 0; index < givenCount; index++) {
            if (given[index] == cell) {
                return true;
            }
        }
        return false;
    }

    private void rank(Stage next, int listed) {
        stage = next;
        count = listed;
        cursor = 0;
        if (count == 1 && threatened) {
            return;
        }
        evaluator.promises(moves, count, threatened, promises);
        for (int index = 0; index < count; index++) {
            int cell = moves[index];
            int rank = promises[index] + history.bonus(board, cell);
            topRank = Math.max(topRank, rank);
            moves[index] = ((cell == hint ? Short.MAX_VALUE : rank) << CELL_BITS) | cell;
        }
    }

    /** One step of a selection sort: most nodes look at only a few moves. */
    private int takeBest() {
        int best = cursor;
        int move = moves[best];
        for (int index = cursor + 1; index < count; index++) {
            if (moves[index] > move) {
                best = index;
                move = moves[index];
            }
        }
        moves[best] = moves[cursor++];
        gap = Math.max(0, topRank - (move >> CELL_BITS));
        return move & CELL_MASK;
    }
}
