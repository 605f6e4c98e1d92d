package fivefold.database.players;

import fivefold.game.study.Grade;
import fivefold.game.study.Judgement;
import fivefold.game.study.Reason;
import fivefold.study.review.ReviewedGame;
import fivefold.study.review.Summary;
import java.util.OptionalInt;

/** A move that the player chose in a reviewed game, and that was graded. */
public record PlayerMove(PlayerGame game, ReviewedGame review, int ply) {
    /** The parts of a game, by the number of the move. */
    public enum Phase {
        EARLY,
        MIDDLE,
        LATE
    }

    /** The review's many reasons, gathered into what a player can work on. */
    public enum Kind {
        IGNORED_THREAT,
        ALLOWED_WIN,
        MISSED_WIN,
        WEAK_DEFENCE,
        WASTED_THREAT,
        INITIATIVE,
        FORBIDDEN,
        POSITIONAL
    }

    static final int LAST_EARLY = 12;
    static final int LAST_MIDDLE = 30;

    public Judgement judgement() {
        return review.judged(ply);
    }

    public boolean isFault() {
        return judgement().isFault();
    }

    /** Whether the game could not be saved after it. */
    public boolean lostTheGame() {
        return new Summary(review).losingMove().equals(OptionalInt.of(ply));
    }

    Phase phase() {
        return ply <= LAST_EARLY ? Phase.EARLY : ply <= LAST_MIDDLE ? Phase.MIDDLE : Phase.LATE;
    }

    /** Of a fault. */
    Kind kind() {
        Reason reason = judgement().reason();
        if (reason == null) {
            return judgement().grade() == Grade.MISSED_WIN ? Kind.MISSED_WIN : Kind.POSITIONAL;
        }
        return switch (reason.kind()) {
            case FOUR_IGNORED, THREE_IGNORED -> Kind.IGNORED_THREAT;
            case ALLOWS_FOURS, ALLOWS_THREATS, ALLOWS_WIN -> Kind.ALLOWED_WIN;
            case MISSES_FIVE, MISSES_FOURS, MISSES_THREATS, MISSES_WIN -> Kind.MISSED_WIN;
            case WRONG_BLOCK, LOSES_SOONER -> Kind.WEAK_DEFENCE;
            case IDLE_FOUR, IDLE_THREE -> Kind.WASTED_THREAT;
            case MISSES_ATTACK, MISSES_SETUP, ALLOWS_ATTACK, ALLOWS_SETUP -> Kind.INITIATIVE;
            case FORBIDDEN, BLOCK_FORBIDDEN -> Kind.FORBIDDEN;
            case KEY_POINT, MISSES_SHAPE, ALLOWS_REPLY -> Kind.POSITIONAL;
        };
    }
}
