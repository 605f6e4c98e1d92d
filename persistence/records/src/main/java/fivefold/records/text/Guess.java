package fivefold.records.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The encoding in which some bytes make the likeliest text. Validity cannot decide that: most GBK is valid Big5 too.
 *
 * @param rival another encoding that is nearly as likely, as happens with a word or two
 */
record Guess(Charset encoding, @Nullable Charset rival) {
    /** A rival is less than this many times less likely. */
    private static final double DOUBT = Math.log(20);

    /** Other text is not valid UTF-8 for this many characters in a row by chance. */
    private static final int UTF_8_CHARACTERS_TO_A_FAULT = 5;

    private static final Pattern FEW_SHORT_CODES = Pattern.compile("[\\u0180-\\u07FF]{1,8}");
    private static final Pattern ONE_ALPHABET =
            Pattern.compile("[Ά-ώ]+|[Ѐ-џ]+|[\\u05D0-\\u05EA]+|[\\u0621-\\u064A]+|[Ș-ț]+");

    /** GB18030 is GBK with these codes added. */
    private static final Pattern FOUR_BYTE_CODE = Pattern.compile("(?:[\\x81-\\xFE][0-9]){2}");

    /** Programs declare their own habit whatever the text is, so a declaration outweighs a character or two. */
    private static final double DECLARED = 3 * DOUBT;

    private record Reading(Charset encoding, double surprise) {}

    /** For a text file, which Fivefold itself writes in UTF-8: whatever is valid as that is that. */
    static Guess ofFile(byte[] text) {
        return ofFile(text, null);
    }

    static Guess ofFile(byte[] text, @Nullable Charset declared) {
        boolean doubtful = declared != null && Encodings.LEGACY.contains(declared) && isUtf8ByChance(text);
        return isUtf8(text) && !doubtful ? new Guess(UTF_8, null) : amongLegacy(text, declared);
    }

    /** For the strings of a binary file, where UTF-8 is rare, and "唯一" in GBK is valid UTF-8 for "Ψһ". */
    static Guess ofStrings(byte[] text) {
        return isUtf8ByChance(text) ? amongLegacy(text, null) : ofFile(text);
    }

    private static boolean isUtf8ByChance(byte[] text) {
        String letters = new String(text, UTF_8).replaceAll("[\\x00-\\u017F]", "");
        return FEW_SHORT_CODES.matcher(letters).matches()
                && !ONE_ALPHABET.matcher(letters).matches();
    }

    private static Guess amongLegacy(byte[] text, @Nullable Charset declared) {
        boolean extended = Encodings.GB18030.equals(declared)
                || FOUR_BYTE_CODE.matcher(new String(text, ISO_8859_1)).find();
        List<Reading> readings = TextModel.all(extended ? Encodings.GB18030 : Encodings.GBK).stream()
                .map(language -> new Reading(
                        language.encoding(),
                        language.surpriseAt(text) - (language.encoding().equals(declared) ? DECLARED : 0)))
                .sorted(Comparator.comparingDouble(Reading::surprise))
                .toList();
        Reading best = readings.get(0);
        Reading next = readings.get(1);
        return new Guess(best.encoding(), next.surprise() - best.surprise() < DOUBT ? next.encoding() : null);
    }

    /** A stray byte, or half a character at the end, does not make a file something else. */
    private static boolean isUtf8(byte[] text) {
        CharsetDecoder decoder = UTF_8.newDecoder();
        ByteBuffer bytes = ByteBuffer.wrap(text);
        CharBuffer chars = CharBuffer.allocate(text.length);
        int faults = 0;
        for (CoderResult stop = decoder.decode(bytes, chars, false);
                stop.isError();
                stop = decoder.decode(bytes, chars, false)) {
            faults++;
            bytes.position(bytes.position() + stop.length());
        }
        long characters =
                chars.flip().chars().filter(c -> !TextModel.isAscii(c)).count();
        return (characters > 0 || !bytes.hasRemaining()) && characters >= (long) faults * UTF_8_CHARACTERS_TO_A_FAULT;
    }
}
