package fivefold.engine.builtin.search;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.board.Threat;
import fivefold.game.Point;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thread's principal-variation search below the root.
 *
 * <p>It prunes hard, yet its wins and losses are proofs, because a node skips moves only after finding one that does
 * not lose. A <em>principal</em> node, one with an open window, takes no short cut to a proof but plays it out, so an
 * exact decisive value always comes with a line down to the five.
 *
 * <p>A node whose depth covers every free cell prunes nothing, which solves small boards and endings.
 */
final class TreeSearch {
    /** Leaves room on the board for a chain of fours. */
    private static final int MAX_PLY = Board.MAX_MOVES - 2 * FourSearch.MAX_FOURS - 2;

    private final Board board;
    private final TranspositionTable table;
    private final Budget budget;
    private final FourSearch fours;
    private final History history = new History();
    private final Variations variations = new Variations();
    private final @Nullable MovePicker[] pickers = new MovePicker[MAX_PLY];

    TreeSearch(Board board, TranspositionTable table, Budget budget) {
        this.board = board;
        this.table = table;
        this.budget = budget;
        this.fours = new FourSearch(board, budget);
    }

    /** The value of a root move searched to a depth that includes it: exact inside the window, a bound outside. */
    int searchMove(int move, int depth, int alpha, int beta) {
        if (board.threat(board.mover(), move) == Threat.FIVE) {
            variations.end(0, move);
            return Values.winAt(1);
        }
        board.play(move);
        int value = -search(depth - 1, -beta, -alpha);
        board.undo();
        variations.extend(0, move);
        return value;
    }

    /** The line of the last root move, if its value was exact. */
    List<Point> variation() {
        return variations.from(0);
    }

    private int search(int depth, int alpha, int beta) {
        int ply = board.ply();
        int mover = board.mover();
        budget.countNode();
        variations.clear(ply);
        if (board.canMake(mover, Threat.FIVE)) {
            variations.end(ply, board.firstForcing(mover, Threat.FIVE));
            return Values.winAt(ply + 1);
        }
        if (board.isDrawn() || budget.isSpent()) {
            return Values.DRAW;
        }
        if (ply == MAX_PLY) {
            return Evaluator.evaluate(board);
        }

        // Nothing here can beat a result that is already nearer to the root.
        boolean facingFour = board.canMake(mover ^ 1, Threat.FIVE);
        int bestCase = Values.winAt(ply + 3);
        int worstCase = Values.lossAt(ply + (facingFour ? 2 : 4));
        if (bestCase <= alpha || worstCase >= beta) {
            return bestCase <= alpha ? bestCase : worstCase;
        }

        long entry = table.find(board.key());
        int known = Values.nearer(Entry.value(entry), -ply);
        boolean principal = beta - alpha > 1;
        if (!principal && settles(entry, depth, known >= beta)) {
            return known;
        }
        if (principal && Entry.isProof(entry)) {
            return searchMoves(Math.max(depth, 1), alpha, beta, Entry.move(entry));
        }
        return facingFour
                ? searchMoves(depth, alpha, beta, Entry.move(entry))
                : searchUnforced(depth, alpha, beta, Entry.move(entry));
    }

    /** A proof holds at any depth, though a deeper search may still find a shorter one. */
    private static boolean settles(long entry, int depth, boolean failsHigh) {
        return Entry.says(entry, failsHigh ? Entry.AT_LEAST : Entry.AT_MOST)
                && (Entry.depth(entry) >= depth || (Entry.isProof(entry) && failsHigh == (Entry.value(entry) > 0)));
    }

