package fivefold.study.atlas;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.symmetry.EquivalentMoves;
import fivefold.game.symmetry.Symmetries;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the atlas holds of a position, the way up that it was asked about.
 *
 * @param moves the best first. Of moves that the board's symmetry makes the same, there is one.
 */
public record AtlasPosition(Position position, AtlasVerdict verdict, List<AtlasMove> moves) {
    /** The stones on the board when an opening has been placed, and when fifth moves are offered. */
    public static final int OPENING_STONES = 3;

    public static final int STONES_BEFORE_OFFERS = 4;

    /** The atlas lists at least so many distinct fifth moves, unless the fourth move or all other fifth moves lose at once. */
    public static final int LEAST_FIFTH_MOVES = 12;

    /**
     * The moves may come in any order. Those of equal worth keep it. One that is lost at sight goes behind the refuted ones,
     * or a stone on the edge would be advised once every serious defence has its proof.
     */
    public AtlasPosition {
        Side mover = position.toMove();
        Comparator<AtlasVerdict> order = Comparator.<AtlasVerdict, Boolean>comparing(
                        after -> after.isLostAtSightFor(mover))
                .thenComparing(AtlasVerdict.bestFirstFor(mover));
        moves = moves.stream()
                .sorted(Comparator.comparing(AtlasMove::verdict, order))
                .toList();
    }

    /** The verdict after a move or a mirror image of it; null if it is not listed. */
    public @Nullable AtlasVerdict verdictOn(Point move) {
        List<Point> twins = Symmetries.twinsOf(position, move);
        return moves.stream()
                .filter(listed -> twins.contains(listed.move()))
                .findFirst()
                .map(AtlasMove::verdict)
                .orElse(null);
    }

    /** The best moves of which no two are symmetric, as Black must offer them. */
    public List<AtlasMove> offers() {
        List<Point> distinct = EquivalentMoves.in(position)
                .distinct(moves.stream().map(AtlasMove::move).toList());
        return moves.stream().filter(listed -> distinct.contains(listed.move())).toList();
    }
}
