package fivefold.formats.yixin;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Symmetry;
import fivefold.game.study.Marks;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Rating;
import fivefold.records.files.SharedNotes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A stored position that has its place in the tree. */
final class LinkedPosition {
    /** No two views show this point alike. */
    private static final Point PROBE = Point.of(0, 1);

    private static final List<Symmetry> VIEWS = List.of(Symmetry.values());

    private final @Nullable LinkedPosition parent;
    private final DbValue value;
    private final int size;

    /** Turns the stored orientation into the tree's. */
    private final Symmetry view;

    private final Move move;
    private final String boardText;

    /** The hash of the position as it is stored. */
    private final long hash;

    private List<Node> children = List.of();
    private int positions = 1;

    LinkedPosition(DbRow root, long hash) {
        this(null, root, hash, Symmetry.IDENTITY, Move.PASS, "");
    }

    private LinkedPosition(
            @Nullable LinkedPosition parent, DbRow row, long hash, Symmetry view, Move move, String boardText) {
        this.parent = parent;
        this.value = row.value();
        this.size = row.key().size();
        this.hash = hash;
        this.view = view;
        this.move = move;
        this.boardText = boardText;
    }

    /**
     * One way from a position to the next.
     *
     * @param turn shows the next position as the parent is stored
     * @param move in the parent's stored orientation
     */
    record Way(LinkedPosition parent, Symmetry turn, Move move) {
        boolean isLabelled() {
            return move instanceof Point point && parent.value.labels().containsKey(DbKey.cellOf(point, parent.size));
        }

        /** The parent's label on the move's point becomes the move's board text. */
        LinkedPosition to(DbRow row, long hash) {
            int size = parent.size;
            String text = isLabelled() && move instanceof Point point
                    ? parent.value.labels().remove(DbKey.cellOf(point, size))
                    : "";
            return new LinkedPosition(
                    parent,
                    row,
                    hash,
                    parent.viewAfter(turn),
                    parent.view.apply(move, size),
                    Objects.requireNonNullElse(text, ""));
        }
    }

    /** The same move with only its verdict, for a position that is continued after another parent. */
    static LinkedPosition repeated(Way way, DbRow row, long hash) {
        return way.to(new DbRow(row.key(), new DbValue(row.value().figures(), DbValue.NONE.labels(), "")), hash);
    }

    /** Whether the side to move is said to win. */
    boolean isWon() {
        return value.figures().verdict() == Rating.Verdict.LOSS;
    }

    long hash() {
        return hash;
    }

    /** Itself and those below it that have been {@linkplain #close closed}. */
    int positions() {
        return positions;
    }

    /** Makes the node, once all children are closed, and adds it to the parent's. */
    Node close(SharedNotes shared) {
        Node node = Node.of(move, shared.of(notes()), children);
        children = List.of();
        if (parent != null) {
            if (parent.children.isEmpty()) {
                parent.children = new ArrayList<>(2);
            }
            parent.children.add(node);
            parent.positions += positions;
        }
        return node;
    }

    private Notes notes() {
        Notes notes = value.figures().toNotes().withComment(value.comment());
        if (!value.labels().isEmpty()) {
            Map<Point, String> labels = new HashMap<>();
            value.labels().forEach((cell, label) -> {
                Point point = DbKey.pointOf(cell, size);
                if (point != null) {
                    labels.put(view.apply(point, size), label);
                }
            });
            notes = notes.withMarks(new Marks(Map.of(), labels, List.of()));
        }
        return notes.withSignpost(notes.signpost().withText(boardText));
    }

    private Symmetry viewAfter(Symmetry turn) {
        Point seen = view.apply(turn.apply(PROBE, size), size);
        return VIEWS.stream()
                .filter(both -> both.apply(PROBE, size).equals(seen))
                .findFirst()
                .orElseThrow();
    }
}
