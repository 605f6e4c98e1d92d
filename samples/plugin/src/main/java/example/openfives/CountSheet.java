package example.openfives;

import static java.nio.charset.StandardCharsets.UTF_8;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.study.Chapter;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import fivefold.records.RecordSink;
import fivefold.records.RecordSource;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.LineNumberReader;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.osgi.service.component.annotations.Component;

/** A game for a spreadsheet: a row for each move, with the open fives that it leaves to each side. */
@Component
public final class CountSheet implements RecordFormat {
    private static final String HEADING = "column\trow\tblack fives\twhite fives";
    private static final Pattern ROW = Pattern.compile("(\\d\\d?)\t(\\d\\d?)(\t.*)?");

    @Override
    public String id() {
        return "fives";
    }

    @Override
    public String name() {
        return "Open fives, move by move";
    }

    @Override
    public List<String> extensions() {
        return List.of("tsv");
    }

    @Override
    public Match recognize(byte[] head) {
        return new String(head, UTF_8).contains(HEADING) ? Match.CERTAIN : Match.NO;
    }

    @Override
    public void read(RecordSource source, RecordSink sink) throws IOException, RecordException {
        List<Point> moves = new ArrayList<>();
        try (LineNumberReader lines = new LineNumberReader(new InputStreamReader(source.open(), UTF_8))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                Matcher row = ROW.matcher(line.strip());
                if (row.matches()) {
                    moves.add(Point.of(Integer.parseInt(row.group(1)) - 1, Integer.parseInt(row.group(2)) - 1));
                } else if (!line.isBlank() && !line.contains(HEADING)) {
                    throw new RecordException("line " + lines.getLineNumber(), "a column and a row are expected");
                }
            }
        }
        Position start = Position.empty(sink.preferredRule(), sink.preferredSize());
        sink.accept(Study.of(Chapter.ofLine(start, moves).withRuleAssumed(true)));
    }

    @Override
    public List<String> losses(Study study) {
        return List.of("everything but the moves of the first main line");
    }

    @Override
    public void write(Study study, OutputStream out, DoubleConsumer progress) throws IOException, RecordException {
        Chapter chapter = study.chapter(0);
        Position position = chapter.start();
        StringBuilder sheet = new StringBuilder(HEADING + "\n");
        for (Move move : chapter.root().movesAlong(chapter.mainLineEnd())) {
            if (!(move instanceof Point point)) {
                throw new RecordException("the sheet cannot hold a pass");
            }
            position = position.play(point);
            sheet.append(point.column() + 1).append('\t').append(point.row() + 1);
            for (Side side : Side.values()) {
                sheet.append('\t').append(OpenFive.of(position, side).size());
            }
            sheet.append('\n');
        }
        out.write(sheet.toString().getBytes(UTF_8));
    }
}
