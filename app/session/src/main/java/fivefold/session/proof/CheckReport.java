package fivefold.session.proof;

import fivefold.game.Move;
import fivefold.game.notation.Notation;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.prover.verify.Hole;
import fivefold.prover.verify.Verification;
import fivefold.prover.words.ProofWords;
import java.util.List;

/**
 * A verification as it is listed. Making one walks all of its holes, so that is done in the background.
 *
 * @param branch the line to the branch, as the record stored it then
 */
record CheckReport(RecordLine branch, Verification verification, List<Hole> holes, String words) {
    private static final Messages TEXT = Messages.of(CheckReport.class);
    private static final int MOST_HOLES = 500;

    static CheckReport of(RecordLine branch, Verification found) {
        List<Hole> holes = found.holes(MOST_HOLES);
        String words = ProofWords.of(found);
        if (holes.size() == MOST_HOLES) {
            words = Words.sentences(words, TEXT.get("check.likeliest", MOST_HOLES));
        }
        if (!found.isFinished()) {
            words = Words.sentences(words, TEXT.get("check.positions", found.positions()));
        }
        return new CheckReport(branch, found, holes, words);
    }

    List<String> cellsOf(int index) {
        Hole hole = holes.get(index);
        List<Move> moves = hole.moves();
        return List.of(
                moves.isEmpty()
                        ? TEXT.get("job.start")
                        : TEXT.get("hole.move", moves.size(), moves.get(moves.size() - 1)),
                TEXT.nameOf(hole.kind()),
                lineOf(hole));
    }

    /** The hole's moves from the branch on, or all of them for one in a line that is stored elsewhere. */
    private String lineOf(Hole hole) {
        List<Move> moves = hole.moves();
        int depth = branch.moves().size();
        boolean below = moves.size() > depth && moves.subList(0, depth).equals(branch.moves());
        return Notation.spaced(moves.subList(below ? depth : 0, moves.size()));
    }
}
