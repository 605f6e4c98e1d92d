package fivefold.study.find;

import static java.util.Objects.requireNonNull;

import fivefold.game.GameException;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.Symmetry;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.symmetry.Symmetries;
import fivefold.game.text.Messages;
import fivefold.study.library.TreeWalk;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Stones and empty points that lie together anywhere on the board, under any rotation or mirror. In each line it finds
 * the first node that has the shape. Stones never leave, so a shape can only come about by the move that puts its last
 * stone there, and only shapes through that move need be tried.
 */
public final class ShapeQuery implements Query {
    private static final Messages TEXT = Messages.of(ShapeQuery.class);

    private final Map<Side, List<Stencil>> stencils = new EnumMap<>(Side.class);

    /** One point of the shape, so many cells of a {@link PaddedBoard} from the stone just played. */
    private record Cell(int offset, byte content) {}

    /** The shape in one orientation and one colouring, held by one of its stones. */
    private static final class Stencil {
        private final int[] offsets;
        private final byte[] contents;
        private final boolean exchanged;

        Stencil(List<Cell> cells, boolean exchanged) {
            this.offsets = cells.stream().mapToInt(Cell::offset).toArray();
            this.contents = new byte[offsets.length];
            this.exchanged = exchanged;
            for (int i = 0; i < contents.length; i++) {
                contents[i] = cells.get(i).content();
            }
        }

        boolean fits(PaddedBoard field, int anchor) {
            for (int i = 0; i < offsets.length; i++) {
                if (field.at(anchor + offsets[i]) != contents[i]) {
                    return false;
                }
            }
            return true;
        }
    }

    /** The shape is what {@code position} has on {@code points}; it needs at least one stone. */
    public ShapeQuery(Position position, List<Point> points, boolean eitherColour) {
        List<Point> stones =
                points.stream().filter(point -> position.stoneAt(point) != null).toList();
        if (stones.isEmpty()) {
            throw new GameException(TEXT.get("shape.empty"));
        }
        Set<List<Cell>> known = new HashSet<>();
        for (boolean exchanged : eitherColour ? List.of(false, true) : List.of(false)) {
            for (Symmetry symmetry : Symmetries.ALL) {
                for (Point anchor : stones) {
                    List<Cell> cells = cells(position, points, anchor, symmetry, exchanged);
                    if (known.add(cells)) {
                        Side side = requireNonNull(stoneAt(position, anchor, exchanged));
                        stencils.computeIfAbsent(side, none -> new ArrayList<>())
                                .add(new Stencil(cells, exchanged));
                    }
                }
            }
        }
    }

    @Override
    public void search(Chapter chapter, Matches matches) {
        Position start = chapter.start();
        PaddedBoard field = new PaddedBoard(start.size());
        List<Point> setUp = Symmetries.stonesOf(start);
        setUp.forEach(stone -> field.set(stone, start.stoneAt(stone)));
        for (Point stone : setUp) {
            Stencil found = fitting(field, stone, requireNonNull(start.stoneAt(stone)));
            if (found != null) {
                report(found, stone, NodePath.ROOT, matches);
                return;
            }
        }
        TreeWalk.below(chapter.root(), new TreeWalk.Visitor() {
            @Override
            public boolean enter(Node node, TreeWalk walk) {
                matches.passed(1);
                if (node.move() instanceof Point stone) {
                    Side side = start.toMove().after(walk.depth() - 1);
                    field.set(stone, side);
                    Stencil found = fitting(field, stone, side);
                    if (found != null) {
                        report(found, stone, walk.path(), matches);
                        matches.passed(node.movesBelow());
                        leave(node);
                        return false;
                    }
                }
                return true;
            }

            @Override
            public void leave(Node node) {
                if (node.move() instanceof Point stone) {
                    field.set(stone, null);
                }
            }
        });
    }

    private @Nullable Stencil fitting(PaddedBoard field, Point stone, Side side) {
        int anchor = PaddedBoard.cell(stone);
        for (Stencil stencil : stencils.getOrDefault(side, List.of())) {
            if (stencil.fits(field, anchor)) {
                return stencil;
            }
        }
        return null;
    }

    private static void report(Stencil found, Point stone, NodePath path, Matches matches) {
        List<Point> points = Arrays.stream(found.offsets)
                .mapToObj(offset -> PaddedBoard.point(PaddedBoard.cell(stone) + offset))
                .sorted()
                .toList();
        String key = found.exchanged ? "shape.exchanged" : "shape";
        matches.add(path, TEXT.get(key, points.get(0), points.get(points.size() - 1)), points);
    }

    /** Other stones come first, since they are what is most often missing. */
    private static List<Cell> cells(
            Position position, List<Point> points, Point anchor, Symmetry symmetry, boolean exchanged) {
        int origin = PaddedBoard.cell(symmetry.apply(anchor, position.size()));
        return points.stream()
                .map(point -> new Cell(
                        PaddedBoard.cell(symmetry.apply(point, position.size())) - origin,
                        PaddedBoard.contentOf(stoneAt(position, point, exchanged))))
                .sorted(Comparator.comparing((Cell cell) -> cell.content() == PaddedBoard.EMPTY || cell.offset() == 0)
                        .thenComparingInt(Cell::offset))
                .toList();
    }

    private static @Nullable Side stoneAt(Position position, Point point, boolean exchanged) {
        Side stone = position.stoneAt(point);
        return stone != null && exchanged ? stone.opponent() : stone;
    }
}
