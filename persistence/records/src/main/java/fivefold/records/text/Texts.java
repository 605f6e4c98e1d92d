package fivefold.records.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import fivefold.game.text.Messages;
import fivefold.records.RecordSink;
import fivefold.records.RecordSource;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Opens files that are text throughout. */
public final class Texts {
    static final Messages TEXT = Messages.of(Texts.class);
    static final char BYTE_ORDER_MARK = '\uFEFF';
    static final char REPLACEMENT = '\uFFFD';

    private static final int HEAD_BYTES = 4096;
    private static final int BUFFER_BYTES = 1 << 16;

    private Texts() {}

    /** The beginning of a file as text without a byte-order mark. Its last character may be cut short. */
    public static String ofHead(byte[] head) {
        Charset wide = utf16Of(head);
        Charset encoding =
                wide != null ? wide : Guess.ofFile(afterUtf8Mark(head)).encoding();
        return new String(wide != null ? head : afterUtf8Mark(head), encoding)
                .replace(String.valueOf(BYTE_ORDER_MARK), "");
    }

    /**
     * The text of a file, without byte-order marks and with its line ends as they are. The sink learns the encoding,
     * and on closing, of any bytes that did not fit it.
     *
     * @param chosen the user's choice; null to find it from the bytes, which are more honest than declarations
     */
    public static TextReader open(RecordSource source, @Nullable Charset chosen, RecordSink sink) throws IOException {
        return open(source, encodingOf(source, chosen, sink), sink::warn);
    }

    /** The text of a file of which only the ASCII matters. */
    public static TextReader skim(RecordSource source) throws IOException {
        try (InputStream in = source.open()) {
            return open(source, Objects.requireNonNullElse(utf16Of(in.readNBytes(HEAD_BYTES)), UTF_8), warning -> {});
        }
    }

    /** The text of a file whose encoding is settled. */
    public static TextReader open(RecordSource source, Charset encoding, Consumer<String> warnings) throws IOException {
        PushbackInputStream in = new PushbackInputStream(source.open(), 3);
        // An editor may put this mark before text that is in another encoding.
        in.unread(afterUtf8Mark(in.readNBytes(3)));
        return new TextReader(in, encoding, warnings);
    }

    /** Finds the encoding of a file, unless it is {@code chosen}, and tells the sink. */
    public static Charset encodingOf(RecordSource source, @Nullable Charset chosen, RecordSink sink)
            throws IOException {
        return encodingOf(source, chosen, null, sink);
    }

    /** The same for a file that has {@code declared} an encoding, which decides only where the bytes leave a doubt. */
    public static Charset encodingOf(
            RecordSource source, @Nullable Charset chosen, @Nullable Charset declared, RecordSink sink)
            throws IOException {
        TextSample sample = new TextSample();
        try (InputStream in = source.open()) {
            byte[] head = in.readNBytes(HEAD_BYTES);
            Charset wide = utf16Of(head);
            // "UTF-16" leaves the order of the bytes to the file.
            Charset known = chosen == null || (wide != null && chosen.equals(StandardCharsets.UTF_16)) ? wide : chosen;
            if (known == null) {
                byte[] start = afterUtf8Mark(head);
                sample.addPart(start, 0, start.length);
                addRest(in, sample);
            }
            return sample.choose(known, text -> Guess.ofFile(text, declared), sink);
        }
    }

    static boolean isUtf16(Charset encoding) {
        return encoding.name().startsWith("UTF-16");
    }

    private static void addRest(InputStream in, TextSample sample) throws IOException {
        byte[] buffer = new byte[BUFFER_BYTES];
        for (int count = 0; count >= 0 && !sample.isFull(); count = in.read(buffer)) {
            sample.addPart(buffer, 0, count);
        }
    }

    private static byte[] afterUtf8Mark(byte[] head) {
        byte[] mark = String.valueOf(BYTE_ORDER_MARK).getBytes(UTF_8);
        boolean marked = head.length >= mark.length && Arrays.equals(head, 0, mark.length, mark, 0, mark.length);
        return marked ? Arrays.copyOfRange(head, mark.length, head.length) : head;
    }

    /** Without a mark, the zero halves of ASCII characters give UTF-16 away, as no other text has zeros. */
    private static @Nullable Charset utf16Of(byte[] head) {
        char first = head.length < 2 ? 0 : ByteBuffer.wrap(head).getChar();
        if (first == BYTE_ORDER_MARK || first == Character.reverseBytes(BYTE_ORDER_MARK)) {
            return first == BYTE_ORDER_MARK ? UTF_16BE : UTF_16LE;
        }
        int[] zeros = new int[2];
        for (int i = 0; i + 1 < head.length; i += 2) {
            if ((head[i] == 0) != (head[i + 1] == 0)) {
                zeros[head[i] == 0 ? 0 : 1]++;
            }
        }
        int most = Math.max(zeros[0], zeros[1]);
        boolean lopsided = most > head.length / 32 && most > 3 * Math.min(zeros[0], zeros[1]);
        return !lopsided ? null : zeros[0] == most ? UTF_16BE : UTF_16LE;
    }
}
