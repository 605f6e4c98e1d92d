package fivefold.engine.builtin.search;

import fivefold.engine.Request;
import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.Cells;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.study.Candidate;
import fivefold.game.symmetry.Symmetries;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One thread's iterative deepening. The <em>leaders</em>, as many as the request has lines, get exact values at each
 * depth; every other move is only asked whether it beats the last of them.
 */
public final class RootSearch {
    private static final int MAX_DEPTH = 100;
    private static final int FEW_STONES = 2;
    private static final int FIRST_WINDOW = 40;
    private static final int WIDEST_WINDOW = 700;

    private final Priors priors;
    private final Board board;
    private final Budget budget;
    private final TreeSearch tree;

    /** Every move to choose from: the leaders, then the others in the order in which to try them. */
    private final List<RootLine> lines = new ArrayList<>();

    /** Moves shown to lose by a bound alone, whose lines therefore still hold an older estimate. */
    private final BitSet refuted = new BitSet(Cells.COUNT);

    private final int leaders;
    private final int lastDepth;
    private final int centre;
    private final int asked;
    private final Position position;
    private final SymmetricMoves twins;

    /** Empty unless there are so few that the weights, which are fitted to later positions, misjudge one ply. */
    private final List<Point> openingStones;

    private int depth;

    /** The last leader's value at that depth, which no other move was found to beat. */
    private int lastBar = Values.INFINITE;

    /** The lines before this index have been searched at the depth in progress; all of them between depths. */
    private int examined;

    public RootSearch(Position position, Request request, TreeSearch tree) {
        this.board = tree.evaluator.board();
        this.priors = new Priors(position, tree.evaluator);
        this.budget = tree.budget;
        this.tree = tree;
        this.centre = Cells.of(Point.of(position.size() / 2, position.size() / 2));
        this.position = position;
        this.asked = request.lines();
        this.twins = new SymmetricMoves(position, request);
        this.openingStones = position.stoneCount() <= FEW_STONES ? Symmetries.stonesOf(position) : List.of();
        if (position.outcome() == null) {
            listMoves(request);
        }
        this.leaders = Math.min(request.lines(), lines.size());
        this.lastDepth = Math.min(Math.min(request.depth(), MAX_DEPTH), board.freeCells());
    }

    /** The deepest search that was completed. */
    public int depth() {
        return depth;
    }

    /** Whether there is budget left, and something to learn with it. */
    public boolean canDeepen() {
        return !budget.isSpent()
                && depth < lastDepth
                && !lines.subList(0, leaders).stream().allMatch(RootLine::isSettled);
    }

    /**
     * Searches deeper, unless the budget runs out first.
     *
     * @param onNewBest told when the best move changes, or is proven to win, before the depth is complete
     */
    public void deepen(int plies, Runnable onNewBest) {
        int target = Math.min(depth + plies, lastDepth);
        // The first pass gives every move a value, to order them and to fall back on.
        int exact = depth == 0 ? lines.size() : leaders;
        for (examined = 0; examined < lines.size(); ) {
            RootLine old = lines.get(examined);
            RootLine line = examined < exact ? revalue(old, target) : challenge(old, target);
            if (budget.isSpent()) {
                return;
            }
            int index = examined++;
            if (line != null) {
                boolean newWin = Values.isWin(line.value()) && line.value() > old.value();
                if (promote(line, index) == 0 && (index >= leaders || newWin) && depth > 0) {
                    onNewBest.run();
                }
            }
        }
        if (depth == 0) {
            // One ply and the policy together order the moves better than either alone.
            lines.subList(leaders, lines.size())
                    .sort(Comparator.comparingInt(this::remoteness)
                            .thenComparingInt(line -> -line.value() - promise(line)));
        }
        depth = target;
        lastBar = lines.get(leaders - 1).value();
    }

    /**
     * The best lines so far, best first. There is one at least, if any move is allowed. Symmetric moves share a line,
     * unless more lines are asked for than there are distinct moves.
     */
    public List<Candidate> candidates() {
        return shown().stream()
                .limit(leaders)
                .map(line -> line.toCandidate(priors.share(line.move()), position))
                .flatMap(line -> asked > lines.size() ? twins.withImages(line) : Stream.of(line))
                .limit(asked)
                .toList();
    }

    /** The first of the {@link #candidates}, with its value as the search holds it. */
    public Optional<RootLine> best() {
        return shown().stream().findFirst();
    }

