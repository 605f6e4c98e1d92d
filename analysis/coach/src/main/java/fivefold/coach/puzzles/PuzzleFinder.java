package fivefold.coach.puzzles;

import fivefold.engine.solver.Attack;
import fivefold.engine.solver.Proof;
import fivefold.engine.solver.Solver;
import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.Side;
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
    /** A three or a four that already stands on the board is no puzzle. */
    private static final int FEWEST_MOVES = 3;

    private final Solver solver = new Solver();
    private final BooleanSupplier stop;

    public PuzzleFinder(BooleanSupplier stop) {
        this.stop = stop;
    }

    /**
     * The puzzle that a chapter sets: at its start if that has stones, and else where its moves end. Null if no win is
     * found there, whatever solution the chapter claims.
     */
    public @Nullable Puzzle adopt(Chapter chapter) {
        Position position =
                chapter.start().stoneCount() > 0 ? chapter.start() : chapter.positionAt(chapter.mainLineEnd());
        return solve(chapter.heading(), position, NODES_FOR_A_SET_POSITION);
    }

    /** For each stretch of a game in which one side could win by force, its first position of each level. */
    public List<List<Puzzle>> stretchesOf(Chapter game) {
        List<List<Puzzle>> stretches = new ArrayList<>();
        Map<Side, List<Puzzle>> open = new EnumMap<>(Side.class);
        Position position = game.start();
        int ply = 0;
        for (Move move : game.mainLine()) {
            String title =
                    Puzzle.TEXT.get(game.heading().isEmpty() ? "title.move" : "title.game", game.heading(), ++ply);
            Puzzle puzzle = solve(title, position, NODES_IN_A_GAME);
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

    private @Nullable Puzzle solve(String title, Position position, long nodes) {
        Proof proof = solver.solve(position, Attack.VCT, nodes, stop).proof();
        if (stop.getAsBoolean()) {
            throw new CancellationException();
        }
        return proof == null ? null : Puzzle.of(title, position, proof.line());
    }
}
