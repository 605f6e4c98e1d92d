package fivefold.records.recovery;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Symmetry;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Signpost;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.records.files.Progress;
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
        Study study =
                Drafts.ofTree(new JournalBenchmark().grow(Move.PASS, 0, moves)).study();
        Path folder = Files.createTempDirectory("journal");
        Journal journal = new JournalFolder(folder).newJournal();
        Cursor end = new Cursor(0, study.chapter(0).mainLineEnd());
        Study turned = new ChapterEdit.Transform(end, Symmetry.values()[1])
                .applyTo(study)
                .study();
        System.gc();
        measure("first edit", journal, 1, () -> journal.keep(Drafts.of(study)));
        measure("later edit", journal, EDITS, () -> {
            for (int i = 0; i < EDITS; i++) {
                journal.keep(Drafts.of(
                        new NoteEdit.SetComment(end, "edit " + i).applyTo(study).study()));
            }
        });
        measure("recovery", journal, 1, () -> JournalContent.of(journal.file(), Progress.NONE));
        measure("rotation", journal, 1, () -> journal.keep(Drafts.of(turned)));
        journal.discard();
        Files.delete(folder);
    }

    private static void measure(String name, Journal journal, int times, Step step)
            throws IOException, RecordException {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long size = journal.file().toFile().length();
        long start = System.nanoTime();
        long processor = threads.getCurrentThreadCpuTime();
        step.run();
        System.out.printf(
                "%-10s %8.1f ms (%.1f ms of its thread's processor time), file grows by %,d bytes%n",
                name,
                (System.nanoTime() - start) / 1e6 / times,
                (threads.getCurrentThreadCpuTime() - processor) / 1e6 / times,
                (journal.file().toFile().length() - size) / times);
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
