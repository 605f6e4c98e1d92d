package fivefold.database.players;

import fivefold.database.games.GameRow;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.Symmetry;
import fivefold.game.notation.Notation;
import fivefold.game.opening.Opening;
import fivefold.game.study.Chapter;
import fivefold.game.symmetry.Symmetries;
import fivefold.game.words.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The games that began alike: with the same first three stones in any rotation, mirror image or order, and placed at
 * most two points away from the commonest placement. Renju's named openings are never moved, which would turn some into
 * each other.
 *
 * @param moves the commonest placement, as it was last played; none for the games that began from a set-up
 * @param name null unless it is one of Renju's openings
 * @param placements how many the group unites, not counting rotations and mirror images
 */
public record OpeningGroup(
        Rule rule, int size, List<Move> moves, @Nullable Opening name, int placements, List<PlayerGame> games) {
    private static final int NEARBY = 2;

    /** The stones in one orientation: their shape, from the corner of the box around them, and where that corner is. */
    private record View(Shape shape, int column, int row) {
        boolean isNear(View other) {
            return Math.abs(column - other.column) <= NEARBY && Math.abs(row - other.row) <= NEARBY;
        }
    }

    private record Shape(
            Rule rule, int size, int moves, @Nullable Opening name, Map<Point, Side> stones) {}

    /** A group that is being gathered around its first placement. */
    private record Gathering(View view, List<List<PlayerGame>> placements) {}

    /** The commonest first. {@code games} begin with the latest. */
    static List<OpeningGroup> of(List<PlayerGame> games) {
        Map<Set<View>, List<PlayerGame>> placements = games.stream()
                .collect(Collectors.groupingBy(
                        game -> Set.copyOf(viewsOf(game.row())), LinkedHashMap::new, Collectors.toList()));
        Map<Shape, List<Gathering>> byShape = new HashMap<>();
        List<Gathering> all = new ArrayList<>();
        for (List<PlayerGame> placement : placements.values().stream()
                .sorted(Comparator.comparingInt(same -> -same.size()))
                .toList()) {
            List<View> views = viewsOf(placement.get(0).row());
            Gathering group = views.stream()
                    .flatMap(view -> byShape.getOrDefault(view.shape, List.of()).stream()
                            .filter(other -> other.view.isNear(view)))
                    .findFirst()
                    .orElse(null);
            if (group == null) {
                group = new Gathering(views.get(0), new ArrayList<>());
                byShape.computeIfAbsent(group.view.shape, shape -> new ArrayList<>())
                        .add(group);
                all.add(group);
            }
            group.placements.add(placement);
        }
        return all.stream()
                .map(OpeningGroup::of)
                .sorted(Comparator.comparingInt(group -> -group.games.size()))
                .toList();
    }

    public Tally tally() {
        return Tally.of(games);
    }

    /** In how many of the games the player placed it. */
    public int placed() {
        return (int) games.stream().filter(PlayerGame::placedOpening).count();
    }

    public Chapter chapter() {
        return Chapter.ofLine(Position.empty(rule, size), moves);
    }

    /** Such as "h8 h9 i9 Kagetsu". */
    public String title() {
        return moves.isEmpty()
                ? ProfileWords.TEXT.get("setUp")
                : Notation.spaced(moves) + (name == null ? "" : " " + Words.of(name));
    }

    private static OpeningGroup of(Gathering group) {
        GameRow first = group.placements.get(0).get(0).row();
        return new OpeningGroup(
                first.rule(),
                first.size(),
                Notation.parseMoves(first.firstMoves()),
                group.view.shape.name,
                group.placements.size(),
                group.placements.stream().flatMap(List::stream).toList());
    }

    private static List<View> viewsOf(GameRow game) {
        List<Move> moves = Notation.parseMoves(game.firstMoves());
        Opening name = game.rule() == Rule.RENJU ? game.opening() : null;
        List<View> views = new ArrayList<>();
        for (Symmetry symmetry : Symmetries.ALL) {
            Map<Point, Side> stones = new HashMap<>();
            for (int index = 0; index < moves.size(); index++) {
                if (moves.get(index) instanceof Point point) {
                    stones.put(symmetry.apply(point, game.size()), index % 2 == 0 ? Side.BLACK : Side.WHITE);
                }
            }
            int column = stones.keySet().stream().mapToInt(Point::column).min().orElse(0);
            int row = stones.keySet().stream().mapToInt(Point::row).min().orElse(0);
            Map<Point, Side> shape = new HashMap<>();
            stones.forEach((point, side) -> shape.put(Point.of(point.column() - column, point.row() - row), side));
            views.add(new View(new Shape(game.rule(), game.size(), moves.size(), name, shape), column, row));
        }
        return views;
    }
}
