package fivefold.prover.atlas;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.engine.builtin.BuiltInEngine;
import fivefold.game.Move;
import fivefold.game.notation.Notation;
import fivefold.game.opening.Opening;
import fivefold.game.study.Node;
import fivefold.prover.search.MemoryStorage;
import fivefold.prover.search.Prover;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class JoinedProofTest {
    @Test
    void onlyThePassIsAddedWhereEveryMoveLoses() {
        Node rest = complete("h8 a1 i8 a15 j8 o1 k8");

        assertThat(rest.children()).map(Node::move).containsExactly(Move.PASS);
    }

    @Test
    void aLostPassProvesNothingWhileAMoveHolds() {
        assertThat(complete("h8 g8 i8 l9 j8 l7 k8")).isNull();
    }

    private static Node complete(String moves) {
        return new JoinedProof(Opening.board().play(Notation.parseMoves(moves)), List.of())
                .complete(new Prover.Means(new MemoryStorage(), new BuiltInEngine(), 1), 1_000_000, () -> false);
    }
}
