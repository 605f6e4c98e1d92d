package fivefold.records.json;

import fivefold.game.Point;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.records.RecordException;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;

/** Reads and writes stored analysis. */
final class AnalysisJson {
    private static final Set<JsonField> FIELDS =
            EnumSet.of(JsonField.ENGINE, JsonField.DEPTH, JsonField.NODES, JsonField.TIME_MS, JsonField.LINES);
    private static final Set<JsonField> LINE_FIELDS =
            ScoreJson.fieldsWith(JsonField.PV, JsonField.DEPTH, JsonField.VISITS, JsonField.POLICY);

    /** A line as it is read. Its score depends on the engine's name, which may come after it. */
    private record Line(List<Point> pv, ScoreJson score, int depth, OptionalLong visits, OptionalDouble policy) {
        Candidate givenBy(String engine) {
            return new Candidate(pv, score.givenBy(engine), depth, visits, policy);
        }
    }

    private AnalysisJson() {}

    static Evaluation read(JsonInput in, UnknownFields owner) throws IOException, RecordException {
        String engine = "";
        int depth = 0;
        long nodes = 0;
        Duration time = Duration.ZERO;
        List<Line> lines = List.of();
        AtomicInteger index = new AtomicInteger();
        UnknownFields unknown = UnknownFields.collect();
        JsonInput.Fields fields = in.fields(FIELDS, unknown);
        for (JsonField field = fields.next(); field != null; field = fields.next()) {
            switch (field) {
                case ENGINE -> engine = in.text();
                case DEPTH -> depth = in.integer();
                case NODES -> nodes = in.count();
                case TIME_MS -> time = ofMillis(in.number());
                default -> lines = in.list(() -> readLine(in, unknown.in(index.getAndIncrement())));
            }
        }
        String name = engine;
        Evaluation analysis = new Evaluation(
                name,
                depth,
                nodes,
                time,
                lines.stream().map(line -> line.givenBy(name)).toList());
        owner.in(analysis).adopt(unknown);
        return analysis;
    }

    private static Line readLine(JsonInput in, UnknownFields unknown) throws IOException, RecordException {
        List<Point> pv = List.of();
        ScoreJson score = new ScoreJson();
        int depth = 0;
        OptionalLong visits = OptionalLong.empty();
        OptionalDouble policy = OptionalDouble.empty();
        JsonInput.Fields fields = in.fields(LINE_FIELDS, unknown);
        for (JsonField field = fields.next(); field != null; field = fields.next()) {
            switch (field) {
                case PV -> pv = in.points();

                case DEPTH -> depth = in.integer();
                case VISITS -> visits = OptionalLong.of(in.count());
                case POLICY -> policy = OptionalDouble.of(in.share());
                default -> score.read(field, in);
            }
        }
        if (pv.isEmpty()) {
            throw in.fault("analysis.incomplete");
        }
        score.requireComplete(in, "analysis.incomplete");
        return new Line(pv, score, depth, visits, policy);
    }

    static void write(Evaluation analysis, JsonOutput out, UnknownFields owner) throws IOException {
        UnknownFields unknown = owner.in(analysis);
        out.name(JsonField.ANALYSIS).startObject(JsonLayout.Flow.ROW);
        out.text(JsonField.ENGINE, analysis.engine());
        out.name(JsonField.DEPTH).number(analysis.depth());
        out.name(JsonField.NODES).number(analysis.nodes());
        out.name(JsonField.TIME_MS).number(millisOf(analysis.time()));
        unknown.write(out);
        out.name(JsonField.LINES).startArray(JsonLayout.Flow.COLUMN);
        for (int i = 0; i < analysis.lines().size(); i++) {
            writeLine(analysis.lines().get(i), analysis.engine(), out, unknown.in(i));
        }
        out.end();
        out.end();
    }

    private static void writeLine(Candidate line, String engine, JsonOutput out, UnknownFields unknown)
            throws IOException {
        out.startObject(JsonLayout.Flow.ROW);
        out.points(JsonField.PV, line.pv());
        ScoreJson.write(line.score(), engine, out);
        out.name(JsonField.DEPTH).number(line.depth());
        if (line.visits().isPresent()) {
            out.name(JsonField.VISITS).number(line.visits().getAsLong());
        }
        if (line.policy().isPresent()) {
            out.name(JsonField.POLICY).number(BigDecimal.valueOf(line.policy().getAsDouble()));
        }
        unknown.write(out);
        out.end();
    }

    static Duration ofMillis(double millis) {
        return Duration.ofMillis((long) millis).plusNanos(Math.round(millis % 1 * 1e6));
    }

    static BigDecimal millisOf(Duration time) {
        return BigDecimal.valueOf(time.toSeconds(), -3).add(BigDecimal.valueOf(time.toNanosPart(), 6));
    }
}
