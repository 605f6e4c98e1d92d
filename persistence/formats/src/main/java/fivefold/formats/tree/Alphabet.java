package fivefold.formats.tree;

import fivefold.records.RecordException;
import fivefold.records.text.Encodings;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The characters that some texts use, to ask an encoding about each only once. */
public final class Alphabet {
    /** What is left of bytes that could not be decoded. No code page has it. */
    private static final int REPLACEMENT = 0xFFFD;

    private final BitSet used = new BitSet();

    public void add(String text) {
        for (int i = 0; i < text.length(); ) {
            int character = text.codePointAt(i);
            used.set(character);
            i += Character.charCount(character);
        }
    }

    public boolean isAscii() {
        return used.length() <= 0x80;
    }

    /** Whether the encoding has every character that was not lost already. */
    public boolean suits(Charset encoding) {
        return used.stream().allMatch(character -> character == REPLACEMENT || has(encoding, character));
    }

    /** The phrase for the characters that an encoding lacks, if there are any. */
    public List<String> lostIn(Charset encoding) {
        return used.stream().allMatch(character -> has(encoding, character))
                ? List.of()
                : List.of(Refusals.TEXT.get("lost.characters", Encodings.nameOf(encoding)));
    }

    /** Refuses an encoding such as UTF-16, whose zero bytes would end the strings of a binary file. */
    public static void requireAsciiBased(Charset encoding) throws RecordException {
        if (!encoding.canEncode() || !Arrays.equals("a".getBytes(encoding), new byte[] {'a'})) {
            throw new RecordException(Refusals.TEXT.get("encoding.unfit", Encodings.nameOf(encoding)));
        }
    }

    /** Some encoders take a character and store a look-alike, so only the way back proves anything. */
    private static boolean has(Charset encoding, int character) {
        String text = Character.toString(character);
        return encoding.canEncode() && new String(text.getBytes(encoding), encoding).equals(text);
    }
}
