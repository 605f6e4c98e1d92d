package fivefold.cli;

import static fivefold.cli.TextTable.Align.LEFT;
import static fivefold.cli.TextTable.Align.RIGHT;

import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.text.Messages;
import fivefold.study.atlas.AdviceWords;
import fivefold.study.atlas.AdvisedMove;
import fivefold.study.atlas.AtlasSwap2Opening;
import fivefold.study.atlas.AtlasVerdict;
import fivefold.study.atlas.AtlasWords;
import fivefold.study.atlas.OpeningAdvice;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the atlas holds of a position, as text or as JSON. Outside the atlas there is no {@code advice}. */
record AtlasReport(ChosenPosition place, @Nullable OpeningAdvice advice) {
    private static final Messages TEXT = Messages.of(AtlasReport.class);
    private static final int MOST_ROWS = 20;

    String asJson(List<Path> backups) {
        List<AdvisedMove> moves = advice == null ? List.of() : advice.moves();
        return with(new JsonObject().put("toMove", place.position().toMove()), advice == null ? null : advice.verdict())
                .put("offers", advice == null || advice.offers() == 0 ? null : advice.offers())
                .put("moves", moves.stream().map(AtlasReport::asJson).toList())
                .put("twoToAdd", advice == null ? List.of() : advice.twoToAdd())
                .put("backups", backups)
                .toString();
    }

    String asText() {
        List<String> lines = new ArrayList<>(List.of(AsciiBoard.of(place), ""));
        if (advice == null) {
            lines.add(TEXT.get("atlas.outside"));
            return String.join("\n", lines);
        }
        lines.addAll(AdviceWords.all(advice, place.opening()));
        if (!advice.moves().isEmpty()) {
            lines.addAll(List.of("", table(advice)));
        }
        if (advice.moves().size() > MOST_ROWS) {
            lines.add(TEXT.get("atlas.more", advice.moves().size() - MOST_ROWS));
        }
        return String.join("\n", lines);
    }

    static String asJson(List<AtlasSwap2Opening> openings, List<Path> backups) {
        List<JsonObject> rows = openings.stream()
                .map(opening -> with(new JsonObject().put("moves", opening.stones()), opening.verdict()))
                .toList();
        return new JsonObject().put("openings", rows).put("backups", backups).toString();
    }

    static String asText(List<AtlasSwap2Opening> openings) {
        TextTable table = new TextTable(LEFT, RIGHT, LEFT)
                .row(TEXT.get("atlas.swap2.columns").split("\\|", -1));
        openings.forEach(opening -> table.row(
                Notation.spaced(opening.stones()),
                AtlasWords.blackWinRate(opening.verdict()),
                AtlasWords.of(opening.verdict())));
        return openings.isEmpty() ? TEXT.get("atlas.swap2.none") : table.toString();
    }

    private static String table(OpeningAdvice advice) {
        TextTable table = new TextTable(LEFT, RIGHT, LEFT, LEFT)
                .row(TEXT.get("atlas.columns").split("\\|", -1));
        advice.moves().stream()
                .limit(MOST_ROWS)
                .forEach(listed -> table.row(
                        listed.move().toString(),
                        AtlasWords.blackWinRate(listed.verdict()),
                        AtlasWords.of(listed.verdict()),
                        AdviceWords.noteOn(advice, listed)));
        return table.toString();
    }

    private static JsonObject asJson(AdvisedMove listed) {
        return with(new JsonObject().put("move", listed.move()), listed.verdict())
                .put("offers", listed.offers() == 0 ? null : listed.offers())
                .put("recommended", listed.recommended());
    }

    private static JsonObject with(JsonObject object, @Nullable AtlasVerdict verdict) {
        Side winner = verdict == null ? null : verdict.winner();
        return object.put("verdict", verdict == null || winner != null ? winner : "even")
                .put("proven", verdict != null && verdict.isProven())
                .put("certainty", verdict == null ? null : verdict.certainty())
                .put("blackWinRate", verdict == null ? null : verdict.blackWinRate());
    }
}
