package fivefold.engine.builtin.search;

import static fivefold.engine.builtin.search.Selectivity.PLY;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.CellList;
import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.board.Threat;
import fivefold.engine.builtin.network.Evaluator;
import fivefold.game.Point;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thread's principal-variation search below the root. Depths are in parts of a {@link Selectivity#PLY}.
 *
 * <p>It prunes hard, yet its wins and losses are proofs, because a node skips moves only after finding one that does
 * not lose, or when they lose to a threat. A <em>principal</em> node, one with an open window, takes no short cut to a
 * proof but plays it out, so an exact decisive value always comes with a line down to the five.
 *
 * <p>A node whose depth covers every free cell prunes nothing, which solves small boards and endings.
 */
public final class TreeSearch {
    /** Leaves room on the board for a chain of fours. */
    private static final int MAX_PLY = Board.MAX_MOVES - 2 * FourSearch.MAX_FOURS - 4;

    private final Board board;
    final Evaluator evaluator;
    private final TranspositionTable table;
    final Budget budget;
    private final Selectivity selectivity;
    private final FourSearch fours;
    private final MoveHistory history;
    private final Variations variations = new Variations();
    private final CellList defences = new CellList();
    private final @Nullable MovePicker[] pickers = new MovePicker[MAX_PLY];

    public TreeSearch(Evaluator evaluator, TranspositionTable table, Budget budget, Selectivity selectivity) {
        this.selectivity = selectivity;
        this.history = new MoveHistory(selectivity);
        this.board = evaluator.board();
        this.evaluator = evaluator;
        this.table = table;
        this.budget = budget;
        this.fours = new FourSearch(board, budget);
    }

    /** The value of a root move searched to so many plies, itself included: exact inside the window, a bound outside. */
    public int searchMove(int move, int plies, int alpha, int beta) {
        if (board.threat(board.mover(), move) == Threat.FIVE) {
            variations.end(0, move);
            return Values.winAt(1);
        }
        board.play(move);
        int value = -search((plies - 1) * PLY, -beta, -alpha, beta - alpha == 1);
        board.undo();
        variations.extend(0, move);
        return value;
    }

    /** The line of the last root move, if its value was exact. */
    public List<Point> variation() {
        return variations.from(0);
    }

    int estimate() {
        return Values.clamp(evaluator.value());
    }

    /** {@code cutting} says that some move is expected to reach beta. */
    private int search(int depth, int alpha, int beta, boolean cutting) {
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
            return estimate();
        }

        // Nothing here can beat a result that is already nearer to the root.
        boolean facingFour = board.canMake(mover ^ 1, Threat.FIVE);
        int bestCase = Values.winAt(ply + 3);
        int worstCase = Values.lossAt(ply + (facingFour ? 2 : 4));
        if (bestCase <= alpha || worstCase >= beta) {
            return bestCase <= alpha ? bestCase : worstCase;
        }

        boolean principal = beta - alpha > 1;
        // At a leaf, a look into the table costs more than it saves.
        long entry = depth > 0 || principal || Values.isDecisive(beta) ? table.find(board.key()) : TableEntry.NONE;
        int known = Values.nearer(TableEntry.value(entry), -ply);
        if (!principal && settles(entry, depth, known >= beta)) {
            return known;
        }

