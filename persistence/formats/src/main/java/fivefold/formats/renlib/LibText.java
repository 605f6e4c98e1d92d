package fivefold.formats.renlib;

import fivefold.formats.tree.Alphabet;
import fivefold.formats.tree.Comments;
import fivefold.game.study.Notes;
import fivefold.records.text.Encodings;
import fivefold.study.proof.Distances;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The strings of a library that is being written, and the encoding that they get. */
final class LibText {
    /** Reading samples less than this to detect an encoding. */
    private static final int SAMPLE_CHARACTERS = 1 << 18;

    /** The East Asian code pages have Western punctuation too, which a Western RenLib would show as nonsense. */
    private static final List<Charset> CODE_PAGES = Stream.concat(
                    Stream.of(Charset.forName("windows-1252")), Encodings.LEGACY.stream())
            .distinct()
            .toList();

    private static final Pattern KANA = Pattern.compile("[\\p{IsHiragana}\\p{IsKatakana}]");

    private final Alphabet alphabet = new Alphabet();
    private final List<String> sample = new ArrayList<>();
    private int sampled;
    private boolean altered;

    /** The first line is the title, unless the comment came without one. */
    static String commentOf(Notes notes) {
        String comment = Comments.storable(notes.comment());
        if (comment.isEmpty()) {
            return "";
        }
        int titleEnd = comment.indexOf('\n');
        if (titleEnd == 0 || notes.extras().fields().containsKey(LibExtras.UNTITLED)) {
            return Comments.TITLE_END + comment.replace("\n", "\r\n");
        }
        return titleEnd < 0
                ? comment
                : comment.substring(0, titleEnd)
                        + Comments.TITLE_END
                        + comment.substring(titleEnd + 1).replace("\n", "\r\n");
    }

    static String labelOf(String text) {
        return text.replace("\0", "");
    }

    void add(Notes notes) {
        if (!notes.comment().isEmpty()) {
            altered |= !Comments.storable(notes.comment()).equals(notes.comment());
            addString(commentOf(notes));
        }
        addLabel(Distances.textWithRating(notes.signpost()));
        notes.marks().labels().values().forEach(this::addLabel);
    }

    private void addLabel(String text) {
        altered |= text.indexOf(0) >= 0;
        addString(labelOf(text));
    }

    private void addString(String text) {
        alphabet.add(text);
        if (sampled < SAMPLE_CHARACTERS && !alphabet.isAscii() && !isAscii(text)) {
            sample.add(text);
            sampled += text.length();
        }
    }

    private static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= 0x80) {
                return false;
            }
        }
        return true;
    }

    /** RenLib reads only code pages, so UTF-8 is the last resort: for text that none holds, or that would be misread. */
    Charset bestEncoding() {
        return alphabet.isAscii()
                ? StandardCharsets.UTF_8
                : Stream.concat(Stream.of(Encodings.SHIFT_JIS).filter(japanese -> hasKana()), CODE_PAGES.stream())
                        .filter(codePage -> alphabet.suits(codePage) && isRecognisedIn(codePage))
                        .findFirst()
                        .orElse(StandardCharsets.UTF_8);
    }

    /** GBK holds most Japanese too, but a Japanese RenLib would show it as nonsense. */
    private boolean hasKana() {
        return sample.stream().anyMatch(KANA.asPredicate());
    }

    private boolean isRecognisedIn(Charset codePage) {
        return Encodings.detect((String.join("\n", sample) + "\n").getBytes(codePage))
                .equals(codePage);
    }

    List<String> lostIn(Charset encoding) {
        List<String> lost = new ArrayList<>(alphabet.lostIn(encoding));
        if (altered) {
            lost.add(LibFormat.TEXT.get("lost.controls"));
        }
        return lost;
    }
}
