package fivefold.records.text;

import static fivefold.records.text.Encodings.GB18030;
import static fivefold.records.text.Encodings.GBK;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.function.Predicate.not;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What ICU makes of a file's text.
 *
 * @param encoding the one to read it in
 * @param ambiguous whether ICU could not tell, so that the user has to be told
 */
record Detection(Charset encoding, boolean ambiguous) {
    /** ICU's confidence is out of 100. It gives 10 to an encoding that the bytes are merely valid in. */
    private static final int LIKELY = 25;

    /** How far ahead of the next encoding one has to be. */
    private static final int LEAD = 15;

    /** ICU does not weigh Chinese, Japanese or Korean text of up to ten characters. */
    private static final int TOO_FEW_BYTES = 20;

    /** ICU's confidence in one to three characters of UTF-8, which GBK can be by chance: 唯一 is Ψһ. */
    private static final int A_LITTLE_UTF_8 = 80;

    /** Programs declare their own habit whatever the text is, so a declaration counts only as some evidence. */
    private static final int DECLARED = 20;

    private record Match(Charset encoding, int confidence) {
        boolean isUnicode() {
            return encoding.name().startsWith("UTF-");
        }
    }

    /**
     * Takes the encoding that ICU finds likeliest, of those that players use.
     *
     * @param expected what the file declares, or else its format's custom; null if there is neither
     */
    static Detection of(byte[] text, @Nullable Charset expected) {
        List<Match> matches = matches(text, expected);
        Match best = matches.isEmpty() ? new Match(Encodings.WESTERN, 0) : matches.get(0);
        boolean asExpected = best.encoding().equals(expected);
        if (best.isUnicode()) {
            return new Detection(best.encoding(), best.equals(new Match(UTF_8, A_LITTLE_UTF_8)) && !asExpected);
        }
        boolean tooFew =
                IntStream.range(0, text.length).filter(i -> text[i] < 0).count() <= TOO_FEW_BYTES;
        int next = matches.size() > 1 ? matches.get(1).confidence() : 0;
        return best.confidence() < LIKELY || (tooFew && next > 0 && !asExpected)
                ? new Detection(harmless(matches, expected, text), true)
                : new Detection(best.encoding(), best.confidence() - next < LEAD);
    }

    /** Unicode comes first, since other text is not valid in it for long. Equals keep the order of the list. */
    private static List<Match> matches(byte[] text, @Nullable Charset expected) {
        Map<Charset, Integer> found = new HashMap<>();
        for (CharsetMatch match : new CharsetDetector().setText(text).detectAll()) {
            Charset encoding = Encodings.find(match.getName());
            // ICU has one name for GBK and its rare extension.
            boolean plain = GB18030.equals(encoding) && (holds(GBK, text) || !holds(GB18030, text));
            found.put(plain ? GBK : encoding, match.getConfidence());
        }
        if (expected != null && Encodings.LEGACY.contains(expected)) {
            found.merge(expected, DECLARED, Integer::sum);
        }
        return Encodings.ALL.stream()
                .map(encoding -> new Match(encoding, found.getOrDefault(encoding, 0)))
                .filter(match -> match.confidence() >= (match.isUnicode() ? LIKELY : 1))
                .sorted(Comparator.comparing(Match::isUnicode)
                        .thenComparingInt(Match::confidence)
                        .reversed())
                .toList();
    }

    /**
     * An encoding that may be wrong must give back every byte, and must not take a bracket for half a character. Western
     * text rarely passes that test in another encoding, while nearly any text passes it as Western.
     */
    private static Charset harmless(List<Match> matches, @Nullable Charset expected, byte[] text) {
        String ascii = asciiOf(new String(text, ISO_8859_1));
        Stream<Charset> others = matches.stream().map(Match::encoding).filter(not(Encodings.WESTERN::equals));
        return Stream.of(
                        Stream.ofNullable(expected).filter(Encodings.LEGACY::contains),
                        others,
                        Stream.of(Encodings.WESTERN))
                .flatMap(encodings -> encodings)
                .filter(encoding -> holds(encoding, text)
                        && asciiOf(new String(text, encoding)).equals(ascii))
                .findFirst()
                .orElse(ISO_8859_1);
    }

    private static boolean holds(Charset encoding, byte[] text) {
        return Arrays.equals(new String(text, encoding).getBytes(encoding), text);
    }

    private static String asciiOf(String text) {
        return text.replaceAll("\\P{ASCII}", "");
    }
}
