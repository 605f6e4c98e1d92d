package fivefold.records.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import fivefold.game.text.Messages;
import fivefold.records.RecordSink;
import fivefold.records.RecordSource;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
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
        return new String(afterUtf8Mark(head), encodingOf(head)).replace(String.valueOf(BYTE_ORDER_MARK), "");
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
            return open(source, encodingOf(in.readNBytes(HEAD_BYTES)), warning -> {});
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
            // "UTF-16" leaves the order of the bytes to the file.
            boolean ordered = StandardCharsets.UTF_16.equals(chosen) && isUtf16(encodingOf(head));
            Charset known = ordered ? encodingOf(head) : chosen;
            if (known == null && sample.addHead(afterUtf8Mark(head))) {
                addRest(in, sample);
            }
            return sample.choose(known, Objects.requireNonNullElse(declared, UTF_8), sink);
        }
    }

    /** Whether this begins a text file that is in a code page, which can only be guessed. */
    public static boolean isInCodePage(byte[] head) {
        return IntStream.range(0, head.length).noneMatch(i -> head[i] >= 0 && head[i] < '\t')
                && !encodingOf(head).name().startsWith("UTF-");
    }

    /** Whether the beginning of a text file is too little to tell its encoding. */
    public static boolean isAmbiguous(byte[] head) {
        return detect(head).ambiguous();
    }

    private static Charset encodingOf(byte[] head) {
        return detect(head).encoding();
    }

    private static Detection detect(byte[] head) {
        TextSample sample = new TextSample();
        sample.addHead(afterUtf8Mark(head));
        return sample.detect(UTF_8);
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
}
