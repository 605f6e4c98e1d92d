package fivefold.engine.claims;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.engine.Analysis;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.engine.live.Results;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Score;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConfirmingSessionTest {
    /** Each claim is a move with + for a win or - for a loss, always in 9 plies. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a false win                               | h8 h9                | +a15      | a15 W9?
            a false loss                              | h8 h9                | -i8       | i8 L9?
            a true win gets our distance              | h8 a1 i8 a3 j8 a5    | +k8       | k8 W3
            another move's win confirms nothing       | h8 a1 i8 a3 j8 a5 o1 a2 | +o15   | o15 W9?
            a proof outranks a claim                  | h8 a1 i8 a3 j8 a5 o1 a2 k8 o3 | +o15 +g8 | g8 W1, o15 W9?
            a lost position                           | h8 a1 i8 a3 j8 a5 k8 | -g8 -l8   | g8 L2, l8 L2
            a lost move is not a lost position        | h8 a1 i8 a3 j8       | -o15      | o15 L9?
            a lost move below another                 | h8 a1 i8 a3 j8       | +k8 -o15  | k8 W9?, o15 L4
            """)
    void onlyWhatFivefoldProvesBecomesAProof(String what, String moves, String claims, String shown) {
        Position position = Position.empty(Rule.FREESTYLE, 15).play(Notation.parseMoves(moves));
        List<Analysis> progress = new ArrayList<>();

        try (EngineSession session = new ConfirmingSession(new Claimant(claims))) {
            Analysis result = session.analyze(position, Request.UNLIMITED, progress::add, () -> false);

            assertThat(result.evaluation().lines())
                    .as(what)
                    .map(line -> line.move() + " " + Results.signOf(line.score()))
                    .containsExactly(shown.split(", "));
            assertThat(progress).containsExactly(result);
        }
    }

    private record Claimant(String claims) implements EngineSession {
        @Override
        public Analysis analyze(Position position, Request request, Consumer<Analysis> progress, BooleanSupplier stop) {
            List<Candidate> lines = List.of(claims.split(" ", -1)).stream()
                    .map(claim -> new Candidate(
                            Notation.parsePoints(claim.substring(1)),
                            new Score.Claimed("Other", claim.startsWith("+"), 9),
                            9))
                    .toList();
            Analysis analysis = new Analysis(position, new Evaluation("Other", 9, 1, Duration.ZERO, lines));
            progress.accept(analysis);
            return analysis;
        }

        @Override
        public void close() {}
    }
}
