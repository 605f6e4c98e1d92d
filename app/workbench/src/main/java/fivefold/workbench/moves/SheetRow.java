package fivefold.workbench.moves;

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
final class SheetRow {
    /** More than any board has points; only a line padded with passes is cut short. */
    static final int LONGEST_LINE = 1000;

    private final NodePath path;
    private final Node node;
    private final Position position;
    private final @Nullable SheetRow before;

    private SheetRow(NodePath path, Node node, Position position, @Nullable SheetRow before) {
        this.path = path;
        this.node = node;
        this.position = position;
        this.before = before;
    }

    /** The starting position and the main line. */
    static List<SheetRow> topLevel(Chapter chapter) {
        SheetRow start = at(chapter, NodePath.ROOT);
        List<SheetRow> rows = new ArrayList<>(List.of(start));
        rows.addAll(start.restOfLine());
        return rows;
    }

    static SheetRow at(Chapter chapter, NodePath path) {
        SheetRow row = new SheetRow(NodePath.ROOT, chapter.root(), chapter.start(), null);
        for (int index : path.prefix(LONGEST_LINE).indices()) {
            row = row.next(index);
        }
        return row;
    }

    /** The starting position and each move on the way to a node. */
    static List<SheetRow> along(Chapter chapter, NodePath end) {
        Deque<SheetRow> rows = new ArrayDeque<>();
        for (SheetRow row = at(chapter, end); row != null; row = row.before) {
            rows.push(row);
        }
        return List.copyOf(rows);
    }

    NodePath path() {
        return path;
    }

    Node node() {
        return node;
    }

    /** The position after the row's move. */
    Position position() {
        return position;
    }

    Position positionBefore() {
        return before == null ? position : before.position;
    }

    boolean hasFold() {
        return path.index() > 0 ? node.childCount() > 0 : before != null && before.node.childCount() > 1;
    }

    List<SheetRow> folded() {
        return path.index() > 0 ? restOfLine() : alternatives();
    }

    int alternativeCount() {
        return before == null ? 0 : before.node.childCount() - 1;
    }

    /** The other moves that are stored in place of this one. */
    List<SheetRow> alternatives() {
        SheetRow fork = before;
        return fork == null
                ? List.of()
                : IntStream.range(0, fork.node.childCount())
                        .filter(index -> index != path.index())
                        .mapToObj(fork::next)
                        .toList();
    }

    /** The row that this one is folded under; null on the main line. */
    @Nullable
    SheetRow foldedUnder() {
        if (path.index() > 0) {
            return requireNonNull(before).next(0);
        }
        SheetRow head = this;
        while (head != null && head.path.index() == 0) {
            head = head.before;
        }
        return head;
    }

    private List<SheetRow> restOfLine() {
        List<SheetRow> rows = new ArrayList<>();
        SheetRow row = this;
        while (row.node.childCount() > 0 && row.path.depth() < LONGEST_LINE) {
            row = row.next(0);
            rows.add(row);
        }
        return rows;
    }

    private SheetRow next(int index) {
        Node child = node.child(index);
        return new SheetRow(path.child(index), child, position.play(child.move()), this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SheetRow that && path.equals(that.path);
    }

    @Override
    public int hashCode() {
        return path.hashCode();
    }
}
