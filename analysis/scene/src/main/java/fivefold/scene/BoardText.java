package fivefold.scene;

import fivefold.game.study.Rating;
import fivefold.game.study.Score;
import fivefold.game.study.Signpost;
import fivefold.study.proof.Distances;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is written on a continuation's point, and how it is made to fit there. */
public final class BoardText {
    /** The width of a point, in Latin letters; a Chinese character counts as two. */
    private static final int LINE = 4;

    private static final int FIRST_WIDE_CHARACTER = 0x2E80;

    private BoardText() {}

    /** The win or loss that the author's text ends in, or else that of the rating, for the side that makes the move. */
    public static Score.@Nullable Claimed claimOf(Signpost signpost) {
        return signpost.text().isBlank()
                ? Distances.claimOf(signpost.rating())
                : Distances.claimOf(signpost.text().strip());
    }

    /** The author's text, or else what a table of positions says of the move, but for any {@link #claimOf claim}. */
    public static String of(Signpost signpost) {
        Rating rating = signpost.rating();
        if (!signpost.text().isBlank() || rating == null) {
            return Distances.withoutDistance(signpost.text().strip());
        }
        return switch (rating.verdict()) {
            case NONE ->
                rating.score() == 0 && rating.bound() == Rating.Bound.NONE
                        ? ""
                        : BoardScene.TEXT.get("rating.score", rating.score());
            case WIN, LOSS -> "";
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

    /** As much of the text as fits the width of so many Latin letters. */
    static String head(String text, int room) {
        int end = 0;
        for (int used = 0; end < text.length(); end = text.offsetByCodePoints(end, 1)) {
            used += width(text.codePointAt(end));
            if (used > room) {
                break;
            }
        }
        return text.substring(0, end);
    }

    private static String oneLine(String text) {
        return text.replace('\n', ' ');
    }
}
