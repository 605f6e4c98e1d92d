package fivefold.formats.image;

import java.util.Arrays;
import java.util.Map;

/** Where columns and rows lie in a picture. It is quadratic, which follows a turned, slanted or slightly bent page. */
final class Lattice {
    private static final int TERMS = 6;
    private static final int LINEAR_TERMS = 3;

    /** Keeps the lattice straight until many crossings say otherwise. */
    private static final double STIFFNESS = 20;

    private final double[] xs = new double[TERMS];
    private final double[] ys = new double[TERMS];

    /** A crossing's column, counted to the right, and its row, counted downwards. */
    record Index(int column, int row) {
        Index next(BoardEdge way) {
            return new Index(column + way.right, row + way.down);
        }
    }

    /** Fits by least squares. The crossings do not lie on one line. */
    Lattice(Map<Index, Lines.Crossing> crossings) {
        double[][] system = new double[TERMS][TERMS + 2];
        crossings.forEach((index, crossing) -> {
            double[] terms = Arrays.copyOf(terms(index.column, index.row), TERMS + 2);
            terms[TERMS] = crossing.at().x();
            terms[TERMS + 1] = crossing.at().y();
            for (int row = 0; row < TERMS; row++) {
                add(system[row], terms, terms[row]);
            }
        });
        for (int term = LINEAR_TERMS; term < TERMS; term++) {
            system[term][term] += STIFFNESS;
        }
        for (int pivot = 0; pivot < TERMS; pivot++) {
            for (int row = 0; row < TERMS; row++) {
                add(system[row], system[pivot], row == pivot ? 0 : -system[row][pivot] / system[pivot][pivot]);
            }
        }
        Arrays.setAll(xs, term -> system[term][TERMS] / system[term][term]);
        Arrays.setAll(ys, term -> system[term][TERMS + 1] / system[term][term]);
    }

    Pixel at(double column, double row) {
        double[] terms = terms(column, row);
        double x = 0;
        double y = 0;
        for (int term = 0; term < TERMS; term++) {
            x += xs[term] * terms[term];
            y += ys[term] * terms[term];
        }
        return new Pixel(x, y);
    }

    /** The distance from line to line. */
    double pitch() {
        return Math.hypot(xs[1], ys[1]);
    }

    private static double[] terms(double column, double row) {
        return new double[] {1, column, row, column * row, column * column, row * row};
    }

    private static void add(double[] sum, double[] other, double factor) {
        Arrays.setAll(sum, index -> sum[index] + factor * other[index]);
    }
}
