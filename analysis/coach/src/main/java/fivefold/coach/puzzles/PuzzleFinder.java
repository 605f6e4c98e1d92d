package fivefold.coach.puzzles;

import fivefold.engine.solver.Attack;
import fivefold.engine.solver.DefenceSurvey;
import fivefold.engine.solver.Proof;
import fivefold.engine.solver.Solution;
import fivefold.engine.solver.Solver;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.rules.Shape;
import fivefold.game.rules.Threats;
import fivefold.game.study.Chapter;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Finds puzzles with the solver, on the calling thread. A stop ends the work with a {@link CancellationException}. */
public final class PuzzleFinder {
    private static final long NODES_IN_A_GAME = 40_000;
    private static final long NODES_FOR_A_SET_POSITION = 5_000_000;
    private static final int MOST_DEFENCES = 4;
    /** A three or a four that already stands on the board is no puzzle. */
    private static final int FEWEST_MOVES = 3;

    private final Solver solver = new Solver();
    private final BooleanSupplier stop;

    public PuzzleFinder(BooleanSupplier stop) {
        this.stop = stop;
    }

    /** Says why {@link #adopt} found no puzzle in a chapter. */
    public static String whyLeftOut(Chapter chapter) {
        return PuzzleWords.TEXT.get(
                PointsPuzzle.questionAlone(chapter) != null
                        ? "leftOut.question"
                        : DefencePuzzle.in(chapter) != null ? "leftOut.defence" : "leftOut.win");
    }

    /**
     * The puzzle that a chapter sets: at its start if that has stones, and else where its moves end. A win or a defence
     * is proven anew, whatever solution the chapter claims, and is null if that fails.
     */
    public @Nullable Puzzle adopt(Chapter chapter) {
        Position start = chapter.start();
        if (PointsPuzzle.questionAlone(chapter) != null) {
            return PointsPuzzle.in(chapter);
        }
        if (DefencePuzzle.in(chapter) != null) {
            WinPuzzle threat = threat(start);
            return threat == null ? null : defence(chapter.heading(), start, threat, NODES_FOR_A_SET_POSITION);
        }
        Position position = start.stoneCount() > 0 ? start : chapter.positionAt(chapter.mainLineEnd());
        return win(chapter.heading(), position, Attack.VCT, NODES_FOR_A_SET_POSITION);
    }

    /** For each stretch of a game in which one side could win by force, its first position of each level. */
    public List<List<Puzzle>> stretchesOf(Chapter game) {
        List<List<Puzzle>> stretches = new ArrayList<>();
        Map<Side, List<Puzzle>> open = new EnumMap<>(Side.class);
        Position position = game.start();
        int ply = 0;
        for (Move move : game.mainLine()) {
            String title =
                    PuzzleWords.TEXT.get(game.heading().isEmpty() ? "title.move" : "title.game", game.heading(), ++ply);
            WinPuzzle puzzle = win(title, position, Attack.VCT, NODES_IN_A_GAME);
            if (puzzle == null) {
                open.remove(position.toMove());
            } else if (puzzle.moves() >= FEWEST_MOVES
                    && Threats.fives(position, position.toMove().opponent()).isEmpty()) {
                List<Puzzle> stretch = open.computeIfAbsent(position.toMove(), side -> new ArrayList<>());
                if (stretch.isEmpty()) {
                    stretches.add(stretch);
                }
                if (stretch.stream().noneMatch(earlier -> earlier.level() == puzzle.level())) {
                    stretch.add(puzzle);
                }
            }
            position = position.play(move);
        }
        return stretches;
    }

    @Nullable
    WinPuzzle win(String title, Position position, Attack attack, long nodes) {
        Proof proof = unlessStopped(solver.solve(position, attack, nodes, stop)).proof();
        return proof == null ? null : WinPuzzle.of(title, position, proof.line());
    }

    /** The opponent's win by fours if the side to move passed. */
    @Nullable
    WinPuzzle threat(Position position) {
        return win("", position.play(Move.PASS), Attack.VCF, NODES_IN_A_GAME);
    }

    /**
     * Null unless every move is proven to hold or to lose, and a few hold. A defender who has a four of its own could put
     * the question off, so that is no puzzle either.
     */
    @Nullable
    DefencePuzzle defence(String title, Position position, WinPuzzle threat, long nodesAMove) {
        boolean four = threat.moves() == 1;
        List<Point> moves = DefenceSurvey.movesIn(position);
        Shape tooStrong = four ? Shape.FIVE : Shape.FOUR;
        if (moves.stream().anyMatch(move -> Threats.madeAt(position, move).compareTo(tooStrong) >= 0)) {
            return null;
        }
        List<Point> answers = four ? Threats.blocks(position) : holding(position, moves, nodesAMove);
        return answers.isEmpty() ? null : DefencePuzzle.of(title, position, answers, threat);
    }

    Solution.Status decide(Position position, long nodes) {
        return unlessStopped(solver.decide(position, nodes, stop));
    }

    /** Empty if too many moves hold, or one is in doubt. */
    private List<Point> holding(Position position, List<Point> moves, long nodesAMove) {
        List<Point> holding = new ArrayList<>();
        for (Point move : moves) {
            Solution.Status reply = decide(position.play(move), nodesAMove);
            if (reply == Solution.Status.NONE) {
                holding.add(move);
            }
            if (reply == Solution.Status.UNKNOWN || holding.size() > MOST_DEFENCES) {
                return List.of();
            }
        }
        return holding;
    }

    private <T> T unlessStopped(T result) {
        if (stop.getAsBoolean()) {
            throw new CancellationException();
        }
        return result;
    }
}
