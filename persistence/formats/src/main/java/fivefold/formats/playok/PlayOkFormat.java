package fivefold.formats.playok;

import fivefold.formats.games.GameDraft;
import fivefold.formats.games.GameDrafts;
import fivefold.formats.games.ResultText;
import fivefold.formats.games.TextFormat;
import fivefold.formats.games.TextLine;
import fivefold.formats.games.TextLines;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import fivefold.records.RecordFormat.Match;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

/** PlayOK's text, which looks like chess's PGN: tags, and numbered pairs of turns up to a result. */
@Component(service = RecordFormat.class)
public final class PlayOkFormat extends TextFormat {
    static final Messages TEXT = Messages.of(PlayOkFormat.class);

    private static final Pattern FIRST_TURN = Pattern.compile("1\\.\\s*+[a-v]\\d");
    private static final Pattern CHOICE = Pattern.compile("\\d\\.?\\s++(?:black|white)\\s++(?:\\d++\\.|--|[a-v]\\d)");

    /** The site writes chess, draughts and its other games with the same tags. */
    private static final Pattern OTHER_GAME = Pattern.compile(
            "(?<![a-z])(?:[nbrqk][a-h1-8]?x?[a-h][1-8]|[a-h]x[a-h][1-8]|o-o)(?![a-z\\d])|^1\\. *+\\w++[-x]\\w");

    public PlayOkFormat() {
        this(null);
    }

    private PlayOkFormat(@Nullable Charset encoding) {
        super("playok", TEXT, "txt", encoding);
    }

    @Override
    public RecordFormat withEncoding(Charset other) {
        return new PlayOkFormat(other);
    }

    @Override
    public Match recognize(byte[] head) {
        List<TextLine> all = TextLines.ofHead(head);
        List<TextLine> lines = TextLines.afterTitle(all, Tags::opens);
        if (lines.isEmpty()) {
            // Turns that are copied without their tags show only in the choice of a colour.
            List<TextLine> turns = TextLines.afterTitle(all, PlayOkFormat::opensTurns);
            boolean chosen = turns.stream()
                    .limit(1)
                    .anyMatch(line -> CHOICE.matcher(line.plain()).find());
            return chosen && turns.stream().allMatch(Turns::fill) ? Match.CERTAIN : Match.NO;
        }
        List<TextLine> turns = lines.stream().filter(line -> !Tags.opens(line)).toList();
        if (turns.stream().anyMatch(PlayOkFormat::isOtherGame)) {
            return Match.NO;
        }
        boolean telling = lines.stream().anyMatch(line -> line.plain().startsWith("[event") || opensTurns(line));
        return telling ? Match.CERTAIN : Match.NO;
    }

    @Override
    protected void read(Reader text, GameDrafts games) throws IOException, RecordException {
        TextLines lines = new TextLines(text);
        while (lines.peek() != null) {
            List<String> title = lines.before(line -> line.plain().startsWith("[") || opensTurns(line));
            TextLine first = lines.peek();
            if (first != null && (first.plain().startsWith("[") || opensTurns(first))) {
                readGame(first, TextLines.title(title), lines, games);
            } else {
                games.leaveOut(title);
            }
        }
    }

    private static boolean opensTurns(TextLine line) {
        return FIRST_TURN.matcher(line.plain()).lookingAt();
    }

    private static boolean isOtherGame(TextLine line) {
        return line.plain().startsWith("1.") && OTHER_GAME.matcher(line.plain()).find();
    }

    private static void readGame(TextLine first, String title, TextLines lines, GameDrafts games)
            throws IOException, RecordException {
        Tags tags = new Tags();
        TextLine last = first;
        for (TextLine line = first;
                line != null && line.plain().startsWith("[") && !tags.repeatedBy(line);
                line = lines.peek()) {
            if (!tags.add(line)) {
                games.sink().damaged(line.fault(TEXT.get("badTag", Messages.excerpt(line.text()))));
            }
            last = line;
            lines.next();
        }
        Turns turns = new Turns();
        boolean anyTurns = false;
        for (TextLine line = lines.peek();
                line != null && !Tags.opens(line) && turns.score().isEmpty();
                line = lines.peek()) {
            turns.add(line);
            anyTurns = true;
            last = line;
            lines.next();
        }
        int size = tags.size(games.sink().preferredSize());
        RecordException fault = turns.fault();
        if (fault != null) {
            games.sink().damaged(fault);
        } else if (!anyTurns) {
            games.sink().damaged(last.fault(TEXT.get("noMoves")));
        } else if (turns.score().isEmpty() && !tags.score().isEmpty()) {
            if (turns.dropIfCut(last, size)) {
                games.sink().damaged(last.fault(TEXT.get("cutMove")));
            } else {
                games.remark(TEXT, "noResult", last::place);
            }
        }
        if (anyTurns) {
            GameDraft game = games.begin(size, first::place);
            game.title(title);
            Rule sites = turns.playInto(game, tags.openingRule());
            Rule named = tags.rule();
            if (named != null || tags.hasGameType() || turns.arePlayOks()) {
                game.rule(named != null ? named : sites);
            }
            tags.describe(game, turns.swapped());
            game.result(resultOf(tags, turns, () -> games.remark(TEXT, "resultsDiffer", first::place)));
            game.finish();
        }
    }

    private static @Nullable Result resultOf(Tags tags, Turns turns, Runnable whenTheyDiffer) {
        Result tagged = ResultText.resultOf(tags.score());
        Result closing = ResultText.resultOf(turns.score());
        if (tagged != null && closing != null && tagged != closing) {
            whenTheyDiffer.run();
        }
        Result bySeat = closing == null ? tagged : closing;
        if (bySeat == null || bySeat == Result.DRAW || !turns.swapped()) {
            return bySeat;
        }
        return bySeat == Result.BLACK ? Result.WHITE : Result.BLACK;
    }
}
