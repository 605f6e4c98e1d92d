package fivefold.engine.solver;

import fivefold.game.Move;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The wins that have been found against the moves of one position, and the order in which replaying them and searching
 * pay best. A large win can take longer to replay than a smaller one takes to find.
 */
public final class KnownWins {
    private static final double SMALL = 150;
    private static final long NODES_A_QUICK_SEARCH = 3_000;
    private static final long NODES_FOR_PASS = 30_000;

    private final Refuter refuter;

    /** The smallest first. */
    private final List<Strategy> wins = new ArrayList<>();

    private final boolean passLoses;

    /** A win against a move, and whether a search had to find it. */
    public record Found(Strategy win, boolean isNew) {}

    /** It begins with the win against a pass, if there is one. */
    public KnownWins(Refuter refuter) {
        this.refuter = refuter;
        this.passLoses = search(Move.PASS, NODES_FOR_PASS) != null;
    }

    public boolean passLoses() {
        return passLoses;
    }

    /** A known win that {@code holds} after the move, or a new one that a quick search finds; null if there is neither. */
    public @Nullable Found against(Move move, Predicate<Strategy> holds) {
        Found found = replay(win -> win.size() <= SMALL && holds.test(win));
        found = found != null ? found : search(move, NODES_A_QUICK_SEARCH);
        return found != null ? found : replay(win -> win.size() > SMALL && holds.test(win));
    }

    private @Nullable Found replay(Predicate<Strategy> holds) {
        return wins.stream()
                .filter(holds)
                .findFirst()
                .map(win -> new Found(win, false))
                .orElse(null);
    }

    /** A new win, if so many nodes find one. */
    public @Nullable Found search(Move move, long nodes) {
        Strategy win = refuter.search(move, nodes);
        if (win == null) {
            return null;
        }
        wins.add(win);
        wins.sort(Comparator.comparingDouble(Strategy::size));
        return new Found(win, true);
    }
}
