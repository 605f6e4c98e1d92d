package fivefold.formats.tree;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.formats.ReadResult;
import fivefold.game.Move;
import fivefold.game.study.Chapter;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A file of our own or of the public corpus, and the row that says what it holds. */
public record SampleFile(Path path, List<String> row) {
    private static final Path CHECKOUT = Path.of(System.getProperty("fivefold.checkout", "../.."));

    /** Our own files in a format, and the corpus's where that is present. */
    public static List<SampleFile> in(String format) throws IOException {
        List<SampleFile> files =
                new ArrayList<>(listedIn(CHECKOUT.resolve("persistence/formats/src/test/resources/samples/" + format)));
        Path corpus = CHECKOUT.resolve("../shared/corpus/" + format);
        if (Files.isDirectory(corpus)) {
            files.addAll(listedIn(corpus));
        } else {
            System.out.println("Skipping the real files, since the corpus is not at " + corpus);
        }
        return files;
    }

    private static List<SampleFile> listedIn(Path folder) throws IOException {
        return Files.readAllLines(folder.resolve("expected.tsv")).stream()
                .skip(1)
                .map(line -> List.of(line.split("\t", -1)))
                .map(row -> new SampleFile(folder.resolve(row.get(0)), row))
                .toList();
    }

    public String name() {
        return row.get(0);
    }

    public byte[] bytes() throws IOException {
        return Files.readAllBytes(path);
    }

    /** Reads the file, and holds the result against the row. */
    public ReadResult readAsExpected(RecordFormat format) throws IOException, RecordException {
        byte[] bytes = bytes();
        assertThat(format.recognize(Arrays.copyOf(bytes, Math.min(bytes.length, 4096))))
                .as(name())
                .isEqualTo(RecordFormat.Match.CERTAIN);
        ReadResult result = ReadResult.from(format, bytes);
        Chapter first = result.chapter();
        String mainLine = first.mainLine().stream().map(Move::toString).collect(Collectors.joining());
        assertThat(result.damage).as(name()).isEmpty();
        assertThat(Stream.of(
                                first.start().size(),
                                result.study().chapters().size(),
                                result.moves() + result.skipped,
                                result.count(node -> !node.notes().comment().isEmpty()),
                                row.get(5).isEmpty() ? "" : mainLine)
                        .map(String::valueOf))
                .as(name())
                .isEqualTo(row.subList(1, 6));
        if (!row.get(6).isEmpty()) {
            assertThat(result.count(node -> node.notes().comment().contains(row.get(6))))
                    .as(name())
                    .isPositive();
        }
        return result;
    }
}
