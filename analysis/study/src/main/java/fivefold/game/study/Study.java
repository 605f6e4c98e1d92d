package fivefold.game.study;

import java.util.ArrayList;
import java.util.List;

/**
 * One or more chapters: what a record holds. An edit copies only what it changes, so snapshots are cheap.
 *
 * @param chapters at least one, in the order in which they are shown
 * @param opensAsLesson whether opening its file begins the lesson, so that a pupil sees no answers
 * @param extras the file's fields outside any chapter that its format did not understand
 */
public record Study(List<Chapter> chapters, boolean opensAsLesson, Extras extras) {
    /** Copies the chapters, and throws {@link IllegalArgumentException} if there are none. */
    public Study {
        chapters = List.copyOf(chapters);
        if (chapters.isEmpty()) {
            throw new IllegalArgumentException("A study has at least one chapter");
        }
    }

    /** A study that opens for editing. */
    public Study(List<Chapter> chapters, Extras extras) {
        this(chapters, false, extras);
    }

    /** A study of one chapter, as for a single game. */
    public static Study of(Chapter chapter) {
        return new Study(List.of(chapter), Extras.NONE);
    }

    /** One chapter, counted from 0. An index out of range is an {@link IndexOutOfBoundsException}. */
    public Chapter chapter(int index) {
        return chapters.get(index);
    }

    /** The number of moves in all trees. */
    public long moveCount() {
        return chapters.stream()
                .mapToLong(chapter -> chapter.root().movesBelow())
                .sum();
    }

    /** A copy with other chapters, of which there must be at least one, and all else the same. */
    public Study withChapters(List<Chapter> others) {
        return new Study(others, opensAsLesson, extras);
    }

    /** A copy that opens as a lesson, or for editing. */
    public Study withOpensAsLesson(boolean other) {
        return new Study(chapters, other, extras);
    }

    /** A copy with one chapter, counted from 0, replaced. It cannot add one. */
    public Study withChapter(int index, Chapter chapter) {
        List<Chapter> changed = new ArrayList<>(chapters);
        changed.set(index, chapter);
        return withChapters(changed);
    }
}
