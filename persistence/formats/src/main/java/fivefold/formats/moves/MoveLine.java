package fivefold.formats.moves;

import fivefold.formats.games.TextLine;
import fivefold.game.Move;
import java.util.List;
import java.util.Set;

/**
 * A line that holds moves, or what belongs to the moves before it.
 *
 * @param label the words before the moves
 * @param numbers the move numbers
 * @param score what ends the game on this line, or ""
 * @param fault why the line cannot be read beyond these moves, or ""
 * @param remarks the keys of the messages that say what was guessed or passed over
 */
record MoveLine(
        long number,
        boolean afterBlank,
        String label,
        List<Move> moves,
        List<Numeral> numbers,
        List<Note.At> notes,
        String score,
        String fault,
        Set<String> remarks)
        implements Passage {

    /**
     * A move number, and how many moves of its line come before it.
     *
     * @param second whether it stands before the second move of a pair, as "2..." does
     */
    record Numeral(int value, int movesBefore, boolean second) {
        boolean countsStonesAfter(int earlierMoves) {
            return value == earlierMoves + movesBefore + 1;
        }

        boolean countsPairsAfter(int earlierMoves) {
            return value == (earlierMoves + movesBefore) / 2 + 1;
        }

        /** Whether it counts either stones or pairs of them, in a line that follows so many moves. */
        boolean fitsAfter(int earlierMoves) {
            return countsStonesAfter(earlierMoves) || countsPairsAfter(earlierMoves);
        }
    }

    /** Moves and nothing else, on no line in particular. */
    static MoveLine of(List<Move> moves) {
        return new MoveLine(0, false, "", moves, List.of(), List.of(), "", "", Set.of());
    }

    /** Something about the moves before, on a line of its own. */
    static MoveLine of(TextLine line, List<Note> notes, String score) {
        List<Note.At> placed = notes.stream().map(note -> new Note.At(0, note)).toList();
        return new MoveLine(line.number(), line.afterBlank(), "", List.of(), List.of(), placed, score, "", Set.of());
    }

    String place() {
        return TextLine.place(number);
    }

    /** Whether it only adds notes or a result to the moves before it. */
    boolean isAddition() {
        return moves.isEmpty() && numbers.isEmpty() && fault.isEmpty();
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

    /** Whether it has the number of a game's first move. */
    boolean countsFromOne() {
        return isNumbered() && numbers.get(0).value() <= 1 && !numbers.get(0).second();
    }
}
