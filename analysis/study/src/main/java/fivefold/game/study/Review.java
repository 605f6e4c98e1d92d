package fivefold.game.study;

import fivefold.game.Symmetry;
import org.jspecify.annotations.Nullable;

/**
 * What a review left at a node, kept apart from the user's own notes so that it can be taken away again.
 *
 * @param judgement the findings on the move, or null if it was not judged
 * @param suggested whether the move itself is the review's, as part of a better line or a refutation
 */
public record Review(@Nullable Judgement judgement, boolean suggested) {
    /** For a move that no review has touched. */
    public static final Review NONE = new Review(null, false);

    /** For a move that a review added, and that goes when the review is removed. */
    public static final Review SUGGESTED = new Review(null, true);

    Review transformed(Symmetry symmetry, int size) {
        return judgement == null ? this : new Review(judgement.transformed(symmetry, size), suggested);
    }
}
