package fivefold.prover.complete;

import static fivefold.prover.Proofs.QUIET_WIN;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.study.Node;
import fivefold.prover.Proofs;
import fivefold.prover.search.MemoryStorage;
import fivefold.prover.verify.Verification;
import org.junit.jupiter.api.Test;

class CompletionTest {
    @Test
    void aDefenceThatWasCutOutIsPutBack() {
        Node proof = Proofs.quietProof();

        Completion.Progress done = complete(QUIET_WIN, Proofs.replaced(proof, Proofs.neededDefence()));

        assertThat(done.verification().status()).isEqualTo(Verification.Status.PROVEN);
        assertThat(done.filled()).isOne();
        assertThat(done.chapter()
                        .root()
                        .child(0)
                        .indexOf(proof.at(Proofs.neededDefence()).move()))
                .isNotNegative();
    }

    @Test
    void aMoveThatLosesStaysAndGetsAWinningOneBesideIt() {
        Position position = Proofs.stones(Rule.RENJU, "black=e8f8g8h9h10 white=d8b2c2d2 turn=black");

        Completion.Progress done = complete(position, Proofs.tree("h11"));

        assertThat(done.verification().status()).isEqualTo(Verification.Status.PROVEN);
        assertThat(done.chapter().root().children())
                .map(node -> node.move().toString())
                .containsExactly("h11", "h8");
    }

    @Test
    void itGivesUpOnABranchThatIsLost() {
        Position position = Proofs.stones(Rule.RENJU, "black=h8j9k12m3 white=b2c2d2e2 turn=black");

        Completion.Progress done = complete(position, Proofs.tree("a2"));

        assertThat(done.verification().status()).isNotEqualTo(Verification.Status.PROVEN);
        assertThat(done.filled()).isZero();
    }

    private static Completion.Progress complete(Position position, Node tree) {
        return Completion.complete(
                Proofs.claim(position, tree, Side.BLACK), Proofs.means(new MemoryStorage()), sofar -> {}, () -> false);
    }
}
