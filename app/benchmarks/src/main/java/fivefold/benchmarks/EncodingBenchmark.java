package fivefold.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import fivefold.records.text.Encodings;
import fivefold.records.text.Texts;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Random;

/**
 * How often a short text is read right, and how often it is misread without being called ambiguous. The arguments come
 * in pairs: an encoding, and a UTF-8 file with a text on each line.
 */
public final class EncodingBenchmark {
    private static final int[] LENGTHS = {2, 4, 8, 16, 32, 64};
    private static final int TRIES = 1000;

    private EncodingBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        for (int i = 0; i < arguments.length; i += 2) {
            Charset encoding = Objects.requireNonNull(Encodings.find(arguments[i]), "No such encoding");
            List<String> lines = Files.readAllLines(Path.of(arguments[i + 1]), UTF_8);
            System.out.print(arguments[i]);
            for (int length : LENGTHS) {
                Random random = new Random(1);
                int right = 0;
                int unnoticed = 0;
                for (int round = 0; round < TRIES; round++) {
                    byte[] file = comment(lines, length, random).getBytes(encoding);
                    boolean isRight = Texts.ofHead(file).equals(new String(file, encoding));
                    right += isRight ? 1 : 0;
                    unnoticed += isRight || Texts.isAmbiguous(file) ? 0 : 1;
                }
                System.out.printf(" | %.1f %% (%.1f %%)", 100.0 * right / TRIES, 100.0 * unnoticed / TRIES);
            }
            System.out.println();
        }
    }

    /** An SGF comment of random lines, cut off after so many characters that are not ASCII. */
    private static String comment(List<String> lines, int length, Random random) {
        StringBuilder text = new StringBuilder("C[");
        for (int found = 0; found < length; ) {
            String line = lines.get(random.nextInt(lines.size())) + "\n";
            for (int i = 0; i < line.length() && found < length; i++) {
                text.append(line.charAt(i));
                found += line.charAt(i) > Byte.MAX_VALUE ? 1 : 0;
            }
        }
        return text.append(']').toString();
    }
}
