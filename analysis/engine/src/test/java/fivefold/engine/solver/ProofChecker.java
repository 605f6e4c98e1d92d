package fivefold.engine.solver;

import fivefold.game.Move;
import fivefold.game.Outcome;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Replays a proof against every legal defence. It shares nothing with the solver, and asks only the referee. */
public final class ProofChecker {
    private static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

    private final Side attacker;
    private final Attack kind;
    private final Set<Position> proven = new HashSet<>();
    private Point lastQuickWin;

    private ProofChecker(Side attacker, Attack kind) {
        this.attacker = attacker;
        this.kind = kind;
    }

    public static boolean accepts(Position position, Attack kind, Proof proof) {
        return new ProofChecker(position.toMove(), kind).holds(position, proof);
    }

    private boolean holds(Position position, Proof proof) {
        if (proven.contains(position)) {
            return true;
        }
        if (position.outcome() != null || !position.isFree(proof.move())) {
            return false;
        }
        Position after = position.play(proof.move());
        if (after.outcome() != null) {
            return attackerWon(after);
        }
        List<Point> fives = fives(after, attacker);
        if (!fives(after, attacker.opponent()).isEmpty() || (kind == Attack.VCF && fives.isEmpty())) {
            return false;
        }
        Map<Move, Proof> answers = new HashMap<>();
        proof.replies().forEach(reply -> answers.put(reply.move(), reply.answer()));
        Set<Move> replies = new HashSet<>(answers.keySet());
        replies.addAll(fives.isEmpty() ? after.freePoints() : blocks(after, fives));
        replies.add(Move.PASS);
        for (Move reply : replies) {
            Position next = after.play(reply);
            boolean beaten = next.outcome() != null
                    ? attackerWon(next) && !answers.containsKey(reply)
                    : answers.containsKey(reply)
                            ? holds(next, answers.get(reply))
                            : foursWin(next, proof.threat()) || winsWithOneFour(next);
            if (!beaten) {
                return false;
            }
        }
        proven.add(position);
        return true;
    }

    private boolean winsWithOneFour(Position position) {
        // Trying the last winner first only saves time.
        if (lastQuickWin == null || !foursWin(position, List.of(lastQuickWin))) {
            lastQuickWin = position.freePoints().stream()
                    .filter(point -> foursWin(position, List.of(point)))
                    .findFirst()
                    .orElse(null);
        }
        return lastQuickWin != null;
    }

    private boolean foursWin(Position position, List<Point> fours) {
        if (position.outcome() != null || !fives(position, attacker).isEmpty()) {
            return position.outcome() == null || attackerWon(position);
        }
        if (fours.isEmpty() || !position.isFree(fours.get(0))) {
            return false;
        }
        Position after = position.play(fours.get(0));
        List<Point> fives = fives(after, attacker);
        return after.outcome() == null
                && !fives.isEmpty()
                && fives(after, attacker.opponent()).isEmpty()
                && blocks(after, fives).stream()
                        .allMatch(block -> foursWin(after.play(block), fours.subList(1, fours.size())));
    }

    /** Only a stone on its point stops a five, except in Caro. */
    static List<Point> blocks(Position position, List<Point> fives) {
        return position.rule() == Rule.CARO ? position.freePoints() : fives;
    }

    private boolean attackerWon(Position position) {
        return position.outcome().result() == Result.wonBy(attacker);
    }

    static List<Point> fives(Position position, Side side) {
        List<Point> fives = new ArrayList<>();
        for (Point point : position.freePoints()) {
            if (makesLongRow(position, point, side)) {
                Outcome end = position.withTurn(side).play(point).outcome();
                if (end != null && end.result() == Result.wonBy(side)) {
                    fives.add(point);
                }
            }
        }
        return fives;
    }

    private static boolean makesLongRow(Position position, Point point, Side side) {
        for (int[] step : DIRECTIONS) {
            if (run(position, point, side, step[0], step[1]) + run(position, point, side, -step[0], -step[1]) >= 4) {
                return true;
            }
        }
        return false;
    }

    private static int run(Position position, Point from, Side side, int across, int up) {
        int count = 0;
        for (int column = from.column() + across, row = from.row() + up;
                Math.min(column, row) >= 0
                        && Math.max(column, row) < position.size()
                        && position.stoneAt(Point.of(column, row)) == side;
                column += across, row += up) {
            count++;
        }
        return count;
    }
}
