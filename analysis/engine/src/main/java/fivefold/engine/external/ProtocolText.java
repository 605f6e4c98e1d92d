package fivefold.engine.external;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.study.Score;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How the Gomocup protocol writes points, rules and scores. {@code 0,0} is the top left corner. */
public final class ProtocolText {
    private static final Pattern POINT = Pattern.compile("(\\d{1,4}) *, *(\\d{1,4})");
    private static final Pattern SCORE =
            Pattern.compile("([+-]?)([mv]?)(\\d{1,9}|(?<=m)\\*)", Pattern.CASE_INSENSITIVE);
    private static final int LARGEST_ESTIMATE = 20_000;
    /** The lead at which the odds are taken to be e to 1, for an engine that gives no win rate. */
    private static final double WIN_RATE_SCALE = 250;

    private ProtocolText() {}

    public static String of(Point point, int size) {
        return point.column() + "," + (size - 1 - point.row());
    }

    public static String of(List<Point> points, int size) {
        return points.stream().map(point -> of(point, size)).collect(Collectors.joining(" "));
    }

    public static String of(Score score) {
        return score instanceof Score.Proven proven
                ? (proven.isWin() ? "+M" : "-M") + Math.abs(proven.plies())
                : Integer.toString(score.value());
    }

    /** The sum of 1 for exactly five, 4 for Renju and 8 for Caro. */
    static int codeOf(Rule rule) {
        return switch (rule) {
            case FREESTYLE -> 0;
            case STANDARD -> 1;
            case RENJU -> 4;
            case CARO -> 9;
        };
    }

    /** The point that {@code x,y} names, or null if the text is something else or the point is off the board. */
    public static @Nullable Point point(String text, int size) {
        Matcher parts = POINT.matcher(text);
        if (!parts.matches()) {
            return null;
        }
        int x = Integer.parseInt(parts.group(1));
        int y = Integer.parseInt(parts.group(2));
        return x < size && y < size ? Point.of(x, size - 1 - y) : null;
    }

    /** Reads {@code 120}, or a claim: {@code +M7}, {@code -v4}, or {@code +M*} from Rapfi's database. Else null. */
    static @Nullable Score score(String text, String engine) {
        Matcher parts = SCORE.matcher(text);
        if (!parts.matches()) {
            return null;
        }
        int sign = parts.group(1).equals("-") ? -1 : 1;
        int amount = parts.group(3).equals("*") ? 0 : Integer.parseInt(parts.group(3));
        if (!parts.group(2).isEmpty()) {
            return new Score.Claimed(engine, sign > 0, Math.min(amount, Position.MAX_SIZE * Position.MAX_SIZE));
        }
        int value = sign * Math.min(amount, LARGEST_ESTIMATE);
        return new Score.Estimate(value, 1 / (1 + Math.exp(-value / WIN_RATE_SCALE)));
    }
}
