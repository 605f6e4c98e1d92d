package fivefold.formats.c5;

import fivefold.formats.games.GameDraft;
import fivefold.formats.games.GameDrafts;
import fivefold.formats.games.TextLine;
import fivefold.formats.games.Wording;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Glyph;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads one game from its opening brace on. */
final class C5Game {
    private static final Messages TEXT = C5Format.TEXT;

    /** The contests forbid Black's fouls, but many programs that write the format do not, so the rule is assumed. */
    private static final Position BOARD = Position.empty(Rule.RENJU, 15);

    private static final Pattern FIELD = Pattern.compile("\\s*+\\[([^\\]]*+)]");
    private static final Pattern TIME_AND_PLACE =
            Pattern.compile("(\\d{4}(?:\\D\\d\\d?+){0,2}+日?(?: ++\\d\\d?(?::\\d\\d?){1,2})?)(.*)");
    private static final Pattern MOVE = Pattern.compile(
            "[\\s;]*+([bw])\\s*+\\(\\s*+([a-v])\\s*+,\\s*+(\\d\\d?)\\s*+\\)(?:\\s*+mark\\[\\s*+\\+?(-?[012])\\s*+])?");
    private static final Pattern END = Pattern.compile("[\\s;]*+}");
    private static final Map<String, Glyph> MARKS =
            Map.of("2", Glyph.BRILLIANT, "1", Glyph.GOOD, "-1", Glyph.MISTAKE, "-2", Glyph.BLUNDER);

    private final TextLine line;
    private final GameDrafts games;
    private int at;

    C5Game(TextLine line, int start, GameDrafts games) {
        this.line = line;
        this.at = start;
        this.games = games;
    }

    /** Hands the game over, and returns the index after it. */
    int read(String title) throws RecordException {
        Matcher opening = next(C5Format.OPENING);
        if (opening == null) {
            return damaged(TEXT.get(
                    "unreadable", Messages.excerpt(line.text().substring(at).strip())));
        }
        if (!opening.group(1).equals("c5")) {
            throw line.fault(TEXT.get("otherGame", line.written(opening, 1)));
        }
        GameDraft game = games.begin(BOARD, line::place);
        game.title(title);
        describe(game);
        int end = play(game);
        game.finish();
        return end;
    }

    private void describe(GameDraft game) {
        List<String> fields = new ArrayList<>();
        for (Matcher field = next(FIELD); field != null; field = next(FIELD)) {
            fields.add(line.written(field, 1));
        }
        fields.addAll(List.of("", "", "", "", ""));
        game.tag(GameInfo.Tag.BLACK, fields.get(0));
        game.tag(GameInfo.Tag.WHITE, fields.get(1));
        Result result = Wording.resultInWords(fields.get(2));
        game.result(result);
        game.introduce(result == null ? fields.get(2) : "");
        Matcher occasion = TIME_AND_PLACE.matcher(fields.get(3));
        game.tag(GameInfo.Tag.DATE, occasion.matches() ? occasion.group(1) : "");
        game.tag(GameInfo.Tag.SITE, occasion.matches() ? occasion.group(2).strip() : fields.get(3));
        game.tag(GameInfo.Tag.EVENT, fields.get(4));
        fields.subList(5, fields.size()).forEach(game::introduce);
    }

    private int play(GameDraft game) throws RecordException {
        Side turn = Side.BLACK;
        for (Matcher move = next(MOVE); move != null; move = next(MOVE)) {
            String written = line.text().substring(move.start(1), move.end());
            if ((move.group(1).equals("b") ? Side.BLACK : Side.WHITE) != turn) {
                return damaged(TEXT.get("outOfTurn", written));
            }
            game.playFromTop(move.group(2).charAt(0) - 'a', BOARD.size() - Integer.parseInt(move.group(3)), written);
            Glyph glyph = move.group(4) == null ? null : MARKS.get(move.group(4));
            if (glyph != null && !game.mainLine().isStopped()) {
                game.mainLine().judge(glyph);
            }
            turn = turn.opponent();
        }
        if (next(END) != null) {
            return at;
        }
        String rest = line.text().substring(at).replaceFirst("^[\\s;]++", "");
        return damaged(rest.isEmpty() ? TEXT.get("cutOff") : TEXT.get("unreadable", Messages.excerpt(rest)));
    }

    /** Passes what comes next, if it has that form. */
    private @Nullable Matcher next(Pattern form) {
        Matcher match = form.matcher(line.plain()).region(at, line.plain().length());
        if (!match.lookingAt()) {
            return null;
        }
        at = match.end();
        return match;
    }

    private int damaged(String reason) {
        games.sink().damaged(line.fault(reason));
        return line.text().length();
    }
}
