package fivefold.engine.builtin;

import static fivefold.engine.builtin.Searches.search;
import static fivefold.engine.builtin.SharedPositions.after;
import static fivefold.game.notation.Notation.parsePoints;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import fivefold.engine.Analysis;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Score;
import fivefold.game.symmetry.Symmetries;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class BuiltInSessionTest {
    private static final Position QUIET = after(Rule.RENJU, "h8h9j10i9g9i7");
    private static final Request BRIEF = Request.UNLIMITED.withNodes(20_000);

    @Test
    void aNodeLimitMakesASearchRepeatable() {
        Evaluation first = search(QUIET, BRIEF.withLines(3));
        Evaluation second = search(QUIET, BRIEF.withLines(3));

        assertThat(second.lines()).hasSize(3).isEqualTo(first.lines());
        assertThat(second.nodes()).isEqualTo(first.nodes()).isBetween(20_000L, 20_500L);
    }

    @Test
    void keepsItsLimitWhenTheFirstDepthHasLongProofsToPlayOut() {
        List<Move> game = Notation.parseMoves(
                "d9b10a12b8g7e11d10c11b11d8e9e8c8f8f10g11f11e10f9g9e7h7g8h9h10f13e12d13e13e6j10i10j9j11k9k11i11l8k12l9"
                        + "j12i12k10l11l10m11n11k7j6j7i7k5k8h6f6h8h5l5");
        Position lost = Position.empty(Rule.FREESTYLE, 15).play(game);

        try (EngineSession session = new BuiltInEngine().open(16)) {
            search(session, lost, Request.UNLIMITED.withNodes(300_000));
            Evaluation hurried = search(session, lost, Request.UNLIMITED.withNodes(1));

            assertThat(hurried.nodes()).isLessThan(10_500);
            assertThat(hurried.lines()).hasSize(1);
        }
    }

    @Test
    void aDepthLimitIsReachedByEveryLine() {
        Evaluation result = search(QUIET, Request.UNLIMITED.withDepth(5).withLines(4));

        assertThat(result.depth()).isEqualTo(5);
        assertThat(result.lines()).hasSize(4).allSatisfy(line -> {
            assertThat(line.depth()).isEqualTo(5);
            assertThat(line.pv()).hasSizeGreaterThanOrEqualTo(5);
        });
    }

    @Test
    void choosesAmongTheRequestedPointsOnly() {
        Request request = BRIEF.withLines(Request.ALL_LINES)
                .withOnly(Set.copyOf(parsePoints("a1 g7 g8 h8 v22")))
                .withExcluded(Set.copyOf(parsePoints("g8")));

        assertThat(search(QUIET, request).lines())
                .extracting(Candidate::move)
                .containsExactlyInAnyOrderElementsOf(parsePoints("a1 g7"));
        assertThat(search(QUIET, BRIEF.withExcluded(Set.copyOf(QUIET.freePoints())))
                        .lines())
                .isEmpty();
    }

    @Test
    void aSingleFirstStoneGoesInTheCentre() {
        for (Rule rule : Rule.values()) {
            assertThat(search(Position.empty(rule, 15), BRIEF).best().move()).hasToString("h8");
            assertThat(search(Position.empty(rule, 20), BRIEF).best().move()).hasToString("k11");
        }
    }

    @Test
    void firstStonesAreScoredByTheSearchAlone() {
        Request request = BRIEF.withOnly(Set.copyOf(parsePoints("h8 h9 a1"))).withLines(3);

        List<Candidate> lines =
                search(Position.empty(Rule.FREESTYLE, 15), request).lines();

        assertThat(lines.get(2).move()).hasToString("a1");
        assertThat(lines.get(0).score().winRate() - lines.get(1).score().winRate())
                .isLessThan(0.05);
        assertThat(lines.get(1).score().winRate() - lines.get(2).score().winRate())
                .isGreaterThan(0.3);
    }

    @Test
    void symmetricMovesShareOneLine() {
        Position position = after(Rule.RENJU, "h8h9");

        List<Candidate> lines = search(position, BRIEF.withLines(6)).lines();

        assertThat(lines).hasSize(6);
        assertThat(lines.stream().flatMap(line -> Symmetries.twinsOf(position, line.move()).stream()))
                .doesNotHaveDuplicates();
    }

    @Test
    void whenEveryPointIsAskedForSymmetricMovesHaveOneScore() {
        Position position = after(Rule.RENJU, "h8");

        List<Candidate> lines =
                search(position, BRIEF.withLines(Request.ALL_LINES)).lines();

        assertThat(lines).map(Candidate::move).containsExactlyInAnyOrderElementsOf(position.freePoints());
        assertThat(lines)
                .allSatisfy(line -> assertThat(lines)
                        .containsAll(Symmetries.of(position).stream()
                                .filter(symmetry -> Symmetries.twinsOf(position, line.move())
                                                .size()
                                        == 8)
                                .map(symmetry -> line.transformed(symmetry, 15))
                                .toList()));
        assertThat(lines.stream().map(Candidate::score).distinct().count()).isBetween(10L, 35L);
    }

    @Test
    void aSymmetricMoveIsChosenOnlyIfTheRequestAllowsIt() {
        Position position = after(Rule.RENJU, "h8");
        Request request = BRIEF.withOnly(Set.copyOf(parsePoints("g7 i7"))).withLines(2);

        List<Candidate> lines = search(position, request).lines();

        assertThat(lines).map(Candidate::move).containsExactlyInAnyOrderElementsOf(parsePoints("g7 i7"));
        assertThat(lines.get(0).score()).isEqualTo(lines.get(1).score());
    }

    @Test
    void aSessionRemembersItsEarlierSearches() {
        Request request = Request.UNLIMITED.withDepth(8);
        try (EngineSession session = new BuiltInEngine().open()) {
            long fresh = search(session, QUIET, request).nodes();

            assertThat(search(session, QUIET, request).nodes()).isLessThan(fresh);
        }
    }

    @Test
    void theSmallestLimitsStillScoreEveryPoint() {
        Request request =
                Request.UNLIMITED.withLines(Request.ALL_LINES).withNodes(1).withTime(Duration.ZERO);

        assertThat(search(QUIET, request).lines()).hasSameSizeAs(QUIET.freePoints());
    }

    @Test
    void aStopAtAnyMomentLeavesAMoveThatIsNotKnownToLose() {
        Position openThree = after(Rule.FREESTYLE, "h8 h9 i8 i9 j8");
        for (int polls = 0; polls < 60; polls += 3) {
            AtomicInteger left = new AtomicInteger(polls);
            Analysis result = new BuiltInSession(1)
                    .analyze(openThree, Request.UNLIMITED, interim -> {}, () -> left.getAndDecrement() <= 0);

            assertThat(result.evaluation().lines())
                    .singleElement()
                    .extracting(Candidate::score)
                    .isInstanceOf(Score.Estimate.class);
            assertThat(left.get()).as("polls after the stop").isGreaterThan(-4);
        }
    }

    @Test
    void aLossOnceProvenIsNotTakenBackByALaterStop() {
        Position lost = after(Rule.RENJU, "h8h9j10i9g9i7i8j8k9k7h10j7l7j5j6k5");
        List<Score> scores = new ArrayList<>();
        for (int nodes = 2_000; nodes <= 30_000; nodes += 1_400) {
            scores.add(Searches.best(lost, Request.UNLIMITED.withNodes(nodes)).score());
        }

        assertThat(scores.stream().dropWhile(Score.Estimate.class::isInstance))
                .isNotEmpty()
                .allMatch(Score.Proven.class::isInstance);
    }

    @Test
    void progressComesOnTheCallingThreadAndEndsWithTheResult() {
        List<Analysis> reports = new ArrayList<>();
        Thread caller = Thread.currentThread();

        Analysis result = new BuiltInSession(1)
                .analyze(
                        QUIET,
                        BRIEF.withThreads(2),
                        report -> {
                            assertThat(Thread.currentThread()).isSameAs(caller);
                            reports.add(report);
                        },
                        () -> false);

        assertThat(reports).hasSizeGreaterThan(1).endsWith(result);
        assertThat(reports).extracting(report -> report.evaluation().depth()).isSorted();
    }

    @Test
    void severalThreadsProveTheSameWin() {
        Position position = after(Rule.FREESTYLE, "h8 a1 i8 a15 h9 o1");

        Score alone = Searches.best(position, Request.UNLIMITED).score();
        Score together =
                Searches.best(position, Request.UNLIMITED.withThreads(4)).score();

        assertThat(together).isInstanceOf(Score.Proven.class).isEqualTo(alone);
    }

    @Test
    void aClosedSessionRefusesToSearch() {
        EngineSession session = new BuiltInSession(1);
        session.close();

        assertThatIllegalStateException().isThrownBy(() -> search(session, QUIET, BRIEF));
    }
}
