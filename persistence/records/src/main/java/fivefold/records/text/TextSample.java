package fivefold.records.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import fivefold.records.RecordSink;
import java.nio.charset.Charset;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gathers the text of a whole file, so that one encoding is chosen for all of it. Each word that is not ASCII is kept
 * once: moves, markup and a label repeated a thousand times say nothing more about the encoding.
 */
public final class TextSample {
    private static final int ENOUGH_BYTES = 1 << 16;

    /** A character in these stands for one byte. */
    private final Set<String> words = new LinkedHashSet<>();

    private final StringBuilder word = new StringBuilder();
    private boolean wordIsAscii = true;
    private int size;
    private byte last;

    /** Adds one string of a binary file. */
    public void add(byte[] bytes, int offset, int length) {
        addPart(bytes, offset, length);
        endWord();
    }

    /** Chooses the encoding of a binary file's strings, unless it is {@code known}, and tells the sink. */
    public TextDecoder decoder(@Nullable Charset known, RecordSink sink) {
        return new TextDecoder(choose(known, null, sink), sink);
    }

    /** Adds a piece of a text that goes on. */
    void addPart(byte[] bytes, int offset, int length) {
        for (int i = offset; i < offset + length && !isFull(); i++) {
            byte next = bytes[i];
            // Any byte may be the second half of a character.
            if (next < 0 || last < 0 || Character.isLetter(next)) {
                word.append((char) (next & 0xFF));
                wordIsAscii &= next >= 0;
                last = next;
                if (word.length() == ENOUGH_BYTES) {
                    endWord();
                }
            } else {
                endWord();
            }
        }
    }

    /** Adds the beginning of a text file. Returns whether the rest of it is wanted. */
    boolean addHead(byte[] head) {
        // Text that begins with a zero byte cannot be cut into words byte by byte.
        if (head.length > 1 && (head[0] == 0 || head[1] == 0)) {
            words.add(new String(head, ISO_8859_1));
            return false;
        }
        addPart(head, 0, head.length);
        return true;
    }

    boolean isFull() {
        return size >= ENOUGH_BYTES;
    }

    /** Text that is all ASCII is UTF-8. */
    Detection detect(@Nullable Charset expected) {
        endWord();
        return words.isEmpty()
                ? new Detection(UTF_8, false)
                : Detection.of(String.join(" ", words).getBytes(ISO_8859_1), expected);
    }

    Charset choose(@Nullable Charset known, @Nullable Charset expected, RecordSink sink) {
        Detection found = known == null ? detect(expected) : new Detection(known, false);
        if (found.ambiguous()) {
            sink.warn(Texts.TEXT.get("ambiguous", Encodings.nameOf(found.encoding())));
        }
        if (known != null || !words.isEmpty()) {
            sink.decodedAs(found.encoding());
        }
        return found.encoding();
    }

    private void endWord() {
        if (!wordIsAscii && words.add(word.toString())) {
            size += word.length();
        }
        word.setLength(0);
        wordIsAscii = true;
        last = 0;
    }
}
