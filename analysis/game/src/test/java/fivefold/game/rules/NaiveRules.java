package fivefold.game.rules;

import fivefold.game.Foul;
import fivefold.game.Point;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The rules as their texts put them, sharing no code with the real ones: each line is a string, searched for patterns. */
final class NaiveRules {
    private static final int[][] STEPS = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

    /** A line's string has the stone being judged at this index, and as many places on either side. */
    private static final int MIDDLE = 7;

    private final Rule rule;
    private final char[][] board;

    NaiveRules(Rule rule, int size) {
        this.rule = rule;
        board = new char[size][size];
        Arrays.stream(board).forEach(column -> Arrays.fill(column, '.'));
    }

    void put(Point point, Side side) {
        board[point.column()][point.row()] = side == Side.BLACK ? 'X' : 'O';
    }

    /** Plays a stone, and returns what this move decides, or null. */
    Result play(Point point, Side side) {
        boolean foul = rule == Rule.RENJU && side == Side.BLACK && foulAt(point) != null;
        put(point, side);
        if (foul) {
            return Result.WHITE;
        }
        if (isFive(point.column(), point.row())) {
            return Result.wonBy(side);
        }
        return Arrays.stream(board).anyMatch(column -> new String(column).contains(".")) ? null : Result.DRAW;
    }

    Foul foulAt(Point point) {
        board[point.column()][point.row()] = 'X';
        Foul foul = isFive(point.column(), point.row()) ? null : foulOfStone(point.column(), point.row());
        board[point.column()][point.row()] = '.';
        return foul;
    }

    private boolean isFive(int x, int y) {
        char own = board[x][y];
        char other = own == 'X' ? 'O' : 'X';
        boolean overlineWins = rule == Rule.FREESTYLE || (rule == Rule.RENJU && own == 'O');
        for (int[] step : STEPS) {
            String line = line(x, y, step);
            for (int start : startsOf(String.valueOf(own).repeat(5), line)) {
                char before = line.charAt(start - 1);
                char after = line.charAt(start + 5);
                boolean capped = rule == Rule.CARO && before == other && after == other;
                if (overlineWins || (before != own && after != own && !capped)) {
                    return true;
                }
            }
        }
        return false;
    }

    private Foul foulOfStone(int x, int y) {
        if (Arrays.stream(STEPS)
                .anyMatch(step -> !startsOf("XXXXXX", line(x, y, step)).isEmpty())) {
            return Foul.OVERLINE;
        }
        if (Arrays.stream(STEPS).mapToInt(step -> fours(line(x, y, step))).sum() >= 2) {
            return Foul.DOUBLE_FOUR;
        }
        return Arrays.stream(STEPS).filter(step -> isThree(x, y, step)).count() >= 2 ? Foul.DOUBLE_THREE : null;
    }

    /** A four is its four stones, so a straight four counts once although it has two ways to five. */
    private static int fours(String line) {
        Set<Integer> fours = new HashSet<>();
        for (String pattern : List.of(".XXXX", "X.XXX", "XX.XX", "XXX.X", "XXXX.")) {
            for (int start : startsOf(pattern, line)) {
                if (line.charAt(start - 1) != 'X' && line.charAt(start + 5) != 'X') {
                    fours.add((0b11111 << start) & ~(1 << (start + pattern.indexOf('.'))));
                }
            }
        }
        return fours.size();
    }

    private boolean isThree(int x, int y, int[] step) {
        String line = line(x, y, step);
        for (String pattern : List.of("..XXX.", ".X.XX.", ".XX.X.", ".XXX..")) {
            for (int start : startsOf(pattern, line)) {
                int gap = start + pattern.indexOf('.', 1) - MIDDLE;
                if (line.charAt(start - 1) != 'X'
                        && line.charAt(start + 6) != 'X'
                        && isPlainMove(x + gap * step[0], y + gap * step[1])) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isPlainMove(int x, int y) {
        board[x][y] = 'X';
        boolean plain = !isFive(x, y) && foulOfStone(x, y) == null;
        board[x][y] = '.';
        return plain;
    }

    /** Where the pattern lies so that it covers the middle of the line. */
    private static List<Integer> startsOf(String pattern, String line) {
        List<Integer> starts = new ArrayList<>();
        for (int start = MIDDLE - pattern.length() + 1; start <= MIDDLE; start++) {
            if (line.startsWith(pattern, start)) {
                starts.add(start);
            }
        }
        return starts;
    }

    private String line(int x, int y, int[] step) {
        StringBuilder line = new StringBuilder();
        for (int i = -MIDDLE; i <= MIDDLE; i++) {
            int column = x + i * step[0];
            int row = y + i * step[1];
            line.append(Math.min(column, row) < 0 || Math.max(column, row) >= board.length ? '#' : board[column][row]);
        }
        return line.toString();
    }
}
