package fivefold.formats.games;

import fivefold.formats.tree.Feature;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.study.Chapter;
import fivefold.game.study.Study;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;

/** The one line of a chapter that a format without variations writes. */
public final class MainLine {
    private MainLine() {}

    public static boolean hasSetUp(Chapter chapter) {
        return chapter.start().stoneCount() > 0 || chapter.start().toMove() != Side.BLACK;
    }

    /** The main line from an empty board: set-up stones are played in turn, and a side passes that has none left. */
    public static List<Move> fromEmptyBoard(Chapter chapter) {
        Position start = chapter.start();
        Iterator<Point> black = start.stones(Side.BLACK).iterator();
        Iterator<Point> white = start.stones(Side.WHITE).iterator();
        List<Move> moves = new ArrayList<>();
        for (Side side = Side.BLACK;
                black.hasNext() || white.hasNext() || side != start.toMove();
                side = side.opponent()) {
            Iterator<Point> stones = side == Side.BLACK ? black : white;
            moves.add(stones.hasNext() ? stones.next() : Move.PASS);
        }
        moves.addAll(chapter.mainLine());
        return moves;
    }

    /** What a format loses that writes {@link #fromEmptyBoard} of the first chapter, and {@code holds} no more. */
    public static List<String> losses(Study study, String formatId, Set<Feature> holds) {
        Study first = study.withChapters(List.of(study.chapter(0)));
        Set<Feature> apartFromSetUp = EnumSet.of(Feature.SET_UP);
        apartFromSetUp.addAll(holds);
        List<String> losses = new ArrayList<>();
        if (study.chapters().size() > 1) {
            losses.addAll(Feature.lost(study, EnumSet.complementOf(EnumSet.of(Feature.CHAPTERS))));
        }
        losses.addAll(Feature.lost(first, apartFromSetUp));
        if (hasSetUp(first.chapter(0))) {
            losses.add(GameDrafts.TEXT.get("lost.setUp"));
        }
        losses.addAll(Feature.lostExtras(first, formatId));
        return losses;
    }
}
