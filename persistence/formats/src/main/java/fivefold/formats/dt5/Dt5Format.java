package fivefold.formats.dt5;

import fivefold.formats.games.GameDraft;
import fivefold.formats.games.GameDrafts;
import fivefold.formats.games.TextFormat;
import fivefold.formats.games.TextLine;
import fivefold.formats.games.TextLines;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import fivefold.records.RecordFormat.Match;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

/** Games on 15×15, one a line: {@code h8,g7,iA,**,}. A row is a hex digit, counted from 1 at the top. */
@Component(service = RecordFormat.class)
public final class Dt5Format extends TextFormat {
    private static final Messages TEXT = Messages.of(Dt5Format.class);
    private static final Position BOARD = Position.empty(Rule.RENJU, 15);
    private static final int HEX = 16;
    private static final Pattern MOVE = Pattern.compile("\\G([a-o])([1-9a-f])\\s*+,\\s*+");
    private static final Pattern END = Pattern.compile("\\*\\*\\s*+,?");

    public Dt5Format() {
        this(null);
    }

    private Dt5Format(@Nullable Charset encoding) {
        super("dt5", TEXT, "dt5", encoding);
    }

    @Override
    public RecordFormat withEncoding(Charset other) {
        return new Dt5Format(other);
    }

    @Override
    public Match recognize(byte[] head) {
        List<TextLine> lines = TextLines.afterTitle(TextLines.ofHead(head), Dt5Format::opensGame);
        if (lines.isEmpty()) {
            return Match.NO;
        }
        return END.matcher(MOVE.matcher(lines.get(0).plain()).replaceAll("")).matches()
                ? Match.CERTAIN
                : Match.IF_NAMED;
    }

    @Override
    protected void read(Reader text, GameDrafts games) throws IOException, RecordException {
        TextLines lines = new TextLines(text);
        games.readEach(lines, Dt5Format::opensGame, (line, title) -> readGame(line, title, games));
    }

    private static void readGame(TextLine line, String title, GameDrafts games) throws RecordException {
        GameDraft game = games.begin(BOARD, line::place);
        game.title(title);
        int end = 0;
        for (Matcher move = MOVE.matcher(line.plain()); move.find(); end = move.end()) {
            game.playFromTop(move.group(1).charAt(0) - 'a', Integer.parseInt(move.group(2), HEX) - 1, move.group());
        }
        if (!END.matcher(line.plain().substring(end)).matches()) {
            String rest = Messages.excerpt(line.text().substring(end));
            games.sink().damaged(line.fault(rest.isEmpty() ? TEXT.get("cutOff") : TEXT.get("unreadable", rest)));
        }
        if (end > 0) {
            game.finish();
        }
    }

    private static boolean opensGame(TextLine line) {
        return MOVE.matcher(line.plain()).lookingAt();
    }
}
