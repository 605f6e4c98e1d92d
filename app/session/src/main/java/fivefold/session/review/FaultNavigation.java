package fivefold.session.review;

import fivefold.game.study.NodePath;
import fivefold.session.records.Document;
import fivefold.study.review.ReviewedGame;
import java.util.Arrays;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The way from one fault of a game to the next. */
public final class FaultNavigation {
    private FaultNavigation() {}

    /** The nearest fault after the cursor, or before it for a negative direction. A variation counts from its fork. */
    public static OptionalInt beside(Document document, ReviewedGame game, int direction) {
        int[] path = document.source().path().indices();
        int onMainLine =
                (int) Arrays.stream(path).takeWhile(index -> index == 0).count();
        int lastBefore = onMainLine < path.length ? onMainLine : onMainLine - 1;
        IntStream faults = game.faults().stream().mapToInt(Integer::intValue);
        return direction > 0
                ? faults.filter(ply -> ply > onMainLine).min()
                : faults.filter(ply -> ply <= lastBefore).max();
    }

    public static void goTo(Document document, int ply) {
        document.jumpTo(document.source()
                .cursor()
                .withPath(NodePath.of(new int[ply]))
                .within(document.source().study()));
    }
}
