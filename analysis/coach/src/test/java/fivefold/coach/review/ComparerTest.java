package fivefold.coach.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.engine.Analysis;
import fivefold.engine.EngineException;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.engine.solver.Solver;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Grade;
import fivefold.game.study.Score;
import java.time.Duration;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** With an engine whose opinions are made up, and which like a plain Gomocup engine cannot leave moves out. */
class ComparerTest {
    private static final Position START = Position.empty(Rule.FREESTYLE, 15).play(Notation.parseMoves("h8"));
    private static final Point FAVOURITE = Notation.parsePoint("i9");

    @Test
    void bothMovesAreScoredAtOneDepthAlthoughScoresSwingWithIt() {
        Comparison comparison = compare("g7", (position, request) -> {
            int depth = Math.min(request.depth(), position.isFree(FAVOURITE) ? 9 : 6);
            double winRate = (depth % 2 == 0 ? 0.3 : 0.7) + (position.isFree(FAVOURITE) ? 0.02 : 0);
            return line(position, position.equals(START) ? 0.5 : winRate, depth);
        });

        assertThat(comparison.played().depth()).isEqualTo(comparison.best().depth());
        assertThat(comparison.loss()).isEqualTo(0.02);
    }

    @Test
    void theEnginesOwnChoiceIsNeverCriticised() {
        Comparison comparison = compare("i9", (position, request) -> line(position, 0.9, 5));

        assertThat(comparison.grade()).isEqualTo(Grade.BEST);
    }

    @Test
    void aMoveThatTurnsOutBetterThanTheEnginesIsTheBest() {
        Comparison comparison =
                compare("g7", (position, request) -> line(position, position.isFree(FAVOURITE) ? 0.5 : 0.8, 5));

        assertThat(comparison.grade()).isEqualTo(Grade.BEST);
        assertThat(comparison.best().move()).hasToString("g7");
    }

    @Test
    void aMoveWithoutAScoreIsScoredByWhereItLeads() {
        Comparison comparison = compare(
                "i9",
                (position, request) ->
                        position.stoneCount() < 3 ? Candidate.unscored(choice(position)) : line(position, 0.4, 5));

        assertThat(comparison.played().score().winRate()).isEqualTo(0.4);
    }

    @Test
    void anEngineWithoutScoresIsRefused() {
        assertThatThrownBy(() -> compare("g7", (position, request) -> Candidate.unscored(choice(position))))
                .isInstanceOf(EngineException.class)
                .hasMessage("Scripted gives no scores, so it cannot review a game");
    }

    private static Candidate line(Position position, double winRate, int depth) {
        return new Candidate(
                List.of(choice(position)), new Score.Estimate((int) (1000 * winRate - 500), winRate), depth);
    }

    private static Point choice(Position position) {
        return position.isFree(FAVOURITE) ? FAVOURITE : position.freePoints().get(0);
    }

    private static Comparison compare(String move, BiFunction<Position, Request, Candidate> opinion) {
        EngineSession session = new EngineSession() {
            @Override
            public Analysis analyze(
                    Position position, Request request, Consumer<Analysis> progress, BooleanSupplier stop) {
                if (!request.excluded().isEmpty()) {
                    throw new EngineException("it cannot leave moves out");
                }
                Candidate best = opinion.apply(position, request);
                return new Analysis(
                        position, new Evaluation("Scripted", best.depth(), 1, Duration.ZERO, List.of(best)));
            }

            @Override
            public void close() {}
        };
        return new Comparer(
                        new PositionAssessor(session, new Solver(), 1, () -> false),
                        START,
                        Notation.parseMove(move),
                        Games.TIME)
                .withBest();
    }
}
