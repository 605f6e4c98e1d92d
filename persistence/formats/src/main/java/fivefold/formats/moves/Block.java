package fivefold.formats.moves;

import fivefold.game.Move;
import fivefold.game.Point;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Lines of moves that stand together, held back until it is known where their games end. */
final class Block {
    private final List<MoveLine> lines = new ArrayList<>();
    private final Set<Move> points = new HashSet<>();
    private boolean numbered;
    private int moves;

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

    Stream<Move> moves() {
        return lines.stream().flatMap(line -> line.moves().stream());
    }

    /** Whether a line belongs here, and does not begin another block. */
    boolean takes(MoveLine line) {
        if (isEmpty() || !line.label().isEmpty()) {
            return false;
        }
        if (!line.isNumbered()) {
            // The last line of a wrapped game may have no number.
            return !numbered || last().dangles() || line.moves().size() <= 2 || isAllNew(line);
        }
        MoveLine.Numeral first = line.numbers().get(0);
        if (first.value() <= 1) {
            return false;
        }
        if (numbered && !line.isListItem()) {
            return true;
        }
        boolean midPair = (moves + first.movesBefore()) % 2 == 1 && first.value() <= moves;
        return first.fitsAfter(moves) && !midPair && isAllNew(line);
    }

    void add(MoveLine line) {
        if (line.moves().isEmpty()
                && !line.score().isEmpty()
                && !isEmpty()
                && last().fault().isEmpty()) {
            lines.set(lines.size() - 1, last().withScore(line.score()));
            return;
        }
        lines.add(line);
        numbered |= line.isNumbered();
        moves += line.moves().size();
        points.addAll(line.moves());
    }

    /** Adds words to the comment on the last move. */
    void comment(String text) {
        lines.set(
                lines.size() - 1,
                last().withComment(last().comment().isEmpty() ? text : last().comment() + "\n" + text));
    }

    Grouping grouping() {
        return numbered ? new Grouping(List.of(lines), "") : Grouping.of(lines);
    }

    private MoveLine last() {
        return lines.get(lines.size() - 1);
    }

    private boolean isAllNew(MoveLine line) {
        return line.moves().stream().noneMatch(move -> move instanceof Point && points.contains(move));
    }
}
