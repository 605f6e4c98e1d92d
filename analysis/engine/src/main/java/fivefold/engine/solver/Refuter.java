package fivefold.engine.solver;

import static java.util.Objects.requireNonNull;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.board.Threat;
import fivefold.engine.builtin.fours.Failures;
import fivefold.engine.builtin.fours.FourChains;
import fivefold.engine.builtin.network.Evaluator;
import fivefold.engine.builtin.search.Priors;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Looks for wins by threats against the moves of one position, each in turn. It serves one thread. */
public final class Refuter {
    private static final int FAILURE_BITS = 14;
    private static final int NODES_A_CHECK = 512;
    private static final double LEAST_SHARE = 1e-9;

    private final Position position;
    private final Evaluator evaluator;
    private final Board board;
    private final FourChains chains;
    private final StrategyReplay replay;
    private final BooleanSupplier stop;
    private long nodes;
    private long limit;

    /** A move, and the chance that the network gives it of being the best. */
    public record Defence(Move move, double share) {}

    /** The game must not be over. Once {@code stop} says so, nothing more is found. */
    public Refuter(Position position, BooleanSupplier stop) {
        this.position = position;
        this.evaluator = new Evaluator(position);
        this.board = evaluator.board();
        this.chains = new FourChains(board, new Failures(FAILURE_BITS), this::count);
        this.replay = new StrategyReplay(board, chains, this::count);
        this.stop = stop;
    }

    /** The positions that have been looked at so far. */
    public long nodes() {
        return nodes;
    }

    /** The points that the side to move may play. */
    public List<Point> allowed() {
        return position.freePoints().stream()
                .filter(point -> board.allows(Cells.of(point)))
                .toList();
    }

    /** These moves with their shares, the likeliest first. */
    public List<Defence> ranked(List<Move> moves) {
        Priors priors = new Priors(position, evaluator);
        return moves.stream()
                .map(move -> new Defence(
                        move, LEAST_SHARE + (move instanceof Point point ? priors.exactShare(Cells.of(point)) : 0)))
                .sorted(Comparator.comparingDouble(defence -> -defence.share))
                .toList();
    }

    /** The opponent's win after an allowed move, if one is found in so many nodes. */
    public @Nullable Strategy search(Move move, long mostNodes) {
        return after(move, mostNodes, () -> new GuidedSearch(evaluator, chains, this::count).run(mostNodes));
    }

    /** The first move of the opponent's win after an allowed move. */
    public Point firstMove(Move move, Strategy win) {
        int cell = win.move() != Cells.NONE ? win.move() : win.fours().length > 0 ? win.fours()[0] : Cells.NONE;
        return Cells.toPoint(
                cell != Cells.NONE
                        ? cell
                        : requireNonNull(after(move, 0, () -> board.firstForcing(board.mover(), Threat.FIVE))));
    }

    /** Whether the opponent wins after an allowed move in a way that is known, as far as so many nodes show. */
    public boolean replays(Move move, Strategy strategy, long mostNodes) {
        return after(move, mostNodes, () -> replay.wins(strategy) ? strategy : null) != null;
    }

    private <T> @Nullable T after(Move move, long mostNodes, Supplier<@Nullable T> search) {
        limit = nodes + mostNodes;
        if (!(move instanceof Point point)) {
            board.pass();
            T found = search.get();
            board.pass();
            return found;
        }
        if (board.threat(board.mover(), Cells.of(point)) == Threat.FIVE) {
            return null;
        }
        board.play(Cells.of(point));
        T found = search.get();
        board.undo();
        return found;
    }

    private boolean count() {
        if (++nodes % NODES_A_CHECK == 0 && stop.getAsBoolean()) {
            limit = 0;
        }
        return nodes <= limit;
    }
}
