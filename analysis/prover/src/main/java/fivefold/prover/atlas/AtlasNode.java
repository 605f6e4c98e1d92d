package fivefold.prover.atlas;

import static fivefold.study.atlas.AtlasVerdict.FORCED_LOSS;
import static fivefold.study.atlas.AtlasVerdict.LEAST_ESTIMATE;
import static fivefold.study.atlas.AtlasVerdict.WHOLE;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.study.Score;
import fivefold.game.symmetry.RunningKey;
import fivefold.game.symmetry.Symmetries;
import fivefold.study.atlas.AtlasEntry;
import fivefold.study.atlas.AtlasPosition;
import fivefold.study.atlas.AtlasVerdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A position of the growing atlas, under all its symmetries and move orders. Until its list of moves is complete, the
 * last of them stands for all that are not listed, which a search found to be no better. So a fifth move that is last is
 * not searched before another has been listed behind it.
 */
final class AtlasNode {
    /** In log odds: how far a value usually moves with the next longer search. */
    private static final double USUAL_DRIFT = 0.6;

    final long key;
    final int stones;

    /** One of the positions before this one. */
    @Nullable
    AtlasNode parent;

    boolean complete;
    int proofTries;

    private final List<Link> links = new ArrayList<>(0);
    private AtlasVerdict verdict;

    /** @param name the move's canonical one */
    private record Link(Point name, AtlasNode child) {}

    AtlasNode(long key, int stones, AtlasVerdict verdict) {
        this.key = key;
        this.stones = stones;
        this.verdict = verdict;
    }

    /** What a move's score says of the position that it leads to. */
    static AtlasVerdict verdictOf(Score score, Side mover, int support) {
        int margin = score instanceof Score.Proven ? FORCED_LOSS : LEAST_ESTIMATE;
        int value = Math.max(margin, Math.min(WHOLE - margin, (int) Math.round(score.winRate() * WHOLE)));
        return verdictOf(value, mover, support);
    }

    AtlasVerdict verdict() {
        return verdict;
    }

    AtlasEntry entry() {
        return new AtlasEntry(verdict, links.stream().map(Link::name).toList(), complete, proofTries);
    }

    /** In the order in which they were listed. */
    Stream<AtlasNode> children() {
        return links.stream().map(Link::child);
    }

    /** The move that leads to one of the children, the way up that the position is. */
    Point moveTo(AtlasNode child, RunningKey position) {
        return (Point) position.seen(linkTo(child).orElseThrow().name);
    }

    /** A child that is listed already keeps its place. */
    void listLast(Point name, AtlasNode child) {
        if (linkTo(child).isEmpty()) {
            links.add(new Link(name, child));
        }
    }

    /** The same for a move that must not stand for the unlisted ones. */
    void listFirst(Point name, AtlasNode child) {
        if (linkTo(child).isEmpty()) {
            links.add(0, new Link(name, child));
        }
    }

    void forgetMoves() {
        links.clear();
    }

    Side toMove() {
        return Side.BLACK.after(stones);
    }

    boolean isLeaf() {
        return links.isEmpty();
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
        return children()
                .min(Comparator.comparing(AtlasNode::verdict, AtlasVerdict.bestFirstFor(toMove())))
                .orElseThrow();
    }

    /** Some of its moves with their mirror images, the way up that the position is. */
    Set<Point> movesIn(Position position, Predicate<AtlasNode> leadsTo) {
        RunningKey turned = RunningKey.of(position);
        return children()
                .filter(leadsTo)
                .map(child -> moveTo(child, turned))
                .flatMap(move -> Symmetries.twinsOf(position, move).stream())
                .collect(Collectors.toSet());
    }

    boolean standsForUnlisted(AtlasNode child) {
        return !complete && child.equals(lastChild());
    }

    /** Whether the last move no longer tells what the unlisted ones are worth, where that matters. */
    boolean needsAnotherMove() {
        if (isLeaf() || complete) {
            return false;
        }
        AtlasNode last = lastChild();
        return isBeforeOffers() ? !last.isLeaf() || last.isLostFor(toMove()) : last.isLostFor(toMove()) && !isSettled();
    }

    boolean isBeforeOffers() {
        return stones == AtlasPosition.STONES_BEFORE_OFFERS;
    }

    /** Whether a search with this support has nothing to add here. */
    boolean outlasts(int support) {
        return isSettled() || verdict.support() >= support;
    }

    /** Takes the verdict of a longer search, and lets go of the moves that rest on shorter ones. */
    void revise(AtlasVerdict found) {
        verdict = found;
        complete = false;
        links.removeIf(link -> !link.child.outlasts(supportAfterAMove(found.support())));
    }

    /** About half of a search goes into the position after its best move. */
    static int supportAfterAMove(int support) {
        return support - support / 2;
    }

    /** @param furtherMoves those of its proof that are not in the proofs of its listed moves */
    void provenLost(int furtherMoves) {
        int listed = children().mapToInt(child -> 1 + child.verdict.support()).sum();
        verdict = verdictOf(0, toMove(), listed + furtherMoves);
        complete = true;
    }

    /** Takes the value of the best move. One proven win proves the position, but losses prove nothing of other moves. */
    void backUp() {
        AtlasNode best = isLeaf() ? null : best();
        if (best != null && !isProvenFor(toMove().opponent()) && (complete || !best.isLostFor(toMove()))) {
            int value = Math.max(FORCED_LOSS, best.verdict.valueFor(toMove()));
            boolean restsOnTheBest = stones <= AtlasPosition.STONES_BEFORE_OFFERS || best.isProvenFor(toMove());
            verdict = verdictOf(value, toMove(), restsOnTheBest ? 1 + best.verdict.support() : verdict.support());
        }
    }

    private AtlasNode lastChild() {
        return links.get(links.size() - 1).child;
    }

    private Optional<Link> linkTo(AtlasNode child) {
        return links.stream().filter(link -> link.child.equals(child)).findFirst();
    }

    private static double oddsOf(int value) {
        return Math.log((value + 0.5) / (WHOLE - value + 0.5));
    }

    private static AtlasVerdict verdictOf(int value, Side side, int support) {
        return new AtlasVerdict(side == Side.BLACK ? value : WHOLE - value, support);
    }
}
