package fivefold.formats.pos;

import static java.nio.charset.StandardCharsets.US_ASCII;

import fivefold.formats.games.GameDraft;
import fivefold.formats.games.GameDrafts;
import fivefold.formats.games.MainLine;
import fivefold.formats.tree.Feature;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.study.Chapter;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import fivefold.records.RecordFormat.Match;
import fivefold.records.RecordSink;
import fivefold.records.RecordSource;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;

/** A count and a byte for each move on 15×15, in RenLib's orientation. */
@Component
public final class PosFormat implements RecordFormat {
    static final Messages TEXT = Messages.of(PosFormat.class);

    private static final int SIZE = 15;
    private static final int POINTS = SIZE * SIZE;
    private static final int PASS = 0xF0;

    @Override
    public String id() {
        return "pos";
    }

    @Override
    public String name() {
        return TEXT.get("pos.name");
    }

    @Override
    public List<String> extensions() {
        return List.of("pos");
    }

    /** There is no signature, but little else has the right length and never the same byte twice. */
    @Override
    public Match recognize(byte[] head) {
        if (head.length == 0 || head.length > 1 + 0xFF) {
            return Match.NO;
        }
        int[] stones = IntStream.range(1, head.length)
                .map(i -> Byte.toUnsignedInt(head[i]))
                .filter(move -> move != PASS)
                .toArray();
        boolean game = Byte.toUnsignedInt(head[0]) == head.length - 1
                && stones.length > 0
                && Arrays.stream(stones)
                                .filter(move -> move < POINTS)
                                .distinct()
                                .count()
                        == stones.length;
        boolean text = IntStream.range(0, head.length).allMatch(i -> head[i] >= ' ' || Character.isWhitespace(head[i]));
        return game && !(text && head[0] <= '\r') ? Match.CERTAIN : Match.IF_NAMED;
    }

    @Override
    public void read(RecordSource source, RecordSink sink) throws IOException, RecordException {
        try (InputStream in = source.open()) {
            int count = in.read();
            if (count <= 0) {
                throw new RecordException(TEXT.get("pos.empty"));
            }
            byte[] moves = in.readNBytes(count);
            GameDraft game = new GameDrafts(sink, source.name())
                    .begin(Position.empty(Rule.RENJU, SIZE), () -> TEXT.get("pos.game"));
            for (byte stored : moves) {
                int move = Byte.toUnsignedInt(stored);
                if (move == PASS) {
                    game.play(Move.PASS);
                } else {
                    game.playFromTop(move % SIZE, move / SIZE, move % SIZE + "," + move / SIZE);
                }
            }
            String end = TEXT.get("pos.place", 1 + moves.length);
            if (moves.length < count) {
                sink.damaged(new RecordException(end, TEXT.get("pos.cutOff", moves.length, count)));
            } else if (!new String(in.readNBytes(3), US_ASCII).matches("\\r?\\n?")) {
                sink.damaged(new RecordException(end, TEXT.get("pos.goesOn", count)));
            }
            game.finish();
        }
    }

    @Override
    public List<String> losses(Study study) {
        return Stream.concat(
                        MainLine.losses(study, id(), Set.of()).stream(),
                        Feature.lostRule(Study.of(study.chapter(0)), Rule.RENJU).stream())
                .toList();
    }

    @Override
    public void write(Study study, OutputStream out, DoubleConsumer progress) throws IOException, RecordException {
        Chapter chapter = study.chapter(0);
        if (chapter.start().size() != SIZE) {
            throw new RecordException(TEXT.get("pos.writeSize", chapter.start().size()));
        }
        List<Move> moves = MainLine.fromEmptyBoard(chapter);
        if (moves.isEmpty() || moves.size() > POINTS) {
            throw new RecordException(TEXT.get("pos.writeCount", POINTS, moves.size()));
        }
        out.write(moves.size());
        for (Move move : moves) {
            out.write(move instanceof Point point ? SIZE * (SIZE - 1 - point.row()) + point.column() : PASS);
        }
    }
}
