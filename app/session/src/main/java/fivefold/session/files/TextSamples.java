package fivefold.session.files;

import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Study;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Picks from a study the texts that show whether its encoding is right. */
public final class TextSamples {
    private static final int MOST = 12;
    private static final int LEAD_IN = 12;
    private static final int LONGEST = 120;

    private TextSamples() {}

    /** The first few different texts that are not plain ASCII, each from near the place where it stops being so. */
    public static List<String> of(Study study) {
        Set<String> samples = new LinkedHashSet<>();
        Consumer<String> offer = text -> IntStream.range(0, text.length())
                .filter(index -> text.charAt(index) > '~')
                .findFirst()
                .ifPresent(index -> samples.add(oneLine(text.substring(index < LEAD_IN ? 0 : index))));
        for (Chapter chapter : study.chapters()) {
            offer.accept(chapter.title());
            chapter.info().tags().values().forEach(offer);
            for (Node node : chapter.root().preorder()) {
                Notes notes = node.notes();
                if (!notes.equals(Notes.NONE)) {
                    offer.accept(notes.comment());
                    offer.accept(notes.signpost().text());
                    notes.marks().labels().values().forEach(offer);
                }
                if (samples.size() >= MOST) {
                    return List.copyOf(samples);
                }
            }
        }
        return List.copyOf(samples);
    }

    /** As much of a text as a table's cell can use. */
    public static String oneLine(String text) {
        boolean fits = text.codePointCount(0, text.length()) <= LONGEST;
        String start = fits ? text : text.substring(0, text.offsetByCodePoints(0, LONGEST)) + "…";
        return start.replaceAll("[\\s\\p{Cc}]+", " ").strip();
    }
}
