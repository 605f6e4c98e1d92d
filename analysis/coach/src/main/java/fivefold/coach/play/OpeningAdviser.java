package fivefold.coach.play;

import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.engine.preparation.Balancer;
import fivefold.engine.preparation.Offers;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.opening.Opening;
import fivefold.game.play.Action;
import fivefold.game.play.Game;
import fivefold.game.play.OpeningPhase;
import fivefold.game.play.Stage;
import fivefold.game.play.Zone;
import fivefold.game.study.Candidate;
import fivefold.game.symmetry.Symmetries;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Takes the turns of an opening rule: it sets even positions, takes the better colour, and offers the best fifth moves. */
final class OpeningAdviser {
    /** Closer than this to even, it is better to hand the choice back than to make it. */
    private static final double EVEN = 0.05;

    private static final int MOVES_TO_VARY = 3;

    private final EngineSession session;
    private final Request effort;
    private final RandomGenerator random;
    private final BooleanSupplier stop;

    /** A turn takes at most two searches of this effort. */
    OpeningAdviser(EngineSession session, Request effort, RandomGenerator random, BooleanSupplier stop) {
        this.session = session;
        this.effort = effort;
        this.random = random;
        this.stop = stop;
    }

    Action advise(Game game) {
        Position position = game.position();
        OpeningPhase openingPhase = game.openingPhase();
        return switch (game.stage().kind()) {
            case STONE -> new Action.Place(stone(game));
            case CHOICE -> choice(game);
            case COUNT -> new Action.Announce(evenCount(game));
            case OFFER ->
                new Action.Place(
                        search(position, effort.withOnly(allowed(game))).get(0).move());
            case PICK -> {
                List<Candidate> offers = search(
                        position,
                        effort.withOnly(Set.copyOf(openingPhase.offers()))
                                .withLines(openingPhase.offers().size()));
                yield new Action.Place(offers.get(offers.size() - 1).move());
            }
        };
    }

    private Point stone(Game game) {
        Position position = game.position();
        List<Stage> ahead = game.openingPhase().ahead();
        Request anywhere = effort.withOnly(allowed(game));
        if (!game.openingPhase().awaits(Stage.Kind.CHOICE)) {
            return search(position, anywhere).get(0).move();
        }
        List<Point> customary = evenOpenings(game);
        if (!customary.isEmpty()) {
            return oneOf(customary);
        }
        if (ahead.get(1).kind() == Stage.Kind.COUNT && position.stoneCount() == 3) {
            // Any good fourth move will do, since the number of fifth moves evens it out.
            return oneOf(search(position, Offers.request(position, effort, MOVES_TO_VARY)))
                    .move();
        }
        if (ahead.get(1).kind() == Stage.Kind.STONE || position.stoneCount() == 0) {
            return oneOf(scattered(game));
        }
        List<Candidate> even = new Balancer(session, 0, stop)
                .oneMove(position, anywhere)
                .evaluation()
                .lines();
        return even.get(0).move();
    }

    /** The third moves that are by custom about even. The engine's own scores know nothing of offered moves. */
    private static List<Point> evenOpenings(Game game) {
        if (game.position().stoneCount() != 2
                || game.position().rule() != Rule.RENJU
                || game.stage().zone().equals(Zone.ANYWHERE)) {
            return List.of();
        }
        return allowed(game).stream()
                .sorted()
                .filter(third -> {
                    Opening opening = Opening.of(
                            game.terms().start(),
                            Stream.concat(game.moves().stream(), Stream.of(third))
                                    .toList());
                    return opening != null && opening.verdict().isAboutEven();
                })
                .toList();
    }

    /** Places for a stone that a later one will balance: near the others, and the first one near an edge. */
    private static List<Point> scattered(Game game) {
        int last = game.position().size() - 1;
        List<Point> stones = Symmetries.stonesOf(game.position());
        List<Point> all = allowed(game).stream().sorted().toList();
        List<Point> liked = all.stream()
                .filter(point -> stones.isEmpty()
                        ? Math.min(
                                        Math.min(point.column(), last - point.column()),
                                        Math.min(point.row(), last - point.row()))
                                == 2
                        : stones.stream()
                                .anyMatch(stone ->
                                        Math.abs(stone.column() - point.column()) + Math.abs(stone.row() - point.row())
                                                <= 3))
                .toList();
        return liked.isEmpty() ? all : liked;
    }

    private Action choice(Game game) {
        List<Action.Option> options = game.stage().options();
        OpeningPhase openingPhase = game.openingPhase();
        if (options.contains(Action.Option.OFFER_TEN) && last(fifthMoves(game, 10)) > 0.5 + EVEN) {
            return Action.Option.OFFER_TEN;
        }
        double black = openingPhase.awaits(Stage.Kind.OFFER) && openingPhase.wanted() > 0
                ? last(fifthMoves(game, openingPhase.wanted()))
                : blackWins(game.position());
        if (options.contains(Action.Option.ADD_TWO) && Math.abs(black - 0.5) < EVEN) {
            return Action.Option.ADD_TWO;
        }
        return black >= 0.5 ? Action.Option.BLACK : Action.Option.WHITE;
    }

    /** The number at which Black's worst offer is nearest to even. */
    private int evenCount(Game game) {
        List<Candidate> fifths = fifthMoves(game, game.stage().most());
        return IntStream.rangeClosed(1, fifths.size())
                .boxed()
                .min(Comparator.comparingDouble(
                        count -> Math.abs(fifths.get(count - 1).score().winRate() - 0.5)))
                .orElseThrow();
    }

    /** Black's best, after White's best fourth move if that is still to come. */
    private List<Candidate> fifthMoves(Game game, int count) {
        Position position = game.position();
        Position four = position.toMove() == Side.BLACK
                ? position
                : position.play(search(position, effort).get(0).move());
        return search(four, Offers.request(four, effort, count));
    }

    private double blackWins(Position position) {
        double mover = search(position, effort).get(0).score().winRate();
        return position.toMove() == Side.BLACK ? mover : 1 - mover;
    }

    private List<Candidate> search(Position position, Request request) {
        return session.analyze(position, request, progress -> {}, stop)
                .evaluation()
                .lines();
    }

    private <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static double last(List<Candidate> lines) {
        return lines.get(lines.size() - 1).score().winRate();
    }

    private static Set<Point> allowed(Game game) {
        return game.position().freePoints().stream().filter(game::takes).collect(Collectors.toSet());
    }
}
