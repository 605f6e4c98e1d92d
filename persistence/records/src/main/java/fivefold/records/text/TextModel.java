package fivefold.records.text;

import java.nio.charset.Charset;
import java.util.List;
import org.mozilla.universalchardet.prober.distributionanalysis.Big5DistributionAnalysis;
import org.mozilla.universalchardet.prober.distributionanalysis.EUCKRDistributionAnalysis;
import org.mozilla.universalchardet.prober.distributionanalysis.GB2312DistributionAnalysis;
import org.mozilla.universalchardet.prober.distributionanalysis.SJISDistributionAnalysis;

/**
 * The text that is written in one legacy encoding, as the chance of each character. The statistics are
 * juniversalchardet's. Its own verdict needs sentences, and a library may have no more text than "黑胜".
 */
abstract sealed class TextModel permits EastAsian, Cyrillic, Western {
    static final double ODD = 1e-6;
    private static final double UNDECODABLE = 1e-9;
    private static final double ASCII = 1 / 30.0;

    private final Charset encoding;

    TextModel(Charset encoding) {
        this.encoding = encoding;
    }

    /** New ones each time, as the library's analysers have state. */
    static List<TextModel> all(Charset simplified) {
        EastAsian traditional = new EastAsian(Encodings.BIG5, new Big5DistributionAnalysis(), 0xA440, 0xC67E, null);
        return List.of(
                new EastAsian(simplified, new GB2312DistributionAnalysis(), 0xB0A1, 0xD7FE, traditional),
                traditional,
                new EastAsian(Encodings.SHIFT_JIS, new SJISDistributionAnalysis(), 0x829F, 0x9872, null),
                new EastAsian(Encodings.EUC_KR, new EUCKRDistributionAnalysis(), 0xB0A1, 0xC8FE, null),
                new Cyrillic(),
                new Western());
    }

    static boolean isAscii(int character) {
        return character < 0x80;
    }

    final Charset encoding() {
        return encoding;
    }

    /** The chance of a character that is not ASCII, between its neighbours. */
    abstract double chance(char before, char character, char after);

    /** The negative logarithm of the chance that these bytes are text in this language. */
    final double surpriseAt(byte[] bytes) {
        String text = " " + new String(bytes, encoding) + " ";
        double surprise = 0;
        for (int i = 1; i < text.length() - 1; i++) {
            char character = text.charAt(i);
            // ASCII counts too, since another encoding may take the same byte as half of a character.
            surprise -= Math.log(
                    isAscii(character)
                            ? ASCII
                            : character == '\uFFFD'
                                    ? UNDECODABLE
                                    : chance(text.charAt(i - 1), character, text.charAt(i + 1)));
        }
        return surprise;
    }
}
