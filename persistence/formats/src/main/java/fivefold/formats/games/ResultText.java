package fivefold.formats.games;

import fivefold.game.Result;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Results as score sheets write them, Black's score first. */
public final class ResultText {
    /** Matches a result, or the star that ends a game without one. */
    public static final String PATTERN = "1[-–:]0|0[-–:]1|1/2[-–:]1/2|½[-–:]½|0\\.5[-–:]0\\.5|\\*";

    private static final Pattern SCORE = Pattern.compile(PATTERN);

    private ResultText() {}

    public static boolean isScore(String text) {
        return SCORE.matcher(text).matches();
    }

    /** Null for a star, and for text that is no score. */
    public static @Nullable Result resultOf(String text) {
        if (!isScore(text) || text.equals("*")) {
            return null;
        }
        return text.endsWith("0") ? Result.BLACK : text.endsWith("1") ? Result.WHITE : Result.DRAW;
    }
}
