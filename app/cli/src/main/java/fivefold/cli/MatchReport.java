package fivefold.cli;

import static java.util.stream.Collectors.joining;

import fivefold.engine.match.Contestant;
import fivefold.engine.match.EngineTotals;
import fivefold.engine.match.PairStatistics;
import fivefold.engine.match.Sprt;
import fivefold.engine.match.Standing;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A match's result, for a program, for a reader, and for one who is waiting. */
record MatchReport(
        List<Contestant> contestants,
        Standing standing,
        @Nullable Sprt sprt,
        OutputFile output) {
    private static final Messages TEXT = Messages.of(MatchReport.class);

    String asJson() {
        PairStatistics results = standing.statistics();
        JsonObject endings = new JsonObject();
        standing.endings().forEach((ending, count) -> endings.put(Ids.of(ending), count));
        return new JsonObject()
                .put("games", standing.games())
                .put("wins", standing.wins())
                .put("losses", standing.losses())
                .put("draws", standing.draws())
                .put("score", rounded(results.score(), 4))
                .put("elo", rounded(results.elo(), 1))
                .put("eloError", rounded(results.eloError(), 1))
                .put("eloLow", rounded(results.eloLow(), 1))
                .put("eloHigh", rounded(results.eloHigh(), 1))
                .put("pairs", results.counts())
                .put(
                        "sprt",
                        new JsonObject()
                                .put("elo0", test().elo0())
                                .put("elo1", test().elo1())
                                .put("llr", rounded(test().logLikelihoodRatio(results), 2))
                                .put("bound", rounded(Sprt.BOUND, 2))
                                .put("verdict", test().verdict(results)))
                .put("endings", endings)
                .put("engines", List.of(engineAsJson(0), engineAsJson(1)))
                .put("file", output.path())
                .put("backups", output.backups())
                .toString();
    }

    String asText() {
        TextTable engines = new TextTable(
                        TextTable.Align.LEFT,
                        TextTable.Align.RIGHT,
                        TextTable.Align.RIGHT,
                        TextTable.Align.RIGHT,
                        TextTable.Align.RIGHT)
                .row(
                        "",
                        TEXT.get("analysis.depth"),
                        TEXT.get("match.speed"),
                        TEXT.get("match.moveTime"),
                        TEXT.get("match.forfeits"));
        for (int index = 0; index < contestants.size(); index++) {
            EngineTotals effort = standing.effort(index);
            engines.row(
                    contestants.get(index).name(),
                    TEXT.get("match.meanDepth", effort.meanDepth()),
                    TEXT.get("info.count", effort.nodesPerSecond()),
                    TEXT.get("info.count", effort.meanMillis()),
                    TEXT.get("info.count", standing.forfeits(index)));
        }
        String endings = standing.endings().entrySet().stream()
                .map(ending -> TEXT.nameOf(ending.getKey()) + " " + ending.getValue())
                .collect(Words.listing());
        PairStatistics results = standing.statistics();
        return String.join(
                "\n",
                TEXT.get(
                        "match.title",
                        contestants.get(0).name(),
                        contestants.get(1).name(),
                        score()),
                elo(),
                TEXT.get(
                        "match.pairs",
                        results.counts().stream().map(String::valueOf).collect(joining(" "))),
                TEXT.get(
                        "match.sprt",
                        test().elo0(),
                        test().elo1(),
                        test().logLikelihoodRatio(results),
                        Sprt.BOUND,
                        TEXT.nameOf(test().verdict(results))),
                TEXT.get("match.endings", endings),
                "",
                engines.toString(),
                "",
                TEXT.get("match.saved", output.path()));
    }

    String asProgress() {
        String progress = score() + " · " + elo();
        return sprt == null
                ? progress
                : TEXT.get("match.withRatio", progress, sprt.logLikelihoodRatio(standing.statistics()));
    }

    /** The test is always reported, though only one that was asked for ends the match. */
    private Sprt test() {
        return sprt == null ? new Sprt(0, 10) : sprt;
    }

    private String score() {
        return TEXT.get(
                "match.score",
                standing.games(),
                standing.wins(),
                standing.losses(),
                standing.draws(),
                100 * standing.statistics().score());
    }

    private String elo() {
        PairStatistics results = standing.statistics();
        return Double.isFinite(results.eloError())
                ? TEXT.get("match.elo", results.elo(), results.eloError())
                : TEXT.get("match.eloRange", results.elo(), results.eloLow(), results.eloHigh());
    }

    private JsonObject engineAsJson(int index) {
        EngineTotals effort = standing.effort(index);
        return new JsonObject()
                .put("name", contestants.get(index).name())
                .put("forfeits", standing.forfeits(index))
                .put("moves", effort.moves())
                .put("nodes", effort.nodes())
                .put("timeMs", effort.time().toMillis())
                .put("nodesPerSecond", effort.nodesPerSecond())
                .put("meanDepth", rounded(effort.meanDepth(), 1));
    }

    /** JSON has no infinity. */
    private static @Nullable Double rounded(double value, int decimals) {
        double steps = Math.pow(10, decimals);
        return Double.isFinite(value) ? Math.round(value * steps) / steps : null;
    }
}
