package fivefold.engine.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.engine.Analysis;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.game.Outcome;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Side;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Score;
import java.util.Comparator;

/** Runs searches for tests, and holds every result, interim ones too, to the promises that all results make. */
final class Searches {
    private Searches() {}

    static Evaluation search(Position position, Request request) {
        try (EngineSession session = new BuiltInSession(1)) {
            return search(session, position, request);
        }
    }

    static Evaluation search(EngineSession session, Position position, Request request) {
        Analysis result = session.analyze(position, request, interim -> check(interim, request), () -> false);
        assertThat(result.position()).isEqualTo(position);
        return result.evaluation();
    }

    static Candidate best(Position position, Request request) {
        return search(position, request).lines().get(0);
    }

    private static void check(Analysis analysis, Request request) {
        var lines = analysis.evaluation().lines();
        assertThat(lines).extracting(Candidate::score).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(lines).extracting(Candidate::move).doesNotHaveDuplicates().allMatch(request::allows);
        lines.forEach(line -> replay(analysis.position(), line));
    }

    private static void replay(Position start, Candidate line) {
        Position position = start;
        for (Point move : line.pv()) {
            assertThat(position.outcome()).as("%s goes on after the end", line).isNull();
            position = position.play(move);
        }
        Outcome outcome = position.outcome();
        assertThat(outcome == null ? null : outcome.foul())
                .as("a foul in %s from %s", line, start)
                .isNull();
        if (line.score() instanceof Score.Proven proof) {
            Side winner = proof.isWin() ? start.toMove() : start.toMove().opponent();
            assertThat(line.pv()).as("%s from %s", line, start).hasSize(Math.abs(proof.plies()));
            assertThat(outcome).extracting(Outcome::result).isEqualTo(Result.wonBy(winner));
        }
    }
}
