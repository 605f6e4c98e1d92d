package fivefold.scene;

import static java.util.Objects.requireNonNull;

import fivefold.game.study.Rating;
import fivefold.game.study.Signpost;
import fivefold.study.proof.Distances;
import fivefold.study.text.ScoreWords;
import java.util.List;

/** What is written on a continuation's point, and how it is made to fit there. */
public final class BoardText {
    /** The width of a point, in Latin letters; a Chinese character counts as two. */
    private static final int LINE = 4;

    private static final int FIRST_WIDE_CHARACTER = 0x2E80;

    private BoardText() {}

    /** The author's text, or else what a table of positions claims of the move, for the side that makes it. */
    public static String of(Signpost signpost) {
        Rating rating = signpost.rating();
        if (!signpost.text().isBlank() || rating == null) {
            String text = signpost.text().strip();
            return Distances.claimOf(text) == null ? text : BoardScene.TEXT.get("rating.claimed", text);
        }
        return switch (rating.verdict()) {
            case NONE ->
                rating.score() == 0 && rating.bound() == Rating.Bound.NONE
                        ? ""
                        : BoardScene.TEXT.get("rating.score", rating.score());
            case WIN, LOSS -> ScoreWords.score(requireNonNull(Distances.claimOf(rating)));
            default -> BoardScene.TEXT.nameOf(rating.verdict());
        };
    }

    /** The text in one or two lines, cut short if that is not enough. */
    static List<String> lines(String text) {
        if (width(text) <= LINE + 1) {
            return List.of(oneLine(text));
        }
        String first = head(text, LINE);
        return List.of(oneLine(first), shortened(text.substring(first.length()).strip()));
    }

    static String shortened(String text) {
        return oneLine(width(text) <= LINE ? text : head(text, LINE - 1) + "…");
    }

    /** Counts no further than two lines, since a text may be as long as a comment. */
    static int width(String text) {
        return text.codePoints().limit(2 * LINE + 1).map(BoardText::width).sum();
    }

    private static int width(int character) {
        return character >= FIRST_WIDE_CHARACTER ? 2 : 1;
    }

    private static String head(String text, int room) {
        int end = 0;
        while (end < text.length() && width(text.substring(0, text.offsetByCodePoints(end, 1))) <= room) {
            end = text.offsetByCodePoints(end, 1);
        }
        return text.substring(0, end);
    }

    private static String oneLine(String text) {
        return text.replace('\n', ' ');
    }
}
