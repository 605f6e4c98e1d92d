package fivefold.formats.gomocup;

import fivefold.formats.games.GameDraft;
import fivefold.formats.games.GameDrafts;
import fivefold.formats.games.TextLine;
import fivefold.formats.games.TextLines;
import fivefold.game.Result;
import fivefold.game.study.GameInfo;
import fivefold.records.RecordException;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a Piskvork game, or several that have been joined into one file. */
final class PsqReader {
    /** The server ends a file's name in the winner's colour: {@code 0_0_10_1.psq}. */
    private static final Pattern SERVER_NAME = Pattern.compile("\\d_\\d++_\\d++_([12])(?!\\d|_\\d)");

    private PsqReader() {}

    static void read(TextLines lines, GameDrafts games) throws IOException, RecordException {
        String title = TextLines.title(lines.before(PsqHeader::opens));
        String fileName = games.fileName();
        for (TextLine first = lines.next(); first != null; first = lines.next()) {
            PsqHeader header = PsqHeader.of(first);
            if (header == null) {
                games.sink().damaged(first.fault(PsqFormat.TEXT.get("psq.noHeader")));
                return;
            }
            GameDraft game = games.begin(header.size(), first::place);
            game.title(title);
            TextLine last = Objects.requireNonNullElse(TimedMoves.read(lines, 1, game), first);
            PsqTrailer ending = PsqTrailer.read(lines, games.sink());
            ending.describe(game);
            if (ending.isOpen() && !(ending.isEmpty() && game.resultOnBoard() != null)) {
                games.sink().warn(PsqFormat.TEXT.get("psq.mayBeCut", last.place()));
            }
            if (ending.winner() < 0 || !header.byEngines()) {
                seat(game, ending, header.beginner());
            } else if (!seatByWinner(game, ending, lines.peek() == null ? fileName : "")) {
                game.title(TextLines.title(List.of(title, pairing(ending))));
                games.sink().warn(PsqFormat.TEXT.get("psq.noColours", first.place()));
            }
            game.finishAsForfeited();
            title = "";
            fileName = "";
        }
    }

    private static void seat(GameDraft game, PsqTrailer ending, int black) {
        game.tag(GameInfo.Tag.BLACK, ending.name(black));
        game.tag(GameInfo.Tag.WHITE, ending.name(1 - black));
        if (ending.winner() >= 0) {
            game.result(
                    ending.winner() == 0 ? Result.DRAW : ending.winner() - 1 == black ? Result.BLACK : Result.WHITE);
        }
    }

    /** The server's names are in no order, so only the winner's colour can seat them. False if nothing tells it. */
    private static boolean seatByWinner(GameDraft game, PsqTrailer ending, String fileName) {
        if (ending.winner() == 0) {
            game.result(Result.DRAW);
            return ending.name(0).isEmpty() && ending.name(1).isEmpty();
        }
        Result result = game.resultOnBoard();
        Matcher named = SERVER_NAME.matcher(fileName);
        if (named.find()) {
            result = named.group(1).equals("1") ? Result.BLACK : Result.WHITE;
        }
        if (result == null || result == Result.DRAW) {
            return false;
        }
        seat(game, ending, result == Result.BLACK ? ending.winner() - 1 : 2 - ending.winner());
        return true;
    }

    private static String pairing(PsqTrailer ending) {
        int first = ending.winner() == 2 ? 1 : 0;
        return PsqFormat.TEXT.get(
                ending.winner() == 0 ? "psq.drawn" : "psq.won", ending.name(first), ending.name(1 - first));
    }
}
