package fivefold.prover.words;

import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.prover.search.Conclusion;
import fivefold.prover.verify.Hole;
import fivefold.prover.verify.Verification;
import fivefold.study.text.ScoreWords;

/** The sentences that the window and the commands share. */
public final class ProofWords {
    private static final Messages TEXT = Messages.of(ProofWords.class);

    private ProofWords() {}

    public static String of(Conclusion found) {
        Side mover = found.survey().position().toMove();
        return switch (found.status()) {
            case WIN ->
                TEXT.get(
                        "win",
                        Words.of(mover),
                        Notation.spaced(found.line().subList(0, 1)),
                        found.plies(),
                        found.proofMoves());
            case LOSS ->
                TEXT.get("loss", Words.of(mover), Words.of(mover.opponent()), found.plies(), found.proofMoves());
            case UNKNOWN -> TEXT.get("unknown", Words.of(mover), ScoreWords.chance(found.winRate()));
            case EXHAUSTED -> TEXT.get("exhausted");
        };
    }

    public static String of(Verification check) {
        String attacker = Words.of(check.claim().attacker());
        return switch (check.status()) {
            case PROVEN -> TEXT.get("proven", attacker, check.plies());
            case HOLES -> TEXT.get(check.isFinished() ? "holes" : "holes.sofar", attacker, check.holeCount());
            case REFUTED -> TEXT.get("refuted", attacker);
            case UNKNOWN -> TEXT.get("unchecked");
        };
    }

    /** What is wrong at the end of the hole's moves. */
    public static String of(Hole hole) {
        return TEXT.get("hole." + Ids.of(hole.kind()));
    }
}
