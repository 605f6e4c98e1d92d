package fivefold.prover.verify;

import static java.util.Objects.requireNonNull;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.study.Node;
import fivefold.game.symmetry.RunningKey;
import fivefold.prover.replay.CountingBoard;
import fivefold.prover.verify.Finding.Fault;
import fivefold.prover.verify.Leads.Weighted;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Works out what a tree shows with the coverages known so far, and which checks would tell more. It searches nothing.
 * The attacker needs one of the tree's moves to win, and each defence needs a win.
 */
final class FindingsWalk {
    /** With so many holes a position needs a new proof, and to list more would only take time. */
    private static final int MOST_HOLES_A_POSITION = 12;

    /** The chance of a defence that ignores a threat. */
    private static final double CHANCE_OF_OVERSIGHT = 1e-9;

    /** The weight of a check of the attacker's next move, once the first has shown a hole. */
    private static final double CHANCE_OF_ALTERNATIVE = 0.3;

    private final TreeIndex tree;
    private final Coverages coverages;
    private final Position root;
    private final Side attacker;
    private final Side defender;
    private final CountingBoard board;
    private final Map<Long, Finding> finished = new ConcurrentHashMap<>();
    private Map<Long, Finding> unfinished = new HashMap<>();
    private int unchecked;

    FindingsWalk(TreeIndex tree, Coverages coverages, Position root, Side attacker) {
        this.tree = tree;
        this.coverages = coverages;
        this.root = root;
        this.attacker = attacker;
        this.defender = attacker.opponent();
        this.board = new CountingBoard(root);
    }

    /** Walks all that was not finished the last time. If the attacker is to move at the root, the tree has a move for it. */
    Finding run() {
        unfinished = new HashMap<>();
        unchecked = 0;
        return at(RunningKey.of(root), root.toMove());
    }

    /** Looks up what this walk found, and what later ones finish. Any thread may use it. */
    Function<Long, @Nullable Finding> findings() {
        Map<Long, Finding> sofar = unfinished;
        return key -> finished.getOrDefault(key, sofar.get(key));
    }

    /** How many positions have been looked at, wholly or in part. */
    int positions() {
        return finished.size() + unfinished.size() - unchecked;
    }

    private Finding at(RunningKey position, Side toMove) {
        long key = position.key().value();
        Finding finding = finished.getOrDefault(key, unfinished.get(key));
        if (finding == null) {
            finding = toMove == attacker ? attack(position) : defend(position);
            (finding.isFinished() ? finished : unfinished).put(key, finding);
        }
        return finding;
    }

    /** Whether the attacker, who is to move at the root, can reach a position that the tree goes on from. */
    boolean transposesAtRoot() {
        return !transpositions(RunningKey.of(root)).isEmpty();
    }

    /** The attacker's moves that lead from the end of a line into another. */
    private List<Move> transpositions(RunningKey position) {
        return board.freePoints()
                .filter(point -> tree.isContinued(position.after(point)) && board.allows(point, attacker))
                .map(Move.class::cast)
                .toList();
    }

    /** The move with the most below it is taken to be the author's. Another is tried only once that has a hole. */
    private Finding attack(RunningKey position) {
        List<Move> own = tree.continuations(position).stream()
                .sorted(Comparator.comparingLong(node -> -node.movesBelow()))
                .map(Node::move)
                .toList();
        List<Move> choices = own.isEmpty() ? transpositions(position) : own;
        Finding first = null;
        Leads<Long> alternative = Leads.none();
        for (int index = 0; index < choices.size() && alternative.isEmpty(); index++) {
            Move move = choices.get(index);
            if (move instanceof Point point && board.makesFive(point, attacker)) {
                return Finding.proven(1, position.canonical(move));
            }
            Finding after = afterAttack(position, move);
            if (after.isProven()) {
                return Finding.proven(1 + after.plies, position.canonical(move));
            }
            if (first == null && !after.hasHoles()) {
                return after;
            }
            first = first == null ? after : first;
            alternative = after.hasHoles() ? alternative : after.checks;
        }
        return new Finding(
                0,
                null,
                requireNonNull(first).holes,
                Leads.over(
                        List.of(new Weighted<>(first.checks, 1), new Weighted<>(alternative, CHANCE_OF_ALTERNATIVE))));
    }

