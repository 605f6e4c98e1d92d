package fivefold.records.json;

import fivefold.game.Point;
import fivefold.game.Result;
import fivefold.game.notation.Dates;
import fivefold.game.study.GameInfo;
import fivefold.game.study.OpeningPlay;
import fivefold.game.study.PlayLog;
import fivefold.game.text.Ids;
import fivefold.records.RecordException;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads and writes the game information. */
final class InfoJson {
    private static final Set<JsonField> FIELDS = EnumSet.of(
            JsonField.BLACK,
            JsonField.WHITE,
            JsonField.EVENT,
            JsonField.SITE,
            JsonField.ROUND,
            JsonField.DATE,
            JsonField.RESULT,
            JsonField.OPENING_PLAY,
            JsonField.PLAY);
    private static final Set<JsonField> OPENING_FIELDS =
            EnumSet.of(JsonField.RULE, JsonField.SWAPS, JsonField.OFFERS, JsonField.TWO_ADDED);

    private InfoJson() {}

    static GameInfo read(JsonInput in, PointCheck points, UnknownFields unknown) throws IOException, RecordException {
        GameInfo info = GameInfo.NONE;
        JsonInput.Fields fields = in.fields(FIELDS, unknown);
        for (JsonField field = fields.next(); field != null; field = fields.next()) {
            info = switch (field) {
                case RESULT -> info.withResult(readResult(in));
                case OPENING_PLAY -> info.withOpening(readOpening(in, points, unknown.in(field)));
                case PLAY -> info.withPlay(PlayJson.read(in, unknown.in(field)));
                case DATE -> info.with(GameInfo.Tag.DATE, Dates.normalize(in.text()));
                default -> info.with(GameInfo.Tag.valueOf(field.name()), in.text());
            };
        }
        return info;
    }

    /** A score sheet names Black's points first. */
    private static @Nullable Result readResult(JsonInput in) throws IOException, RecordException {
        String word = in.word().replace(" ", "").replaceAll("[:–—]", "-").replaceAll("1[/⁄]2|0[.,]5", "½");
        return switch (word) {
            case "black", "blackwins", "1-0", "b+" -> Result.BLACK;
            case "white", "whitewins", "0-1", "w+" -> Result.WHITE;
            case "draw", "½-½", "½" -> Result.DRAW;
            case "", "*", "?" -> null;
            default -> throw in.notOneOf(Ids.choices(Result.class));
        };
    }

    private static OpeningPlay readOpening(JsonInput in, PointCheck points, UnknownFields unknown)
            throws IOException, RecordException {
        String rule = "";
        List<Integer> swaps = List.of();
        List<Point> offers = List.of();
        boolean twoAdded = false;
        JsonInput.Fields fields = in.fields(OPENING_FIELDS, unknown);
        for (JsonField field = fields.next(); field != null; field = fields.next()) {
            switch (field) {
                case RULE -> rule = in.text();
                case SWAPS -> swaps = in.list(in::integer);
                case TWO_ADDED -> twoAdded = in.flag();
                default -> {
                    offers = in.points();
                    offers.forEach(offer -> points.mention(offer, JsonField.OFFERS));
                }
            }
        }
        return new OpeningPlay(rule, swaps, offers, twoAdded);
    }

    static void write(GameInfo info, JsonOutput out, UnknownFields unknown) throws IOException {
        if (info.equals(GameInfo.NONE) && unknown.isEmpty()) {
            return;
        }
        out.name(JsonField.INFO).startObject(JsonLayout.Flow.COLUMN);
        for (Map.Entry<GameInfo.Tag, String> tag : info.tags().entrySet()) {
            out.text(JsonField.of(tag.getKey()), tag.getValue());
        }
        Result result = info.result();
        out.text(JsonField.RESULT, result == null ? "" : Ids.of(result));
        writeOpening(info.opening(), out, unknown.in(JsonField.OPENING_PLAY));
        PlayLog play = info.play();
        if (play != null) {
            PlayJson.write(play, out, unknown.in(JsonField.PLAY));
        }
        unknown.write(out);
        out.end();
    }

    private static void writeOpening(OpeningPlay opening, JsonOutput out, UnknownFields unknown) throws IOException {
        if (opening.equals(OpeningPlay.NONE) && unknown.isEmpty()) {
            return;
        }
        out.name(JsonField.OPENING_PLAY).startObject(JsonLayout.Flow.ROW);
        out.text(JsonField.RULE, opening.rule());
        if (!opening.swaps().isEmpty()) {
            out.name(JsonField.SWAPS).startArray(JsonLayout.Flow.ROW);
            for (int swap : opening.swaps()) {
                out.number(swap);
            }
            out.end();
        }
        out.points(JsonField.OFFERS, opening.offers());
        out.flag(JsonField.TWO_ADDED, opening.twoAdded());
        unknown.write(out);
        out.end();
    }
}
