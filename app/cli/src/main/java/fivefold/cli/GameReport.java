package fivefold.cli;

import fivefold.game.Move;
import fivefold.game.Side;
import fivefold.game.study.Chapter;
import fivefold.game.study.Grade;
import fivefold.game.study.Judgement;
import fivefold.game.study.Reason;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.study.atlas.AtlasDeparture;
import fivefold.study.lessons.Departure;
import fivefold.study.review.Defeat;
import fivefold.study.review.OpeningDecision;
import fivefold.study.review.OpeningDecisions;
import fivefold.study.review.ReviewWords;
import fivefold.study.review.ReviewedGame;
import fivefold.study.review.Summary;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One game's review, for people or for programs. */
record GameReport(
        Path file,
        int number,
        Chapter chapter,
        Summary summary,
        List<Departure> departures,
        @Nullable AtlasDeparture leftAtlas) {
    private static final Messages TEXT = Messages.of(GameReport.class);

    /** Every move of the main line is listed, also those that have no grade. */
    String asJson(boolean skipped, List<Path> backups) {
        Judgement.Effort effort = summary.effort();
        List<Move> moves = chapter.mainLine();
        OptionalInt losing = summary.losingMove();
        Defeat defeat = Defeat.of(summary.game());
        return new JsonObject()
                .put("file", file)
                .put("chapter", number)
                .put("engine", effort == null ? null : effort.engine())
                .put("timeMs", effort == null ? null : effort.timeAMove().toMillis())
                .put("skipped", skipped)
                .put("backups", backups)
                .put("black", side(Side.BLACK))
                .put("white", side(Side.WHITE))
                .put("turningPoints", summary.turningPoints())
                .put("losingMove", losing.isPresent() ? losing.getAsInt() : null)
                .put("provenLostAfter", defeat == null || defeat.provenFrom() < 0 ? null : defeat.provenFrom())
                .put(
                        "opening",
                        OpeningDecisions.of(summary.game()).stream()
                                .map(GameReport::decision)
                                .toList())
                .put("leftRepertoire", plyLeaving(Departure.Source.REPERTOIRE))
                .put("leftDatabase", plyLeaving(Departure.Source.DATABASE))
                .put(
                        "leftAtlas",
                        leftAtlas == null
                                ? null
                                : new JsonObject().put("ply", leftAtlas.ply()).put("better", leftAtlas.better()))
                .put(
                        "moves",
                        IntStream.rangeClosed(1, moves.size())
                                .mapToObj(ply -> move(ply, moves.get(ply - 1)))
                                .toList())
                .toString();
    }

    String asText(boolean numbered) {
        ReviewedGame game = summary.game();
        String name = numbered ? TEXT.get("review.game", file, number) : file.toString();
        List<String> lines = new ArrayList<>();
        lines.add(Stream.of(name, chapter.heading(), Words.board(chapter.start()))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "))
                .replaceAll("\\p{Cc}", " "));
        Judgement.Effort effort = summary.effort();
        if (effort == null) {
            return lines.get(0) + "\n" + TEXT.get("review.noMoves") + "\n";
        }
        lines.addAll(List.of("", grades().toString(), ""));
        List<OpeningDecision> decisions = OpeningDecisions.of(game);
        if (!decisions.isEmpty()) {
            decisions.forEach(decision -> lines.add(decision.sentence()));
            lines.add("");
        }
        TextTable faults = new TextTable(
                TextTable.Align.RIGHT,
                TextTable.Align.LEFT,
                TextTable.Align.LEFT,
                TextTable.Align.LEFT,
                TextTable.Align.LEFT);
        for (int ply : game.faults()) {
            Judgement fault = game.judged(ply);
            faults.row(
                    ply + ".",
                    game.move(ply).toString(),
                    Words.of(game.mover(ply)),
                    ReviewWords.verdict(fault),
                    ReviewWords.explanation(game.before(ply), game.move(ply), fault));
        }
        if (!game.faults().isEmpty()) {
            lines.addAll(List.of(faults.toString(), ""));
        }
        if (leftAtlas != null) {
            lines.add(leftAtlas.sentence());
        }
        departures.forEach(departure -> lines.add(departure.sentence()));
        lines.add(TEXT.get(
                "review.end",
                ReviewWords.headline(summary),
                ReviewWords.effort(effort).replaceAll("\\p{Cc}", " ")));
        return String.join("\n", lines) + "\n";
    }

    private @Nullable Integer plyLeaving(Departure.Source source) {
        return departures.stream()
                .filter(departure -> departure.source() == source)
                .map(Departure::ply)
                .findFirst()
                .orElse(null);
    }

    private TextTable grades() {
        TextTable.Align[] columns = new TextTable.Align[Grade.values().length + 2];
        Arrays.setAll(columns, column -> column == 0 ? TextTable.Align.LEFT : TextTable.Align.RIGHT);
        TextTable table = new TextTable(columns).row(cells("", TEXT.get("review.accuracy"), ReviewWords::name));
        for (Side side : Side.values()) {
            table.row(cells(
                    ReviewWords.player(chapter.info(), side),
                    ReviewWords.accuracy(summary, side),
                    grade -> Integer.toString(summary.count(side, grade))));
        }
        return table;
    }

    private static String[] cells(String name, String accuracy, Function<Grade, String> cell) {
        return Stream.concat(
                        Stream.of(name, accuracy), Arrays.stream(Grade.values()).map(cell))
                .toArray(String[]::new);
    }

    private JsonObject side(Side side) {
        OptionalDouble accuracy = summary.accuracy(side);
        JsonObject counts = new JsonObject();
        Arrays.stream(Grade.values()).forEach(grade -> counts.put(Ids.of(grade), summary.count(side, grade)));
        return new JsonObject()
                .put("accuracy", accuracy.isPresent() ? rounded(accuracy.getAsDouble()) : null)
                .put("grades", counts);
    }

    private JsonObject move(int ply, Move move) {
        Judgement judgement = summary.game().judgement(ply);
        JsonObject json = new JsonObject()
                .put("ply", ply)
                .put("move", move)
                .put("side", chapter.start().toMove().after(ply - 1));
        if (judgement == null || judgement.grade() == null) {
            return json.put("grade", null).put("best", null).put("loss", 0.0).put("losing", false);
        }
        json.put("grade", judgement.grade())
                .put("best", Objects.requireNonNullElse(judgement.best().first(), move))
                .put("loss", rounded(judgement.loss()))
                .put("losing", judgement.losing())
                .put("winRate", judgement.played().score().winRate())
                .put("bestWinRate", judgement.best().score().winRate())
                .put("depth", judgement.effort().depth());
        AnalysisReport.putClaim(json, "claim", judgement.played().score());
        AnalysisReport.putClaim(json, "bestClaim", judgement.best().score());
        Reason reason = judgement.reason();
        return !judgement.isFault()
                ? json
                : json.put("reason", reason == null ? null : reason.kind())
                        .put(
                                "explanation",
                                ReviewWords.explanation(summary.game().before(ply), move, judgement))
                        .put("better", judgement.best().moves())
                        .put("refutation", judgement.played().moves());
    }

    private static JsonObject decision(OpeningDecision decision) {
        return new JsonObject()
                .put("kind", decision.kind())
                .put("ply", decision.ply())
                .put("side", decision.side())
                .put("grade", decision.grade())
                .put("loss", rounded(decision.loss()))
                .put("explanation", decision.words());
    }

    private static double rounded(double share) {
        return Math.round(share * 1e4) / 1e4;
    }
}
