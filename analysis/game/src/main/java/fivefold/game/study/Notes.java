package fivefold.game.study;

import fivefold.game.Symmetry;
import fivefold.game.notation.Mentions;
import org.jspecify.annotations.Nullable;

/**
 * Everything about a node other than its move and its children.
 *
 * @param analysis an engine's stored view of the position after the node's move
 */
public record Notes(
        String comment,
        @Nullable Glyph glyph,
        Marks marks,
        @Nullable Evaluation analysis,
        Signpost signpost,
        Review review,
        Extras extras) {
    public static final Notes NONE = new Notes("", null, Marks.NONE, null, Signpost.NONE, Extras.NONE);

    /** Notes without a review. */
    public Notes(
            String comment,
            @Nullable Glyph glyph,
            Marks marks,
            @Nullable Evaluation analysis,
            Signpost signpost,
            Extras extras) {
        this(comment, glyph, marks, analysis, signpost, Review.NONE, extras);
    }

    public Notes withComment(String other) {
        return new Notes(other, glyph, marks, analysis, signpost, review, extras);
    }

    public Notes withGlyph(@Nullable Glyph other) {
        return new Notes(comment, other, marks, analysis, signpost, review, extras);
    }

    public Notes withMarks(Marks other) {
        return new Notes(comment, glyph, other, analysis, signpost, review, extras);
    }

    public Notes withAnalysis(@Nullable Evaluation other) {
        return new Notes(comment, glyph, marks, other, signpost, review, extras);
    }

    public Notes withSignpost(Signpost other) {
        return new Notes(comment, glyph, marks, analysis, other, review, extras);
    }

    public Notes withReview(Review other) {
        return new Notes(comment, glyph, marks, analysis, signpost, other, extras);
    }

    public Notes withExtras(Extras other) {
        return new Notes(comment, glyph, marks, analysis, signpost, review, other);
    }

    /** The notes for a board that is rotated or mirrored. The points named in the comment turn too. */
    public Notes transformed(Symmetry symmetry, int size) {
        String turned = Mentions.transformed(comment, symmetry, size);
        if (analysis == null && review.judgement() == null && marks.equals(Marks.NONE) && turned.equals(comment)) {
            return this;
        }
        return new Notes(
                Limits.fitsComment(turned) ? turned : comment,
                glyph,
                marks.transformed(symmetry, size),
                analysis == null ? null : analysis.transformed(symmetry, size),
                signpost,
                review.transformed(symmetry, size),
                extras);
    }
}
