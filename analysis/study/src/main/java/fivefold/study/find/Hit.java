package fivefold.study.find;

import fivefold.game.Point;
import fivefold.game.Symmetry;
import fivefold.game.study.Chapter;
import fivefold.game.study.NodePath;
import fivefold.game.study.Study;
import fivefold.game.symmetry.Symmetries;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.Snapshot;
import fivefold.study.library.TreeWalk;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One result of a search.
 *
 * @param place in the study as it was searched
 * @param excerpt words that show the match
 * @param points those to highlight on the board
 */
public record Hit(Snapshot place, String excerpt, List<Point> points) {
    /** The node with the same moves in a study that may have been edited since, or null if it has none. */
    public @Nullable Cursor in(Study study) {
        int chapter = chapterIn(study);
        if (chapter < 0) {
            return null;
        }
        NodePath path = TreeWalk.retrace(
                place.chapter().root(), place.path(), study.chapter(chapter).root());
        return path.depth() == place.path().depth() ? new Cursor(chapter, path) : null;
    }

    /** Chapters have no names to go by. One that was edited is known by having taken the place of the old one. */
    @SuppressWarnings("ReferenceEquality") // a chapter that was not edited is the same instance
    private int chapterIn(Study study) {
        Chapter old = place.chapter();
        List<Chapter> chapters = study.chapters();
        int index = place.cursor().chapter();
        if (index < chapters.size() && chapters.get(index) == old) {
            return index;
        }
        for (int i = 0; i < chapters.size(); i++) {
            if (chapters.get(i) == old) {
                return i;
            }
        }
        boolean inPlace = chapters.size() == place.study().chapters().size()
                && Symmetries.between(old.start(), chapters.get(index).start()).contains(Symmetry.IDENTITY);
        return inPlace ? index : -1;
    }
}
