package fivefold.records.files;

import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.Study;

/** How much a study holds. Finding out walks all its trees. */
public record Counts(int games, long moves, long comments) {
    public static Counts of(Study study) {
        long nodes = 0;
        long comments = 0;
        for (Chapter chapter : study.chapters()) {
            for (Node node : chapter.root().preorder()) {
                nodes++;
                comments += node.notes().comment().isEmpty() ? 0 : 1;
            }
        }
        // A root may have a comment, but is no move.
        int games = study.chapters().size();
        return new Counts(games, nodes - games, comments);
    }
}
