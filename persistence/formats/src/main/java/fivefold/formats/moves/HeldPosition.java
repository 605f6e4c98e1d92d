package fivefold.formats.moves;

import fivefold.formats.games.Sides;
import fivefold.formats.games.TextLine;
import fivefold.game.Move;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * A position that is held back until it is known which of the text and the moves after it are its own.
 *
 * @param after the lines of text since then
 */
record HeldPosition(Passage.Given given, SetUp setUp, List<TextLine> after) {
    /** The set-up, with the turn that some lines name if it has none of its own. */
    SetUp withTurnIn(List<TextLine> lines) {
        return setUp.turn() != null
                ? setUp
                : setUp.withTurn(lines.stream()
                        .map(line -> Sides.turnIn(line.plain()))
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null));
    }

    /** Whether a word such as "Solution" says that the moves belong here. */
    boolean announces(MoveLine moves) {
        return TextHeading.announcesMoves(moves.label())
                || (moves.label().isEmpty()
                        && !after.isEmpty()
                        && TextHeading.announcesMoves(
                                after.get(after.size() - 1).text()));
    }

    /** Whether the moves have a title of their own. */
    boolean isPartedFrom(MoveLine moves) {
        return !moves.label().isEmpty()
                || after.stream().anyMatch(line -> TextHeading.isWords(line) && Sides.turnIn(line.plain()) == null);
    }

    boolean leavesFree(List<Move> moves) {
        return setUp.everyMove().noneMatch(moves::contains);
    }

    /**
     * How many of the lines after it are its caption, and not the heading of the next game. Blank lines tell, and
     * whether the text puts its titles above.
     */
    int linesOwnedBefore(boolean nextAfterBlank, boolean titledAbove) {
        int[] gaps = IntStream.rangeClosed(0, after.size())
                .filter(i -> i < after.size() ? after.get(i).afterBlank() : nextAfterBlank)
                .toArray();
        if (gaps.length > 0) {
            return titledAbove || !given.label().isEmpty() ? gaps[0] : gaps[gaps.length - 1];
        }
        return setUp.turn() == null && !after.isEmpty() && TextHeading.isOnlyTurn(after.get(0)) ? 1 : 0;
    }
}
