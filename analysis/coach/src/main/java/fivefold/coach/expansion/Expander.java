package fivefold.coach.expansion;

import fivefold.engine.Engine;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.engine.claims.ConfirmingSession;
import fivefold.engine.preparation.Offers;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.opening.Opening;
import fivefold.game.study.Candidate;
import fivefold.game.study.Chapter;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Node;
import fivefold.game.study.Score;
import fivefold.game.study.Study;
import fivefold.game.symmetry.Symmetries;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.study.edit.Branch;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Grows lines below a position, the best first and each to its full length, so that a budget which runs out leaves
 * the most important ones whole. Scores are backed up by minimax. It works on the calling thread.
 */
public final class Expander {
    private static final Messages TEXT = Messages.of(Expander.class);
    /** Traps are looked for this many plies down, among the moves that a search of this depth likes best. */
    private static final int PLIES_WITH_TRAPS = 5;

    private static final int GLANCE_DEPTH = 2;
    private static final int GLANCED_MOVES = 4;
    /** A loss that is nearer than this is an oversight, not a trap. */
    private static final int SHORTEST_TRAP = 6;
    /** How often a position whose moves have all failed gets another one. */
    private static final int MOST_REPAIRS = 4;

    private static final List<Integer> OPENING_WIDTHS = List.of(8, 5);
    private static final int OPENING_PLIES = 9;

    private final EngineSession session;
    /** Apart from the other, whose memory would give the traps away. */
    private final EngineSession glance;

    private final ExpansionPlan plan;
    private final BooleanSupplier stop;
    private final Queue<ExpansionNode> waiting =
            new PriorityQueue<>(Comparator.comparingInt(ExpansionNode::strays).thenComparingInt(ExpansionNode::ply));
    private long ranked;

    /** Told of each step. {@code sofar} makes the chapter as it stands, and may be asked only during the call. */
    public interface Listener {
        void grew(double share, Supplier<Chapter> sofar);
    }

    private Expander(EngineSession session, EngineSession glance, ExpansionPlan plan, BooleanSupplier stop) {
        this.session = session;
        this.glance = glance;
        this.plan = plan;
        this.stop = stop;
    }

    /**
     * A chapter that starts at the position. A stop gives what has been grown so far.
     *
     * @param own the user's tree there, whose moves are scored and carried on too
     */
    public static Chapter expand(
            Engine engine,
            Position position,
            Node own,
            ExpansionPlan plan,
            DoubleConsumer progress,
            BooleanSupplier stop) {
        return expand(engine, position, own, plan, (share, sofar) -> progress.accept(share), stop);
    }

    /** The same, for a caller that keeps the tree as it grows. */
    public static Chapter expand(
            Engine engine, Position position, Node own, ExpansionPlan plan, Listener listener, BooleanSupplier stop) {
        long started = System.nanoTime();
        Duration time = plan.time();
        DoubleSupplier spent = () -> time == null ? 0 : (double) (System.nanoTime() - started) / time.toNanos();
        ExpansionNode root = ExpansionNode.root(position, own);
        Supplier<Chapter> grown = () -> Chapter.of(position).withRoot(root.toNode());
        try (EngineSession session = new ConfirmingSession(engine.open());
                EngineSession glance = engine.open(1)) {
            Expander expander =
                    new Expander(session, glance, plan, () -> stop.getAsBoolean() || spent.getAsDouble() >= 1);
            expander.grow(
                    root,
                    () -> listener.grew(
                            Math.min(1, Math.max(spent.getAsDouble(), expander.ranked / plan.work())), grown));
        }
        return grown.get();
    }

    /** The study of a Renju opening, labelled as engine analysis. */
    public static Study studyOf(Opening opening, Engine engine, long nodes, Listener listener) {
        Chapter line = Chapter.ofLine(Opening.board(), opening.moves());
        ExpansionPlan plan = new ExpansionPlan(OPENING_WIDTHS, OPENING_PLIES, nodes, null, 1);
        String label = TEXT.get("opening", Words.opening(opening), Words.of(opening.verdict()), engine.name(), nodes);
        UnaryOperator<Chapter> labelled = grown -> Branch.behind(
                        line.start(),
                        opening.moves(),
                        grown.root().withNotes(grown.root().notes().withComment(label)))
                .withTitle(TEXT.get("opening.title", Words.opening(opening)));
        Listener relay = (share, sofar) -> listener.grew(share, () -> labelled.apply(sofar.get()));
        return Study.of(labelled.apply(
                expand(engine, line.positionAt(line.mainLineEnd()), Node.EMPTY_ROOT, plan, relay, () -> false)));
    }

