package fivefold.prover.atlas;

import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Notes;
import fivefold.prover.search.Prover;
import fivefold.prover.verify.Verification;
import fivefold.prover.verify.Verifier;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes one proof that a position is lost from those of its moves. The atlas lists no pass, so that is still to be proven.
 *
 * @param lines each move, with its proof below it
 */
record JoinedProof(Position position, List<Node> lines) {
    /** A tree with the pass alone, if the verifier passes the whole with it; otherwise null. */
    @Nullable
    Node complete(Prover.Means means, long nodes, BooleanSupplier stop) {
        Side winner = position.toMove().opponent();
        Node afterPass = new Prover(position.play(Move.PASS), Set.of(winner), means)
                .run(nodes, Prover.Listener.NONE, stop)
                .proof();
        if (afterPass == null) {
            return null;
        }
        Node pass = Node.of(Move.PASS, Notes.NONE, afterPass.children());
        Node whole = Node.EMPTY_ROOT.withChildren(
                Stream.concat(lines.stream(), Stream.of(pass)).toList());
        Verifier.Claim claim = new Verifier.Claim(Chapter.of(position).withRoot(whole), NodePath.ROOT, winner);
        Verification check = Verifier.verify(claim, means.storage(), means.threads(), sofar -> {}, stop);
        return check.status() == Verification.Status.PROVEN ? Node.EMPTY_ROOT.withChildren(List.of(pass)) : null;
    }
}
