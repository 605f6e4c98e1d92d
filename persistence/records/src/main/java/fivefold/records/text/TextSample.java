package fivefold.records.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import fivefold.records.RecordSink;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gathers the strings of a binary file in a first pass, so that one encoding is chosen for them all. */
public final class TextSample {
    private static final int ENOUGH_BYTES = 1 << 15;

    /** ASCII says nothing, but for a byte that ends a character and the neighbours of that. */
    private static final int ASCII_KEPT = 2;

    private final ByteArrayOutputStream sample = new ByteArrayOutputStream();
    private int sinceOther = ASCII_KEPT;
    private byte last = ' ';

    /** Cheap for ASCII and once there is enough, so every string may be offered. */
    public void add(byte[] bytes, int offset, int length) {
        addPart(bytes, offset, length);
        if (sinceOther < ASCII_KEPT) {
            sample.write('\n');
        }
        sinceOther = ASCII_KEPT;
        last = ' ';
    }

    /** Chooses the encoding, unless it is {@code known}, and tells the sink. */
    public TextDecoder decoder(@Nullable Charset known, RecordSink sink) {
        return new TextDecoder(choose(known, Guess::ofStrings, sink), sink);
    }

    /** Adds a piece of a text that goes on. */
    void addPart(byte[] bytes, int offset, int length) {
        for (int i = offset; i < offset + length; i++) {
            byte next = bytes[i];
            if (next < 0 && sinceOther == ASCII_KEPT) {
                if (isFull()) {
                    return;
                }
                sample.write(last);
            }
            if (next < 0 || sinceOther < ASCII_KEPT) {
                sample.write(next);
                sinceOther = next < 0 ? 0 : sinceOther + 1;
            }
            last = next;
        }
    }

    boolean isFull() {
        return sample.size() >= ENOUGH_BYTES;
    }

    Charset choose(@Nullable Charset known, Function<byte[], Guess> guesser, RecordSink sink) {
        if (known == null && sample.size() == 0) {
            return UTF_8;
        }
        Guess guess = known == null ? guesser.apply(sample.toByteArray()) : new Guess(known, null);
        Charset rival = guess.rival();
        if (rival != null) {
            sink.warn(Texts.TEXT.get("doubt", Encodings.nameOf(guess.encoding()), Encodings.nameOf(rival)));
        }
        sink.decodedAs(guess.encoding());
        return guess.encoding();
    }
}
