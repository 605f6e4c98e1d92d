package fivefold.lan;

import java.util.regex.Pattern;

/** Makes what a stranger has typed fit to show, in a window, a terminal or a log. */
public final class SafeText {
    public static final int LONGEST_NAME = 40;
    public static final int LONGEST_CHAT = 500;

    /** Controls, line breaks, halves of surrogate pairs, and the marks that reverse the text after them. */
    private static final Pattern UNFIT =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]+");

    private SafeText() {}

    /** One line of at most so many characters. */
    public static String line(String text, int longest) {
        String plain = UNFIT.matcher(text).replaceAll(" ").strip();
        return plain.codePointCount(0, plain.length()) <= longest
                ? plain
                : plain.substring(0, plain.offsetByCodePoints(0, longest)).strip();
    }
}