    /** With no four to block, the estimate or a win by fours may settle the node before any move is listed. */
    private int searchUnforced(int depth, int alpha, int beta, int hint) {
        int estimate = Evaluator.evaluate(board);
        boolean mayGuess = beta - alpha == 1 && !Values.isDecisive(beta) && depth < board.freeCells();
        if (mayGuess
                && estimate - Selectivity.safeLead(depth) >= beta
                && (depth == 0 || !board.canMake(board.mover() ^ 1, Threat.WINNING_FOUR))) {
            return estimate;
        }
        int win = fours.findWin();
        if (Values.isWin(win)) {
            if (win >= beta) {
                remember(win, Entry.AT_LEAST, depth, fours.winningMove());
                return win;
            }
            return win <= alpha && depth == 0 ? win : searchMoves(Math.max(depth, 1), alpha, beta, fours.winningMove());
        }
        if (depth == 0 || (mayGuess && estimate + Selectivity.hopelessDeficit(depth) <= alpha)) {
            return estimate;
        }
        return searchMoves(depth, alpha, beta, hint);
    }

    private int searchMoves(int depth, int alpha, int beta, int hint) {
        boolean principal = beta - alpha > 1;
        boolean selective = depth < board.freeCells();
        // Blocking a four is no choice, so it costs no depth.
        int nextDepth = board.canMake(board.mover() ^ 1, Threat.FIVE) ? depth : depth - 1;
        MovePicker picker = picker();
        picker.start(hint);
        int width = selective && !picker.isThreatened() ? Selectivity.width(depth, principal) : Integer.MAX_VALUE;
        int best = -Values.INFINITE;
        int bestMove = hint;
        int tried = 0;
        for (int move = picker.next(); move != Cells.NONE; move = picker.next()) {
            int floor = Math.max(alpha, best);
            int reduction = selective && tried > 0 ? reduction(move, depth, tried, principal) : 0;
            board.play(move);
            int value = tried == 0 ? -search(nextDepth, -beta, -floor) : searchLater(nextDepth, reduction, floor, beta);
            board.undo();
            if (budget.isSpent()) {
                return Values.DRAW;
            }
            best = Math.max(best, value);
            if (value > floor) {
                bestMove = move;
                variations.extend(board.ply(), move);
            }
            if (value >= beta) {
                history.reward(board, move, depth);
                break;
            }
            if (++tried >= width && !Values.isLoss(best)) {
                break;
            }
        }
        if (best == -Values.INFINITE) {
            return valueWithoutMoves(picker);
        }
        remember(best, best >= beta ? Entry.AT_LEAST : best > alpha ? Entry.EXACT : Entry.AT_MOST, depth, bestMove);
        return best;
    }

    /** A later move is expected to be worse. It gets a short look, and a full one only if that says otherwise. */
    private int searchLater(int depth, int reduction, int alpha, int beta) {
        int reduced = Math.max(0, depth - reduction);
        int value = -search(reduced, -alpha - 1, -alpha);
        if (value > alpha && reduced < depth) {
            value = -search(depth, -alpha - 1, -alpha);
        }
        return value > alpha && value < beta ? -search(depth, -beta, -alpha) : value;
    }

    private int reduction(int move, int depth, int tried, boolean principal) {
        Threat threat = board.threat(board.mover(), move);
        int reduction = Selectivity.reduction(depth, tried) - (principal ? 1 : 0);
        if (threat == Threat.FOUR) {
            reduction++;
        } else if (threat.isAtLeast(Threat.THREE_PLUS)) {
            reduction--;
        }
        return Math.max(0, reduction);
    }

    /** Every free cell is forbidden to Black. No line of moves can show how that ends, so it is never a proof. */
    private static int valueWithoutMoves(MovePicker picker) {
        return picker.isThreatened() ? -Values.MAX_ESTIMATE : Values.DRAW;
    }

    private void remember(int value, int bound, int depth, int move) {
        table.store(board.key(), Entry.of(Values.nearer(value, board.ply()), bound, depth, move));
    }

    private MovePicker picker() {
        MovePicker picker = pickers[board.ply()];
        if (picker == null) {
            picker = new MovePicker(board, history);
            pickers[board.ply()] = picker;
        }
        return picker;
    }
}
