package fivefold.study.library;

import static java.util.Objects.requireNonNull;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.Symmetry;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.symmetry.Symmetries;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a position is stored. It needs no index: stones never leave the board, so a walk from the root can give
 * up a line at the first stone that the position lacks, and that is nearly every line at once.
 */
public final class Occurrences {
    private final Position wanted;

    /** One symmetry for each way in which the position can lie; a symmetric one has fewer than eight. */
    private final List<Symmetry> views = new ArrayList<>();

    public Occurrences(Position wanted) {
        this.wanted = wanted;
        List<Symmetry> own = Symmetries.of(wanted);
        for (Symmetry view : Symmetries.ALL) {
            if (own.stream().noneMatch(same -> views.contains(Symmetries.compose(view, same)))) {
                views.add(view);
            }
        }
    }

    /** Reports each node of the chapter that has the position, whatever the chapter's rule. */
    public void find(Chapter chapter, Consumer<Place> same) {
        find(chapter, same, null);
    }

    /** Also reports each node that has the position and one move more, with that move's point as it is seen. */
    void find(Chapter chapter, Consumer<Place> same, @Nullable BiConsumer<Point, Place> next) {
        Position start = chapter.start();
        if (start.size() != wanted.size()) {
            return;
        }
        List<Point> setUp = Symmetries.stonesOf(start);
        for (Symmetry view : views) {
            Descent descent = new Descent(start.toMove(), view, same, next);
            if (setUp.stream().allMatch(stone -> descent.put(stone, requireNonNull(start.stoneAt(stone))))) {
                descent.report(chapter.root(), start.toMove(), () -> NodePath.ROOT);
                TreeWalk.below(chapter.root(), descent);
            }
        }
    }

    /** A walk under one symmetry. */
    private final class Descent implements TreeWalk.Visitor {
        private final Side first;
        private final Symmetry view;
        private final Consumer<Place> same;
        private final @Nullable BiConsumer<Point, Place> next;
        private int missing = wanted.stoneCount();

        /** The one stone of the line that the position lacks, and that its next move could put there. */
        private @Nullable Point extra;

        Descent(Side first, Symmetry view, Consumer<Place> same, @Nullable BiConsumer<Point, Place> next) {
            this.first = first;
            this.view = view;
            this.same = same;
            this.next = next;
        }

        @Override
        public boolean enter(Node node, TreeWalk walk) {
            Side toMove = first.after(walk.depth());
            if (node.move() instanceof Point stone && !put(stone, toMove.opponent())) {
                return false;
            }
            report(node, toMove, walk::path);
            return true;
        }

        @Override
        public void leave(Node node) {
            if (node.move() instanceof Point stone) {
                if (view.apply(stone, wanted.size()).equals(extra)) {
                    extra = null;
                } else {
                    missing++;
                }
            }
        }

        boolean put(Point stone, Side side) {
            Point seen = view.apply(stone, wanted.size());
            Side there = wanted.stoneAt(seen);
            if (there == side) {
                missing--;
                return true;
            }
            if (there == null && next != null && extra == null && side == wanted.toMove()) {
                extra = seen;
                return true;
            }
            return false;
        }

        void report(Node node, Side toMove, Supplier<NodePath> path) {
            if (missing > 0) {
                return;
            }
            if (extra == null && toMove == wanted.toMove()) {
                same.accept(new Place(path.get(), node, view));
            } else if (extra != null && next != null && toMove != wanted.toMove()) {
                next.accept(extra, new Place(path.get(), node, view));
            }
        }
    }
}
