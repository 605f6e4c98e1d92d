package fivefold.cli;

import static java.util.Objects.requireNonNullElse;

import fivefold.engine.Analysis;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.engine.preparation.Balancer;
import fivefold.engine.preparation.Offers;
import fivefold.game.GameException;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.text.Messages;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which points are searched, and what for. */
final class PreparationOptions {
    private static final Messages TEXT = Messages.of(PreparationOptions.class);

    @Option(names = "--only", paramLabel = "POINTS")
    private @Nullable String only;

    @Option(names = "--except", paramLabel = "POINTS")
    private @Nullable String except;

    @Option(names = "--fifth", paramLabel = "N", converter = OptionValues.Positive.class)
    private @Nullable Integer fifth;

    @Option(names = "--balance", paramLabel = "1|2", converter = OptionValues.OneOrTwo.class)
    private int balance;

    /** The request with the chosen points. Options that do not go together are refused. */
    Request narrow(Request request) {
        if (fifth != null && (balance > 0 || request.lines() > 1)) {
            throw new UsageException(TEXT.get("usage.notTogether", "--fifth", balance > 0 ? "--balance" : "--lines"));
        }
        return request.withOnly(points("--only", only)).withExcluded(points("--except", except));
    }

    /** How many moves of each line are the answer. */
    int movesOfAnswer() {
        return Math.max(1, balance);
    }

    Analysis analyze(EngineSession session, Position position, Request request, Consumer<Analysis> progress) {
        for (Point point : new TreeSet<>(request.only())) {
            if (!position.isFree(point) || (position.toMove() == Side.BLACK && position.foulAt(point) != null)) {
                throw new GameException(TEXT.get("fault.unplayable", point));
            }
        }
        if (balance > 0) {
            Balancer balancer = new Balancer(session, 0, () -> false);
            return balance == 1 ? balancer.oneMove(position, request) : balancer.twoMoves(position, request);
        }
        return session.analyze(
                position, fifth == null ? request : Offers.request(position, request, fifth), progress, () -> false);
    }

    private static Set<Point> points(String option, @Nullable String text) {
        try {
            Set<Point> points = Set.copyOf(Notation.parsePoints(requireNonNullElse(text, "")));
            if (text != null && points.isEmpty()) {
                throw new GameException(TEXT.get("usage.noPoints"));
            }
            return points;
        } catch (GameException fault) {
            throw new UsageException(TEXT.get("fault.in", option, fault.getMessage()));
        }
    }
}
