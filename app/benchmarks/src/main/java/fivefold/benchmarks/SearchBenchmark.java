package fivefold.benchmarks;

import fivefold.formats.renlib.LibFormat;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Symmetry;
import fivefold.game.study.Chapter;
import fivefold.game.study.NodePath;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.records.files.Progress;
import fivefold.records.files.Reading;
import fivefold.records.files.RecordFiles;
import fivefold.study.edit.ChapterEdit;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.LibraryEdit;
import fivefold.study.find.PositionQuery;
import fivefold.study.find.Query;
import fivefold.study.find.Region;
import fivefold.study.find.Search;
import fivefold.study.find.ShapeQuery;
import fivefold.study.find.TextQuery;
import fivefold.study.library.Place;
import fivefold.study.library.Surroundings;
import fivefold.study.text.PositionText;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Measures continuations, searches and a merge in the library that the argument names, in processor time. */
public final class SearchBenchmark {
    private static final int LINES = 100;

    private SearchBenchmark() {}

    public static void main(String[] arguments) throws RecordException {
        Study study = new RecordFiles(List.of(new LibFormat()))
                .read(Path.of(arguments[0]), Reading.under(Rule.RENJU), Progress.NONE)
                .study();
        System.out.printf("%,d moves%n", study.moveCount());
        continuations(study.chapter(0));

        // A hit ends a line and many end the search, so what is not there takes longest.
        Position absent = PositionText.parse("black=a1b1a2b2a3b3 white=c1d1c2d2c3d3 turn=white", Rule.RENJU, 15)
                .start();
        List<Point> corner = Region.between(Point.of(0, 0), Point.of(3, 3)).points();
        Chapter chapter = study.chapter(0);
        search("text", study, new TextQuery("no such words"));
        search("position", study, new PositionQuery(chapter.positionAt(chapter.mainLineEnd())));
        search("shape of twelve stones, either colour", study, new ShapeQuery(absent, corner, true));

        Study turned = new ChapterEdit.Transform(Cursor.START, Symmetry.ROTATE_90)
                .applyTo(study)
                .study();
        double millis = millis(() -> new LibraryEdit.Merge(Cursor.START, turned).applyTo(study));
        System.out.printf("merge with a rotated copy: %.0f ms%n", millis);
    }

    private static void continuations(Chapter chapter) {
        Random random = new Random(1);
        List<Double> times = new ArrayList<>();
        for (int line = 0; line < LINES; line++) {
            for (NodePath path = NodePath.ROOT; ; ) {
                Place here = new Place(path, chapter.root().at(path), Symmetry.IDENTITY);
                Position position = chapter.positionAt(path);
                times.add(millis(() -> Surroundings.search(chapter, here, position)));
                if (here.node().childCount() == 0) {
                    break;
                }
                path = path.child(random.nextInt(here.node().childCount()));
            }
        }
        Collections.sort(times);
        System.out.printf(
                "continuations at %,d positions: median %.2f ms, 99th percentile %.2f ms, worst %.2f ms%n",
                times.size(),
                times.get(times.size() / 2),
                times.get(times.size() * 99 / 100),
                times.get(times.size() - 1));
    }

    private static void search(String kind, Study study, Query query) {
        Search search = new Search(study, query);
        double millis = millis(search);
        System.out.printf(
                "find %s: %.0f ms, %d hits%n", kind, millis, search.hits().size());
    }

    private static double millis(Runnable work) {
        long before = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        work.run();
        return (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - before) / 1e6;
    }
}
