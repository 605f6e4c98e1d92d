package fivefold.coach.review;

import static java.util.Objects.requireNonNull;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.play.OpeningHistory;
import fivefold.game.study.Judgement;
import fivefold.game.study.Score;
import fivefold.game.symmetry.EquivalentMoves;
import fivefold.study.review.ReviewedGame;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Scores the fourth and fifth moves that were to be had under an opening rule with offers. */
final class OfferScorer {
    private static final int OTHER_FOURTH_MOVES = 3;

    /** Finding the likely moves gets this part of the time that scoring one does. */
    private static final int FINDING_PART = 3;

    private final PositionAssessor outlooks;
    private final Duration time;

    OfferScorer(PositionAssessor outlooks, Duration time) {
        this.outlooks = outlooks;
        this.time = time;
    }

    /** The game with options at its fifth move, and at its fourth if colours were chosen before that. */
    ReviewedGame scored(ReviewedGame game, int fifth, List<OpeningHistory.Turn> choices) {
        List<Point> offers = game.opening().offers();
        List<Judgement.Line> fifths = fifthMoves(game.before(fifth), offers);
        ReviewedGame scored = game.with(fifth, game.judged(fifth).withOptions(fifths));
        int fourth = fifth - 1;
        if (choices.stream().anyMatch(choice -> choice.stones() < fourth)
                && game.move(fourth) instanceof Point played) {
            List<Judgement.Line> fourths = fourthMoves(game.before(fourth), played, fifths, offers.size());
            return scored.with(fourth, game.judged(fourth).withOptions(fourths));
        }
        return scored;
    }

    /** The offers, and as many of the best fifth moves, all scored in the same way. None if those cannot be found. */
    private List<Judgement.Line> fifthMoves(Position position, List<Point> offers) {
        EquivalentMoves twins = EquivalentMoves.in(position);
        List<Assessment> best = best(position, offers.size());
        if (best.size() < offers.size()) {
            return List.of();
        }
        Stream<Point> others = best.stream()
                .map(line -> requireNonNull(line.move()))
                .filter(point -> twins.of(point).stream().noneMatch(offers::contains));
        return Stream.concat(offers.stream().filter(position::isFree), others)
                .map(point -> new Judgement.Line(
                        new Comparer(outlooks, position, point, time)
                                .alone()
                                .played()
                                .score(),
                        List.of(point)))
                .toList();
    }

    /** The move that was played and the likeliest others, each scored by the weakest of Black's best offers after it. */
    private List<Judgement.Line> fourthMoves(Position position, Point played, List<Judgement.Line> fifths, int count) {
        List<Judgement.Line> lines = new ArrayList<>();
        add(lines, played, fifths.stream().map(Judgement.Line::score), count);
        EquivalentMoves twins = EquivalentMoves.in(position);
        for (Assessment other : best(position, OTHER_FOURTH_MOVES)) {
            Point point = requireNonNull(other.move());
            if (!twins.of(point).contains(played)) {
                add(lines, point, best(position.play(point), count).stream().map(Assessment::score), count);
            }
        }
        return lines;
    }

    private static void add(List<Judgement.Line> lines, Point fourth, Stream<Score> fifths, int count) {
        fifths.sorted(Comparator.reverseOrder())
                .skip(count - 1)
                .findFirst()
                .ifPresent(kept -> lines.add(new Judgement.Line(kept.beforeReply(), List.of(fourth))));
    }

    /** No two are symmetric. An engine that cannot leave moves out gives fewer. */
    private List<Assessment> best(Position position, int count) {
        EquivalentMoves twins = EquivalentMoves.in(position);
        Set<Point> excluded = new HashSet<>();
        List<Assessment> found = new ArrayList<>();
        while (found.size() < count) {
            Assessment next = outlooks.without(position, Set.copyOf(excluded), time.dividedBy(FINDING_PART));
            if (next == null) {
                break;
            }
            found.add(next);
            excluded.addAll(twins.of(requireNonNull(next.move())));
        }
        return found;
    }
}
