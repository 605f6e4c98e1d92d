package fivefold.engine.match;

import fivefold.game.Side;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;

/** The results so far, for the first contestant. */
public final class Standing {
    /** The number of games by the half points that they brought. */
    private final int[] games = new int[3];

    private final int[] pairs = new int[5];
    private final Map<MatchEnding, Integer> endings = new EnumMap<>(MatchEnding.class);
    private final int[] forfeits = new int[2];
    private final EngineTotals[] efforts = {EngineTotals.NONE, EngineTotals.NONE};

    public void add(Pair pair) {
        pairs[add(pair.asBlack(), Side.BLACK) + add(pair.asWhite(), Side.WHITE)]++;
    }

    public int wins() {
        return games[2];
    }

    public int draws() {
        return games[1];
    }

    public int losses() {
        return games[0];
    }

    public int games() {
        return wins() + draws() + losses();
    }

    public PairStatistics statistics() {
        return new PairStatistics(Arrays.stream(pairs).boxed().toList());
    }

    public Map<MatchEnding, Integer> endings() {
        return Collections.unmodifiableMap(endings);
    }

    /** Of contestant 0 or 1. */
    public int forfeits(int contestant) {
        return forfeits[contestant];
    }

    /** Of contestant 0 or 1. */
    public EngineTotals effort(int contestant) {
        return efforts[contestant];
    }

    private int add(MatchGame game, Side side) {
        int halfPoints = game.halfPointsOf(side);
        games[halfPoints]++;
        endings.merge(game.ending(), 1, Integer::sum);
        if (game.ending().isForfeit()) {
            forfeits[halfPoints == 0 ? 0 : 1]++;
        }
        efforts[0] = efforts[0].plus(game.effortOf(side));
        efforts[1] = efforts[1].plus(game.effortOf(side.opponent()));
        return halfPoints;
    }
}
