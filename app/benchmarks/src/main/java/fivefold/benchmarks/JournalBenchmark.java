package fivefold.benchmarks;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Symmetry;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Signpost;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.records.files.Progress;
import fivefold.records.recovery.Draft;
import fivefold.records.recovery.Journal;
import fivefold.records.recovery.JournalFolder;
import fivefold.records.recovery.Recovered;
import fivefold.study.edit.ChapterEdit;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.NoteEdit;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Measures the journal of a generated library. The argument is its number of moves; three in ten have notes. */
public final class JournalBenchmark {
    private static final List<Notes> NOTES = IntStream.range(0, 50)
            .mapToObj(label -> Notes.NONE.withSignpost(Signpost.NONE.withText("c" + label)))
            .toList();

    private static final int EDITS = 100;

    private final Random random = new Random(1);

    private interface Step {
        void run() throws IOException, RecordException;
    }

    private JournalBenchmark() {}

    public static void main(String[] arguments) throws IOException, RecordException {
        int moves = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 6_200_000;
        Node root = new JournalBenchmark().grow(Move.PASS, 0, moves);
        Study study = Study.of(Chapter.of(Position.empty(Rule.RENJU, 15)).withRoot(root));
        Path folder = Files.createTempDirectory("journal");
        Journal journal = new JournalFolder(folder).newJournal();
        Cursor end = new Cursor(0, study.chapter(0).mainLineEnd());
        System.gc();
        measure("first edit", folder, 1, () -> journal.keep(draftOf(study)));
        measure("later edit", folder, EDITS, () -> {
            for (int i = 0; i < EDITS; i++) {
                journal.keep(draftOf(
                        new NoteEdit.SetComment(end, "edit " + i).applyTo(study).study()));
            }
        });
        journal.close();
        List<Recovered.Entry> found = new ArrayList<>();
        measure(
                "recovery",
                folder,
                1,
                () -> found.addAll(
                        new JournalFolder(folder).recover(Progress.NONE).records()));
        Study turned = new ChapterEdit.Transform(end, Symmetry.ROTATE_90)
                .applyTo(found.get(0).draft().study())
                .study();
        measure("rotation", folder, 1, () -> found.get(0).journal().keep(draftOf(turned)));
        found.get(0).journal().discard();
        Files.delete(folder);
    }

    private static Draft draftOf(Study study) {
        return new Draft("Untitled", null, true, study, Cursor.START);
    }

    private static long sizeOf(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.mapToLong(file -> file.toFile().length()).sum();
        }
    }

    private static void measure(String name, Path folder, int times, Step step) throws IOException, RecordException {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long size = sizeOf(folder);
        long start = System.nanoTime();
        long processor = threads.getCurrentThreadCpuTime();
        step.run();
        System.out.printf(
                "%-10s %8.1f ms (%.1f ms of its thread's processor time), file grows by %,d bytes%n",
                name,
                (System.nanoTime() - start) / 1e6 / times,
                (threads.getCurrentThreadCpuTime() - processor) / 1e6 / times,
                (sizeOf(folder) - size) / times);
    }

    private Node grow(Move move, int depth, int below) {
        int branches = Math.min(below, depth % 2 == 0 ? 1 : 1 + random.nextInt(5));
        List<Node> children = new ArrayList<>();
        for (int i = 0; i < branches; i++) {
            int share = (below + i) / branches - 1;
            children.add(grow(Point.of(depth % 3 * 5 + i, depth / 3 % 15), depth + 1, share));
        }
        return Node.of(move, random.nextInt(10) < 3 ? NOTES.get(random.nextInt(NOTES.size())) : Notes.NONE, children);
    }
}
