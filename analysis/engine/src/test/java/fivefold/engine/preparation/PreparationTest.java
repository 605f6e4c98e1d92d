package fivefold.engine.preparation;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.engine.builtin.BuiltInEngine;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Candidate;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PreparationTest {
    private static final Request SHALLOW = Request.UNLIMITED.withDepth(2);

    @ParameterizedTest
    @CsvSource({
        // No symmetry; a mirror in the h file; the eight of one stone.
        "h8 h9 i9 j6, 221",
        "h8 h9 h10 h7, 116",
        "h8, 35"
    })
    void onePointStandsForItsTwins(String moves, long different) {
        Position position = renju(moves);
        Request request = Offers.request(position, SHALLOW, 3);

        assertThat(position.freePoints().stream().filter(request::allows).count())
                .isEqualTo(different);
    }

    @Test
    void aShapeBesideTheCentreIsSymmetricToo() {
        // Mirrored in the line between rows 8 and 9.
        Request request = Offers.request(renju("h8 i8 h9 i9"), SHALLOW, 3);

        assertThat(Notation.parsePoints("h7 h10 g8 g9"))
                .filteredOn(request::allows)
                .isEqualTo(Notation.parsePoints("h7 g8"));
    }

    @Test
    void aChosenPointIsNotGivenUpForATwinThatWasNotChosen() {
        Point chosen = Notation.parsePoint("i9");

        assertThat(Offers.request(renju("h8"), SHALLOW.withOnly(Set.of(chosen)), 2)
                        .allows(chosen))
                .isTrue();
    }

    @Test
    void theMostEvenMoveIsNotTheBest() {
        Position position = renju("h8 h9 i9 a1");
        try (EngineSession session = new BuiltInEngine().open(1)) {
            int best = session.analyze(position, SHALLOW, progress -> {}, () -> false)
                    .evaluation()
                    .best()
                    .score()
                    .value();
            List<Candidate> even = new Balancer(session, 0, () -> false)
                    .oneMove(position, SHALLOW.withLines(3))
                    .evaluation()
                    .lines();
            Candidate pair = new Balancer(session, 0, () -> false)
                    .twoMoves(position, SHALLOW)
                    .evaluation()
                    .best();

            assertThat(even.stream().map(line -> Math.abs(line.score().value())))
                    .hasSize(3)
                    .isSorted()
                    .first()
                    .matches(value -> value < best / 2);
            assertThat(pair.pv()).hasSizeGreaterThan(1).doesNotHaveDuplicates();
            assertThat(Math.abs(pair.score().value())).isLessThan(best / 2);
        }
    }

    private static Position renju(String moves) {
        return Position.empty(Rule.RENJU, 15).play(Notation.parseMoves(moves));
    }
}