        if (principal && TableEntry.isProof(entry)) {
            return searchMoves(Math.max(depth, PLY), alpha, beta, TableEntry.move(entry), false, 0);
        }
        return facingFour
                ? searchMoves(depth, alpha, beta, TableEntry.move(entry), cutting, 0)
                : searchUnforced(depth, alpha, beta, entry, cutting);
    }

    /** A proof holds at any depth, though a deeper search may still find a shorter one. */
    private static boolean settles(long entry, int depth, boolean failsHigh) {
        return TableEntry.says(entry, failsHigh ? TableEntry.AT_LEAST : TableEntry.AT_MOST)
                && (TableEntry.depth(entry) >= depth
                        || (TableEntry.isProof(entry) && failsHigh == (TableEntry.value(entry) > 0)));
    }

    /** With no four to block, the estimate or a win by fours may settle the node before any move is listed. */
    private int searchUnforced(int depth, int alpha, int beta, long entry, boolean cutting) {
        long note = noteOnPosition();
        int estimate = corrected(EstimateCache.estimate(note), entry);
        boolean mayGuess = beta - alpha == 1 && !Values.isDecisive(beta) && isSelective(depth);
        if (mayGuess
                && estimate - selectivity.safeLead(depth) >= beta
                && (depth == 0 || !board.canMake(board.mover() ^ 1, Threat.WINNING_FOUR))) {
            return selectivity.believed(estimate, beta, depth);
        }
        int win = winByFours(note);
        if (Values.isWin(win)) {
            if (win >= beta) {
                remember(win, TableEntry.AT_LEAST, depth, fours.winningMove());
                return win;
            }
            return win <= alpha && depth == 0
                    ? win
                    : searchMoves(Math.max(depth, PLY), alpha, beta, fours.winningMove(), false, 0);
        }
        if (depth == 0 || (mayGuess && estimate + selectivity.hopelessDeficit(depth) <= alpha)) {
            return estimate;
        }
        int hint = TableEntry.move(entry);
        if (!isSelective(depth) || (beta - alpha == 1 && !mayGuess)) {
            return searchMoves(depth, alpha, beta, hint, cutting, 0);
        }
        int shortened = depth - selectivity.whenUnknown(depth, entry, !mayGuess);
        int extension = selectivity.maySingleOut(shortened, entry) ? singleOut(shortened, entry, beta) : 0;
        return searchMoves(shortened, alpha, beta, hint, cutting, extension);
    }

    private long noteOnPosition() {
        long note = table.estimates.find(board.key());
        return note != EstimateCache.NONE ? note : table.estimates.store(board.key(), estimate(), false);
    }

    private int winByFours(long note) {
        if (EstimateCache.rulesOutFours(note)) {
            return Values.DRAW;
        }
        int win = fours.findWin();
        if (!Values.isWin(win) && !budget.isSpent()) {
            table.estimates.store(board.key(), EstimateCache.estimate(note), true);
        }
        return win;
    }

    /** The table's move deserves more depth if no other comes near it, and less if another would do as well. */
    private int singleOut(int depth, long entry, int beta) {
        int bar = Values.clamp(TableEntry.value(entry) - selectivity.of(SearchParameter.SINGULAR_MARGIN) * depth / PLY);
        int half = (depth - PLY) / 2;
        MovePicker picker = picker();
        picker.start(TableEntry.move(entry));
        picker.next();
        for (int move = picker.next(), tried = 1;
                move != Cells.NONE && !selectivity.isTooLate(half, tried, picker.gap(), false);
                move = picker.next(), tried++) {
            int reduction = selectivity.reduction(half, tried, picker, board.threat(board.mover(), move), false, false);
            if (searchLater(move, half, reduction, bar - 1, bar, false) >= bar) {
                return bar >= beta ? -selectivity.of(SearchParameter.SECOND_CUT_SHORTENING) : 0;
            }
        }
        return selectivity.of(SearchParameter.SINGULAR_EXTENSION);
    }

    /** A shallower search knows better than the estimate, as far as its bound goes. */
    private static int corrected(int estimate, long entry) {
        int known = TableEntry.value(entry);
        return !Values.isDecisive(known)
                        && TableEntry.says(entry, known > estimate ? TableEntry.AT_LEAST : TableEntry.AT_MOST)
                ? known
                : estimate;
    }

    /** The extension is depth that the first move gets on top. */
    private int searchMoves(int depth, int alpha, int beta, int hint, boolean cutting, int extension) {
        boolean principal = beta - alpha > 1;
        boolean selective = isSelective(depth);
        MovePicker picker = picker();
        picker.start(hint);
        int nextDepth = Math.max(0, depth - costOfMove(picker, selective));
        boolean seekThreat = !principal && !picker.isThreatened();
        int best = -Values.INFINITE;
        int bestMove = hint;
        int tried = 0;
        for (int move = picker.next(); move != Cells.NONE; move = picker.next(), tried++) {
            if (selective && !Values.isLoss(best) && isSkipped(picker, move, depth, tried, principal)) {
                if (picker.isThreatened()) {
                    continue;
                }
                break;
            }
            int floor = Math.max(alpha, best);
            int reduction = selective && tried > 0
                    ? selectivity.reduction(depth, tried, picker, board.threat(board.mover(), move), principal, cutting)
                    : 0;
            int value = tried == 0
                    ? tryMove(
                            move,
                            Math.max(0, Math.min(depth, nextDepth + extension)),
                            floor,
                            beta,
                            !principal && !cutting)
                    : searchLater(move, nextDepth, reduction, floor, beta, cutting);
            if (budget.isSpent()) {
                return Values.DRAW;
            }
            best = Math.max(best, value);
            if (value > floor) {
                bestMove = move;
                variations.extend(board.ply(), move);
            }
            if (value >= beta) {
                learn(picker, tried, depth);
                break;
            }
            if (selective && value > floor) {
                nextDepth -= selectivity.whenRaised(nextDepth, value);
            }
            if (isEnough(best, depth)) {
                break;
            }
            if (seekThreat && Values.isLoss(value)) {
                seekThreat = false;
                best = Math.max(best, narrowToDefences(picker, alpha));
            }
        }
        if (best == -Values.INFINITE) {
            return valueWithoutMoves(picker);
        }
        remember(best, TableEntry.boundOf(best, alpha, beta), depth, bestMove);
        return best;
    }

    /** Seeking a shorter win at every step of a proof that is only being played out would cost without bound. */
    private static boolean isEnough(int best, int depth) {
        return depth <= PLY && Values.isWin(best);
    }

    /** A move has lost, perhaps to a chain of fours that beats most others too. Returns a bound on those left out. */
    private int narrowToDefences(MovePicker picker, int alpha) {
        int others = fours.findThreat(defences);
        if (!Values.isLoss(others) || others > alpha) {
            return -Values.INFINITE;
        }
        picker.restrictTo(defences);
        return others;
    }

    /** Blocking a four is no choice, so it costs no depth. */
    private int costOfMove(MovePicker picker, boolean selective) {
        if (board.canMake(board.mover() ^ 1, Threat.FIVE)) {
            return 0;
        }
        return selective && picker.isThreatened() ? selectivity.of(SearchParameter.DEFENCE_COST) : PLY;
    }

    private boolean isSkipped(MovePicker picker, int move, int depth, int tried, boolean principal) {
        boolean optional = !picker.isThreatened() || board.threat(board.mover(), move) == Threat.FOUR;
        return optional && selectivity.isTooLate(depth, tried, picker.gap(), principal);
    }

    /** A later move is expected to be worse. It gets a short look, and a full one only if that says otherwise. */
    private int searchLater(int move, int depth, int reduction, int alpha, int beta, boolean cutting) {
        int reduced = Math.max(0, depth - reduction);
        int value = tryMove(move, reduced, alpha, alpha + 1, true);
        if (value > alpha && reduced < depth) {
            value = tryMove(move, depth, alpha, alpha + 1, !cutting);
        }
        return value > alpha && value < beta ? tryMove(move, depth, alpha, beta, false) : value;
    }

    /** A move's value for the side that makes it. A leaf that is known already is not even played. */
    private int tryMove(int move, int depth, int alpha, int beta, boolean cutting) {
        if (depth == 0 && beta - alpha == 1 && !Values.isDecisive(alpha)) {
            long note = table.estimates.find(board.keyAfter(move));
            int value = -EstimateCache.estimate(note);
            if (EstimateCache.rulesOutFours(note) || (note != EstimateCache.NONE && value <= alpha)) {
                budget.countNode();
                variations.clear(board.ply() + 1);
                return value;
            }
        }
        board.play(move);
        int value = -search(depth, -beta, -alpha, cutting);
        board.undo();
        return value;
    }

    private void learn(MovePicker picker, int refutation, int depth) {
        if (!board.canMake(board.mover() ^ 1, Threat.FIVE)) {
            history.reward(board, picker.given(refutation), depth);
            for (int index = 0; index < refutation; index++) {
                history.blame(board, picker.given(index), depth);
            }
        }
    }

    private boolean isSelective(int depth) {
        return depth < board.freeCells() * PLY;
    }

    /** Every free cell is forbidden to Black. No line of moves can show how that ends, so it is never a proof. */
    private static int valueWithoutMoves(MovePicker picker) {
        return picker.isThreatened() ? -Values.MAX_ESTIMATE : Values.DRAW;
    }

    private void remember(int value, int bound, int depth, int move) {
        table.store(board.key(), TableEntry.of(Values.nearer(value, board.ply()), bound, depth, move));
    }

    private MovePicker picker() {
        MovePicker picker = pickers[board.ply()];
        if (picker == null) {
            picker = new MovePicker(evaluator, history);
            pickers[board.ply()] = picker;
        }
        return picker;
    }
}
