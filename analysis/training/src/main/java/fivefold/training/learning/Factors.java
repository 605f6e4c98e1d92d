package fivefold.training.learning;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.network.KnightRings;
import fivefold.engine.builtin.network.Neighbourhoods;
import fivefold.engine.builtin.network.Network;
import fivefold.game.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Most lines and rings are too rare to learn alone. So each half of a row is a sum of <em>factors</em>, which it shares
 * with similar rows, with the other colour and with the other rules. The rarer a kind of factor, the faster it decays.
 */
final class Factors {
    static final int HALF = Network.FEATURES / 2;

    private static final int PATTERNS = 16;
    private static final int PAIRS = PATTERNS * PATTERNS;
    private static final int LINES = Neighbourhoods.LINES;
    private static final float DECAY = 0.1f;

    /** The two arms of each line. */
    private static final int[] ARMS = new int[LINES];

    static {
        IntStream.range(0, 1 << 16)
                .filter(arms -> Neighbourhoods.isArm(arms & 0xFF) && Neighbourhoods.isArm(arms >>> 8))
                .forEach(arms -> ARMS[Neighbourhoods.line(arms, 0)] = arms);
    }

    /** A row of a table. */
    record Factor(WeightTable table, int row) {}

    private final List<WeightTable> tables = new ArrayList<>();
    private final WeightTable ourPatterns = table(PATTERNS, 1);
    private final WeightTable theirPatterns = table(PATTERNS, 1);
    private final WeightTable pairsBySlope = table(2 * PAIRS, 1);
    private final WeightTable pairsByRole = table(SideRole.COUNT * PAIRS, 4);
    private final WeightTable arms = table(256, 1);
    private final WeightTable shortLines = table(LINES, 4);
    private final WeightTable shortLinesBySlope = table(2 * LINES, 10);
    private final WeightTable shortLinesByRole = table(SideRole.COUNT * LINES, 10);
    private final WeightTable lines = table(LINES, 10);
    private final WeightTable rings = table(KnightRings.RINGS, 4);
    private final WeightTable ringsByRole = table(SideRole.COUNT * KnightRings.RINGS, 10);

    void randomise(Random random) {
        ourPatterns.randomise(random, 0.15);
        theirPatterns.randomise(random, 0.15);
    }

    void step(float rate) {
        tables.forEach(table -> table.step(rate));
    }

    /** The factors of the half of a row that shows the board as this side sees it. */
    List<Factor> of(Rule rule, int row, int side) {
        int role = SideRole.of(rule, side).ordinal();
        if (row >= Network.LINE_ROWS) {
            int ring = KnightRings.number(seenBy(side, KnightRings.example(row - Network.LINE_ROWS)));
            return List.of(new Factor(rings, ring), new Factor(ringsByRole, role * KnightRings.RINGS + ring));
        }
        int slope = row / LINES;
        int places = ARMS[row % LINES];
        int ours = LinePatterns.between(rule, side, places & 0xFF, places >>> 8);
        int theirs = LinePatterns.between(rule, side ^ 1, places & 0xFF, places >>> 8);
        int pair = ours * PATTERNS + theirs;
        int seen = seenBy(side, places);
        int withoutEnds = Neighbourhoods.line(seen | 0xC0C0, 0);
        return List.of(
                new Factor(ourPatterns, ours),
                new Factor(theirPatterns, theirs),
                new Factor(pairsBySlope, slope * PAIRS + pair),
                new Factor(pairsByRole, role * PAIRS + pair),
                new Factor(arms, seen & 0xFF),
                new Factor(arms, seen >>> 8),
                new Factor(shortLines, withoutEnds),
                new Factor(shortLinesBySlope, slope * LINES + withoutEnds),
                new Factor(shortLinesByRole, role * LINES + withoutEnds),
                new Factor(lines, Neighbourhoods.line(seen, 0)));
    }

    /** Eight places, with the side's own stones black. */
    private static int seenBy(int side, int places) {
        int stones = (places ^ (places >>> 1)) & 0x5555;
        return side == Board.BLACK ? places : places ^ (stones | (stones << 1));
    }

    private WeightTable table(int rows, int decays) {
        WeightTable table = new WeightTable(rows, HALF, decays * DECAY);
        tables.add(table);
        return table;
    }
}
