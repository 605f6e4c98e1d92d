package fivefold.engine.training;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.board.Defences;
import fivefold.engine.builtin.board.Threat;
import fivefold.engine.builtin.network.Network;
import fivefold.engine.builtin.search.Teacher;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.study.Score;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Plays the engine against itself from random, roughly even openings. */
final class SelfPlay {
    private static final List<Rule> RULES = List.of(
            Rule.FREESTYLE,
            Rule.RENJU,
            Rule.FREESTYLE,
            Rule.RENJU,
            Rule.STANDARD,
            Rule.FREESTYLE,
            Rule.RENJU,
            Rule.CARO);

    private static final int EVEN_ENOUGH = 280;
    private static final int DRAWN_AFTER = 100;

    /** A game is played on past its proof, as the policy has to learn how wins are carried out. */
    private static final int WON_IN = Score.WIN - 7;

    /** A search mostly judges positions that good play would avoid, so some of those are sampled too. */
    private static final double DETOURS = 0.35;

    private final Teacher teacher;
    private final Random random;

    SelfPlay(Function<Rule, Network> networks, int nodes, long seed) {
        this.teacher = new Teacher(networks, nodes);
        this.random = new Random(seed);
    }

    List<PlayedGame> games(int count) {
        return IntStream.range(0, count)
                .mapToObj(game -> game(RULES.get(game % RULES.size())))
                .toList();
    }

    private PlayedGame game(Rule rule) {
        List<Point> moves = opening(rule);
        List<Sample> samples = new ArrayList<>();
        float blacksShare = 0.5f;
        while (moves.size() < DRAWN_AFTER) {
            Teacher.Label label = search(rule, moves);
            if (label == null) {
                break;
            }
            Sample sample = new Sample(rule, moves, label, false);
            samples.add(sample);
            if (sample.isProven()) {
                blacksShare = (sample.score > 0) == (sample.mover() == Board.BLACK) ? 1 : 0;
            } else if (random.nextDouble() < DETOURS) {
                detour(rule, new ArrayList<>(moves), samples);
            }
            if (Math.abs(sample.score) >= WON_IN) {
                break;
            }
            moves.add(Cells.toPoint(label.best()));
        }
        return new PlayedGame(rule, blacksShare, samples);
    }

    /** A careless move, and at times the answer to it. Next to a threat it would only lose on the spot. */
    private void detour(Rule rule, List<Point> moves, List<Sample> samples) {
        Board board = new Board(positionOf(rule, moves));
        int[] cells = new int[Cells.COUNT];
        int defences = Defences.againstThree(board, cells);
        int count = defences == Defences.UNTHREATENED ? board.listLively(cells) : defences;
        if (count < 2 || board.canMake(board.mover() ^ 1, Threat.FIVE)) {
            return;
        }
        moves.add(Cells.toPoint(cells[random.nextInt(count)]));
        Teacher.Label label = search(rule, moves);
        for (int more = random.nextInt(2); label != null; more--) {
            samples.add(new Sample(rule, moves, label, true));
            moves.add(Cells.toPoint(label.best()));
            label = more > 0 && Math.abs(label.score()) < WON_IN ? search(rule, moves) : null;
        }
    }

    /** Now and then it is very short or uneven, as those are what people study. */
    private List<Point> opening(Rule rule) {
        boolean anything = random.nextInt(8) == 0;
        while (true) {
            int spread = random.nextInt(2) == 0 ? Sample.SIZE / 2 : 2;
            List<Point> moves = new ArrayList<>();
            addNear(Point.of(Sample.SIZE / 2, Sample.SIZE / 2), spread, moves);
            int reach = anything ? 2 : 2 + random.nextInt(3);
            for (int more = anything ? random.nextInt(5) : 2 + random.nextInt(6); more > 0; more--) {
                addNear(moves.get(0), reach, moves);
            }
            Teacher.Label judged = search(rule, moves);
            if (judged != null && (anything || Math.abs(judged.score()) < EVEN_ENOUGH)) {
                return moves;
            }
        }
    }

    private void addNear(Point centre, int reach, List<Point> moves) {
        int column = centre.column() + random.nextInt(-reach, reach + 1);
        int row = centre.row() + random.nextInt(-reach, reach + 1);
        if (Math.min(column, row) < 0
                || Math.max(column, row) >= Sample.SIZE
                || moves.contains(Point.of(column, row))) {
            addNear(centre, reach, moves);
        } else {
            moves.add(Point.of(column, row));
        }
    }

    /** Null if the game is over. */
    private Teacher.Label search(Rule rule, List<Point> moves) {
        Position before = positionOf(rule, moves.subList(0, moves.size() - 1));
        Point last = moves.get(moves.size() - 1);
        return before.play(last).outcome() == null ? teacher.after(before, Cells.of(last)) : null;
    }

    private static Position positionOf(Rule rule, List<Point> moves) {
        return Position.empty(rule, Sample.SIZE).play(moves);
    }
}
