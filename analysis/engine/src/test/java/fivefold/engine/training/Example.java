package fivefold.engine.training;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.CellList;
import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.board.Defences;
import fivefold.engine.builtin.model.Evaluator;
import fivefold.engine.builtin.model.Policy;
import fivefold.engine.builtin.model.Terms;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;

/** Something to learn from: it gives its loss under some weights, and how they should change. */
interface Example {
    /** Adds the loss's gradient to {@code slopes}, and returns the loss. */
    double loss(float[] weights, float[] slopes);

    /** A position's terms, whose sum should be the log odds of {@code target}. */
    final class Value implements Example {
        private final short[] terms;
        private final short[] counts;
        private final double target;

        Value(short[] terms, short[] counts, double target) {
            this.terms = terms;
            this.counts = counts;
            this.target = target;
        }

        static Value of(Board board, double target) {
            int[] counts = new int[Terms.OF_VALUE];
            Evaluator.terms(board, term -> counts[term]++, term -> counts[term]--);
            int[] used = IntStream.range(0, counts.length)
                    .filter(term -> counts[term] != 0)
                    .toArray();
            return new Value(
                    shorts(Arrays.stream(used)), shorts(Arrays.stream(used).map(term -> counts[term])), target);
        }

        @Override
        public double loss(float[] weights, float[] slopes) {
            double sum = 0;
            for (int index = 0; index < terms.length; index++) {
                sum += weights[terms[index]] * counts[index];
            }
            double rate = 1 / (1 + Math.exp(-sum));
            for (int index = 0; index < terms.length; index++) {
                slopes[terms[index]] += (float) (rate - target) * counts[index];
            }
            return Math.log1p(Math.exp(-sum)) + (1 - target) * sum;
        }
    }

    /** The terms of the move that the search chose, and then those of its rivals. */
    final class Choice implements Example {
        /** Most cells lie far from all stones, and a few stand for them all. */
        private static final int IDLE_RIVALS = 6;

        private final short[][] moves;

        private Choice(short[][] moves) {
            this.moves = moves;
        }

        static Choice of(Board board, int chosen, Random random) {
            int[] cells = new int[Cells.COUNT];
            CellList moves = new CellList();
            moves.add(chosen);
            int defences = Defences.againstThree(board, cells);
            if (defences == Defences.UNTHREATENED) {
                moves.addAll(cells, board.listLively(cells));
                int idle = board.listIdle(cells);
                random.ints(idle == 0 ? 0 : IDLE_RIVALS, 0, Math.max(1, idle))
                        .forEach(index -> moves.add(cells[index]));
            } else {
                moves.addAll(cells, defences);
                moves.addForcing(board, board.mover());
            }
            return new Choice(IntStream.range(0, moves.size())
                    .mapToObj(index -> {
                        IntStream.Builder terms = IntStream.builder();
                        Policy.terms(board, moves.get(index), terms);
                        return shorts(terms.build());
                    })
                    .toArray(short[][]::new));
        }

        @Override
        public double loss(float[] weights, float[] slopes) {
            double[] odds = new double[moves.length];
            double total = 0;
            for (int move = 0; move < moves.length; move++) {
                float sum = 0;
                for (short term : moves[move]) {
                    sum += weights[term];
                }
                odds[move] = Math.exp(sum);
                total += odds[move];
            }
            for (int move = 0; move < moves.length; move++) {
                float slope = (float) (odds[move] / total - (move == 0 ? 1 : 0));
                for (short term : moves[move]) {
                    slopes[term] += slope;
                }
            }
            return Math.log(total / odds[0]);
        }
    }

    private static short[] shorts(IntStream numbers) {
        int[] wide = numbers.toArray();
        short[] narrow = new short[wide.length];
        for (int index = 0; index < wide.length; index++) {
            narrow[index] = (short) wide[index];
        }
        return narrow;
    }
}