    /** A foul depends on the order of moves, so it is judged here and is no part of a position's finding. */
    private Finding afterAttack(RunningKey position, Move move) {
        boolean pass = !(move instanceof Point);
        if (pass || !board.allows(move, attacker)) {
            return Finding.of(new Fault(
                    pass ? Hole.Kind.NOT_WON : Hole.Kind.LOSING_MOVE,
                    position.key().value(),
                    position.canonical(move)));
        }
        return board.after(move, attacker, () -> at(position.after(move), defender));
    }

    private Finding defend(RunningKey position) {
        long key = position.key().value();
        Coverage coverage = coverages.of(key);
        if (coverage == null) {
            unchecked++;
            return Finding.unchecked(key);
        }
        if (coverage.plies() == Coverage.DEFENDER_WINS) {
            return Finding.of(new Fault(Hole.Kind.LOSING_MOVE, key, null));
        }
        Defences defences = new Defences(position, coverage);
        coverage.entries().forEach(defences::addEntry);
        defences.addOversights();
        return defences.finding();
    }

    /** Gathers the findings after all the defences of one position. */
    private final class Defences {
        private final RunningKey position;
        private final long key;
        private final Map<Move, Move> inTree = new HashMap<>();
        private final boolean isLeaf;
        private final List<Weighted<Leads<Fault>>> holes = new ArrayList<>();
        private final List<Weighted<Leads<Long>>> checks = new ArrayList<>();
        private int longest;
        private int holding;
        private Coverage.@Nullable Entry likeliestUntried;

        Defences(RunningKey position, Coverage coverage) {
            this.position = position;
            this.key = position.key().value();
            this.longest = coverage.plies();
            tree.continuations(position).forEach(node -> inTree.put(position.canonical(node.move()), node.move()));
            this.isLeaf = inTree.isEmpty();
        }

        void addEntry(Coverage.Entry entry) {
            Move listed = inTree.remove(entry.move());
            Move move = listed != null ? listed : position.seen(entry.move());
            RunningKey after = position.after(move);
            if (tree.isContinued(after)
                    || (listed != null && entry.plies() == Coverage.HOLDS && transposes(move, after))) {
                follow(move, entry.share());
            } else if (entry.plies() == Coverage.UNTRIED) {
                likeliestUntried = likeliestUntried == null ? entry : likeliestUntried;
            } else if (entry.plies() != Coverage.HOLDS) {
                longest = Math.max(longest, entry.plies());
            } else if (holding++ == 0 || !isLeaf) {
                Fault fault = isLeaf
                        ? new Fault(Hole.Kind.NOT_WON, key, null)
                        : new Fault(listed != null ? Hole.Kind.NOT_WON : Hole.Kind.UNANSWERED, key, entry.move());
                holes.add(new Weighted<>(Leads.of(fault), isLeaf ? 1 : entry.share()));
            }
        }

        /** A line is checked as it is written even if threats would win, unless it only plays on past a five to be made. */
        void addOversights() {
            for (Move move : inTree.values()) {
                RunningKey after = position.after(move);
                if (tree.isContinued(after)
                        && board.allows(move, defender)
                        && !board.after(move, defender, () -> passesUpFive(after))) {
                    follow(move, CHANCE_OF_OVERSIGHT);
                }
            }
        }

        private boolean transposes(Move move, RunningKey after) {
            return board.after(move, defender, () -> !transpositions(after).isEmpty());
        }

        private boolean passesUpFive(RunningKey after) {
            return board.canMakeFive(attacker)
                    && tree.continuations(after).stream()
                            .noneMatch(node -> node.move() instanceof Point point && board.makesFive(point, attacker));
        }

        Finding finding() {
            if (likeliestUntried != null && holding < (isLeaf ? 1 : MOST_HOLES_A_POSITION)) {
                checks.add(new Weighted<>(Leads.of(key), likeliestUntried.share()));
            }
            Finding open = new Finding(0, null, Leads.over(holes), Leads.over(checks));
            return open.isFinished() && !open.hasHoles() ? Finding.proven(1 + longest, null) : open;
        }

        private void follow(Move move, double share) {
            Finding after = board.after(move, defender, () -> at(position.after(move), attacker));
            longest = Math.max(longest, after.plies);
            holes.add(new Weighted<>(after.holes, share));
            checks.add(new Weighted<>(after.checks, share));
        }
    }
}
