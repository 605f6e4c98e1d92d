package fivefold.engine.live;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.study.Evaluation;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Carries verdicts from a position to the positions one move before it. They are found by taking a stone away and not
 * by walking a tree, so every move order is served. A pass carries nothing, because proofs assume that nobody passes.
 */
final class BackUp {
    private final AnalysisCache analysisCache;
    private final Archive archive;

    BackUp(AnalysisCache analysisCache, Archive archive) {
        this.analysisCache = analysisCache;
        this.archive = archive;
    }

    /** Fetches what was asked for and backs up what is new, until nothing more follows. */
    void catchUp() {
        while (true) {
            recall(analysisCache.take(AnalysisCache.ArchiveJob.RECALL));
            Set<Position> changed = analysisCache.take(AnalysisCache.ArchiveJob.BACK_UP);
            if (changed.isEmpty()) {
                return;
            }
            changed.forEach(this::spread);
        }
    }

    /** Collects the verdicts of all positions that are one move away and were analysed, by whatever route. */
    void gather(Position position) {
        if (position.outcome() == null) {
            known(position.freePoints(), position::play).forEach((move, child) -> link(position, move, child));
        }
    }

    /** Gives a move the verdict of the position that it leads to, if that has one. */
    void link(Position parent, Move move, Position child) {
        ProvenMove verdict = child.outcome() == null ? analysisCache.find(child).verdict() : null;
        if (verdict != null && move instanceof Point point) {
            analysisCache.prove(parent, List.of(verdict.behind(point)));
        }
    }

    /** Takes a record's word for what it has proven, if that fits the position. */
    void quote(Position position, Evaluation recorded) {
        List<ProvenMove> proofs = recorded.lines().stream()
                .flatMap(line -> Stream.ofNullable(ProvenMove.of(line, true)))
                .toList();
        if (proofs.isEmpty() || !EvaluationCheck.of(recorded, position)) {
            return;
        }
        analysisCache.prove(position, proofs);
        ProvenMove best = ProvenMove.of(recorded.best(), true);
        if (best != null && !best.isWin()) {
            analysisCache.proveLost(position, best);
        }
    }

    private void spread(Position position) {
        Knowledge knowledge = analysisCache.knowledgeOf(position);
        if (knowledge.moves().values().stream().anyMatch(proof -> !proof.isWin())) {
            ProvenMove defence = RemainingMoves.longestDefence(position, knowledge.losses());
            if (defence != null) {
                analysisCache.proveLost(position, defence);
            }
        }
        if (analysisCache.knowledgeOf(position).verdict() == null) {
            return;
        }
        Side last = position.toMove().opponent();
        known(position.stones(last), stone -> position.withStone(stone, null).withTurn(last))
                .forEach((stone, parent) -> {
                    // The stone may be one that could not have come last, being forbidden by then.
                    if (parent.play(stone).outcome() == null) {
                        link(parent, stone, position);
                    }
                });
    }

    /** Of the positions that these points lead to, those that are in memory or could be brought there. */
    private Map<Point, Position> known(List<Point> points, Function<Point, Position> neighbour) {
        Map<Point, Position> neighbours = new LinkedHashMap<>();
        Map<Point, Position> canonical = new HashMap<>();
        for (Point point : points) {
            Position position = neighbour.apply(point);
            if (position.outcome() == null) {
                neighbours.put(point, position);
                canonical.put(point, AnalysisCache.canonical(position));
            }
        }
        recall(canonical.values().stream()
                .filter(position -> !analysisCache.has(position))
                .collect(Collectors.toSet()));
        canonical.forEach((point, position) -> {
            if (!analysisCache.has(position)) {
                neighbours.remove(point);
            }
        });
        return neighbours;
    }

    private void recall(Set<Position> positions) {
        if (!positions.isEmpty()) {
            archive.read(positions)
                    .forEach((position, parts) -> analysisCache.recall(position, ArchivedParts.read(position, parts)));
        }
    }
}
