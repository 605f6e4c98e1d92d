package fivefold.benchmarks;

import fivefold.formats.tree.ByteOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Random;

/** Writes a RenLib library of any size with the shape of a real one, without holding it in memory. */
final class GeneratedLibrary {
    private static final String HEADER = "FF52656E4C6962FF0304FFFFFFFFFFFFFFFFFFFF0000";
    private static final byte[] BOARD_TEXT = {0, 1, 'a', 0};
    private static final byte[] COMMENT = "Black wins\0\0".getBytes(StandardCharsets.US_ASCII);
    private static final int SIZE = 15;

    private final Random random = new Random(1);
    private final boolean[] taken = new boolean[SIZE * SIZE];
    private final ByteOutput out;

    private GeneratedLibrary(OutputStream out) {
        this.out = new ByteOutput(out);
    }

    static void write(int moves, Path file) throws IOException {
        try (OutputStream out = Files.newOutputStream(file)) {
            GeneratedLibrary library = new GeneratedLibrary(out);
            library.out.write(HexFormat.of().parseHex(HEADER));
            library.writeBelow(0, moves);
            library.out.drain();
        }
    }

    /** As in a library of proofs, one side has a single answer and the other tries several defences. */
    private void writeBelow(int depth, int moves) throws IOException {
        int branches = Math.min(moves, depth % 2 == 0 || moves < 4 ? 1 : 2 + random.nextInt(6));
        int left = moves - branches;
        int point = random.nextInt(taken.length);
        for (int later = branches - 1; later >= 0; later--) {
            int below = later == 0 ? left : (int) (left * random.nextDouble(0.2, 0.8));
            left -= below;
            do {
                point = (point + 1) % taken.length;
            } while (taken[point]);
            writeRecord(point, (later > 0 ? 0x80 : 0) | (below == 0 ? 0x40 : 0));
            taken[point] = true;
            writeBelow(depth + 1, below);
            taken[point] = false;
        }
    }

    /** One move in ten has board text, and one in a thousand a comment. */
    private void writeRecord(int point, int shape) throws IOException {
        int chance = random.nextInt(1000);
        out.write(16 * (point / SIZE) + point % SIZE + 1);
        out.write(shape | (chance == 0 ? 0x08 : chance <= 100 ? 0x01 : 0));
        if (chance <= 100) {
            out.write(chance == 0 ? COMMENT : BOARD_TEXT);
        }
    }
}
