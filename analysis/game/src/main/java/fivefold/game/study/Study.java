package fivefold.game.study;

import java.util.ArrayList;
import java.util.List;

/** One or more chapters: what a record holds. An edit copies only what it changes, so snapshots are cheap. */
public record Study(List<Chapter> chapters, Extras extras) {
    public Study {
        chapters = List.copyOf(chapters);
        if (chapters.isEmpty()) {
            throw new IllegalArgumentException("A study has at least one chapter");
        }
    }

    public static Study of(Chapter chapter) {
        return new Study(List.of(chapter), Extras.NONE);
    }

    public Chapter chapter(int index) {
        return chapters.get(index);
    }

    /** The number of moves in all trees. */
    public long moveCount() {
        return chapters.stream()
                .mapToLong(chapter -> chapter.root().movesBelow())
                .sum();
    }

    public Study withChapters(List<Chapter> others) {
        return new Study(others, extras);
    }

    public Study withChapter(int index, Chapter chapter) {
        List<Chapter> changed = new ArrayList<>(chapters);
        changed.set(index, chapter);
        return withChapters(changed);
    }
}
