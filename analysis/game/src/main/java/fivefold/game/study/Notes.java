package fivefold.game.study;

import fivefold.game.Symmetry;
import fivefold.game.notation.Mentions;
import org.jspecify.annotations.Nullable;

/**
 * Everything about a node other than its move and its children.
 *
 * @param analysis an engine's stored view of the position after the node's move
 * @param question what a lesson asks in that position
 */
public record Notes(
        String comment,
        @Nullable Glyph glyph,
        Marks marks,
        @Nullable Evaluation analysis,
        Signpost signpost,
        Review review,
        @Nullable Question question,
        Extras extras) {
    public static final Notes NONE = new Notes("", null, Marks.NONE, null, Signpost.NONE, Extras.NONE);

    /** Notes without a review or a question. */
    public Notes(
            String comment,
            @Nullable Glyph glyph,
            Marks marks,
            @Nullable Evaluation analysis,
            Signpost signpost,
            Extras extras) {
        this(comment, glyph, marks, analysis, signpost, Review.NONE, extras);
    }

    /** Notes without a question. */
    public Notes(
            String comment,
            @Nullable Glyph glyph,
            Marks marks,
            @Nullable Evaluation analysis,
            Signpost signpost,
            Review review,
            Extras extras) {
        this(comment, glyph, marks, analysis, signpost, review, null, extras);
    }

    public Notes withComment(String other) {
        return new Notes(other, glyph, marks, analysis, signpost, review, question, extras);
    }

    public Notes withGlyph(@Nullable Glyph other) {
        return new Notes(comment, other, marks, analysis, signpost, review, question, extras);
    }

    public Notes withMarks(Marks other) {
        return new Notes(comment, glyph, other, analysis, signpost, review, question, extras);
    }

    public Notes withAnalysis(@Nullable Evaluation other) {
        return new Notes(comment, glyph, marks, other, signpost, review, question, extras);
    }

    public Notes withSignpost(Signpost other) {
        return new Notes(comment, glyph, marks, analysis, other, review, question, extras);
    }

    public Notes withReview(Review other) {
        return new Notes(comment, glyph, marks, analysis, signpost, other, question, extras);
    }

    public Notes withQuestion(@Nullable Question other) {
        return new Notes(comment, glyph, marks, analysis, signpost, review, other, extras);
    }

    public Notes withExtras(Extras other) {
        return new Notes(comment, glyph, marks, analysis, signpost, review, question, other);
    }

    /** The notes for a board that is rotated or mirrored. The points named in the texts turn too. */
    public Notes transformed(Symmetry symmetry, int size) {
        String turned = Mentions.transformed(comment, symmetry, size);
        boolean placeless = analysis == null && review.judgement() == null && question == null;
        if (placeless && marks.equals(Marks.NONE) && turned.equals(comment)) {
            return this;
        }
        return new Notes(
                Limits.fitsComment(turned) ? turned : comment,
                glyph,
                marks.transformed(symmetry, size),
                analysis == null ? null : analysis.transformed(symmetry, size),
                signpost,
                review.transformed(symmetry, size),
                question == null ? null : question.transformed(symmetry, size),
                extras);
    }
}
