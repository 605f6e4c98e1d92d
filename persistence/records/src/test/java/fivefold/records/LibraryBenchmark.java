package fivefold.records;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.edit.Cursor;
import fivefold.game.edit.History;
import fivefold.game.edit.NoteEdit;
import fivefold.game.edit.Snapshot;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Study;
import fivefold.records.files.Progress;
import fivefold.records.files.Reading;
import fivefold.records.files.RecordFiles;
import fivefold.records.json.JsonRecordFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Measures a generated opening library: its memory, an edit, a save and a load. The argument is its moves. */
public final class LibraryBenchmark {
    private static final Position START = Position.empty(Rule.RENJU, 15);
    private static final int EDITS = 10_000;

    private final Random random = new Random(1);

    /** The points of the line being built come first, so the rest are free. */
    private final List<Point> points = new ArrayList<>(START.freePoints());

    private long leaves;

    /** Processor time goes with the clock's, as it says more on a busy machine. It includes the garbage collector. */
    private record Moment(long nanos, Duration processor) {
        static Moment now() {
            return new Moment(
                    System.nanoTime(),
                    ProcessHandle.current().info().totalCpuDuration().orElseThrow());
        }

        double secondsAgo() {
            return (System.nanoTime() - nanos) / 1e9;
        }

        String elapsed() {
            return "%.1f s (%.1f s of processor time)"
                    .formatted(secondsAgo(), now().processor.minus(processor).toMillis() / 1e3);
        }
    }

    private LibraryBenchmark() {}

    public static void main(String[] arguments) throws IOException, RecordException {
        int moves = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 10_000_000;
        RecordFiles files = new RecordFiles(List.of(new JsonRecordFormat()));
        Path file = Files.createTempFile("library", ".json");
        try {
            new LibraryBenchmark().buildEditAndSave(moves, files, file);
            long empty = usedHeap();
            Moment start = Moment.now();
            Study loaded =
                    files.read(file, Reading.under(Rule.RENJU), Progress.NONE).study();
            System.out.printf("load    %s%n", start.elapsed());
            System.out.printf(
                    "memory  %.1f bytes a move once loaded (main line of %d)%n",
                    (double) (usedHeap() - empty) / moves,
                    loaded.chapter(0).mainLineEnd().depth());
        } finally {
            Files.delete(file);
        }
    }

    private void buildEditAndSave(int moves, RecordFiles files, Path file) throws IOException, RecordException {
        Study study = Study.of(Chapter.of(START).withRoot(grow(Move.PASS, 0, moves)));
        System.out.printf("tree    %,d moves in %,d lines%n", moves, leaves);

        Cursor end = new Cursor(0, study.chapter(0).mainLineEnd());
        History history = new History(new Snapshot(study, end));
        Moment start = Moment.now();
        for (int i = 0; i < EDITS; i++) {
            history.apply(new NoteEdit.SetComment(end, "edit " + i));
            history.endStep();
        }
        System.out.printf(
                "edit    %.3f ms at move %d%n",
                start.secondsAgo() * 1000 / EDITS, end.path().depth());

        start = Moment.now();
        files.write(study, file, Progress.NONE);
        System.out.printf("save    %s, %,d MB%n", start.elapsed(), Files.size(file) >> 20);
    }

    /** As in a library of proofs, one side has a single answer and the other tries several defences. */
    private Node grow(Move move, int depth, int below) {
        int branches = Math.min(below, depth % 2 == 0 || below < 4 ? 1 : 1 + random.nextInt(5));
        leaves += branches == 0 ? 1 : 0;
        List<Node> children = new ArrayList<>();
        int left = below - branches;
        int first = random.nextInt(points.size() - depth);
        for (int i = 0; i < branches; i++) {
            int share = i == branches - 1 ? left : (int) (left * random.nextDouble(0.2, 0.8));
            left -= share;
            int free = depth + (first + i) % (points.size() - depth);
            Collections.swap(points, depth, free);
            children.add(grow(points.get(depth), depth + 1, share));
            Collections.swap(points, depth, free);
        }
        return Node.of(move, random.nextInt(100) == 0 ? Notes.NONE.withComment("Black wins") : Notes.NONE, children);
    }

    private static long usedHeap() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
