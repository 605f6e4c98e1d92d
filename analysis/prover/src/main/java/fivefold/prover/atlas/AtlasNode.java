package fivefold.prover.atlas;

import static fivefold.study.atlas.AtlasVerdict.FORCED_LOSS;
import static fivefold.study.atlas.AtlasVerdict.WHOLE;

import fivefold.game.Point;
import fivefold.game.Side;
import fivefold.game.study.Score;
import fivefold.study.atlas.AtlasEntry;
import fivefold.study.atlas.AtlasPosition;
import fivefold.study.atlas.AtlasVerdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A position of the growing atlas, under all its symmetries and move orders. Until its list of moves is complete, the
 * last of them stands for all that are not listed, which a search found to be no better. So that move is not searched
 * further before another has been listed behind it.
 */
final class AtlasNode {
    /** How far from certain an estimate stays. Between that and a proof lie the results that the engine has seen to be forced. */
    private static final int LEAST_ESTIMATE = 10;

    private static final int MOST_SEARCHES = 1_000_000;

    /** In log odds: how far a value usually moves when its searches are doubled. */
    private static final double USUAL_DRIFT = 0.45;

    final long key;
    final int stones;

    /** By their canonical names, and each with the child at the same index. */
    final List<Point> moves = new ArrayList<>(0);

    final List<AtlasNode> children = new ArrayList<>(0);

    /** One of the positions before this one. */
    @Nullable
    AtlasNode parent;

    boolean complete;
    int proofTries;

    /** Here and below. One that several lines lead to is counted for each. */
    int searches;

    private AtlasVerdict verdict;

    AtlasNode(long key, int stones, AtlasVerdict verdict) {
        this.key = key;
        this.stones = stones;
        this.verdict = verdict;
    }

    /** What a move's score says of the position that it leads to. */
    static AtlasVerdict verdictOf(Score score, Side mover) {
        int margin = score instanceof Score.Proven ? FORCED_LOSS : LEAST_ESTIMATE;
        int value = Math.max(margin, Math.min(WHOLE - margin, (int) Math.round(score.winRate() * WHOLE)));
        return verdictOf(value, mover, 0);
    }

    AtlasVerdict verdict() {
        return verdict;
    }

    AtlasEntry entry() {
        return new AtlasEntry(verdict, List.copyOf(moves), complete, proofTries);
    }

    Side toMove() {
        return Side.BLACK.after(stones);
    }

    boolean isLeaf() {
        return children.isEmpty();
    }

    /** Whether no search could change the verdict. */
    boolean isSettled() {
        return isLostFor(Side.BLACK) || isLostFor(Side.WHITE);
    }

    boolean isProvenFor(Side winner) {
        return verdict.isProvenFor(winner);
    }

    boolean isLostFor(Side side) {
        return verdict.valueFor(side) <= FORCED_LOSS;
    }

    /** The log of the odds, by which a point of win rate counts for more near the ends. */
    double oddsFor(Side side) {
        return oddsOf(verdict.valueFor(side));
    }

    /**
     * What more searches may change: above all the verdict, on the border between a win and an even game, and then the
     * order of the moves, which matters most where the game is even.
     */
    double doubt() {
        double drifts = (oddsFor(verdict.leader()) - oddsOf(AtlasVerdict.LEADING)) / USUAL_DRIFT;
        double rate = verdict.blackWinRate();
        return Math.exp(-drifts * drifts / 2) + rate * (1 - rate);
    }

    AtlasNode best() {
        return Collections.min(children, Comparator.comparing(AtlasNode::verdict, AtlasVerdict.bestFirstFor(toMove())));
    }

    boolean standsForUnlisted(AtlasNode child) {
        return !complete && child.equals(children.get(children.size() - 1));
    }

    /** Whether the last move no longer tells what the unlisted ones are worth, where that matters. */
    boolean needsAnotherMove() {
        if (isLeaf() || complete) {
            return false;
        }
        AtlasNode last = children.get(children.size() - 1);
        boolean oneWinIsEnough = stones != AtlasPosition.STONES_BEFORE_OFFERS;
        return (!last.isLeaf() || last.isLostFor(toMove())) && !(oneWinIsEnough && isLostFor(toMove().opponent()));
    }

    /** @param furtherMoves those of its proof that are not in the proofs of its listed moves */
    void provenLost(int furtherMoves) {
        int listed =
                children.stream().mapToInt(child -> 1 + child.verdict.support()).sum();
        verdict = verdictOf(0, toMove(), listed + furtherMoves);
        complete = true;
    }

    /** Takes the value of the best move. One proven win proves the position, but losses prove nothing of other moves. */
    void backUp() {
        searches = isLeaf() ? 0 : 1;
        children.forEach(child -> searches = Math.min(MOST_SEARCHES, searches + child.searches));
        AtlasNode best = isLeaf() ? null : best();
        if (best != null && !isProvenFor(toMove().opponent()) && (complete || !best.isLostFor(toMove()))) {
            int value = Math.max(FORCED_LOSS, best.verdict.valueFor(toMove()));
            verdict = verdictOf(
                    value, toMove(), 1 + (best.isProvenFor(toMove()) ? best.verdict.support() : best.searches));
        }
    }

    private static double oddsOf(int value) {
        return Math.log((value + 0.5) / (WHOLE - value + 0.5));
    }

    private static AtlasVerdict verdictOf(int value, Side side, int support) {
        return new AtlasVerdict(side == Side.BLACK ? value : WHOLE - value, support);
    }
}
