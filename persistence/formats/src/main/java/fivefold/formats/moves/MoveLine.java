package fivefold.formats.moves;

import fivefold.formats.games.Line;
import fivefold.game.Move;
import java.util.List;

/**
 * A line that holds moves.
 *
 * @param label the words before the moves
 * @param numbers the move numbers
 * @param score what ends the game on this line, or ""
 * @param comment the words after the moves
 * @param fault why the line cannot be read beyond these moves, or ""
 * @param hasSigns whether there are signs among the moves that may have meant something
 */
record MoveLine(
        long number,
        boolean afterBlank,
        String label,
        List<Move> moves,
        List<Numeral> numbers,
        String score,
        String comment,
        String fault,
        boolean hasSigns) {

    /** A move number, and how many moves of its line come before it. */
    record Numeral(int value, int movesBefore) {
        /** Whether it counts either stones or pairs of them, in a line that follows so many moves. */
        boolean fitsAfter(int earlierMoves) {
            int before = earlierMoves + movesBefore;
            return value == before + 1 || value == before / 2 + 1;
        }
    }

    /** Moves and nothing else, on no line in particular. */
    static MoveLine of(List<Move> moves) {
        return new MoveLine(0, false, "", moves, List.of(), "", "", "", false);
    }

    String place() {
        return Line.place(number);
    }

    /** Whether the last number still waits for its move. */
    boolean dangles() {
        return !numbers.isEmpty() && numbers.get(numbers.size() - 1).movesBefore() == moves.size();
    }

    /** Whether one number heads more than a pair of moves, as in a numbered list of games. */
    boolean isListItem() {
        return numbers.size() == 1 && numbers.get(0).movesBefore() == 0 && moves.size() > 2;
    }

    /** Whether a number counts one of its moves, or stands alone for the next line's. */
    boolean isNumbered() {
        return !numbers.isEmpty() && (moves.isEmpty() || numbers.get(0).movesBefore() < moves.size());
    }

    MoveLine withScore(String other) {
        return new MoveLine(number, afterBlank, label, moves, numbers, other, comment, fault, hasSigns);
    }

    MoveLine withComment(String other) {
        return new MoveLine(number, afterBlank, label, moves, numbers, score, other, fault, hasSigns);
    }
}
