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
    private final Findings findings;
    private final Archive archive;

    BackUp(Findings findings, Archive archive) {
        this.findings = findings;
        this.archive = archive;
    }

    /** Fetches what was asked for and backs up what is new, until nothing more follows. */
    void catchUp() {
        while (true) {
            recall(findings.take(Findings.Chore.RECALL));
            Set<Position> changed = findings.take(Findings.Chore.BACK_UP);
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
        Proof verdict = child.outcome() == null ? findings.find(child).verdict() : null;
        if (verdict != null && move instanceof Point point) {
            findings.prove(parent, List.of(verdict.behind(point)));
        }
    }

    /** Takes a record's word for what it has proven, if that fits the position. */
    void quote(Position position, Evaluation recorded) {
        List<Proof> proofs = recorded.lines().stream()
                .flatMap(line -> Stream.ofNullable(Proof.of(line, true)))
                .toList();
        if (proofs.isEmpty() || !Fit.of(recorded, position)) {
            return;
        }
        findings.prove(position, proofs);
        Proof best = Proof.of(recorded.best(), true);
        if (best != null && !best.isWin()) {
            findings.proveLost(position, best);
        }
    }

    private void spread(Position position) {
        Knowledge knowledge = findings.knowledgeOf(position);
        if (knowledge.moves().values().stream().anyMatch(proof -> !proof.isWin())) {
            Proof defence = LastResort.longestDefence(position, knowledge.losses());
            if (defence != null) {
                findings.proveLost(position, defence);
            }
        }
        if (findings.knowledgeOf(position).verdict() == null) {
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
                canonical.put(point, Findings.canonical(position));
            }
        }
        recall(canonical.values().stream()
                .filter(position -> !findings.has(position))
                .collect(Collectors.toSet()));
        canonical.forEach((point, position) -> {
            if (!findings.has(position)) {
                neighbours.remove(point);
            }
        });
        return neighbours;
    }

    private void recall(Set<Position> positions) {
        if (!positions.isEmpty()) {
            archive.read(positions)
                    .forEach((position, parts) -> findings.recall(position, Parts.read(position, parts)));
        }
    }
}
