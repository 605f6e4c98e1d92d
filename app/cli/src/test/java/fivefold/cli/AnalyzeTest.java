package fivefold.cli;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.engine.Analysis;
import fivefold.engine.Engine;
import fivefold.engine.EngineException;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.game.Position;
import fivefold.game.notation.Notation;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Score;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AnalyzeTest {
    private final ScriptedEngine engine = new ScriptedEngine();

    @Test
    void theBuiltInEngineFindsTheFive() {
        assertThat(Run.of("analyze", "--moves", "h8 g8 i8 a1 j8 a3 k8 a5", "--depth", 2, "--json")
                        .out())
                .contains("\"lines\":[{\"move\":\"l8\",\"winRate\":1.0,\"score\":29999,\"mate\":1,");
    }

    @Test
    void anEstimateComesWithTheChanceOfADraw() {
        assertThat(Run.of("analyze", "--moves", "h8 h9 h6", "--depth", 2, "--json")
                        .out())
                .containsPattern("\"drawRate\":0\\.\\d+,\"lines\"");
        assertThat(Run.of("analyze", "--moves", "h8 h9 h6", "--depth", 2).out())
                .containsPattern("The chance of a draw is \\d+ %");
    }

    @Test
    void allLinesCoverEveryEmptyPoint() {
        String json = Run.of("analyze", "--moves", "c3", "--size", 5, "--depth", 1, "--lines", "all", "--json")
                .out();

        assertThat(json.split("\"move\"", -1)).hasSize(1 + 24);
    }

    @Test
    void aFinishedGameGivesNoLines() {
        Run run = Run.of("analyze", "--moves", "h8 h9 i8 i9 j8 j9 k8 k9 l8", "--json");

        assertThat(run.out()).endsWith("\"lines\":[]}\n");
        assertThat(run.status()).isZero();
    }

    @Test
    void withNoLimitItTakesASecond() {
        Run.withEngine(engine, false, "analyze", "--moves", "h8");
        Run.withEngine(engine, false, "analyze", "--moves", "h8", "--depth", 6);
        Run.withEngine(engine, false, "analyze", "--moves=h8", "--time=1.5s", "--nodes=9", "--threads=2", "--lines=3");

        assertThat(engine.requests)
                .containsExactly(
                        Request.UNLIMITED.withTime(Duration.ofSeconds(1)),
                        Request.UNLIMITED.withDepth(6),
                        Request.UNLIMITED
                                .withTime(Duration.ofMillis(1500))
                                .withNodes(9)
                                .withThreads(2)
                                .withLines(3));
    }

    @Test
    void jsonIsTheSameInEveryLocale() {
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("ar-EG"));
        try {
            assertThat(Run.withEngine(engine, false, "analyze", "--moves", "h8", "--json"))
                    .isEqualTo(new Run(0, """
                            {"engine":"Script","toMove":"white","depth":9,"nodes":12345,"timeMs":250,"lines":[\
                            {"move":"i9","winRate":0.6412,"score":144,"mate":null,"depth":9,"pv":["i9","j10"]},\
                            {"move":"a1","winRate":0.0,"score":-29996,"mate":-4,"depth":8,"pv":["a1"]}]}
                            """, ""));
        } finally {
            Locale.setDefault(usual);
        }
    }

    @Test
    void theTableSaysWhoseWinRateItIs() {
        assertThat(Run.withEngine(engine, false, "analyze", "--moves", "h8").out())
                .contains("""
                           Move  For White            Score  Depth  Principal variation
                        1  i9         64 %             +144      9  i9 j10
                        2  a1          0 %  Black wins in 4      8  a1
                        """);
    }

    @Test
    void onATerminalProgressIsShownAndThenErased() {
        assertThat(Run.withEngine(engine, true, "analyze", "--moves", "h8").err())
                .contains("depth 9", "i9 64 %")
                .endsWith("\r\u001b[K");
    }

    @Test
    void chosenPointsAndFifthMovesReachTheEngine() {
        Run.withEngine(engine, false, "analyze", "--moves=h8", "--only=h9,G8,a1", "--except=a1", "--fifth=2");

        Request request = engine.requests.get(0);
        assertThat(request.lines()).isEqualTo(2);
        assertThat(request.only()).filteredOn(request::allows).hasToString("[g8]");
        assertThat(Run.of("analyze", "--moves=h8", "--only=h8").err()).contains("--only: h8 is taken");
        assertThat(Run.of("analyze", "--moves=h8", "--except=x").status()).isEqualTo(2);
    }

    @Test
    void aBalancingPairIsShownAsTwoMoves() {
        assertThat(Run.of("analyze", "--moves=h8", "--balance=2", "--depth=2").out())
                .containsPattern("\n1  \\w+ \\w+ +\\d+ %");
    }

    @Test
    void theBenchCountsTheSameNodesEachTime() {
        List<String> counts = Stream.generate(
                        () -> Run.of("bench", "--depth=3", "--json").out())
                .limit(2)
                .map(json -> json.replaceFirst("(?s),\"timeMs.*", ""))
                .toList();

        assertThat(counts.get(0)).isEqualTo(counts.get(1)).containsPattern("\"nodes\":[1-9]\\d+$");
    }

    @Test
    void anEngineThatFailsIsHeard() {
        assertThat(Run.withEngine(engine, false, "analyze", "--moves", "h8", "--size", 20))
                .isEqualTo(new Run(1, "", "fivefold: only 15×15\n"));
    }

    private static final class ScriptedEngine implements Engine, EngineSession {
        private final List<Request> requests = new ArrayList<>();

        @Override
        public String id() {
            return DEFAULT_ID;
        }

        @Override
        public String name() {
            return "Script";
        }

        @Override
        public EngineSession open() {
            return this;
        }

        @Override
        public Analysis analyze(Position position, Request request, Consumer<Analysis> progress, BooleanSupplier stop) {
            if (position.size() != Position.DEFAULT_SIZE) {
                throw new EngineException("only 15×15");
            }
            requests.add(request);
            List<Candidate> lines = List.of(
                    new Candidate(Notation.parsePoints("i9j10"), new Score.Estimate(144, 0.641234), 9),
                    new Candidate(Notation.parsePoints("a1"), new Score.Proven(-4), 8));
            Analysis analysis =
                    new Analysis(position, new Evaluation(name(), 9, 12_345, Duration.ofMillis(250), lines));
            progress.accept(analysis);
            return analysis;
        }

        @Override
        public void close() {}
    }
}
