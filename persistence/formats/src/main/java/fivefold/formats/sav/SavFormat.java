package fivefold.formats.sav;

import fivefold.formats.games.GameDraft;
import fivefold.formats.games.GameDrafts;
import fivefold.formats.games.TextFormat;
import fivefold.formats.games.TextLine;
import fivefold.formats.games.TextLines;
import fivefold.game.Position;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import fivefold.records.RecordFormat.Match;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

/** A game as Yixin-Board saves it: the board's size twice, the number of moves, and each move's row and column. */
@Component(service = RecordFormat.class)
public final class SavFormat extends TextFormat {
    private static final Messages TEXT = Messages.of(SavFormat.class);
    private static final int HEADER = 3;
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,9}");
    private static final Pattern SPACE = Pattern.compile("\\s++");

    public SavFormat() {
        this(null);
    }

    private SavFormat(@Nullable Charset encoding) {
        super("sav", TEXT, "sav", encoding);
    }

    @Override
    public RecordFormat withEncoding(Charset other) {
        return new SavFormat(other);
    }

    @Override
    public Match recognize(byte[] head) {
        List<String> words = TextLines.afterTitle(TextLines.ofHead(head), SavFormat::isNumbers).stream()
                .flatMap(line -> SPACE.splitAsStream(line.plain()))
                .toList();
        int[] numbers = words.stream()
                .takeWhile(NUMBER.asMatchPredicate())
                .mapToInt(Integer::parseInt)
                .toArray();
        if (numbers.length == 0) {
            return Match.NO;
        }
        boolean whole = numbers.length == words.size()
                && numbers.length >= HEADER
                && numbers[0] == numbers[1]
                && numbers[0] >= Position.MIN_SIZE
                && numbers.length == HEADER + 2L * numbers[2]
                && Arrays.stream(numbers).skip(HEADER).allMatch(number -> number < numbers[0]);
        return whole ? Match.CERTAIN : Match.IF_NAMED;
    }

    @Override
    protected void read(Reader text, GameDrafts games) throws IOException, RecordException {
        TextLines lines = new TextLines(text);
        String title = TextLines.title(lines.before(SavFormat::isNumbers));
        Words words = new Words(lines);
        int[] header = new int[HEADER];
        if (!words.fill(header) || header[2] < 0) {
            throw words.fault(TEXT.get("sav.noHeader"));
        }
        if (header[0] != header[1]) {
            throw new RecordException(TEXT.get("sav.notSquare", header[0], header[1]));
        }
        GameDraft game = games.begin(header[0], () -> TextLine.place(1));
        game.title(title);
        int done = 0;
        for (int[] move = new int[2]; done < header[2] && words.fill(move); done++) {
            game.playFromTop(move[1], move[0], move[0] + " " + move[1]);
        }
        String next = words.peek();
        if (done < header[2]) {
            games.sink()
                    .damaged(words.fault(
                            next == null
                                    ? TEXT.get("sav.cutOff", done, header[2])
                                    : TEXT.get("sav.unreadable", Messages.excerpt(next))));
        } else if (next != null) {
            games.sink().damaged(words.fault(TEXT.get("sav.goesOn", done)));
        }
        game.finish();
    }

    private static boolean isNumbers(TextLine line) {
        return SPACE.splitAsStream(line.plain()).allMatch(NUMBER.asMatchPredicate());
    }

    /** The words of a text, whatever lines they are on. */
    private static final class Words {
        private final TextLines lines;
        private final Deque<String> ahead = new ArrayDeque<>();
        private long lineNumber = 1;

        Words(TextLines lines) {
            this.lines = lines;
        }

        @Nullable
        String peek() throws IOException, RecordException {
            TextLine line = ahead.isEmpty() ? lines.next() : null;
            if (line != null) {
                SPACE.splitAsStream(line.plain()).forEach(ahead::add);
                lineNumber = line.number();
            }
            return ahead.peek();
        }

        /** False if the text ends, or has a word that is no number, before the array is full. */
        boolean fill(int[] numbers) throws IOException, RecordException {
            for (int i = 0; i < numbers.length; i++) {
                String word = peek();
                if (word == null || !NUMBER.matcher(word).matches()) {
                    return false;
                }
                numbers[i] = Integer.parseInt(ahead.remove());
            }
            return true;
        }

        RecordException fault(String reason) {
            return new RecordException(TextLine.place(lineNumber), reason);
        }
    }
}
