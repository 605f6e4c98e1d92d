package fivefold.engine.protocol;

import fivefold.engine.Analysis;
import fivefold.engine.Engine;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.engine.builtin.SearchWarmUp;
import fivefold.engine.preparation.Balancer;
import fivefold.game.GameException;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.study.Candidate;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses the moves that the manager asks for, within its limits. */
final class MoveChooser implements AutoCloseable {
    private static final Messages TEXT = Messages.of(MoveChooser.class);
    private static final Duration WARM_UP = Duration.ofMillis(700);
    /** Closer than this to even, it is better to add two stones than to choose a colour. */
    private static final double EVEN = 0.05;

    private final Engine engine;
    private final ManagerLimits limits;
    private final ManagerInput inbox;
    private final SearchMessages commentary;
    private final Set<Point> blocked = new HashSet<>();
    private @Nullable EngineSession session;
    private int megabytes;
    private boolean warm;
    private long lastAnswer = System.nanoTime();

    MoveChooser(Engine engine, ManagerLimits limits, ManagerInput inbox, SearchMessages commentary) {
        this.engine = engine;
        this.limits = limits;
        this.inbox = inbox;
        this.commentary = commentary;
    }

    /** The points that it must not choose; the caller may change them. */
    Set<Point> blocked() {
        return blocked;
    }

    /** The rule comes only after {@code START}, when a clock may already run, so each is tried. */
    void warmUp(Position board) {
        if (!warm) {
            warm = true;
            for (Rule rule : Rule.values()) {
                Duration time =
                        rule == Rule.FREESTYLE ? WARM_UP : rule == Rule.RENJU ? WARM_UP.dividedBy(2) : Duration.ZERO;
                SearchWarmUp.run(session(), board.withRule(rule), time, () -> false);
            }
            forget();
            lastAnswer = System.nanoTime();
        }
    }

    void forget() {
        if (session != null) {
            session.forget();
        }
    }

    List<Point> best(Position position, int lines) {
        return answer(position, (request, stop) -> {
            Analysis found = session().analyze(position, request.withLines(lines), commentary::progress, stop);
            commentary.conclude(found);
            Candidate best = found.evaluation().best();
            // With nothing but forbidden or blocked points left, the protocol still wants a move.
            return List.of(best != null ? best.move() : position.freePoints().get(0));
        });
    }

    List<Point> balancing(Position position, int moves, int target) {
        return answer(position, (request, stop) -> balance(position, moves, target, request, stop));
    }

    /** The answer to a Swap2 opening of no, three or five stones. No moves means a swap. */
    List<Point> swap2(Position position) {
        return answer(position, (request, stop) -> switch (position.stoneCount()) {
            case 0 -> openSwap2(position, request, stop);
            case 3, 5 -> chooseColour(position, request, stop);
            default -> throw new GameException(TEXT.get("swap2.count", position.stoneCount()));
        });
    }

    @Override
    public void close() {
        if (session != null) {
            session.close();
            session = null;
        }
    }

    private List<Point> openSwap2(Position empty, Request request, BooleanSupplier stop) {
        SplittableRandom random = new SplittableRandom();
        Point first = Point.of(random.nextInt(1, empty.size() - 1), random.nextInt(1, empty.size() - 1));
        return Stream.concat(Stream.of(first), balance(empty.play(first), 2, 0, request, stop).stream())
                .toList();
    }

    private List<Point> chooseColour(Position position, Request request, BooleanSupplier stop) {
        boolean mayAdd = position.stoneCount() == 3;
        Duration time = request.time();
        Request part = mayAdd && time != null ? request.withTime(time.dividedBy(2)) : request;
        Candidate best = session()
                .analyze(position, part, commentary::progress, stop)
                .evaluation()
                .best();
        if (best != null && mayAdd && Math.abs(best.score().winRate() - 0.5) < EVEN) {
            return balance(position, 2, 0, part, stop);
        }
        return best != null && best.score().winRate() >= 0.5 ? List.of(best.move()) : List.of();
    }

    private List<Point> balance(Position position, int moves, int target, Request request, BooleanSupplier stop) {
        // Each of its many searches may overrun its share a little, so the whole has a deadline of its own.
        long started = System.nanoTime();
        Duration time = request.time();
        Balancer balancer = new Balancer(
                session(),
                target,
                () -> stop.getAsBoolean() || (time != null && System.nanoTime() - started > time.toNanos()));
        Analysis found = moves == 1 ? balancer.oneMove(position, request) : balancer.twoMoves(position, request);
        Candidate best = found.evaluation().best();
        if (best == null) {
            throw new GameException(TEXT.get("noBalance"));
        }
        commentary.progress(found);
        commentary.conclude(found);
        return best.pv().subList(0, moves);
    }

    private List<Point> answer(Position position, BiFunction<Request, BooleanSupplier, List<Point>> choice) {
        if (position.outcome() != null) {
            throw new GameException(TEXT.get("over", Words.state(position)));
        }
        // The manager's clock has run since it asked, unless it asked ahead, as a script does.
        long asked = inbox.arrival() - lastAnswer > 0 ? inbox.arrival() : lastAnswer;
        fitTable();
        Request request =
                limits.request(Duration.ofNanos(System.nanoTime() - asked)).withExcluded(blocked);
        List<Point> moves = choice.apply(request, inbox.stopSignal(ManagerLimits.isEndless(request)));
        lastAnswer = System.nanoTime();
        limits.spend(Duration.ofNanos(lastAnswer - asked));
        return moves;
    }

    private void fitTable() {
        if (session != null && megabytes != limits.tableMegabytes()) {
            close();
            // Or the old table would count against the memory limit beside the new one.
            System.gc();
        }
        session();
    }

    private EngineSession session() {
        if (session == null) {
            megabytes = limits.tableMegabytes();
            session = engine.open(megabytes);
        }
        return session;
    }
}
