package fivefold.coach.puzzles;

import fivefold.engine.solver.Attack;
import fivefold.engine.solver.DefenceSurvey;
import fivefold.engine.solver.Solution;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.rules.Shape;
import fivefold.game.rules.Threats;
import fivefold.game.study.Chapter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Fills every theme with puzzles on uncrowded boards. An engine never overlooks a three or a four, so besides a game's
 * own positions it tries those that a careless move would have led to.
 */
public final class ThemeMiner {
    private static final long NODES_A_POSITION = 6_000;
    private static final long NODES_A_DEFENCE = 40_000;
    private static final Set<PuzzleTheme> BY_THREATS =
            EnumSet.of(PuzzleTheme.DOUBLE_THREE, PuzzleTheme.THREATS, PuzzleTheme.QUIET_MOVE);

    private final PuzzleFinder finder;
    private final PuzzleSet set;
    private final int mostOfATheme;

    public ThemeMiner(PuzzleFinder finder, PuzzleSet set, int mostOfATheme) {
        this.finder = finder;
        this.set = set;
        this.mostOfATheme = mostOfATheme;
    }

    /** Adds at most one puzzle of each theme, and none whose solution begins on a point of another's. */
    public void mine(Chapter game) {
        Set<PuzzleTheme> wanted = PuzzleTheme.proven();
        wanted.removeIf(theme -> set.count(theme) >= mostOfATheme);
        Set<Point> used = new HashSet<>();
        for (Position position : candidates(game)) {
            wanted.removeIf(theme -> position.stoneCount() > mostStones(theme));
            Puzzle puzzle = wanted.isEmpty() ? null : find(position, wanted);
            List<Point> solution = puzzle instanceof WinPuzzle win
                    ? win.line()
                    : puzzle instanceof DefencePuzzle defence ? defence.answers() : List.of();
            if (puzzle != null
                    && wanted.contains(puzzle.theme())
                    && !used.contains(solution.get(0))
                    && set.addOneOf(List.of(puzzle))) {
                wanted.remove(puzzle.theme());
                used.addAll(solution);
            }
        }
    }

    private @Nullable Puzzle find(Position position, Set<PuzzleTheme> wanted) {
        Attack attack = Collections.disjoint(wanted, BY_THREATS) ? Attack.VCF : Attack.VCT;
        WinPuzzle win = finder.win("", position, attack, NODES_A_POSITION);
        if (win != null) {
            boolean forced = win.moves() > 1
                    && !Threats.fives(position, position.toMove().opponent()).isEmpty();
            boolean loud = win.theme() == PuzzleTheme.QUIET_MOVE
                    && wanted.contains(PuzzleTheme.QUIET_MOVE)
                    && aThreeWins(position);
            return forced || loud ? null : win;
        }
        WinPuzzle threat = finder.threat(position);
        return threat != null && wanted.contains(DefencePuzzle.themeOf(threat))
                ? finder.defence("", position, threat, NODES_A_DEFENCE)
                : null;
    }

    private boolean aThreeWins(Position position) {
        return movesMaking(position, Shape.OPEN_THREE).stream().anyMatch(three -> {
            Position after = position.play(three);
            // The replies that could hold are the nearest, and one is enough.
            return DefenceSurvey.movesIn(after).stream()
                    .sorted(Comparator.comparingDouble(
                            reply -> Math.hypot(reply.column() - three.column(), reply.row() - three.row())))
                    .allMatch(reply -> finder.decide(after.play(reply), NODES_A_POSITION) == Solution.Status.WIN);
        });
    }

    /** From few stones to many. */
    private static List<Position> candidates(Chapter game) {
        List<Move> moves = game.mainLine();
        List<Position> candidates = new ArrayList<>();
        Position position = game.start();
        for (int ply = 0; ply + 2 < moves.size() && position.stoneCount() <= mostStones(PuzzleTheme.FOURS); ply++) {
            candidates.add(position);
            // The mover plays a turn early what the game has next for that side.
            candidates.add(position.play(moves.get(ply + 2)));
            List<Point> fours = movesMaking(position, Shape.FOUR);
            if (!fours.isEmpty()) {
                Position four = position.play(fours.get(moves.size() % fours.size()));
                candidates.add(four);
                if (moves.get(ply + 1) instanceof Point careless && four.isFree(careless)) {
                    candidates.add(four.play(careless));
                }
            }
            position = position.play(moves.get(ply));
        }
        candidates.removeIf(candidate -> candidate.outcome() != null);
        candidates.sort(Comparator.comparingInt(Position::stoneCount));
        return candidates;
    }

    private static List<Point> movesMaking(Position position, Shape shape) {
        return DefenceSurvey.movesIn(position).stream()
                .filter(point -> Threats.madeAt(position, point) == shape)
                .toList();
    }

    private static int mostStones(PuzzleTheme theme) {
        return switch (theme) {
            case MAKE_FIVE, STOP_FOUR, STOP_THREE, WIN_IN_TWO -> 16;
            case DOUBLE_THREE, FOUR_THREE -> 22;
            default -> 32;
        };
    }
}
