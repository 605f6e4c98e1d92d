package fivefold.engine.solver;

import static fivefold.engine.builtin.SharedPositions.after;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import fivefold.engine.solver.DefenceSurvey.Verdict;
import fivefold.engine.solver.Solution.Status;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.study.text.PositionText;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SolverTest {
    private static final long ENOUGH = 300_000;

    private final Solver solver = new Solver();

    @Test
    void aFourThreeIsPlayedOutToTheFive() {
        Position position = stones(Rule.FREESTYLE, "black=e8f8g8h9h10 white=d8a1a3a5a7 turn=black");

        Proof proof = win(position, Attack.VCF);

        assertThat(Notation.spaced(proof.line())).startsWith("h8 i8 h");
        assertThat(position.play(proof.line()).outcome().result()).isEqualTo(Result.BLACK);
        assertThat(proof.plies()).isEqualTo(5);
    }

    @Test
    void aBlockThatMakesAFourBreaksTheChain() {
        assertThat(status(stones(Rule.FREESTYLE, "black=e8f8g8h9h10i4 white=d8i5i6i7a7 turn=black"), Attack.VCF))
                .isEqualTo(Status.NONE);
    }

    @Test
    void aFourThatCouldOnlyBecomeAnOverlineIsNone() {
        String position = "black=e8f8g8j8h9h10 white=d8a1a3a5a7a9 turn=black";

        assertThat(status(stones(Rule.FREESTYLE, position), Attack.VCF)).isEqualTo(Status.WIN);
        assertThat(status(stones(Rule.STANDARD, position), Attack.VCF)).isEqualTo(Status.NONE);
    }

    @Test
    void whiteWinsByForcingBlackOntoAForbiddenPoint() {
        String position = "black=f8g8h9h10c3 white=d4e5f6 turn=white";

        List<Move> line = win(stones(Rule.RENJU, position), Attack.VCF).line();

        assertThat(Notation.spaced(line)).startsWith("g7").endsWith("h8").hasSizeLessThan(10);
        assertThat(status(stones(Rule.FREESTYLE, position), Attack.VCF)).isEqualTo(Status.NONE);
    }

    @Test
    void aDoubleThreeWinsByThreatsUnlessItIsForbidden() {
        String position = "black=f8g8h9h10 white=e9g10i9a1 turn=black";

        assertThat(status(stones(Rule.FREESTYLE, position), Attack.VCF)).isEqualTo(Status.NONE);
        assertThat(win(stones(Rule.FREESTYLE, position), Attack.VCT).plies()).isEqualTo(5);
        assertThat(solver.solve(stones(Rule.RENJU, position), Attack.VCT, ENOUGH, () -> false)
                        .proof())
                .matches(proof -> proof == null || !proof.move().equals(Notation.parsePoint("h8")));
    }

    @Test
    void noneIsProvenAndOutOfTimeIsUnknown() {
        Position rich = after(Rule.RENJU, "h8g8j9i7i10h7g7i6f9");

        assertThat(status(after(Rule.RENJU, "h8h9i9"), Attack.VCT)).isEqualTo(Status.NONE);
        assertThat(solver.solve(rich, Attack.VCT, 3, () -> false).status()).isEqualTo(Status.UNKNOWN);
        assertThat(solver.solve(after(Rule.FREESTYLE, "h8a1h9a15j8o1"), Attack.VCT, Long.MAX_VALUE, () -> true)
                        .status())
                .isNotEqualTo(Status.NONE);
        assertThat(status(after(Rule.FREESTYLE, "h8a1h9a2h10a3h11a4h12"), Attack.VCT))
                .isEqualTo(Status.NONE);
    }

    @Test
    void aSmallMemoryForgetsButStillProves() {
        Position position = after(Rule.FREESTYLE, "h8a1h9a15j8o1");

        Solution solution = new Solver(400).solve(position, Attack.VCT, ENOUGH, () -> false);

        assertThat(ProofChecker.accepts(position, Attack.VCT, solution.proof())).isTrue();
    }

    @Test
    void onlyTheBlocksOfAnOpenThreeHold() {
        Map<Point, Verdict> verdicts = DefenceSurvey.of(
                stones(Rule.FREESTYLE, "black=g8h8i8 white=h9h7 turn=white"), sofar -> {}, () -> false);

        assertThat(verdicts).hasSize(220);
        assertThat(verdicts.keySet().stream().filter(point -> verdicts.get(point) != Verdict.LOSES))
                .containsExactlyInAnyOrderElementsOf(Notation.parsePoints("f8 j8"));
        assertThat(verdicts).containsEntry(Notation.parsePoint("f8"), Verdict.HOLDS);
    }

    @Test
    void theCheckerRefusesAProofThatLacksADefence() {
        Position position = after(Rule.RENJU, "h8g8j9i7i10h7g7i6f9");
        Proof proof = win(position, Attack.VCT);
        Proof holed = new Proof(
                proof.move(), proof.replies().subList(1, proof.replies().size()), proof.threat());

        assertThat(ProofChecker.accepts(position, Attack.VCT, holed)).isFalse();
        assertThat(ProofChecker.accepts(position, Attack.VCF, proof)).isFalse();
    }

    @Test
    void everyPublicVcfAndTheEasierVctsAreProven() throws IOException {
        assumeTrue(Files.isDirectory(Puzzle.besideCheckout()), "no puzzles at " + Puzzle.besideCheckout());

        Puzzle.read(Puzzle.besideCheckout(), Attack.VCF).forEach(puzzle -> win(puzzle.position(), Attack.VCF));
        for (Puzzle puzzle : Puzzle.read(Puzzle.besideCheckout(), Attack.VCT).subList(0, 25)) {
            assertThat(status(puzzle.position(), Attack.VCF)).as(puzzle.id()).isEqualTo(Status.NONE);
            win(puzzle.position(), Attack.VCT);
        }
    }

    private Proof win(Position position, Attack kind) {
        Proof proof = solver.solve(position, kind, ENOUGH, () -> false).proof();
        assertThat(proof).as("%s", position).isNotNull();
        assertThat(ProofChecker.accepts(position, kind, proof))
                .as("%s", position)
                .isTrue();
        return proof;
    }

    private Status status(Position position, Attack kind) {
        return solver.solve(position, kind, ENOUGH, () -> false).status();
    }

    private static Position stones(Rule rule, String text) {
        return PositionText.parse(text, rule, 15).start();
    }
}
