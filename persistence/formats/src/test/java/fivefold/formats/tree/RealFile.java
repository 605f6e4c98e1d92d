package fivefold.formats.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import fivefold.formats.Reaped;
import fivefold.game.Move;
import fivefold.game.study.Chapter;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A file of the public corpus, and the row that says what it holds. */
public record RealFile(Path path, List<String> row) {
    /** Skips the test where the corpus is absent. */
    public static List<RealFile> in(String folderName) throws IOException {
        Path folder = Path.of(System.getProperty("fivefold.checkout", "."), "..", "shared", "corpus", folderName);
        assumeTrue(Files.isDirectory(folder), "the corpus is not at " + folder);
        return Files.readAllLines(folder.resolve("expected.tsv")).stream()
                .skip(1)
                .map(line -> List.of(line.split("\t", -1)))
                .map(row -> new RealFile(folder.resolve(row.get(0)), row))
                .toList();
    }

    public String name() {
        return row.get(0);
    }

    public byte[] bytes() throws IOException {
        return Files.readAllBytes(path);
    }

    /** Reads the file, and holds the result against the row. */
    public Reaped readAsExpected(RecordFormat format) throws IOException, RecordException {
        byte[] bytes = bytes();
        assertThat(format.recognize(Arrays.copyOf(bytes, Math.min(bytes.length, 4096))))
                .as(name())
                .isEqualTo(RecordFormat.Match.CERTAIN);
        Reaped reaped = Reaped.from(format, bytes);
        Chapter first = reaped.chapter();
        String mainLine = first.root().movesAlong(first.mainLineEnd()).stream()
                .map(Move::toString)
                .collect(Collectors.joining());
        assertThat(reaped.damage).as(name()).isEmpty();
        assertThat(Stream.of(
                                first.start().size(),
                                reaped.study().chapters().size(),
                                reaped.moves() + reaped.skipped,
                                reaped.count(node -> !node.notes().comment().isEmpty()),
                                row.get(5).isEmpty() ? "" : mainLine)
                        .map(String::valueOf))
                .as(name())
                .isEqualTo(row.subList(1, 6));
        if (!row.get(6).isEmpty()) {
            assertThat(reaped.count(node -> node.notes().comment().contains(row.get(6))))
                    .as(name())
                    .isPositive();
        }
        return reaped;
    }
}
