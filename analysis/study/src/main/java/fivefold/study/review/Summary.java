package fivefold.study.review;

import fivefold.game.Side;
import fivefold.game.study.Grade;
import fivefold.game.study.Judgement;
import fivefold.game.study.Score;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How each side played in a reviewed game, and where it turned. */
public record Summary(ReviewedGame game) {
    /** The loss at which a move is worth 1/e of a perfect one. */
    private static final double ACCURACY_SCALE = 0.2;

    private static final int MOST_TURNING_POINTS = 5;

    /** From 0 to 1, over the faults and the moves that had a choice and something to lose; empty if there were none. */
    public OptionalDouble accuracy(Side side) {
        return judgementsOf(side)
                .filter(judgement -> judgement.grade() != null && judgement.grade() != Grade.FORCED)
                .filter(judgement -> judgement.isFault() || !wasLost(judgement))
                .mapToDouble(judgement -> Math.exp(-charge(judgement) / ACCURACY_SCALE))
                .average();
    }

    public int count(Side side, Grade grade) {
        return (int) judgementsOf(side)
                .filter(judgement -> judgement.grade() == grade)
                .count();
    }

    public List<Integer> faultsOf(Side side) {
        return game.faults().stream().filter(ply -> game.mover(ply) == side).toList();
    }

    /** The few plies that cost most, in order. An inaccuracy is among them only as a losing move. */
    public List<Integer> turningPoints() {
        Comparator<Judgement> gravity = Comparator.comparing(Judgement::losing).thenComparing(Judgement::loss);
        return game.faults().stream()
                .filter(ply -> !wasLost(game.judged(ply)))
                .filter(ply -> game.judged(ply).losing() || game.judged(ply).grade() != Grade.INACCURACY)
                .sorted(Comparator.comparing(game::judged, gravity.reversed()))
                .limit(MOST_TURNING_POINTS)
                .sorted()
                .toList();
    }

    /** The move after which a decided game could not be saved. */
    public OptionalInt losingMove() {
        Defeat defeat = Defeat.of(game);
        return defeat == null || defeat.ply() == 0 ? OptionalInt.empty() : OptionalInt.of(defeat.ply());
    }

    /** The scores of the played moves that are only claims. */
    public List<Score.Claimed> claims() {
        return judgements(game.plies())
                .map(judgement -> judgement.played().score())
                .filter(Score.Claimed.class::isInstance)
                .map(Score.Claimed.class::cast)
                .toList();
    }

    /** The effort of the latest move that has been judged, which stands for the review's; null if there is none. */
    public Judgement.@Nullable Effort effort() {
        return judgements(game.plies())
                .map(Judgement::effort)
                .reduce((earlier, later) -> later)
                .orElse(null);
    }

    private static boolean wasLost(Judgement judgement) {
        return Thresholds.isHopeless(judgement.best().score());
    }

    /** Where little was left to lose, a fault still costs what its grade usually does. */
    private static double charge(Judgement judgement) {
        return Math.max(judgement.loss(), Thresholds.leastLossOf(judgement.grade()));
    }

    private Stream<Judgement> judgementsOf(Side side) {
        return judgements(game.plies().filter(ply -> game.mover(ply) == side));
    }

    private Stream<Judgement> judgements(IntStream plies) {
        return plies.boxed().flatMap(ply -> Stream.ofNullable(game.judgement(ply)));
    }
}
