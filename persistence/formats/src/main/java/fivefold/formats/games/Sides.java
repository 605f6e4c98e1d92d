package fivefold.formats.games;

import fivefold.game.Side;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The words for Black and White, and for whose turn it is, in {@linkplain TextLine#plain plain} text. */
public final class Sides {
    private static final String BLACK = "(?<![a-z])black(?![a-z])|[黑黒][棋方子石色]?+|흑|[чЧ][её]рные";
    private static final String WHITE = "(?<![a-z])white(?![a-z])|白[棋方子石色]?+|백|[бБ]елые";

    /** Matches the name of either side, and has no group. */
    public static final String NAME = "(?:" + BLACK + "|" + WHITE + ")";

    /** The same, or a letter or a stone that stands for it before a point. */
    public static final String NAME_OR_SIGN = "(?:" + NAME + "|(?<![a-z])[bw](?![a-z]{2}|\\d)|[●○⚫⚪]\\uFE0F?)";

    /** Matches a phrase such as "White to move" or 黑先. */
    public static final String TURN = "(?:" + NAME
            + "\\s*+(?:to (?:move|play|win)|(?:moves |plays )?first|['’]s (?:turn|move)|先[手行走]?+|番|[走下]棋?+(?!\\s*+[a-z]\\d)|行棋)"
            + "|(?:(?:turn|to move|to play|next)\\s*+[:=]|轮到|輪到|(?:先手|先行|手番)\\s*+[:=])\\s*+" + NAME + "[走下]?+)";

    private static final Pattern ANY_TURN = Pattern.compile(TURN);
    private static final Pattern ANY_BLACK = Pattern.compile(BLACK + "|^[b●⚫]");
    private static final Pattern ONLY_NAME = Pattern.compile(NAME_OR_SIGN);

    private Sides() {}

    /** The side in a text that one of the patterns here has matched. */
    public static Side in(String matched) {
        return ANY_BLACK.matcher(matched).find() ? Side.BLACK : Side.WHITE;
    }

    /** Null unless the text is the name of a side. */
    public static @Nullable Side named(String text) {
        return ONLY_NAME.matcher(text).matches() ? in(text) : null;
    }

    /** Null unless the text says whose turn it is. */
    public static @Nullable Side turnIn(String text) {
        Matcher turn = ANY_TURN.matcher(text);
        return turn.find() ? in(turn.group()) : null;
    }
}
