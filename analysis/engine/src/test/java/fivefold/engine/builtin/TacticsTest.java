package fivefold.engine.builtin;

import static fivefold.engine.builtin.Searches.best;
import static fivefold.engine.builtin.Searches.search;
import static fivefold.engine.builtin.SharedPositions.after;
import static fivefold.game.notation.Notation.parsePoint;
import static fivefold.game.notation.Notation.parsePoints;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.engine.Request;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Score;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Positions with a known answer. A request without limits also shows that the search ends by itself. */
class TacticsTest {
    private static final Request BRIEF = Request.UNLIMITED.withDepth(4);
    private static final Request ALL_POINTS = BRIEF.withLines(Request.ALL_LINES);

    @ParameterizedTest
    @CsvSource({"h8g6f6g5f7g4h7g3g2a1", "h8 k7 i8 l6 j9 m5 o3 a15 j10 n4"})
    void blackConcedesWhenTheOnlyBlockIsForbidden(String moves) {
        Position position = after(Rule.RENJU, moves);

        assertThat(best(position, Request.UNLIMITED).score()).isEqualTo(new Score.Proven(-2));
    }

    @ParameterizedTest
    @EnumSource
    void blocksAFourThatBothSidesOverlooked(Rule rule) {
        Position position = after(rule, "h8 d4 h9 e4 k12 f4 c4 g4 m2 a15");

        List<Candidate> lines = search(position, ALL_POINTS).lines();

        assertThat(lines).hasSameSizeAs(position.freePoints());
        assertThat(lines)
                .filteredOn(line -> !line.score().equals(new Score.Proven(-2)))
                .extracting(Candidate::move)
                .containsExactlyInAnyOrderElementsOf(parsePoints(rule == Rule.CARO ? "h4 i4" : "h4"));
    }

    @ParameterizedTest
    @EnumSource
    void makesFiveRatherThanBlockWhenBothSidesHoldAFour(Rule rule) {
        Position position = after(rule, "h8 h9 i8 i9 j8 j9 k8 k9");

        assertThat(best(position, Request.UNLIMITED).score()).isEqualTo(new Score.Proven(1));
        assertThat(search(position.play(parsePoint("l8")), Request.UNLIMITED).lines())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"FREESTYLE, BLACK, true", "STANDARD, WHITE, false", "RENJU, BLACK, false", "RENJU, WHITE, true"})
    void anOverlineWinsOnlyWhereTheRuleSaysSo(Rule rule, Side side, boolean wins) {
        String six = "c8 d8 e8 g8 h8";
        Position position = side == Side.BLACK ? setUp(rule, six, "b8", side) : setUp(rule, "b8", six, side);

        assertThat(best(position, BRIEF).score().equals(new Score.Proven(1))).isEqualTo(wins);
    }

    @Test
    void inCaroTheEdgeDoesNotBlockButAStoneDoes() {
        assertThat(best(setUp(Rule.CARO, "a1 b1 c1 d1", "f1", Side.BLACK), BRIEF)
                        .score())
                .isEqualTo(new Score.Proven(1));
        assertThat(best(setUp(Rule.CARO, "b1 c1 d1 e1", "a1 g1", Side.BLACK), BRIEF)
                        .score())
                .isInstanceOf(Score.Estimate.class);
    }

    @Test
    void whiteWinsByForcingBlackOntoABan() {
        Position position = setUp(Rule.RENJU, "h8 f6 f7 h7 g2", "g5 g4 g3", Side.WHITE);

        Candidate line = best(position, Request.UNLIMITED);

        assertThat(line.move()).isEqualTo(parsePoint("g6"));
        assertThat(line.score()).isEqualTo(new Score.Proven(3));
    }

    @Test
    void theSideToMoveOfASetUpIsRespected() {
        Position position = setUp(Rule.FREESTYLE, "h8 i8 j8", "c3 c4 c5", Side.WHITE);

        Candidate line = best(position, Request.UNLIMITED);

        assertThat(line.move()).isIn(parsePoints("c2 c6"));
        assertThat(line.score()).isEqualTo(new Score.Proven(3));
    }

    @Test
    void theLoserHoldsOutLongestByPlayingItsFours() {
        Position position = setUp(Rule.FREESTYLE, "h8 i8 j8 h9 h10 a1", "b1 c1 d1", Side.WHITE);

        assertThat(best(position, Request.UNLIMITED).score()).isEqualTo(new Score.Proven(-6));
    }

    @ParameterizedTest
    @EnumSource
    void opensNearTheCentre(Rule rule) {
        Point move = best(Position.empty(rule, 15), BRIEF).move();

        assertThat(List.of(move.column(), move.row())).allMatch(index -> Math.abs(index - 7) <= 3);
    }

    @Test
    void theSmallestBoardIsADraw() {
        Evaluation result = search(
                Position.empty(Rule.STANDARD, 5).play(parsePoints("c3 b2 b4 d2 c2 c4 d4 b3")), Request.UNLIMITED);

        assertThat(result.lines().get(0).score()).isEqualTo(new Score.Estimate(0, 0.5));
    }

    @Test
    void thereIsNoLineWhenEveryFreePointIsForbidden() {
        Position position = Position.setUp(
                Rule.RENJU,
                6,
                parsePoints("a1 b1 c1 e1 f1 c2 d2 a3 b3 e3 f3 c4 d4 a5 b5 e5 f5 c6 d6"),
                parsePoints("a2 b2 e2 f2 c3 d3 a4 b4 e4 f4 c5 d5 a6 b6 e6 f6"),
                Side.BLACK);

        assertThat(position.outcome()).isNull();
        assertThat(search(position, Request.UNLIMITED).lines()).isEmpty();
    }

    @Property(tries = 60, seed = "3", shrinking = ShrinkingMode.OFF)
    void everyAllowedPointGetsALegalLine(
            @ForAll Rule rule, @ForAll @IntRange(min = 5, max = 22) int size, @ForAll long seed) {
        Random random = new Random(seed);
        Position position = RandomPositions.cluster(random, rule, size, Math.min(size, 9), random.nextInt(30));

        assertThat(search(position, ALL_POINTS.withNodes(8_000)).lines())
                .extracting(Candidate::move)
                .containsExactlyInAnyOrderElementsOf(RandomPositions.allowed(position));
    }

    private static Position setUp(Rule rule, String black, String white, Side toMove) {
        return Position.setUp(rule, 15, parsePoints(black), parsePoints(white), toMove);
    }
}
