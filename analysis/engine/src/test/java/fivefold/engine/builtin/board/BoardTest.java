package fivefold.engine.builtin.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import fivefold.engine.builtin.RandomPositions;
import fivefold.engine.builtin.SharedPositions;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.rules.Direction;
import fivefold.game.rules.Shape;
import fivefold.game.rules.Shapes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Compares the fast board with a fresh one, and with the plain rules. */
@PropertyDefaults(shrinking = ShrinkingMode.OFF)
class BoardTest {
    @Property(tries = 40, seed = "1")
    void playingAndUndoingMatchesAFreshBoard(
            @ForAll Rule rule, @ForAll @IntRange(min = 5, max = 22) int size, @ForAll long seed) {
        Random random = new Random(seed);
        Position start = RandomPositions.cluster(random, rule, size, 5, 8);
        Board board = new Board(start);

        RandomPositions.wander(
                random,
                start,
                board,
                80,
                position -> assertThat(describe(board, position)).isEqualTo(describe(new Board(position), position)));
    }

    @Property(tries = 40, seed = "2")
    void patternsAgreeWithTheShapesOfTheRules(@ForAll Rule rule, @ForAll long seed) {
        Position position = RandomPositions.cluster(new Random(seed), rule, 11, 10, 45);
        Board board = new Board(position);
        for (Point point : position.freePoints()) {
            for (Side side : Side.values()) {
                for (Direction direction : Direction.values()) {
                    Pattern pattern = Pattern.in(board.cross(side.ordinal(), Cells.of(point)), direction.ordinal());

                    assertThat(Shapes.madeBy(position, side, point, direction))
                            .as("%s at %s, %s, in %s", side, point, direction, position)
                            .isIn(shapesOf(pattern));
                }
            }
        }
    }

    @Property(tries = 400, seed = "3")
    void bansAgreeWithTheRules(@ForAll long seed) {
        Position position = RandomPositions.cluster(new Random(seed), Rule.RENJU, 11, 9, 30);

        assertThat(banned(position)).isEqualTo(position.forbiddenPoints());
    }

    @Test
    void bansAgreeWithTheSharedPositions() {
        SharedPositions shared = SharedPositions.besideCheckout();
        assumeTrue(shared.exist(), "no test positions at " + shared.folder());

        assertThat(shared.forbidden())
                .isNotEmpty()
                .allSatisfy(problem -> assertThat(banned(problem.position())).isEqualTo(problem.answers()));
    }

    @Property(tries = 1000, seed = "4")
    void everyMoveOutsideTheDefencesLeavesTheThreatStanding(@ForAll Rule rule, @ForAll long seed) {
        Position position = RandomPositions.cluster(new Random(seed), rule, 10, 8, 24);
        Board board = new Board(position);
        int attacker = board.mover() ^ 1;
        Threat threat = board.canMake(attacker, Threat.FIVE) ? Threat.FIVE : Threat.WINNING_FOUR;
        int[] defences = new int[Defences.MAX_COUNT];
        int count =
                threat == Threat.FIVE ? Defences.againstFour(board, defences) : Defences.againstThree(board, defences);
        for (Point point : count == Defences.UNTHREATENED ? List.<Point>of() : position.freePoints()) {
            if (Arrays.stream(defences, 0, count).noneMatch(cell -> cell == Cells.of(point))) {
                board.play(Cells.of(point));

                assertThat(position.play(point).freePoints())
                        .as("after %s in %s", point, position)
                        .map(Cells::of)
                        .anyMatch(cell -> board.threat(attacker, cell) == threat && board.allows(cell));
                board.undo();
            }
        }
    }

    @Test
    void theKeyTellsRulesSizesAndTurnsApart() {
        List<Long> keys = new ArrayList<>();
        for (Rule rule : Rule.values()) {
            for (int size = Position.MIN_SIZE; size <= Position.MAX_SIZE; size++) {
                for (Side side : Side.values()) {
                    keys.add(new Board(Position.empty(rule, size).withTurn(side)).key());
                }
            }
        }

        assertThat(keys).doesNotHaveDuplicates();
    }

    private static List<Point> banned(Position position) {
        Board board = new Board(position.withTurn(Side.BLACK));
        return position.freePoints().stream()
                .filter(point -> !board.allows(Cells.of(point)))
                .toList();
    }

    private static Set<Shape> shapesOf(Pattern pattern) {
        return switch (pattern) {
            case DEAD, ONE, OPEN_ONE -> Set.of(Shape.NONE);
            case TWO, OPEN_TWO, WIDE_TWO -> Set.of(Shape.TWO);
            case OPEN_THREE, WIDE_THREE -> Set.of(Shape.OPEN_THREE, Shape.FALSE_THREE);
            case OVERLINE, THREE, FOUR, DOUBLE_FOUR, OPEN_FOUR, FIVE -> Set.of(Shape.valueOf(pattern.name()));
        };
    }

    /** All that a board lets the search see. */
    private static List<Object> describe(Board board, Position position) {
        List<Object> facts = new ArrayList<>(
                List.of(board.key(), board.mover(), board.freeCells(), board.strongest(Board.BLACK), board.isDrawn()));
        int[] cells = new int[Cells.COUNT];
        facts.add(Arrays.stream(cells, 0, board.listLively(cells)).boxed().toList());
        facts.add(Arrays.stream(cells, 0, board.listIdle(cells)).boxed().toList());
        for (int side : new int[] {Board.BLACK, Board.WHITE}) {
            position.freePoints().forEach(point -> facts.add(board.cross(side, Cells.of(point))));

            Arrays.stream(Threat.values()).forEach(threat -> facts.add(board.count(side, threat)));
            for (int cell = board.nextForcing(side, Cells.NONE);
                    cell != Cells.NONE;
                    cell = board.nextForcing(side, cell)) {
                facts.add(cell);
            }
        }
        return facts;
    }
}
