package fivefold.records.text;

import org.mozilla.universalchardet.prober.SingleByteCharsetProber;
import org.mozilla.universalchardet.prober.sequence.SequenceModel;
import org.mozilla.universalchardet.prober.sequence.Win1251Model;

/** Russian, judged by which letter follows which. */
final class Cyrillic extends TextModel {
    /** For the library's four classes of letter pairs, from never seen to frequent. */
    private static final double[] PAIRS = {2e-4, 1e-3, 4e-3, 6e-2};

    private static final double FIRST_LETTER = 1e-2;
    private static final double SIGN = 1e-3;
    private static final double CAPITAL_AFTER_CAPITAL = 0.4;

    private final SequenceModel model = new Win1251Model();

    Cyrillic() {
        super(Encodings.CYRILLIC);
    }

    @Override
    double chance(char before, char character, char after) {
        if (!isRussian(character)) {
            return "«»—–…№“”".indexOf(character) >= 0 ? SIGN : ODD * 10;
        }
        if (Western.isAsciiLetter(before) || Western.isAsciiLetter(after)) {
            return ODD * 100;
        }
        if (!isRussian(before)) {
            return FIRST_LETTER;
        }
        double pair = PAIRS[model.getPrecedence(rank(before) * SingleByteCharsetProber.SAMPLE_SIZE + rank(character))];
        if (!Character.isUpperCase(character)) {
            return pair;
        }
        return Character.isUpperCase(before) ? pair * CAPITAL_AFTER_CAPITAL : ODD * 10;
    }

    private int rank(char letter) {
        char small = letter == 'ё' || letter == 'Ё' ? 'е' : Character.toLowerCase(letter);
        return model.getOrder(String.valueOf(small).getBytes(encoding())[0]);
    }

    private static boolean isRussian(char character) {
        return (character >= 'А' && character <= 'я') || character == 'ё' || character == 'Ё';
    }
}
