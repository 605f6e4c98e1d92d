package fivefold.records.text;

/** Swedish, Estonian, French and the like, where an accented letter stands among plain ones. */
final class Western extends TextModel {
    private static final double IN_A_WORD = 1e-2;
    private static final double ALONE = 2e-3;
    private static final double AMONG_ITS_LIKE = 2e-5;

    Western() {
        super(Encodings.WESTERN);
    }

    static boolean isAsciiLetter(char character) {
        return isAscii(character) && Character.isLetter(character);
    }

    @Override
    double chance(char before, char character, char after) {
        if (!Character.isLetter(character) && "‘’“”„«»–—…½°×€\u00A0".indexOf(character) < 0) {
            return ODD * 10;
        }
        if (!isAscii(before) && !isAscii(after)) {
            return AMONG_ITS_LIKE;
        }
        if (isAsciiLetter(before) || isAsciiLetter(after)) {
            boolean usual = !Character.isUpperCase(character) && character != 'ƒ';
            return usual ? IN_A_WORD : ALONE;
        }
        return isAscii(before) && isAscii(after) ? ALONE : AMONG_ITS_LIKE * 10;
    }
}
