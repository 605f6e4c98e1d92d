package fivefold.session.proof;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.study.Candidate;
import fivefold.game.study.Score;
import fivefold.prover.verify.MoveVerdict;
import fivefold.prover.verify.Verification;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads the best line of a proven position from a verification, as the analysis keeps it. It is too slow for the UI thread. */
final class ProvenLines {
    private ProvenLines() {}

    /** The winning move or the longest defence, for the position and for each that its line passes through. */
    static Map<Position, Candidate> from(Verification proof, Position start) {
        List<Point> line = new ArrayList<>();
        List<Position> positions = new ArrayList<>();
        Position position = start;
        for (Point move = bestIn(proof, position); move != null; move = bestIn(proof, position)) {
            positions.add(position);
            line.add(move);
            position = position.play(move);
        }
        Map<Position, Candidate> lines = new HashMap<>();
        for (int ply = 0; ply < line.size(); ply++) {
            Position here = positions.get(ply);
            int plies = proof.pliesFrom(here);
            Score score = new Score.Proven(here.toMove() == proof.claim().attacker() ? plies : -plies);
            lines.put(here, new Candidate(line.subList(ply, line.size()), score, plies));
        }
        return lines;
    }

    /** Of the defences, one that the tree goes on from is preferred, since the others lose to threats. */
    private static @Nullable Point bestIn(Verification proof, Position position) {
        if (position.outcome() != null || proof.pliesFrom(position) == 0) {
            return null;
        }
        Map<Point, Integer> plies = new TreeMap<>();
        for (Point point : position.freePoints()) {
            MoveVerdict verdict = proof.verdictOn(position, point);
            if (verdict.kind() == MoveVerdict.Kind.PROVEN && position.foulAt(point) == null) {
                plies.put(point, verdict.plies());
            }
        }
        Comparator<Map.Entry<Point, Integer>> order =
                position.toMove() == proof.claim().attacker()
                        ? Map.Entry.<Point, Integer>comparingByValue().reversed()
                        : Comparator.comparing((Map.Entry<Point, Integer> defence) ->
                                        proof.reaches(position.play(defence.getKey())))
                                .thenComparing(Map.Entry.comparingByValue());
        return plies.entrySet().stream().max(order).map(Map.Entry::getKey).orElse(null);
    }
}