    private List<RootLine> shown() {
        List<RootLine> shown = new ArrayList<>(lines.subList(0, depth == 0 ? Math.min(examined, leaders) : leaders));
        shown.sort(RootLine.BEST_FIRST);
        // A lost move must not pass for the best while others have yet to be looked at. Their values are old.
        if (shown.isEmpty() || Values.isLoss(shown.get(0).value())) {
            lines.stream()
                    .skip(Math.max(examined, shown.size()))
                    .filter(line -> !Values.isLoss(line.value()) && !refuted.get(line.move()))
                    .findFirst()
                    .ifPresent(line -> shown.add(0, line.atMost(lastBar)));
        }
        return shown;
    }

    private void listMoves(Request request) {
        int guess = tree.estimate();

        // First stones near the centre differ by less than a search can tell, so a single one goes where custom has it.
        boolean customary = position.stoneCount() == 0 && asked == 1 && request.allows(Cells.toPoint(centre));
        for (Point point : customary ? List.of(Cells.toPoint(centre)) : position.freePoints()) {
            if (request.allows(point) && twins.isFirst(point) && board.allows(Cells.of(point))) {
                lines.add(new RootLine(List.of(point), guess, 0));
            }
        }
        lines.sort(Comparator.comparingInt((RootLine line) -> -promise(line))
                .thenComparingInt(line -> Cells.distance(centre, line.move())));
    }

    private int remoteness(RootLine line) {
        return openingStones.stream()
                .mapToInt(stone -> Cells.distance(Cells.of(stone), line.move()))
                .min()
                .orElse(0);
    }

    private int promise(RootLine line) {
        return priors.promise(line.move());
    }

    /** Puts a fresh line in its place among those already examined, and returns that place. */
    private int promote(RootLine line, int index) {
        int place = 0;
        while (place < index && lines.get(place).value() >= line.value()) {
            place++;
        }
        lines.set(index, line);
        Collections.rotate(lines.subList(place, index + 1), 1);
        return place;
    }

    /** The exact value of a move, sought in a narrow window around its last one, which widens until it fits. */
    private RootLine revalue(RootLine old, int target) {
        if (old.isProven()) {
            return shorten(old, target);
        }
        int margin = old.depth() < 3 ? Values.INFINITE : FIRST_WINDOW;
        int alpha = below(old.value(), margin);
        int beta = -below(-old.value(), margin);
        while (true) {
            int value = tree.searchMove(old.move(), target, alpha, beta);
            if ((value > alpha && value < beta) || budget.isSpent()) {
                return new RootLine(tree.variation(), value, target);
            }
            margin *= 3;
            if (value <= alpha) {
                alpha = below(value, margin);
            } else {
                beta = -below(-value, margin);
            }
        }
    }

    private static int below(int value, int margin) {
        return margin > WIDEST_WINDOW || Values.isDecisive(value - margin) || Values.isDecisive(value)
                ? -Values.INFINITE
                : value - margin;
    }

    /** A proof stands until a shorter one is found. */
    private RootLine shorten(RootLine old, int target) {
        if (old.isSettled()) {
            return old.atDepth(target);
        }
        int alpha = Values.isWin(old.value()) ? old.value() : -Values.INFINITE;
        int beta = Values.isWin(old.value()) ? Values.INFINITE : old.value();
        int value = tree.searchMove(old.move(), target, alpha, beta);
        return value > alpha && value < beta ? new RootLine(tree.variation(), value, target) : old.atDepth(target);
    }

    /** The move's new line if it beats the last leader, or else null. */
    private @Nullable RootLine challenge(RootLine old, int target) {
        int bar = lines.get(leaders - 1).value();
        if (Values.isLoss(old.value()) && old.value() <= bar) {
            return null;
        }
        if (old.isProven()) {
            RootLine line = shorten(old, target);
            return line.value() > bar ? line : null;
        }
        int tried = examined - leaders + 1;
        boolean selective = target < board.freeCells();
        if (selective && !Values.isLoss(bar) && Selectivity.sitsOut(target, tried)) {
            return null;
        }
        int reduction = selective ? Selectivity.rootReduction(target, tried) : 0;
        int reduced = Math.max(1, target - reduction);
        if (!beats(old.move(), reduced, bar) || (reduced < target && !beats(old.move(), target, bar))) {
            return null;
        }
        int value = tree.searchMove(old.move(), target, bar, Values.INFINITE);
        return isAbove(old.move(), value, bar) ? new RootLine(tree.variation(), value, target) : null;
    }

    private boolean beats(int move, int plies, int bar) {
        return isAbove(move, tree.searchMove(move, plies, bar, bar + 1), bar);
    }

    private boolean isAbove(int move, int value, int bar) {
        if (value <= bar && Values.isLoss(value)) {
            refuted.set(move);
        }
        return value > bar;
    }
}
