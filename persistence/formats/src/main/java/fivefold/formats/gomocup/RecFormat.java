package fivefold.formats.gomocup;

import fivefold.formats.games.GameDraft;
import fivefold.formats.games.GameDrafts;
import fivefold.formats.games.TextFormat;
import fivefold.formats.games.TextLine;
import fivefold.formats.games.TextLines;
import fivefold.game.Rule;
import fivefold.game.study.GameInfo;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import fivefold.records.RecordFormat.Match;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

/** A game of the early Gomocup tournaments, as Gomotur saved it: two names, and moves on 20×20. */
@Component(service = RecordFormat.class)
public final class RecFormat extends TextFormat {
    private static final int SIZE = 20;
    private static final int FEWEST_TELLING_MOVES = 5;
    private static final Pattern TIMED_MOVE = Pattern.compile("(1?\\d\\s*+,\\s*+1?\\d)\\s*+,\\s*+\\d++");

    /** In a name such as {@code 0102AIBe02.rec}, an even last digit means that the second player began. */
    private static final Pattern SECOND_BEGAN = Pattern.compile("\\d{4}.{4}\\d[02468]\\.");

    public RecFormat() {
        this(null);
    }

    private RecFormat(@Nullable Charset encoding) {
        super("rec", PsqFormat.TEXT, "rec", encoding);
    }

    @Override
    public RecordFormat withEncoding(Charset other) {
        return new RecFormat(other);
    }

    /** Any table of three numbers looks much like this, so it takes two names and moves that could be a game. */
    @Override
    public Match recognize(byte[] head) {
        List<TextLine> lines = TextLines.ofHead(head);
        List<TextLine> moves = TextLines.afterTitle(lines, TimedMoves::isMove);
        List<TextLine> names = lines.subList(0, lines.size() - moves.size());
        if (moves.isEmpty() || names.stream().anyMatch(PsqHeader::opens)) {
            return Match.NO;
        }
        List<String> points = moves.stream()
                .map(line -> TIMED_MOVE.matcher(line.plain()))
                .takeWhile(Matcher::matches)
                .map(move -> move.group(1))
                .toList();
        boolean named =
                names.size() >= 2 && !names.get(names.size() - 1).plain().contains(",");
        boolean game = points.size() >= Math.max(FEWEST_TELLING_MOVES, moves.size() - 2)
                && Set.copyOf(points).size() >= points.size() - 1;
        return named && game ? Match.CERTAIN : Match.IF_NAMED;
    }

    @Override
    protected void read(Reader text, GameDrafts games) throws IOException, RecordException {
        TextLines lines = new TextLines(text);
        List<String> before = lines.before(TimedMoves::isMove);
        TextLine first = lines.peek();
        if (first == null || !TimedMoves.isMove(first)) {
            throw new RecordException(PsqFormat.TEXT.get("rec.noMoves"));
        }
        GameDraft game = games.begin(SIZE, () -> TextLine.place(1));
        int names = before.size() < 2 ? before.size() : before.size() - 2;
        game.title(TextLines.title(before.subList(0, names)));
        if (names < before.size()) {
            int black = SECOND_BEGAN.matcher(games.fileName()).find() ? 1 : 0;
            game.tag(GameInfo.Tag.BLACK, before.get(names + black));
            game.tag(GameInfo.Tag.WHITE, before.get(names + 1 - black));
        }
        TimedMoves.read(lines, 0, game);
        TextLine next = lines.peek();
        PsqTrailer ending = PsqTrailer.read(lines, games.sink());
        if (ending.isEmpty()) {
            // Gomotur knew one rule. Piskvork, which has several, ends its files with an error code.
            game.rule(Rule.FREESTYLE);
        }
        ending.describe(game);
        TextLine unused = ending.name(0).isEmpty() ? lines.peek() : next;
        if (unused != null) {
            games.sink().warn(PsqFormat.TEXT.get("end.leftOut", unused.place(), Messages.excerpt(unused.text())));
        }
        game.finishAsForfeited();
    }
}
