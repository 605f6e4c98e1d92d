package fivefold.engine.builtin.board;

import fivefold.game.Rule;

/**
 * The moves that meet a threat. Proofs rest on these sets, so they may hold a move too many but never one too few: a
 * cell is left out only if, with a stone on it, the tables still show the threat. Bans on the defender are not applied.
 */
public final class Defences {
    /** No set is larger: a threatened cell and its neighbours on four lines. */
    public static final int MAX_COUNT = 1 + Cells.DIRECTIONS * 2 * Window.REACH;

    /** The answer when there is no certain threat, so that any move may do. */
    public static final int UNTHREATENED = -1;

    private Defences() {}

    /** Lists the cells where the side to move stops every five, and returns their number. The opponent has a four. */
    public static int againstFour(Board board, int[] out) {
        if (board.rule() == Rule.CARO) {
            return against(board, Threat.FIVE, out);
        }
        int attacker = board.mover() ^ 1;
        out[0] = board.firstForcing(attacker, Threat.FIVE);
        return board.count(attacker, Threat.FIVE) == 1 ? 1 : 0;
    }

    /**
     * Lists the cells where the side to move stops every winning four, and returns their number or
     * {@link #UNTHREATENED}. Any other move loses, unless it makes a four.
     */
    public static int againstThree(Board board, int[] out) {
        return board.canMake(board.mover() ^ 1, Threat.WINNING_FOUR)
                ? against(board, Threat.WINNING_FOUR, out)
                : UNTHREATENED;
    }

    /**
     * Lists the cells worth trying against a four or an open three, and returns their number or {@link #UNTHREATENED}.
     * Against a three they include the defender's own fours, so {@code out} needs room for the whole board.
     */
    public static int answers(Board board, int[] out) {
        int mover = board.mover();
        if (board.canMake(mover ^ 1, Threat.FIVE)) {
            return againstFour(board, out);
        }
        int blocks = againstThree(board, out);
        if (blocks == UNTHREATENED) {
            return UNTHREATENED;
        }
        int count = 0;
        for (int index = 0; index < blocks; index++) {
            if (!board.threat(mover, out[index]).isAtLeast(Threat.FOUR)) {
                out[count++] = out[index];
            }
        }
        for (int cell = board.nextForcing(mover, Cells.NONE);
                cell != Cells.NONE;
                cell = board.nextForcing(mover, cell)) {
            out[count++] = cell;
        }
        return count;
    }

    private static int against(Board board, Threat threat, int[] out) {
        int attacker = board.mover() ^ 1;
        int count = UNTHREATENED;
        for (int target = board.nextForcing(attacker, Cells.NONE);
                target != Cells.NONE;
                target = board.nextForcing(attacker, target)) {
            if (board.threat(attacker, target) == threat
                    && (threat == Threat.FIVE || !board.hasDoubtfulBan(attacker, target))) {
                int candidates = count == UNTHREATENED ? listAround(board, target, out) : count;
                count = keepSpoilers(board, target, out, candidates);
            }
        }
        return count;
    }

    private static int listAround(Board board, int target, int[] out) {
        int cross = board.cross(board.mover() ^ 1, target);
        int count = 0;
        out[count++] = target;
        for (int direction = 0; direction < Cells.DIRECTIONS; direction++) {
            if (Pattern.in(cross, direction).isAtLeast(Pattern.FOUR)) {
                int places = Window.freePlaces(board.lines().window(target, direction)) & ~Window.within(0);
                for (; places != 0; places &= places - 1) {
                    out[count++] = Cells.along(target, direction, Window.firstOffset(places));
                }
            }
        }
        return count;
    }

    private static int keepSpoilers(Board board, int target, int[] cells, int count) {
        int kept = 0;
        for (int index = 0; index < count; index++) {
            if (cells[index] == target || spoils(board, cells[index], target)) {
                cells[kept++] = cells[index];
            }
        }
        return kept;
    }

    private static boolean spoils(Board board, int cell, int target) {
        int direction = Cells.direction(target, cell);
        int offset = direction == Cells.NONE
                ? Cells.COUNT
                : PackedLines.place(cell, direction) - PackedLines.place(target, direction);
        if (Math.abs(offset) > Window.REACH) {
            return false;
        }
        int attacker = board.mover() ^ 1;
        PackedLines lines = board.lines();
        int shift = 4 * direction;
        Pattern left = lines.pattern(attacker, Window.with(lines.window(target, direction), offset, board.mover()));
        int cross = (board.cross(attacker, target) & ~(15 << shift)) | (left.ordinal() << shift);
        return lines.threat(attacker, cross) != board.threat(attacker, target);
    }
}