    private void grow(ExpansionNode root, Runnable progress) {
        waiting.add(root);
        while (!waiting.isEmpty() && !stop.getAsBoolean()) {
            ExpansionNode growing = waiting.remove();
            while (growing.canGrow() && growing.ply() < plan.plies() && !stop.getAsBoolean()) {
                List<ExpansionNode> shoots = branch(growing);
                progress.run();
                if (shoots.isEmpty()) {
                    break;
                }
                waiting.addAll(shoots.subList(1, shoots.size()));
                growing = shoots.get(0);
            }
            for (ExpansionNode above = growing.parent(); above != null; above = above.parent()) {
                repair(above);
            }
        }
    }

    /** Returns the moves that were added, the best first. */
    private List<ExpansionNode> branch(ExpansionNode growing) {
        int width = plan.widthAt(growing.ply());
        List<Point> own =
                growing.ownMoves().stream().limit(ExpansionPlan.MOST_WIDTH).toList();
        Request limits = limits(width);
        Evaluation best = search(
                session, growing.position(), width > 1 ? Offers.request(growing.position(), limits, width) : limits);
        if (stop.getAsBoolean()) {
            return List.of();
        }
        growing.searched(best);
        ranked += width;
        List<ExpansionNode> shoots = new ArrayList<>();
        for (Candidate line : best.lines()) {
            shoots.add(growing.add(asOwn(line, growing.position(), own), shoots.size()));
        }
        Set<Point> rest =
                own.stream().filter(move -> !growing.taken().contains(move)).collect(Collectors.toSet());
        if (!rest.isEmpty()) {
            search(session, growing.position(), limits(rest.size()).withOnly(rest))
                    .lines()
                    .forEach(line -> shoots.add(growing.add(line, 0)));
        }
        Candidate top = best.best();
        if (growing.ply() < PLIES_WITH_TRAPS && top != null && !(top.score() instanceof Score.Proven)) {
            addTrap(growing);
        }
        return shoots;
    }

    /** In a symmetric position the engine may name the mirror image of a move that the user has. */
    private static Candidate asOwn(Candidate line, Position position, List<Point> own) {
        return Symmetries.of(position).stream()
                .map(symmetry -> line.transformed(symmetry, position.size()))
                .filter(image -> own.contains(image.move()))
                .findFirst()
                .orElse(line);
    }

    private void addTrap(ExpansionNode growing) {
        glance.forget();
        Set<Point> tempting = search(
                        glance,
                        growing.position(),
                        limits(GLANCED_MOVES).withDepth(GLANCE_DEPTH).withThreads(1))
                .lines()
                .stream()
                .filter(line -> line.score() instanceof Score.Estimate)
                .map(Candidate::move)
                .collect(Collectors.toSet());
        Set<Point> untried = new HashSet<>(tempting);
        untried.removeAll(growing.taken());
        if (!untried.isEmpty()) {
            search(
                            session,
                            growing.position(),
                            limits(1).withLines(untried.size()).withOnly(untried))
                    .lines()
                    .stream()
                    .filter(line ->
                            ExpansionNode.isLost(line.score()) && line.pv().size() >= SHORTEST_TRAP)
                    .findFirst()
                    .ifPresent(trap -> growing.add(trap, 0));
        }
        growing.tempts(tempting);
    }

    /** A loss further down says nothing of the moves that were not tried, so the best of those is added. */
    private void repair(ExpansionNode growing) {
        if (growing.childCount() < plan.widthAt(growing.ply()) + MOST_REPAIRS && growing.isRefuted()) {
            Evaluation rest = search(session, growing.position(), limits(1).withExcluded(growing.taken()));
            Candidate best = rest.best();
            if (!stop.getAsBoolean()) {
                growing.searched(rest);
                if (best != null && !ExpansionNode.isLost(best.score())) {
                    waiting.add(growing.addLastResort(best));
                }
            }
        }
    }

    private Request limits(int lines) {
        return Request.UNLIMITED
                .withNodes(plan.nodes() * lines)
                .withLines(lines)
                .withThreads(plan.threads());
    }

    private Evaluation search(EngineSession searcher, Position position, Request request) {
        return searcher.analyze(position, request, progress -> {}, stop).evaluation();
    }
}
