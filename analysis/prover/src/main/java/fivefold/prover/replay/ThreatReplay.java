package fivefold.prover.replay;

import fivefold.engine.builtin.board.Cells;
import fivefold.engine.solver.Strategy;
import fivefold.game.Point;
import fivefold.game.Side;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Plays out a win by threats against every defence. The {@link Strategy} only suggests moves, so a wrong one can make
 * the replay fail, but never succeed. After each threat the defender first passes. The fours that then win beat every
 * stone outside their {@link DefenceZone} too, and each cell inside it is played.
 */
public final class ThreatReplay {
    private static final int REMEMBERED = 1 << 12;
    private static final int[] NO_FOURS = {};

    private final CountingBoard board;
    private final Side attacker;
    private final Side defender;
    private final DefenceZone zone = new DefenceZone();
    private final FourReplay fours;

    // Won positions, since the defender's fours can come in any order.
    private final long[] wonKeys = new long[REMEMBERED];
    private final int[] wonPlies = new int[REMEMBERED];

    private Effort effort = Effort.FULL;
    private int threatsLeft;

    /** How long a replay goes on before it gives up. */
    public enum Effort {
        /** For a strategy from another position, which may well fail. */
        BRIEF(3_000, 20),
        FULL(2_000_000, 5_000);

        private final int threats;
        private final int foursAtATime;

        Effort(int threats, int foursAtATime) {
            this.threats = threats;
            this.foursAtATime = foursAtATime;
        }
    }

    /**
     * A win by fours that is threatened.
     *
     * @param plies how long it takes after a move that ignores it
     * @param defences the only moves that might not lose to it
     */
    public record Threatened(int plies, List<Point> defences) {}

    public ThreatReplay(CountingBoard board, Side attacker) {
        this.board = board;
        this.attacker = attacker;
        this.defender = attacker.opponent();
        this.fours = new FourReplay(board, attacker, zone);
    }

    /** The most plies that the attacker, who is to move, needs for five in this way; 0 if it does not win. */
    public int plies(Strategy strategy, Effort allowed) {
        effort = allowed;
        threatsLeft = allowed.threats;
        return attack(strategy, null);
    }

    /** What the defender, who is to move and has no five to make, is threatened with; null if nothing is seen. */
    public @Nullable Threatened threatened() {
        int mark = zone.mark();
        int plies = fours.plies(NO_FOURS, Effort.BRIEF.foursAtATime);
        return plies == 0
                ? null
                : new Threatened(
                        plies,
                        IntStream.of(zone.takeSince(mark, board.cells()))
                                .filter(board::isFree)
                                .mapToObj(Cells::toPoint)
                                .toList());
    }

    /** {@code standing} is the threat that has just been met, and {@code answer} its answer to that defence, if any. */
    private int attack(@Nullable Strategy answer, @Nullable Strategy standing) {
        if (board.fourOf(attacker) >= 0) {
            return 1;
        }
        int slot = (int) board.key() & (REMEMBERED - 1);
        if (wonKeys[slot] == board.key()) {
            return wonPlies[slot];
        }
        boolean threatens = answer != null && answer.move() != Cells.NONE;
        int plies = answer != null && threatens ? threaten(answer.move(), answer) : 0;
        if (plies == 0) {
            int mark = zone.mark();
            Strategy model = answer == null ? standing : answer;
            plies = fours.plies(model == null || threatens ? NO_FOURS : model.fours(), effort.foursAtATime);
            zone.backTo(mark);
        }
        if (plies == 0 && standing != null) {
            plies = blockAndGoOn(standing);
        }
        if (plies > 0) {
            wonKeys[slot] = board.key();
            wonPlies[slot] = plies;
        }
        return plies;
    }

    /** A four of the defender's that the strategy did not foresee is blocked, and then the threat stands as before. */
    private int blockAndGoOn(Strategy standing) {
        int four = board.fourOf(defender);
        int plies = 0;
        for (int block : four < 0 ? NO_FOURS : board.stoppersOf(four)) {
            plies = plies > 0 ? plies : threaten(block, standing);
        }
        return plies;
    }

    private int threaten(int cell, Strategy strategy) {
        if (threatsLeft-- <= 0 || !board.isFree(cell) || board.forbids(cell, attacker)) {
            return 0;
        }
        board.put(cell, attacker);
        int plies = board.fourOf(defender) >= 0 ? 0 : defend(strategy);
        board.remove(cell);
        return plies;
    }

    /** The plies from the threat on, against the longest of the defences. */
    private int defend(Strategy strategy) {
        int mark = zone.mark();
        int longest = fours.plies(strategy.fours(), effort.foursAtATime);
        if (longest == 0) {
            return 0;
        }
        for (int cell : zone.takeSince(mark, board.cells())) {
            if (board.isFree(cell) && !board.forbids(cell, defender)) {
                board.put(cell, defender);
                int plies = attack(strategy.answerTo(cell), strategy);
                board.remove(cell);
                if (plies == 0) {
                    return 0;
                }
                longest = Math.max(longest, plies);
            }
        }
        return 2 + longest;
    }
}
