package fivefold.engine.match;

import fivefold.engine.Engine;
import fivefold.engine.EngineException;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.PositionKey;
import fivefold.game.Rule;
import fivefold.game.study.Candidate;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An endless supply of different openings that are close to even: two to five random stones, and one that an engine
 * chose to balance them. The same seed and engine give the same openings.
 */
public final class BalancedOpenings implements Iterator<MatchOpening>, AutoCloseable {
    private static final Messages TEXT = Messages.of(BalancedOpenings.class);
    private static final Request SURVEY =
            Request.UNLIMITED.withLines(Request.ALL_LINES).withDepth(4).withNodes(20_000);
    private static final Request CHECK = Request.UNLIMITED.withNodes(30_000);
    private static final double TOLERANCE = 0.1;
    private static final int SPREAD = 3;
    private static final int MOVES_CHECKED = 3;
    private static final int MOST_TRIES = 500;

    private final EngineSession judge;
    private final Position empty;
    private final SplittableRandom random;
    private final Set<PositionKey> used = new HashSet<>();

    public BalancedOpenings(Engine judge, Position empty, long seed) {
        this.judge = judge.open(1);
        this.empty = empty;
        random = new SplittableRandom(seed);
    }

    @Override
    public boolean hasNext() {
        return true;
    }

    @Override
    public MatchOpening next() {
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            MatchOpening opening = attempt();
            if (opening != null && used.add(opening.position().key())) {
                return opening;
            }
        }
        throw new EngineException(TEXT.get("opening.none", used.size(), Words.board(empty)));
    }

    @Override
    public void close() {
        judge.close();
    }

    private @Nullable MatchOpening attempt() {
        // Renju begins in the centre; elsewhere the edge is what makes Black's start bearable.
        Point centre = Point.of(empty.size() / 2, empty.size() / 2);
        Point first = empty.rule() == Rule.RENJU ? centre : pick(around(centre, empty.size() / 2 - 2, empty));
        List<Move> moves = new ArrayList<>(List.of(first));
        for (int more = random.nextInt(1, 5); more > 0; more--) {
            moves.add(pick(around(first, SPREAD, empty.play(moves))));
        }
        Position position = empty.play(moves);
        Set<Point> near = Set.copyOf(around(first, SPREAD + 1, position));
        return search(position, SURVEY.withOnly(near)).stream()
                .sorted(Comparator.comparingDouble(BalancedOpenings::bias))
                .limit(MOVES_CHECKED)
                .filter(line -> bias(line) <= 2 * TOLERANCE && isEven(position.play(line.move())))
                .findFirst()
                .map(line -> new MatchOpening(
                        empty,
                        Stream.concat(moves.stream(), Stream.of(line.move())).toList()))
                .orElse(null);
    }

    private boolean isEven(Position position) {
        return search(position, CHECK).stream().anyMatch(best -> bias(best) <= TOLERANCE);
    }

    private List<Candidate> search(Position position, Request request) {
        return judge.analyze(position, request, progress -> {}, () -> false)
                .evaluation()
                .lines();
    }

    private static double bias(Candidate line) {
        return Math.abs(line.score().winRate() - 0.5);
    }

    private static List<Point> around(Point centre, int reach, Position position) {
        return position.freePoints().stream()
                .filter(point -> Math.abs(point.column() - centre.column()) <= reach
                        && Math.abs(point.row() - centre.row()) <= reach)
                .toList();
    }

    private Point pick(List<Point> points) {
        return points.get(random.nextInt(points.size()));
    }
}
