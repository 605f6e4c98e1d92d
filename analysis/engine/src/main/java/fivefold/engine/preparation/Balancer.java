package fivefold.engine.preparation;

import fivefold.engine.Analysis;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the moves that leave a position most even, for swap openings. Every point is scored, and ever fewer of the most
 * even ones are searched again more deeply. A request's time and nodes are for the whole of that.
 */
public final class Balancer {
    private static final int SHORTLIST = 12;
    private static final int FINALISTS = 4;
    private static final int ROUNDS = 3;
    private static final int FIRST_MOVES = 4;

    private final EngineSession session;
    private final int target;
    private final BooleanSupplier stop;
    private long nodes;
    private Duration time = Duration.ZERO;

    /** Aims at the score {@code target} for the side to move; 0 is even. */
    public Balancer(EngineSession session, int target, BooleanSupplier stop) {
        this.session = session;
        this.target = target;
        this.stop = stop;
    }

    /** The lines come with the most even first. */
    public Analysis oneMove(Position position, Request request) {
        return result(position, narrow(position, request, target), request);
    }

    /** Each line begins with a move for each side, and is scored for the side that is to move now. */
    public Analysis twoMoves(Position position, Request request) {
        int firstMoves = Math.max(FIRST_MOVES, Math.min(request.lines(), SHORTLIST));
        Request part = share(request, firstMoves + 1);
        Evaluation firsts = narrow(position, Offers.request(position, part, firstMoves), target);
        Request replies = part.withOnly(Set.of()).withExcluded(Set.of()).withLines(1);
        List<Candidate> pairs = new ArrayList<>();
        for (Candidate first : firsts.limitedTo(firstMoves).lines()) {
            Candidate reply = pairs.isEmpty() || !stop.getAsBoolean()
                    ? narrow(position.play(first.move()), replies, -target).best()
                    : null;
            if (reply != null) {
                pairs.add(pair(first.move(), reply));
            }
        }
        return result(position, evenFirst(firsts.withLines(pairs), target), request);
    }

    private Evaluation narrow(Position position, Request request, int aim) {
        Request part = share(request, ROUNDS);
        Evaluation found = search(position, part.withLines(Request.ALL_LINES), aim);
        if (found.lines().size() == 1 && !stop.getAsBoolean()) {
            // An engine that can only name its best move gives itself away by naming it again.
            Set<Point> others = new HashSet<>(request.excluded());
            others.add(found.lines().get(0).move());
            search(position, part.withExcluded(others), aim);
            return found;
        }
        for (int kept : List.of(SHORTLIST, FINALISTS)) {
            Set<Point> points = found.limitedTo(Math.max(kept, request.lines())).lines().stream()
                    .map(Candidate::move)
                    .collect(Collectors.toSet());
            if (!points.isEmpty() && !stop.getAsBoolean()) {
                Evaluation deeper = search(position, part.withOnly(points).withLines(points.size()), aim);
                found = deeper.depth() >= found.depth() ? deeper : found;
            }
        }
        return found;
    }

    private Evaluation search(Position position, Request request, int aim) {
        Evaluation found =
                session.analyze(position, request, progress -> {}, stop).evaluation();
        nodes += found.nodes();
        time = time.plus(found.time());
        return evenFirst(found, aim);
    }

    private Analysis result(Position position, Evaluation found, Request request) {
        List<Candidate> lines = found.limitedTo(request.lines()).lines();
        return new Analysis(position, new Evaluation(found.engine(), found.depth(), nodes, time, lines));
    }

    private static Evaluation evenFirst(Evaluation found, int aim) {
        return found.withLines(found.lines().stream()
                .sorted(Comparator.comparingLong(
                        line -> Math.abs((long) line.score().value() - aim)))
                .toList());
    }

    private static Candidate pair(Point first, Candidate reply) {

        return new Candidate(
                Stream.concat(Stream.of(first), reply.pv().stream()).toList(),
                reply.score().beforeReply(),
                reply.depth() + 1);
    }

    private static Request share(Request request, int parts) {
        Duration limit = request.time();
        Request timed = limit == null ? request : request.withTime(limit.dividedBy(parts));
        return request.nodes() == Long.MAX_VALUE ? timed : timed.withNodes(Math.max(1, request.nodes() / parts));
    }
}
