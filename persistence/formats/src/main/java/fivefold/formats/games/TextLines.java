package fivefold.formats.games;

import fivefold.formats.tree.Refusals;
import fivefold.game.study.Limits;
import fivefold.records.RecordException;
import fivefold.records.text.Texts;
import java.io.IOException;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The lines of a text that are not blank, whatever ends them. One that is over the limit for a text is refused. */
public final class TextLines {
    public static final int MOST_TITLE_LINES = 5;
    private static final Pattern WORDS = Pattern.compile("[\\p{L}\\p{N}]");

    /** Every format is shown the same head in turn, and guessing its encoding once is enough. */
    private static volatile Head lastHead = new Head(ByteBuffer.allocate(0), List.of());

    private final Reader in;
    private final char[] buffer = new char[1 << 12];
    private int at;
    private int end;
    private long number;
    private boolean afterReturn;
    private final Deque<TextLine> ahead = new ArrayDeque<>();

    private record Head(ByteBuffer bytes, List<TextLine> lines) {}

    public TextLines(Reader in) {
        this.in = in;
    }

    /** The lines of the beginning of a file, of which the last may be cut short. */
    public static List<TextLine> ofHead(byte[] head) {
        Head known = lastHead;
        if (!known.bytes().equals(ByteBuffer.wrap(head))) {
            known = new Head(ByteBuffer.wrap(head.clone()), of(Texts.ofHead(head)));
            lastHead = known;
        }
        return known.lines();
    }

    private static List<TextLine> of(String text) {
        List<TextLine> lines = new ArrayList<>();
        for (String raw : text.lines().toList()) {
            boolean afterBlank =
                    !lines.isEmpty() && lines.get(lines.size() - 1).text().isEmpty();
            lines.add(TextLine.of(lines.size() + 1, raw, afterBlank, false));
        }
        return lines.stream().filter(line -> !line.text().isEmpty()).toList();
    }

    /** The lines from the one that opens a record, which a title may precede; none if there is no such line. */
    public static List<TextLine> afterTitle(List<TextLine> head, Predicate<TextLine> opens) {
        for (int i = 0; i < head.size() && i <= MOST_TITLE_LINES && !opensOtherFormat(head.get(i)); i++) {
            if (opens.test(head.get(i))) {
                return head.subList(i, head.size());
            }
        }
        return List.of();
    }

    /** Whether JSON or SGF begins here, whose comments may quote any other format. */
    public static boolean opensOtherFormat(TextLine line) {
        return line.text().startsWith("{") || line.text().startsWith("(;");
    }

    /** Lines of text as one title, without those that only decorate it. */
    public static String title(List<String> texts) {
        return texts.stream().filter(WORDS.asPredicate()).collect(Collectors.joining(" · "));
    }

    /** Takes the few lines that may come before the one that opens a record. */
    public List<String> before(Predicate<TextLine> opens) throws IOException, RecordException {
        List<String> texts = new ArrayList<>();
        for (TextLine line = peek();
                line != null && !opens.test(line) && texts.size() < MOST_TITLE_LINES;
                line = peek()) {
            texts.add(line.text());
            next();
        }
        return texts;
    }

    /** The next line, which stays the next; null at the end. */
    public @Nullable TextLine peek() throws IOException, RecordException {
        for (boolean afterBlank = false; ahead.isEmpty() && fill(); afterBlank = true) {
            TextLine line = read(afterBlank);
            if (!line.text().isEmpty()) {
                ahead.add(line);
            }
        }
        return ahead.peek();
    }

    /** Null at the end. */
    public @Nullable TextLine next() throws IOException, RecordException {
        peek();
        return ahead.poll();
    }

    /** Makes these the next lines, in their order. */
    public void putBack(List<TextLine> lines) {
        for (int i = lines.size() - 1; i >= 0; i--) {
            ahead.push(lines.get(i));
        }
    }

    private TextLine read(boolean afterBlank) throws IOException, RecordException {
        number++;
        StringBuilder text = new StringBuilder();
        boolean ended = false;
        while (!ended && text.length() <= Limits.COMMENT_BYTES && fill()) {
            int start = at;
            while (at < end && buffer[at] != '\n' && buffer[at] != '\r') {
                at++;
            }
            text.append(buffer, start, at - start);
            ended = at < end;
            afterReturn = ended && buffer[at++] == '\r';
        }
        String raw = text.toString();
        if (!Limits.fitsComment(raw)) {
            throw Refusals.textTooLong(TextLine.place(number));
        }
        return TextLine.of(number, raw, afterBlank, !ended);
    }

    /** Whether a character is left, once the line feed of a CR LF is passed. */
    private boolean fill() throws IOException {
        while (end >= 0 && (at == end || afterReturn)) {
            if (at == end) {
                at = 0;
                end = in.read(buffer);
            } else {
                at += buffer[at] == '\n' ? 1 : 0;
                afterReturn = false;
            }
        }
        return end >= 0;
    }
}
