package fivefold.records.json;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.rules.Grid;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.records.RecordException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Checks the points of a chapter in a single pass. A clash between moves shows at once. The size and the set-up may
 * come last in the file, so the first use of each point is remembered and judged at the end.
 */
final class PointCheck {
    private final JsonInput in;
    private final Grid taken = new Grid(Position.MAX_SIZE);
    private final BitSet played = new BitSet();
    private final BitSet marked = new BitSet();
    private final List<Use> firstUses = new ArrayList<>();

    /** A point, and the key and argument of the words that lead to it on its line, such as "move 14". */
    private record Use(Point point, boolean needsToBeFree, int line, String context, Object argument) {
        RecordException fault(String key, Object... details) {
            return JsonInput.faultAt(line, Json.TEXT.get(context, argument, Json.TEXT.get(key, details)));
        }
    }

    PointCheck(JsonInput in) {
        this.in = in;
    }

    /** Checks the move that the input stands on. */
    void checkMove(Move move, int number) throws RecordException {
        if (move instanceof Point point && isNews(point, taken)) {
            checkPlay(new Use(point, true, in.line(), "context.move", number), taken);
        }
    }

    /** Checks that every line can be played after the moves made so far. */
    void checkAnalysis(Evaluation analysis, int line) throws RecordException {
        for (Candidate candidate : analysis.lines()) {
            Grid scratch = taken.copy();
            for (Point point : candidate.pv()) {
                if (isNews(point, scratch)) {
                    checkPlay(new Use(point, true, line, "context.line", candidate.move()), scratch);
                }
                scratch.put(point, Side.BLACK);
            }
        }
    }

    /** Notes a point that has only to be on the board. */
    void mention(Point point, JsonField field) {
        if (!marked.get(indexOf(point))) {
            marked.set(indexOf(point));
            firstUses.add(new Use(point, false, in.line(), "field.fault", field.key()));
        }
    }

    /** Only whether a point is taken matters here, so every stone is black. */
    void make(Move move) {
        if (move instanceof Point point) {
            taken.put(point, Side.BLACK);
        }
    }

    void takeBack(Move move) {
        if (move instanceof Point point) {
            taken.put(point, null);
        }
    }

    void checkAgainst(Position start) throws RecordException {
        for (Use use : firstUses) {
            if (!use.point().isOn(start.size())) {
                throw use.fault("point.offBoard", use.point(), start.size());
            }
            if (use.needsToBeFree() && !start.isFree(use.point())) {
                throw use.fault("point.taken", use.point());
            }
        }
    }

    /** Keeps the cost of finding the line away from all but a few hundred moves. */
    private boolean isNews(Point point, Grid grid) {
        return !played.get(indexOf(point)) || !grid.isFree(point.column(), point.row());
    }

    private void checkPlay(Use use, Grid grid) throws RecordException {
        Point point = use.point();
        if (!grid.isFree(point.column(), point.row())) {
            throw use.fault("point.taken", point);
        }
        played.set(indexOf(point));
        firstUses.add(use);
    }

    private static int indexOf(Point point) {
        return point.column() * Position.MAX_SIZE + point.row();
    }
}
