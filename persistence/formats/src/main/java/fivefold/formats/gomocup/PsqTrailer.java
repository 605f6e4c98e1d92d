package fivefold.formats.gomocup;

import fivefold.formats.games.GameDraft;
import fivefold.formats.games.TextLine;
import fivefold.formats.games.TextLines;
import fivefold.game.Rule;
import fivefold.game.study.GameInfo;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.RecordSink;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What may follow a game's moves: two names, Piskvork's error code, and the Gomocup server's winner and league. */
final class PsqTrailer {
    static final String NO_NAME = "?";
    static final String NO_ERROR = "-1";

    /** The chapter's extra that keeps an error code. */
    static final String ERROR = "psq:error";

    static final Pattern CODE = Pattern.compile("-?\\d{1,9}");

    private static final Pattern VERDICT = Pattern.compile("([012])\\s*+,(.*)");
    private static final Pattern BROKEN_MOVE = Pattern.compile("-?\\d*+\\s*+,.*|-|.*\\p{Cc}.*", Pattern.DOTALL);
    private static final Pattern LEAGUE = Pattern.compile("(fastgame|freestyle|standard|renju|caro)[\\d _-]*+");

    private final List<String> names = new ArrayList<>();
    private String code = "";
    private int winner = -1;
    private String league = "";
    private boolean damaged;
    private @Nullable TextLine last;

    private PsqTrailer() {}

    /** Reads up to the next game or the end of the file. Moves that come after other lines mean damage. */
    static PsqTrailer read(TextLines lines, RecordSink sink) throws IOException, RecordException {
        PsqTrailer ending = new PsqTrailer();
        TextLine first = lines.peek();
        TextLine unused = null;
        for (TextLine line = first; line != null && !PsqHeader.opens(line); line = lines.peek()) {
            ending.damaged |= TimedMoves.isMove(line) || (line.equals(first) && isBrokenMove(line));
            if (!ending.take(line) && unused == null) {
                unused = line;
            }
            ending.last = lines.next();
        }
        if (first != null && ending.damaged) {
            sink.damaged(first.fault(PsqFormat.TEXT.get("move.unreadable", Messages.excerpt(first.text()))));
            ending.names.clear();
            ending.winner = -1;
        } else if (unused != null) {
            sink.warn(PsqFormat.TEXT.get("end.leftOut", unused.place(), Messages.excerpt(unused.text())));
        }
        return ending;
    }

    /** Whether a text, as a line of its own, would be read back as that name. */
    static boolean canBeName(String text) {
        TextLine line = TextLine.of(text);
        return !text.isEmpty()
                && !text.equals(NO_NAME)
                && line.text().equals(text)
                && !CODE.matcher(line.plain()).matches()
                && !BROKEN_MOVE.matcher(line.plain()).matches()
                && !TimedMoves.isMove(line)
                && !PsqHeader.opens(line);
    }

    /** The rule of a Gomocup league; null for any other text. */
    static @Nullable Rule ruleOf(String league) {
        Matcher known = LEAGUE.matcher(league.toLowerCase(Locale.ROOT));
        return !known.matches()
                ? null
                : Objects.requireNonNullElse(Ids.find(Rule.class, known.group(1)), Rule.FREESTYLE);
    }

    /** The first or the second name, counted from 0; "" if there is none. */
    String name(int index) {
        return index >= names.size() || names.get(index).equals(NO_NAME) ? "" : names.get(index);
    }

    /** The winner's name, counted from 1; 0 for a draw, and -1 if the file does not say. */
    int winner() {
        return winner;
    }

    boolean isEmpty() {
        return last == null;
    }

    /** Whether nothing shows that the file was written to its end. A lone number may be the start of a move. */
    boolean isOpen() {
        boolean loneNumber = last != null && last.unended() && names.isEmpty() && code.matches("[1-9]\\d?");
        return !damaged && winner < 0 && (code.isEmpty() || loneNumber);
    }

    /** Gives the game all but the names and the winner, whose colours depend on who wrote the file. */
    void describe(GameDraft game) {
        game.keep(ERROR, code.equals(NO_ERROR) ? "" : code);
        game.tag(GameInfo.Tag.EVENT, league);
        Rule rule = ruleOf(league);
        if (rule != null) {
            game.rule(rule);
        }
    }

    private static boolean isBrokenMove(TextLine line) {
        Matcher verdict = VERDICT.matcher(line.plain());
        return BROKEN_MOVE.matcher(line.plain()).matches()
                && !(verdict.matches() && ruleOf(verdict.group(2).strip()) != null);
    }

    /** False for a line that has no place here. */
    private boolean take(TextLine line) {
        Matcher verdict = VERDICT.matcher(line.plain());
        if (winner < 0 && verdict.matches() && !TimedMoves.isMove(line)) {
            winner = Integer.parseInt(verdict.group(1));
            league = line.written(verdict, 2);
        } else if (winner >= 0 || !code.isEmpty()) {
            return false;
        } else if (CODE.matcher(line.plain()).matches()) {
            code = line.plain();
        } else {
            return names.size() < 2 && names.add(line.text());
        }
        return true;
    }
}
