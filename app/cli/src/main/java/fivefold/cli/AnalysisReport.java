package fivefold.cli;

import static fivefold.cli.TextTable.Align.LEFT;
import static fivefold.cli.TextTable.Align.RIGHT;

import fivefold.engine.Analysis;
import fivefold.engine.preparation.DrawChance;
import fivefold.game.notation.Notation;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Score;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.study.text.ScoreWords;
import java.util.OptionalDouble;

/** What an engine found, for a program, for a reader, and for one who is waiting. */
final class AnalysisReport {
    private static final Messages TEXT = Messages.of(AnalysisReport.class);
    private static final double WIN_RATE_STEPS = 10_000;

    private static final String UNKNOWN = "-";

    private AnalysisReport() {}

    static String asJson(Analysis analysis) {
        Evaluation evaluation = analysis.evaluation();
        JsonObject json = new JsonObject()
                .put("engine", evaluation.engine())
                .put("toMove", analysis.position().toMove())
                .put("depth", evaluation.depth())
                .put("nodes", evaluation.nodes())
                .put("timeMs", evaluation.time().toMillis());
        DrawChance.of(analysis.position(), evaluation).ifPresent(draw -> json.put("drawRate", rounded(draw)));
        return json.put(
                        "lines",
                        evaluation.lines().stream().map(AnalysisReport::asJson).toList())
                .toString();
    }

    private static JsonObject asJson(Candidate line) {
        Score score = line.score();
        JsonObject json = new JsonObject()
                .put("move", line.move())
                .put("winRate", line.isScored() ? rounded(score.winRate()) : null)
                .put("score", line.isScored() ? score.value() : null)
                .put("mate", score instanceof Score.Proven proven ? proven.plies() : null)
                .put("depth", line.depth())
                .put("pv", line.pv());
        putClaim(json, "claim", score);
        line.visits().ifPresent(visits -> json.put("visits", visits));
        return json;
    }

    private static double rounded(double rate) {
        return Math.round(rate * WIN_RATE_STEPS) / WIN_RATE_STEPS;
    }

    /** Adds the result and its distance, if the score is a claim. */
    static void putClaim(JsonObject json, String name, Score score) {
        if (score instanceof Score.Claimed claim) {
            json.put(name, claim.isWin() ? "win" : "loss")
                    .put(name + "Plies", claim.plies() > 0 ? claim.plies() : null);
        }
    }

    /** The first {@code moves} of each line stand in the column of moves. */
    static String asText(ChosenPosition place, Evaluation evaluation, int moves) {
        if (evaluation.lines().isEmpty()) {
            return String.join("\n", AsciiBoard.of(place), "", TEXT.get("analysis.noMove"));
        }
        boolean sampled = evaluation.lines().get(0).visits().isPresent();
        TextTable table = new TextTable(RIGHT, LEFT, RIGHT, RIGHT, RIGHT, LEFT)
                .row(
                        "",
                        TEXT.get("analysis.move"),
                        TEXT.get("analysis.winRate", Words.of(place.position().toMove())),
                        TEXT.get("analysis.score"),
                        TEXT.get(sampled ? "analysis.visits" : "analysis.depth"),
                        TEXT.get("analysis.line"));
        int rank = 1;
        for (Candidate line : evaluation.lines()) {
            table.row(
                    Integer.toString(rank++),
                    Notation.spaced(line.pv().subList(0, moves)),
                    line.isScored() ? ScoreWords.winRate(line.score()) : UNKNOWN,
                    line.isScored()
                            ? ScoreWords.score(line.score(), place.position().toMove())
                            : UNKNOWN,
                    line.isScored() ? Long.toString(line.visits().orElse(line.depth())) : UNKNOWN,
                    Notation.spaced(line.pv()));
        }
        String claims = evaluation.lines().stream()
                .map(Candidate::score)
                .filter(Score.Claimed.class::isInstance)
                .findFirst()
                .map(claim -> ScoreWords.claimKey((Score.Claimed) claim) + "\n")
                .orElse("");
        OptionalDouble draw = DrawChance.of(place.position(), evaluation);
        String draws = draw.isPresent() ? TEXT.get("analysis.draw", ScoreWords.chance(draw.getAsDouble())) + "\n" : "";
        return String.join("\n", AsciiBoard.of(place), "", table.toString(), "", claims + draws + effort(evaluation));
    }

    static String asProgress(Evaluation evaluation) {
        Candidate best = evaluation.best();
        return best == null || !best.isScored()
                ? effort(evaluation)
                : TEXT.get("analysis.progress", effort(evaluation), best.move(), ScoreWords.winRate(best.score()));
    }

    private static String effort(Evaluation evaluation) {
        double seconds = evaluation.time().toMillis() / 1000.0;
        return TEXT.get("analysis.effort", evaluation.engine(), evaluation.depth(), evaluation.nodes(), seconds);
    }
}
