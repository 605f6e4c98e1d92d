package fivefold.records.json;

import fivefold.game.study.Score;
import fivefold.records.RecordException;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.OptionalDouble;

/** A score, which stands among the other fields of a line: {@code mate}, or {@code score} and {@code winRate}. */
final class ScoreJson {
    private int value;
    private int mate;
    private OptionalDouble winRate = OptionalDouble.empty();

    void read(Field field, JsonInput in) throws IOException, RecordException {
        switch (field) {
            case SCORE -> value = in.integer();
            case MATE -> mate = in.integer();
            default -> winRate = OptionalDouble.of(in.share());
        }
    }

    /** {@code fault} is the key of the message for a line that has no score. */
    Score finish(JsonInput in, String fault) throws RecordException {
        if (mate == 0 && winRate.isEmpty()) {
            throw in.fault(fault);
        }
        return mate != 0 ? new Score.Proven(mate) : new Score.Estimate(value, winRate.getAsDouble());
    }

    static void write(Score score, JsonOutput out) throws IOException {
        if (score instanceof Score.Proven proven) {
            out.name(Field.MATE).number(proven.plies());
        } else {
            out.name(Field.SCORE).number(score.value());
            out.name(Field.WIN_RATE).number(BigDecimal.valueOf(score.winRate()));
        }
    }
}
