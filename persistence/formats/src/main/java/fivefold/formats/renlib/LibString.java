package fivefold.formats.renlib;

import fivefold.formats.tree.ByteInput;
import fivefold.formats.tree.Refusals;
import fivefold.game.study.Limits;
import fivefold.records.RecordException;
import fivefold.records.text.TextDecoder;
import fivefold.records.text.TextSample;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The bytes of a comment or a board text. One instance is filled again for each record. */
final class LibString {
    /** Every line break of a comment at the limit may take two bytes. */
    private static final int MOST_BYTES = 2 * Limits.COMMENT_BYTES + 2;

    private static final String OLD_STAND_INS = "{|}[\\]";
    private static final String OLD_LETTERS = "äöåÄÖÅ";

    private byte[] bytes = new byte[256];
    private int length;
    private boolean old;

    void clear() {
        length = 0;
    }

    /** Reads pairs of bytes up to the one that ends the string; false if the file ends first. */
    boolean read(ByteInput in, boolean oldStyle) throws IOException, RecordException {
        old = oldStyle;
        while (true) {
            int first = in.read();
            int second = in.read();
            if (second < 0) {
                return false;
            }
            if (length + 2 > bytes.length) {
                grow(in);
            }
            if (!append(first) || !append(second)) {
                return true;
            }
        }
    }

    /** False after the last byte. */
    private boolean append(int next) {
        int character = old ? next & 0x7F : next;
        if (character != 0) {
            bytes[length++] = (byte) character;
        }
        return old ? next < 0x80 : next != 0;
    }

    private void grow(ByteInput in) throws RecordException {
        if (length > MOST_BYTES) {
            throw Refusals.textTooLong(ByteInput.place(in.offset() - length));
        }
        bytes = Arrays.copyOf(bytes, 2 * bytes.length);
    }

    int length() {
        return length;
    }

    /** The bytes as one number, which tells apart strings of up to eight. */
    long packed() {
        long packed = 0;
        for (int i = 0; i < length; i++) {
            packed = packed << 8 | (bytes[i] & 0xFF);
        }
        return packed;
    }

    void offerTo(TextSample sample) {
        if (length > 0) {
            sample.add(bytes, 0, length);
        }
    }

    String decodedBy(TextDecoder decoder) {
        if (!old) {
            return length == 0 ? "" : decoder.decode(bytes, 0, length);
        }
        String text = new String(bytes, 0, length, StandardCharsets.US_ASCII);
        for (int i = 0; i < OLD_LETTERS.length(); i++) {
            text = text.replace(OLD_STAND_INS.charAt(i), OLD_LETTERS.charAt(i));
        }
        return text;
    }
}
