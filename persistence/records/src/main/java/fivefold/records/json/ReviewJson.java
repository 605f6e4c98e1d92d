package fivefold.records.json;

import fivefold.game.Point;
import fivefold.game.study.Grade;
import fivefold.game.study.Judgement;
import fivefold.game.study.Reason;
import fivefold.game.text.Ids;
import fivefold.records.RecordException;
import java.io.IOException;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Reads and writes a review's judgement of a move. */
final class ReviewJson {
    private static final Set<Field> FIELDS = EnumSet.of(
            Field.GRADE,
            Field.LOSING,
            Field.REASON,
            Field.POINTS,
            Field.BEST,
            Field.PLAYED,
            Field.ENGINE,
            Field.TIME_MS,
            Field.SEARCH_MS,
            Field.DEPTH,
            Field.PROVISIONAL);
    private static final Set<Field> LINE_FIELDS = EnumSet.of(Field.PV, Field.SCORE, Field.WIN_RATE, Field.MATE);

    private ReviewJson() {}

    static Judgement read(JsonInput in, UnknownFields owner) throws IOException, RecordException {
        Grade grade = null;
        boolean losing = false;
        Reason.Kind reason = null;
        List<Point> points = List.of();
        Judgement.Line best = null;
        Judgement.Line played = null;
        String engine = "";
        Duration time = Duration.ZERO;
        Duration searchTime = Duration.ZERO;
        int depth = 0;
        boolean provisional = false;
        UnknownFields unknown = UnknownFields.collect();
        JsonInput.Fields fields = in.fields(FIELDS, unknown);
        for (Field field = fields.next(); field != null; field = fields.next()) {
            switch (field) {
                case GRADE -> grade = in.choice(Grade.class);
                case LOSING -> losing = in.flag();
                case REASON -> reason = in.choice(Reason.Kind.class);
                case POINTS -> points = in.points();
                case BEST -> best = readLine(in, unknown.in(field));
                case PLAYED -> played = readLine(in, unknown.in(field));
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
        Judgement judgement = new Judgement(
                grade,
                losing,
                best,
                played,
                reason == null ? null : new Reason(reason, points),
                new Judgement.Effort(engine, time, searchTime, depth, provisional));
        owner.in(judgement).adopt(unknown);
        return judgement;
    }

    private static Judgement.Line readLine(JsonInput in, UnknownFields unknown) throws IOException, RecordException {
        List<Point> moves = List.of();
        ScoreJson score = new ScoreJson();
        JsonInput.Fields fields = in.fields(LINE_FIELDS, unknown);
        for (Field field = fields.next(); field != null; field = fields.next()) {
            if (field == Field.PV) {
                moves = in.points();
            } else {
                score.read(field, in);
            }
        }
        return new Judgement.Line(score.finish(in, "review.incomplete"), moves);
    }

    static void write(Judgement judgement, JsonOutput out, UnknownFields owner) throws IOException {
        UnknownFields unknown = owner.in(judgement);
        Grade grade = judgement.grade();
        Reason reason = judgement.reason();
        Judgement.Effort effort = judgement.effort();
        out.name(Field.REVIEW).startObject(judgement.isFault() ? Layout.Flow.COLUMN : Layout.Flow.ROW);
        out.text(Field.GRADE, grade == null ? "" : Ids.of(grade));
        out.flag(Field.LOSING, judgement.losing());
        if (reason != null) {
            out.text(Field.REASON, Ids.of(reason.kind()));
            out.points(Field.POINTS, reason.points());
        }
        writeLine(judgement.best(), out.name(Field.BEST), unknown.in(Field.BEST));
        writeLine(judgement.played(), out.name(Field.PLAYED), unknown.in(Field.PLAYED));
        out.text(Field.ENGINE, effort.engine());
        out.name(Field.TIME_MS).number(AnalysisJson.millisOf(effort.timeAMove()));
        out.name(Field.SEARCH_MS).number(AnalysisJson.millisOf(effort.searchTime()));
        out.name(Field.DEPTH).number(effort.depth());
        out.flag(Field.PROVISIONAL, effort.provisional());
        unknown.write(out);
        out.end();
    }

    private static void writeLine(Judgement.Line line, JsonOutput out, UnknownFields unknown) throws IOException {
        out.startObject(Layout.Flow.ROW);
        out.points(Field.PV, line.moves());
        ScoreJson.write(line.score(), out);
        unknown.write(out);
        out.end();
    }
}
