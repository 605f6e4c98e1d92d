package fivefold.session.moves;

import static java.util.Objects.requireNonNull;

import fivefold.game.Position;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One row of the score sheet. A line is a flat run of rows; a move's alternatives fold under it, and the rest of an
 * alternative's line folds under its first move. Rows are made only when their fold is opened, and equal by path.
 */
public final class MoveRow {
    /** More than any board has points; only a line padded with passes is cut short. */
    static final int LONGEST_LINE = 1000;

    private final NodePath path;
    private final Node node;
    private final Position position;
    private final @Nullable MoveRow before;

    private MoveRow(NodePath path, Node node, Position position, @Nullable MoveRow before) {
        this.path = path;
        this.node = node;
        this.position = position;
        this.before = before;
    }

    /** The starting position and the main line. */
    static List<MoveRow> topLevel(Chapter chapter) {
        MoveRow start = at(chapter, NodePath.ROOT);
        List<MoveRow> rows = new ArrayList<>(List.of(start));
        rows.addAll(start.restOfLine());
        return rows;
    }

    static MoveRow at(Chapter chapter, NodePath path) {
        MoveRow row = new MoveRow(NodePath.ROOT, chapter.root(), chapter.start(), null);
        for (int index : path.prefix(LONGEST_LINE).indices()) {
            row = row.next(index);
        }
        return row;
    }

    /** The starting position and each move on the way to a node. */
    static List<MoveRow> along(Chapter chapter, NodePath end) {
        Deque<MoveRow> rows = new ArrayDeque<>();
        for (MoveRow row = at(chapter, end); row != null; row = row.before) {
            rows.push(row);
        }
        return List.copyOf(rows);
    }

    public NodePath path() {
        return path;
    }

    public Node node() {
        return node;
    }

    /** The position after the row's move. */
    public Position position() {
        return position;
    }

    public Position positionBefore() {
        return before == null ? position : before.position;
    }

    boolean hasFold() {
        return path.index() > 0 ? node.childCount() > 0 : before != null && before.node.childCount() > 1;
    }

    List<MoveRow> folded() {
        return path.index() > 0 ? restOfLine() : alternatives();
    }

    int alternativeCount() {
        return before == null ? 0 : before.node.childCount() - 1;
    }

    /** The other moves that are stored in place of this one. */
    List<MoveRow> alternatives() {
        MoveRow fork = before;
        return fork == null
                ? List.of()
                : IntStream.range(0, fork.node.childCount())
                        .filter(index -> index != path.index())
                        .mapToObj(fork::next)
                        .toList();
    }

    /** The row that this one is folded under; null on the main line. */
    @Nullable
    MoveRow foldedUnder() {
        if (path.index() > 0) {
            return requireNonNull(before).next(0);
        }
        MoveRow head = this;
        while (head != null && head.path.index() == 0) {
            head = head.before;
        }
        return head;
    }

    private List<MoveRow> restOfLine() {
        List<MoveRow> rows = new ArrayList<>();
        MoveRow row = this;
        while (row.node.childCount() > 0 && row.path.depth() < LONGEST_LINE) {
            row = row.next(0);
            rows.add(row);
        }
        return rows;
    }

    private MoveRow next(int index) {
        Node child = node.child(index);
        return new MoveRow(path.child(index), child, position.play(child.move()), this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MoveRow that && path.equals(that.path);
    }

    @Override
    public int hashCode() {
        return path.hashCode();
    }
}
