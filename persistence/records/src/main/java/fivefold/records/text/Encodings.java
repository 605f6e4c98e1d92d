package fivefold.records.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.Stream;

/** The encodings in which players' files come. */
public final class Encodings {
    /** The legacy ones are Windows' code pages, which hold more than the standards that they are named after. */
    public static final List<Charset> LEGACY = Stream.of(
                    "GBK", "x-windows-950", "windows-31j", "x-windows-949", "windows-1251", "windows-1252")
            .map(Charset::forName)
            .toList();

    private Encodings() {}

    /** The likeliest encoding of some text that is not UTF-16. */
    public static Charset detect(byte[] text) {
        try {
            UTF_8.newDecoder().decode(ByteBuffer.wrap(text));
            return UTF_8;
        } catch (CharacterCodingException notUtf8) {
            return LEGACY.get(0);
        }
    }

    /** The name by which people know an encoding. */
    public static String nameOf(Charset encoding) {
        return encoding.name();
    }
}
