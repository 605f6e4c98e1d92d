package fivefold.engine.claims;

import fivefold.engine.Analysis;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.engine.builtin.BuiltInEngine;
import fivefold.engine.solver.Attack;
import fivefold.engine.solver.Proof;
import fivefold.engine.solver.Solver;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Score;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Tries to prove the claims among an engine's best lines, with a fixed number of nodes for each. */
final class ClaimChecker implements AutoCloseable {
    private static final int MOST_LINES = 5;
    private static final long SOLVER_NODES = 30_000;
    private static final long SEARCH_NODES = 3_000;
    private static final int TABLE_MEGABYTES = 4;

    /** Whether the best of the moves that {@code only} and {@code excluded} leave is a win, or else a loss. */
    private record Question(Set<Point> only, Set<Point> excluded, boolean win) {}

    /** An engine repeats a claim at each depth, so the answers for the latest position are kept. */
    private final Map<Question, Optional<Candidate>> answers = new HashMap<>();

    private @Nullable Position answered;

    // Most engines never claim anything, so these are made when first needed.
    private @Nullable Solver solver;
    private @Nullable EngineSession search;

    Analysis check(Analysis analysis, Request request, BooleanSupplier stop) {
        Position position = analysis.position();
        Evaluation found = analysis.evaluation();
        List<Candidate> lines = new ArrayList<>(found.lines());
        Candidate allLost = null;
        if (!lines.isEmpty() && lines.get(0).score() instanceof Score.Claimed top && !top.isWin()) {
            // A proven loss on top says that every move loses, so proving it of the listed ones is not enough.
            Question question = new Question(request.only(), request.excluded(), false);
            allLost = remembered(position, question, stop, () -> searched(position, question, stop));
            if (allLost == null) {
                return analysis;
            }
        }
        for (int index = 0; index < lines.size(); index++) {
            Candidate line = lines.get(index);
            if (line.score() instanceof Score.Claimed claim) {
                Candidate proof = index < MOST_LINES ? proofOf(position, line.move(), claim.isWin(), stop) : null;
                if (proof != null) {
                    lines.set(index, rescored(line, proof.pv(), proof.score()));
                } else if (allLost != null) {
                    lines.set(index, rescored(line, List.of(line.move()), allLost.score()));
                }
            }
        }
        if (lines.equals(found.lines())) {
            return analysis;
        }
        lines.sort(Comparator.comparing(Candidate::score).reversed());
        boolean lostUnproven = allLost == null && lines.get(0).score() instanceof Score.Proven top && !top.isWin();
        return lostUnproven ? analysis : new Analysis(position, found.withLines(lines));
    }

    @Override
    public void close() {
        if (search != null) {
            search.close();
        }
    }

    private @Nullable Candidate proofOf(Position position, Point move, boolean win, BooleanSupplier stop) {
        Question question = new Question(Set.of(move), Set.of(), win);
        return remembered(position, question, stop, () -> {
            Candidate solved = solved(position, move, win, stop);
            return solved != null ? solved : searched(position, question, stop);
        });
    }

    private @Nullable Candidate remembered(
            Position position, Question question, BooleanSupplier stop, Supplier<@Nullable Candidate> work) {
        if (!position.equals(answered)) {
            answered = position;
            answers.clear();
        }
        if (!answers.containsKey(question) && !stop.getAsBoolean()) {
            Candidate proof = work.get();
            if (proof != null || !stop.getAsBoolean()) {
                answers.put(question, Optional.ofNullable(proof));
            }
        }
        return answers.getOrDefault(question, Optional.empty()).orElse(null);
    }

    private @Nullable Candidate searched(Position position, Question question, BooleanSupplier stop) {
        if (search == null) {
            search = new BuiltInEngine().open(TABLE_MEGABYTES);
        }
        Request request = Request.UNLIMITED
                .withNodes(SEARCH_NODES)
                .withOnly(question.only())
                .withExcluded(question.excluded());
        Candidate best = search.analyze(position, request, progress -> {}, stop)
                .evaluation()
                .best();
        return best != null && best.score() instanceof Score.Proven proven && proven.isWin() == question.win()
                ? best
                : null;
    }

    private @Nullable Candidate solved(Position position, Point move, boolean win, BooleanSupplier stop) {
        if (solver == null) {
            solver = new Solver();
        }
        Proof proof = solver.solve(win ? position : position.play(move), Attack.VCT, SOLVER_NODES, stop)
                .proof();
        if (proof == null || (win && !proof.move().equals(move))) {
            return null;
        }
        List<Point> line = new ArrayList<>(win ? List.of() : List.of(move));
        proof.line().stream()
                .takeWhile(Point.class::isInstance)
                .map(Point.class::cast)
                .forEach(line::add);
        Score score = new Score.Proven(proof.plies());
        return new Candidate(line, win ? score : score.beforeReply(), 0);
    }

    private static Candidate rescored(Candidate line, List<Point> moves, Score score) {
        return new Candidate(moves, score, line.depth(), line.visits(), line.policy());
    }
}
