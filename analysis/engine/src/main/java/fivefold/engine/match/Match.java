package fivefold.engine.match;

import fivefold.engine.Request;
import fivefold.engine.builtin.BuiltInEngine;
import fivefold.engine.builtin.SearchWarmUp;
import fivefold.engine.external.EngineFault;
import fivefold.engine.threads.Daemons;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Plays pairs of games on several boards at once. Pairs are handed out in the order of their openings, so that a test
 * which stops early is not biased towards short games.
 */
public final class Match implements AutoCloseable {
    /** How many pairs each board may be ahead of the one that is awaited. */
    private static final int LEAD = 4;

    private static final Duration WARM_UP = Duration.ofMillis(1200);

    private final Contestant first;
    private final Contestant second;
    private final Iterator<MatchOpening> openings;
    private final Duration margin;
    private final int boards;
    private final ExecutorService workers;
    private final Deque<Future<Pair>> underWay = new ArrayDeque<>();
    private final Queue<Board> freeBoards = new ConcurrentLinkedQueue<>();
    private volatile boolean closed;

    private record Board(MatchReferee.Seat first, MatchReferee.Seat second) {}

    /**
     * Sets a match up. Nothing is played before the first pair is asked for.
     *
     * @param margin by how much a move may exceed its time
     */
    public Match(Contestant first, Contestant second, Iterator<MatchOpening> openings, Duration margin, int boards) {
        this.first = first;
        this.second = second;
        this.openings = openings;
        this.margin = margin;
        this.boards = boards;
        workers = Executors.newFixedThreadPool(boards, Daemons.named("match"));
    }

    /**
     * Waits for the next pair; null when the openings are used up.
     *
     * @throws EngineException if an engine cannot play at all
     */
    public @Nullable Pair next() throws InterruptedException {
        // One opening at a time beyond those that the boards need: making them takes a processor too.
        for (int added = 0; underWay.size() < boards * LEAD && added <= boards && openings.hasNext(); added++) {
            MatchOpening opening = openings.next();
            underWay.add(workers.submit(() -> play(opening)));
        }
        try {
            return underWay.isEmpty() ? null : underWay.remove().get();
        } catch (ExecutionException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(failure);
        }
    }

    /** Calls off the games in progress, and ends the engines. */
    @Override
    public void close() {
        closed = true;
        underWay.forEach(pair -> pair.cancel(false));
        workers.shutdown();
        try {
            workers.awaitTermination(1, TimeUnit.MINUTES);
        } catch (InterruptedException hurried) {
            Thread.currentThread().interrupt();
        }
        for (Board board : freeBoards) {
            board.first().session().close();
            board.second().session().close();
        }
    }

    private Pair play(MatchOpening opening) {
        Board free = freeBoards.poll();
        Board board = free != null ? free : new Board(seat(first), seat(second));
        try {
            if (free == null) {
                warmUp(board.first(), opening);
                warmUp(board.second(), opening);
            }
            return new Pair(
                    new MatchReferee(opening, board.first(), board.second(), margin).play(() -> closed),
                    new MatchReferee(opening, board.second(), board.first(), margin).play(() -> closed));
        } finally {
            freeBoards.add(board);
        }
    }

    private static MatchReferee.Seat seat(Contestant contestant) {
        return new MatchReferee.Seat(contestant, contestant.open());
    }

    /** An engine that fails here cannot play at all, which ends the match instead of losing it every game. */
    private void warmUp(MatchReferee.Seat seat, MatchOpening opening) {
        Request request = seat.contestant().request();
        boolean timed = request.time() != null;
        if (timed && seat.contestant().engine() instanceof BuiltInEngine) {
            SearchWarmUp.run(seat.session(), opening.start(), WARM_UP, () -> closed);
        }
        Request brief = timed ? request.withTime(Duration.ofMillis(100)) : request.withDepth(2);
        try {
            seat.session().analyze(opening.position(), brief, progress -> {}, () -> closed);
        } catch (EngineFault fault) {
            if (fault.kind() != EngineFault.Kind.ILLEGAL_MOVE) {
                throw fault;
            }
        }
    }
}
