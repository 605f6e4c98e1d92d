package fivefold.session.board;

import java.text.Normalizer;

/** A chapter's number as people type it. */
public final class ChapterNumber {
    private ChapterNumber() {}

    /** The chapter's index, whatever separates the thousands; -1 if there is no such chapter. */
    public static int indexOf(String typed, int count) {
        String digits = Normalizer.normalize(typed, Normalizer.Form.NFKC).replaceAll("[\\s,.'’]", "");
        return digits.matches("\\d{1,9}") && Integer.parseInt(digits) <= count ? Integer.parseInt(digits) - 1 : -1;
    }
}
