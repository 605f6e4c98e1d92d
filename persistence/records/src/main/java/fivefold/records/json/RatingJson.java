package fivefold.records.json;

import fivefold.game.study.Rating;
import fivefold.game.text.Ids;
import fivefold.records.RecordException;
import java.io.IOException;
import java.util.EnumSet;
import java.util.Set;

/** A move's rating from a table of positions. What is zero or none is left out. */
final class RatingJson {
    private static final Set<JsonField> FIELDS =
            EnumSet.of(JsonField.VERDICT, JsonField.SCORE, JsonField.DEPTH, JsonField.BOUND);

    private RatingJson() {}

    static Rating read(JsonInput in, UnknownFields unknown) throws IOException, RecordException {
        Rating.Verdict verdict = Rating.Verdict.NONE;
        int score = 0;
        int depth = 0;
        Rating.Bound bound = Rating.Bound.NONE;
        JsonInput.Fields fields = in.fields(FIELDS, unknown);
        for (JsonField field = fields.next(); field != null; field = fields.next()) {
            switch (field) {
                case VERDICT -> verdict = in.choice(Rating.Verdict.class);
                case SCORE -> score = in.integer();
                case DEPTH -> depth = in.integer();
                default -> bound = in.choice(Rating.Bound.class);
            }
        }
        return new Rating(verdict, score, depth, bound);
    }

    static void write(Rating rating, JsonOutput out, UnknownFields unknown) throws IOException {
        out.name(JsonField.RATING).startObject(JsonLayout.Flow.ROW);
        out.text(JsonField.VERDICT, rating.verdict() == Rating.Verdict.NONE ? "" : Ids.of(rating.verdict()));
        if (rating.score() != 0) {
            out.name(JsonField.SCORE).number(rating.score());
        }
        if (rating.depth() != 0) {
            out.name(JsonField.DEPTH).number(rating.depth());
        }
        out.text(JsonField.BOUND, rating.bound() == Rating.Bound.NONE ? "" : Ids.of(rating.bound()));
        unknown.write(out);
        out.end();
    }
}
