package fivefold.records.json;

import fivefold.game.study.Score;
import fivefold.game.text.Ids;
import fivefold.records.RecordException;
import fivefold.study.review.Claims;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.EnumSet;
import java.util.OptionalDouble;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A score, which stands among the other fields of a line: a {@code mate}, a {@code claim}, or an estimate. */
final class ScoreJson {
    private enum Claim {
        WIN,
        LOSS
    }

    private int value;
    private int mate;
    private boolean confirmed;
    private @Nullable Claim claim;
    private int claimPlies;
    private OptionalDouble winRate = OptionalDouble.empty();

    /** The fields of a line that has a score and these others. */
    static Set<JsonField> fieldsWith(JsonField... others) {
        Set<JsonField> fields = EnumSet.of(
                JsonField.SCORE,
                JsonField.WIN_RATE,
                JsonField.MATE,
                JsonField.CONFIRMED,
                JsonField.CLAIM,
                JsonField.CLAIM_PLIES);
        fields.addAll(Set.of(others));
        return fields;
    }

    void read(JsonField field, JsonInput in) throws IOException, RecordException {
        switch (field) {
            case SCORE -> value = in.integer();
            case MATE -> mate = in.integer();
            case CONFIRMED -> confirmed = in.flag();
            case CLAIM -> claim = in.choice(Claim.class);
            case CLAIM_PLIES -> claimPlies = (int) Math.min(in.count(), Integer.MAX_VALUE);
            default -> winRate = OptionalDouble.of(in.share());
        }
    }

    /** {@code fault} is the key of the message for a line that has no score. */
    void requireComplete(JsonInput in, String fault) throws RecordException {
        if (mate == 0 && claim == null && winRate.isEmpty()) {
            throw in.fault(fault);
        }
    }

    /** The score as it is written, whoever gave it. */
    Score asStated(String engine) {
        if (claim != null) {
            return new Score.Claimed(engine, claim == Claim.WIN, claimPlies);
        }
        return mate != 0 ? new Score.Proven(mate) : new Score.Estimate(value, winRate.getAsDouble());
    }

    /** The score as it is to be taken: another engine's {@code mate} is a claim, unless it is {@code confirmed}. */
    Score givenBy(String engine) {
        return confirmed || engine.equals(Claims.OWN_ENGINE) ? asStated(engine) : Claims.by(engine, asStated(engine));
    }

    static void write(Score score, String engine, JsonOutput out) throws IOException {
        if (score instanceof Score.Proven proven) {
            out.name(JsonField.MATE).number(proven.plies());
            out.flag(JsonField.CONFIRMED, !engine.equals(Claims.OWN_ENGINE));
            return;
        }
        if (score instanceof Score.Claimed claimed) {
            out.text(JsonField.CLAIM, Ids.of(claimed.isWin() ? Claim.WIN : Claim.LOSS));
            if (claimed.plies() > 0) {
                out.name(JsonField.CLAIM_PLIES).number(claimed.plies());
            }
        }
        // A reader that knows no claims takes one as the estimate beside it.
        out.name(JsonField.SCORE).number(score.value());
        out.name(JsonField.WIN_RATE).number(BigDecimal.valueOf(score.winRate()));
    }
}
