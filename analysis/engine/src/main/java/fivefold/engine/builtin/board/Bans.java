package fivefold.engine.builtin.board;

import static fivefold.engine.builtin.board.Board.BLACK;

/** Renju's bans. Patterns settle overlines and double fours; only what looks like a double three needs stones tried. */
final class Bans {
    private Bans() {}

    /** Whether Black may not play a free cell that has this cross. The lines end as they began. */
    static boolean forbids(PackedLines lines, int cell, int cross) {
        return switch (lines.threat(BLACK, cross)) {
            case FOUL -> true;
            case LIKELY_FOUL, FOUR_THREE, WINNING_FOUR ->
                Pattern.openThreesIn(cross) > 1 && realThrees(lines, cell, cross) > 1;
            default -> false;
        };
    }

    private static int realThrees(PackedLines lines, int cell, int cross) {
        int threes = 0;
        lines.toggle(cell, BLACK);
        for (int direction = 0; direction < Cells.DIRECTIONS && threes < 2; direction++) {
            if (Pattern.in(cross, direction).isOpenThree() && isRealThree(lines, cell, direction)) {
                threes++;
            }
        }
        lines.toggle(cell, BLACK);
        return threes;
    }

    /** A three is real if Black may make a straight four of it, by a move that is neither a five nor a foul. */
    private static boolean isRealThree(PackedLines lines, int stone, int direction) {
        int window = lines.window(stone, direction);
        for (int places = Window.freePlaces(window); places != 0; places &= places - 1) {
            int offset = Window.firstOffset(places);
            if (lines.pattern(BLACK, Window.with(window, offset, BLACK)) == Pattern.OPEN_FOUR) {
                int cell = Cells.along(stone, direction, offset);
                int cross = lines.cross(BLACK, cell);
                if (lines.threat(BLACK, cross) != Threat.FIVE && !forbids(lines, cell, cross)) {
                    return true;
                }
            }
        }
        return false;
    }
}
