package fivefold.records.json;

import fivefold.game.Point;
import fivefold.game.study.Grade;
import fivefold.game.study.Judgement;
import fivefold.game.study.Reason;
import fivefold.game.text.Ids;
import fivefold.records.RecordException;
import fivefold.study.review.Claims;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;

/** Reads and writes a review's judgement of a move. */
final class ReviewJson {
    private static final Set<JsonField> FIELDS = EnumSet.of(
            JsonField.GRADE,
            JsonField.LOSING,
            JsonField.REASON,
            JsonField.POINTS,
            JsonField.BEST,
            JsonField.PLAYED,
            JsonField.OPTIONS,
            JsonField.ENGINE,
            JsonField.TIME_MS,
            JsonField.SEARCH_MS,
            JsonField.DEPTH,
            JsonField.PROVISIONAL);
    private static final Set<JsonField> LINE_FIELDS = ScoreJson.fieldsWith(JsonField.PV);

    /** A line as it is read. Its score depends on the engine's name, which may come after it. */
    private record Line(List<Point> moves, ScoreJson score) {}

    private ReviewJson() {}

    static Judgement read(JsonInput in, UnknownFields owner) throws IOException, RecordException {
        Grade grade = null;
        boolean losing = false;
        Reason.Kind reason = null;
        List<Point> points = List.of();
        Line best = null;
        Line played = null;
        List<Line> options = List.of();
        String engine = "";
        Duration time = Duration.ZERO;
        Duration searchTime = Duration.ZERO;
        int depth = 0;
        boolean provisional = false;
        UnknownFields unknown = UnknownFields.collect();
        JsonInput.Fields fields = in.fields(FIELDS, unknown);
        for (JsonField field = fields.next(); field != null; field = fields.next()) {
            switch (field) {
                case GRADE -> grade = in.choice(Grade.class);
                case LOSING -> losing = in.flag();
                case REASON -> reason = in.choice(Reason.Kind.class);
                case POINTS -> points = in.points();
                case BEST -> best = readLine(in, unknown.in(field));
                case PLAYED -> played = readLine(in, unknown.in(field));
                case OPTIONS -> options = readOptions(in, unknown.in(field));
                case ENGINE -> engine = in.text();
                case TIME_MS -> time = AnalysisJson.ofMillis(in.number());
                case SEARCH_MS -> searchTime = AnalysisJson.ofMillis(in.number());
                case DEPTH -> depth = in.integer();
                default -> provisional = in.flag();
            }
        }
        if (best == null || played == null || (reason != null && points.isEmpty())) {
            throw in.fault("review.incomplete");
        }
        List<Judgement.Line> scored = new ArrayList<>();
        for (Line option : options) {
            scored.add(new Judgement.Line(option.score.givenBy(engine), option.moves));
        }
        Judgement stated = new Judgement(
                grade,
                losing,
                new Judgement.Line(best.score.asStated(engine), best.moves),
                new Judgement.Line(played.score.asStated(engine), played.moves),
                reason == null ? null : new Reason(reason, points),
                new Judgement.Effort(engine, time, searchTime, depth, provisional),
                scored);
        Judgement judgement = Claims.rescored(stated, best.score.givenBy(engine), played.score.givenBy(engine));
        owner.in(judgement).adopt(unknown);
        return judgement;
    }

    private static List<Line> readOptions(JsonInput in, UnknownFields unknown) throws IOException, RecordException {
        AtomicInteger index = new AtomicInteger();
        return in.list(() -> readLine(in, unknown.in(index.getAndIncrement())));
    }

    private static Line readLine(JsonInput in, UnknownFields unknown) throws IOException, RecordException {
        List<Point> moves = List.of();
        ScoreJson score = new ScoreJson();
        JsonInput.Fields fields = in.fields(LINE_FIELDS, unknown);
        for (JsonField field = fields.next(); field != null; field = fields.next()) {
            if (field == JsonField.PV) {
                moves = in.points();
            } else {
                score.read(field, in);
            }
        }
        score.requireComplete(in, "review.incomplete");
        return new Line(moves, score);
    }

    static void write(Judgement judgement, JsonOutput out, UnknownFields owner) throws IOException {
        UnknownFields unknown = owner.in(judgement);
        Grade grade = judgement.grade();
        Reason reason = judgement.reason();
        Judgement.Effort effort = judgement.effort();
        out.name(JsonField.REVIEW)
                .startObject(
                        judgement.isFault() || !judgement.options().isEmpty()
                                ? JsonLayout.Flow.COLUMN
                                : JsonLayout.Flow.ROW);
        out.text(JsonField.GRADE, grade == null ? "" : Ids.of(grade));
        out.flag(JsonField.LOSING, judgement.losing());
        if (reason != null) {
            out.text(JsonField.REASON, Ids.of(reason.kind()));
            out.points(JsonField.POINTS, reason.points());
        }
        writeLine(judgement.best(), effort.engine(), out.name(JsonField.BEST), unknown.in(JsonField.BEST));
        writeLine(judgement.played(), effort.engine(), out.name(JsonField.PLAYED), unknown.in(JsonField.PLAYED));
        List<Judgement.Line> options = judgement.options();
        if (!options.isEmpty()) {
            out.name(JsonField.OPTIONS).startArray(JsonLayout.Flow.COLUMN);
            for (int index = 0; index < options.size(); index++) {
                writeLine(
                        options.get(index),
                        effort.engine(),
                        out,
                        unknown.in(JsonField.OPTIONS).in(index));
            }
            out.end();
        }
        out.text(JsonField.ENGINE, effort.engine());
        out.name(JsonField.TIME_MS).number(AnalysisJson.millisOf(effort.timeAMove()));
        out.name(JsonField.SEARCH_MS).number(AnalysisJson.millisOf(effort.searchTime()));
        out.name(JsonField.DEPTH).number(effort.depth());
        out.flag(JsonField.PROVISIONAL, effort.provisional());
        unknown.write(out);
        out.end();
    }

    private static void writeLine(Judgement.Line line, String engine, JsonOutput out, UnknownFields unknown)
            throws IOException {
        out.startObject(JsonLayout.Flow.ROW);
        out.points(JsonField.PV, line.moves());
        ScoreJson.write(line.score(), engine, out);
        unknown.write(out);
        out.end();
    }
}
