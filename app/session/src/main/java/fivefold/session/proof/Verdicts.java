package fivefold.session.proof;

import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.study.Node;
import fivefold.game.study.Score;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.prover.verify.MoveVerdict;
import fivefold.prover.verify.Verification;
import fivefold.scene.ProofMark;
import fivefold.session.events.Signal;
import fivefold.session.records.Document;
import fivefold.study.proof.Distances;
import fivefold.study.text.ScoreWords;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What verifications have shown of moves. That a move wins is a fact about its position, so the latest proofs count in
 * every record. A hole is one of a tree, and counts only in the record that was checked. For the UI thread.
 */
public final class Verdicts {
    private static final Messages TEXT = Messages.of(Verdicts.class);
    private static final int PROOFS_KEPT = 32;

    private final Signal changed = new Signal();
    private final VerifyService verifyService;
    private final Deque<Verification> proofs = new ArrayDeque<>();

    Verdicts(VerifyService verifyService) {
        this.verifyService = verifyService;
        verifyService.changed().listen(changed::fire);
    }

    public Signal changed() {
        return changed;
    }

    /** Whether any move of the record can have a verdict. */
    public boolean bearOn(Document document) {
        return !sourcesFor(document).isEmpty();
    }

    /** The verdict on a move to a free point, or on a pass. */
    public @Nullable ProofMark markOf(Document document, Position position, Move move) {
        return markOf(sourcesFor(document), position, move);
    }

    /** The verdict on a node's move in words, or else what its signpost claims; may be empty. */
    public String wordsOf(Document document, Position before, Node node) {
        ProofMark mark = markOf(document, before, node.move());
        Side mover = before.toMove();
        if (mark != null) {
            return mark instanceof ProofMark.Proven proven
                    ? TEXT.get("mark.proven", Words.of(proven.winner()), proven.plies())
                    : TEXT.get("mark.holes");
        }
        Score.Claimed claim = Distances.claimOf(node.notes().signpost());
        return claim == null ? "" : ScoreWords.score(claim, mover);
    }

    void add(Verification proof) {
        proofs.push(proof);
        if (proofs.size() > PROOFS_KEPT) {
            proofs.removeLast();
        }
        changed.fire();
    }

    /** The record's own verification comes first. */
    List<Verification> sourcesFor(Document document) {
        Position board = document.position();
        return document.hidesScores()
                ? List.of()
                : Stream.concat(Stream.ofNullable(verifyService.of(document)), proofs.stream())
                        .filter(source -> source.claim().chapter().start().rule() == board.rule()
                                && source.claim().chapter().start().size() == board.size())
                        .toList();
    }

    static @Nullable ProofMark markOf(List<Verification> sources, Position position, Move move) {
        Position after = position.play(move);
        for (Verification source : sources) {
            if (source.reaches(position) || source.reaches(after)) {
                MoveVerdict verdict = source.verdictOn(position, move);
                if (verdict.kind() == MoveVerdict.Kind.PROVEN) {
                    return new ProofMark.Proven(source.claim().attacker(), verdict.plies());
                }
                if (verdict.kind() == MoveVerdict.Kind.HOLES) {
                    return new ProofMark.Holes();
                }
            }
        }
        return null;
    }
}
