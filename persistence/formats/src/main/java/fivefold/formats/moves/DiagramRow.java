package fivefold.formats.moves;

import fivefold.formats.games.TextLine;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A line of a diagram.
 *
 * @param signs one for each point, and the row's labels
 * @param boxed whether the points are cells between bars
 */
record DiagramRow(TextLine line, List<String> signs, boolean boxed) {
    static final String BLACK = "x×✕●⚫■◆#@b黑黒";
    static final String WHITE = "o○◯〇⚪◇w白";

    /** Whether these stand for a stone depends on the other signs of the diagram. */
    static final String EITHER = "*□0";

    /** With the marks that Fivefold draws on free points. */
    private static final String FREE = ".·・‧∙•。+十,-_!?⬜口➕";

    private static final int FEWEST_POINTS = 5;
    static final int LONGEST = 400;
    private static final Pattern SIGN = Pattern.compile("\\d++|[^\\s|│┃║─━═()\\[\\]<>\\uFE0F]");
    private static final Pattern POINT = Pattern.compile(Tokenizer.POINT);
    private static final Pattern NUMBER = Pattern.compile("\\d{1,3}");
    private static final Pattern DASHES = Pattern.compile("[-:_]++");
    private static final Pattern BAR = Pattern.compile("[|│┃║]");
    private static final Pattern JOINED_BY_DASHES = Pattern.compile("(?:[^-\\s]-{1,3}+){5}");
    private static final Pattern OTHER_TEXT = Pattern.compile("[a-z]\\d++(?!$)|\\d,\\s*+-?\\d|[a-z]{2}(?<![xobw]{2})");

    /** Null for a line that is no part of a diagram. */
    static @Nullable DiagramRow of(TextLine line) {
        String plain = line.plain();
        if (plain.length() > LONGEST || OTHER_TEXT.matcher(plain).find()) {
            return null;
        }
        List<String> cells = List.of(BAR.split(plain, -1));
        DiagramRow boxed = cells.size() > FEWEST_POINTS ? boxed(line, cells) : null;
        if (boxed != null) {
            return boxed;
        }
        boolean joined = plain.contains("+") && JOINED_BY_DASHES.matcher(plain).find();
        List<String> signs = SIGN.matcher(joined ? plain.replace('-', ' ') : plain)
                .results()
                .map(MatchResult::group)
                .toList();
        long drawn = signs.stream()
                .filter(sign -> isDrawn(sign) && !sign.equals("0"))
                .count();
        // A row may end in a stone and its label, which look like a point.
        int fewestDrawn = POINT.matcher(plain).find() ? FEWEST_POINTS : 2;
        return signs.size() >= FEWEST_POINTS
                        && drawn >= fewestDrawn
                        && signs.stream()
                                        .filter(sign -> !isDrawn(sign) && numberOf(sign) < 0)
                                        .count()
                                < drawn
                ? new DiagramRow(line, signs, false)
                : null;
    }

    private static @Nullable DiagramRow boxed(TextLine line, List<String> cells) {
        List<String> signs = new ArrayList<>();
        for (int i = 0; i < cells.size(); i++) {
            String cell = cells.get(i).replaceAll("[\\s()\\[\\]]", "");
            if (cell.length() > 1 && numberOf(cell) < 0 && !DASHES.matcher(cell).matches()) {
                return null;
            }
            if (!cell.isEmpty() || (i > 0 && i < cells.size() - 1)) {
                signs.add(cell.isEmpty() ? "." : cell);
            }
        }
        return new DiagramRow(line, signs, true);
    }

    static boolean isFree(String sign) {
        return (sign.length() == 1 && FREE.contains(sign))
                || Character.UnicodeBlock.BOX_DRAWING.equals(Character.UnicodeBlock.of(sign.charAt(0)));
    }

    /** The value of a number, which may be drawn in a circle; -1 for another sign. */
    static int numberOf(String sign) {
        if (NUMBER.matcher(sign).matches()) {
            return Integer.parseInt(sign);
        }
        char circled = sign.length() == 1 ? sign.charAt(0) : ' ';
        return circled >= '①' && circled <= '⑳'
                ? circled - '①' + 1
                : circled >= '❶' && circled <= '❿' ? circled - '❶' + 1 : -1;
    }

    /** Whether it is only a line, as in a frame or between two rows of cells. */
    boolean isRuling() {
        return signs.stream()
                .allMatch(sign -> isFree(sign) || DASHES.matcher(sign).matches());
    }

    private static boolean isDrawn(String sign) {
        return isFree(sign) || (BLACK + WHITE + EITHER).contains(sign);
    }
}
