package fivefold.engine.live;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.engine.Analysis;
import fivefold.engine.Engine;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Score;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class LiveAnalysisTest {
    private static final Position EMPTY = Position.empty(Rule.FREESTYLE, 15);

    private final BlockingQueue<String> events = new LinkedBlockingQueue<>();
    private final AnalysisCache analysisCache = new AnalysisCache();
    private final LiveAnalysis live =
            new LiveAnalysis(new EndlessEngine(), 1, analysisCache, new LiveAnalysis.Listener() {
                @Override
                public void updated() {}

                @Override
                public void failed(RuntimeException failure) {
                    events.add("failed");
                }
            });

    /** Searches until it is stopped, whatever the limits. */
    private final class EndlessEngine implements Engine, EngineSession {
        @Override
        public String id() {
            return "endless";
        }

        @Override
        public String name() {
            return "Endless";
        }

        @Override
        public EngineSession open() {
            return this;
        }

        @Override
        public Analysis analyze(Position position, Request request, Consumer<Analysis> progress, BooleanSupplier stop) {
            events.add("search " + position.stoneCount());
            while (!stop.getAsBoolean()) {
                Thread.onSpinWait();
            }
            events.add("stop");
            return analysis(position, 4, new Score.Estimate(0, 0.5));
        }

        @Override
        public void close() {
            events.add("close");
        }
    }

    @Test
    void oneSearchRunsAtATimeAndTheSamePositionDoesNotRestartIt() throws InterruptedException {
        live.follow(EMPTY, Scope.BEST_FEW, 5);
        assertThat(events.take()).isEqualTo("search 0");
        live.follow(EMPTY, Scope.BEST_FEW, 5);
        live.follow(EMPTY.play(Point.of(7, 7)), Scope.BEST_FEW, 5);
        assertThat(List.of(events.take(), events.take())).containsExactly("stop", "search 1");

        live.close();

        assertThat(List.of(events.take(), events.take())).containsExactly("stop", "close");
    }

    @Test
    void aFinishedGameIsNotSearched() {
        live.follow(EMPTY.play(Notation.parseMoves("a1 a2 b1 b2 c1 c2 d1 d2 e1")), Scope.BEST_FEW, 5);

        assertThat(live.isSearching()).isFalse();
        live.close();
    }

    @Test
    void aProofIsNotReplacedByADeeperEstimate() {
        assertThat(analysisCache.offer(analysis(EMPTY, 9, new Score.Estimate(0, 0.5)), Scope.BEST_FEW))
                .isTrue();
        assertThat(analysisCache.offer(analysis(EMPTY, 3, new Score.Proven(5)), Scope.BEST_FEW))
                .isTrue();
        assertThat(analysisCache.offer(analysis(EMPTY, 20, new Score.Estimate(0, 0.5)), Scope.BEST_FEW))
                .isFalse();

        assertThat(analysisCache.get(EMPTY, Scope.BEST_FEW).depth()).isEqualTo(3);
        assertThat(analysisCache.get(EMPTY.play(Move.PASS), Scope.BEST_FEW)).isNull();
        assertThat(analysisCache.get(EMPTY.withRule(Rule.RENJU), Scope.BEST_FEW))
                .isNull();
    }

    private static Analysis analysis(Position position, int depth, Score score) {
        Candidate line = new Candidate(List.of(Point.of(0, 0)), score, depth);
        return new Analysis(position, new Evaluation("", depth, 1, Duration.ZERO, List.of(line)));
    }
}
