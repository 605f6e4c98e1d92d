package fivefold.formats.moves;

import fivefold.game.Move;
import fivefold.game.Point;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Lines of moves that stand together, held back until it is known where their games end. */
final class Block {
    private final List<MoveLine> lines = new ArrayList<>();
    private final List<Move> moves = new ArrayList<>();
    private final Set<Move> points = new HashSet<>();
    private boolean numbered;

    boolean isEmpty() {
        return lines.isEmpty();
    }

    /** Whether it has move numbers, and so is one game. */
    boolean isNumbered() {
        return numbered;
    }

    String place() {
        return lines.get(0).place();
    }

    List<Move> moves() {
        return moves;
    }

    /** Whether a line belongs here, and does not begin another block. */
    boolean takes(MoveLine line) {
        if (isEmpty() || !line.label().isEmpty()) {
            return false;
        }
        if (!line.isNumbered()) {
            // The last line of a wrapped game may have no number.
            return !numbered
                    || lines.get(lines.size() - 1).dangles()
                    || line.moves().size() <= 2
                    || isAllNew(line);
        }
        if (line.countsFromOne()) {
            return false;
        }
        if (numbered && !line.isListItem()) {
            return true;
        }
        MoveLine.Numeral first = line.numbers().get(0);
        boolean midPair =
                (moves.size() + first.movesBefore()) % 2 == 1 && first.value() <= moves.size() && !first.second();
        return first.fitsAfter(moves.size()) && !midPair && isAllNew(line);
    }

    void add(MoveLine line) {
        lines.add(line);
        numbered |= line.isNumbered();
        moves.addAll(line.moves());
        points.addAll(line.moves());
    }

    Grouping grouping() {
        return numbered ? new Grouping(List.of(lines), "") : Grouping.of(lines);
    }

    boolean isAllNew(MoveLine line) {
        return line.moves().stream().noneMatch(move -> move instanceof Point && points.contains(move));
    }
}
