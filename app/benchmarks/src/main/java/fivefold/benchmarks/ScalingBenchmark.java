package fivefold.benchmarks;

import fivefold.formats.renlib.LibFormat;
import fivefold.formats.sgf.SgfFormat;
import fivefold.formats.yixin.DbFormat;
import fivefold.game.Rule;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.records.files.Counts;
import fivefold.records.files.Progress;
import fivefold.records.files.Reading;
import fivefold.records.files.RecordFiles;
import fivefold.records.json.JsonRecordFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * Opens libraries, saves them in another format and opens them from that. Each opening has a fresh JVM with 512 MB of
 * heap. The arguments are files, or numbers of moves to generate; {@code -Dvia=sgf} tries another format than JSON.
 */
public final class ScalingBenchmark {
    private static final List<String> SIZES = List.of("500000", "1000000", "2750000", "5500000", "11000000");

    private ScalingBenchmark() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path generated = Files.createTempFile("generated", ".lib");
        Path saved = Files.createTempFile("saved", "." + System.getProperty("via", "json"));
        System.out.println("step              moves  file MB  seconds  processor  ns a move  heap MB  bytes a move");
        try {
            for (String library : arguments.length == 0 ? SIZES : List.of(arguments)) {
                boolean isCount = library.matches("\\d+");
                if (isCount) {
                    GeneratedLibrary.write(Integer.parseInt(library), generated);
                }
                inFreshJvm(isCount ? generated.toString() : library, saved.toString());
                inFreshJvm(saved.toString());
            }
        } finally {
            Files.delete(generated);
            Files.delete(saved);
        }
    }

    private static void inFreshJvm(String... files) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx512m",
                "-cp",
                System.getProperty("java.class.path"),
                Step.class.getName()));
        command.addAll(List.of(files));
        if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
            throw new IOException("Failed on " + files[0]);
        }
    }

    /** Opens its first argument, and saves that as its second if there is one. */
    public static final class Step {
        private final long began = System.nanoTime();
        private final Duration processorBefore = processorTime();

        private Step() {}

        public static void main(String[] files) throws IOException, RecordException {
            long empty = usedHeap();
            Step opening = new Step();
            RecordFiles records =
                    new RecordFiles(List.of(new JsonRecordFormat(), new LibFormat(), new SgfFormat(), new DbFormat()));
            Study study = records.read(Path.of(files[0]), Reading.under(Rule.RENJU), Progress.NONE)
                    .study();
            opening.print("open", Path.of(files[0]), study);
            long heap = usedHeap() - empty;
            double perMove = (double) heap / Counts.of(study).moves();
            System.out.printf("%9d%14.1f%n", heap >> 20, perMove);
            if (files.length > 1) {
                Step saving = new Step();
                records.write(study, Path.of(files[1]), Progress.NONE);
                saving.print("save", Path.of(files[1]), study);
                System.out.println();
            }
        }

        /** Processor time includes the compiler and the garbage collector. */
        private void print(String verb, Path file, Study study) throws IOException {
            long nanos = System.nanoTime() - began;
            Duration processor = processorTime().minus(processorBefore);
            long moves = Counts.of(study).moves();
            System.out.printf(
                    "%-11s%,12d%9.1f%9.2f%11.2f%11d",
                    verb + " " + file.toString().replaceAll(".*\\.", ""),
                    moves,
                    Files.size(file) / 1048576.0,
                    nanos / 1e9,
                    processor.toMillis() / 1e3,
                    nanos / moves);
        }

        private static Duration processorTime() {
            return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
        }

        private static long usedHeap() {
            System.gc();
            return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
        }
    }
}
