package fivefold.game.text;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Text as it is compared in a search: without case, accents or width. */
public final class Folding {
    private static final Pattern ACCENTS = Pattern.compile("\\p{M}+");
    private static final Pattern WORD_BREAKS = Pattern.compile("[\\s,，、]+");

    private Folding() {}

    public static String of(String text) {
        String bare = ACCENTS.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD))
                .replaceAll("");
        // Composed again, or a Korean syllable would match every longer one that begins like it.
        return Normalizer.normalize(bare, Normalizer.Form.NFC)
                .toLowerCase(Locale.ROOT)
                .replace('\u2044', '/');
    }

    public static List<String> wordsOf(String text) {
        return WORD_BREAKS
                .splitAsStream(of(text))
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
