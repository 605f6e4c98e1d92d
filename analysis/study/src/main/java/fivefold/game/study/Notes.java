package fivefold.game.study;

import fivefold.game.Symmetry;
import fivefold.study.mentions.Mentions;
import org.jspecify.annotations.Nullable;

/**
 * Everything about a node other than its move and its children.
 *
 * @param comment the author's text; may be empty
 * @param glyph the author's verdict on the move, or null
 * @param marks what is drawn on the board after the move
 * @param analysis an engine's stored view of the position after the node's move
 * @param signpost what stands on the move's point before it is played
 * @param review what a review left; {@link Review#NONE} if nothing
 * @param question what a lesson asks in that position
 * @param pageTitle the title of the lesson's page in that position; may be empty
 * @param extras the node's fields that its format did not understand
 */
public record Notes(
        String comment,
        @Nullable Glyph glyph,
        Marks marks,
        @Nullable Evaluation analysis,
        Signpost signpost,
        Review review,
        @Nullable Question question,
        String pageTitle,
        Extras extras) {
    /** The notes of a bare move. Start from here and use the {@code with} methods. */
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

    /** Notes without a page title. */
    public Notes(
            String comment,
            @Nullable Glyph glyph,
            Marks marks,
            @Nullable Evaluation analysis,
            Signpost signpost,
            Review review,
            @Nullable Question question,
            Extras extras) {
        this(comment, glyph, marks, analysis, signpost, review, question, "", extras);
    }

    /** A copy with another comment, or "" for none. To be saved it must pass {@link Limits#fitsComment}. */
    public Notes withComment(String other) {
        return new Notes(other, glyph, marks, analysis, signpost, review, question, pageTitle, extras);
    }

    /** A copy with another glyph; null removes it. */
    public Notes withGlyph(@Nullable Glyph other) {
        return new Notes(comment, other, marks, analysis, signpost, review, question, pageTitle, extras);
    }

    /** A copy with all marks replaced; {@link Marks#NONE} clears them. */
    public Notes withMarks(Marks other) {
        return new Notes(comment, glyph, other, analysis, signpost, review, question, pageTitle, extras);
    }

    /** A copy with another analysis, scored for the side to move after this move; null removes it. */
    public Notes withAnalysis(@Nullable Evaluation other) {
        return new Notes(comment, glyph, marks, other, signpost, review, question, pageTitle, extras);
    }

    /** A copy with another signpost; {@link Signpost#NONE} removes it. */
    public Notes withSignpost(Signpost other) {
        return new Notes(comment, glyph, marks, analysis, other, review, question, pageTitle, extras);
    }

    /** A copy with another review; {@link Review#NONE} removes it. */
    public Notes withReview(Review other) {
        return new Notes(comment, glyph, marks, analysis, signpost, other, question, pageTitle, extras);
    }

    /** A copy with another question for the side to move after this move; null removes it. */
    public Notes withQuestion(@Nullable Question other) {
        return new Notes(comment, glyph, marks, analysis, signpost, review, other, pageTitle, extras);
    }

    /** A copy with another page title, or "" for none. */
    public Notes withPageTitle(String other) {
        return new Notes(comment, glyph, marks, analysis, signpost, review, question, other, extras);
    }

    /** A copy with all unknown fields replaced, not merged. */
    public Notes withExtras(Extras other) {
        return new Notes(comment, glyph, marks, analysis, signpost, review, question, pageTitle, other);
    }

    /** The notes for a board that is rotated or mirrored. The points named in the texts turn too. */
    public Notes transformed(Symmetry symmetry, int size) {
        String turned = Mentions.transformed(comment, symmetry, size);
        String title = Mentions.transformed(pageTitle, symmetry, size);
        boolean placeless = analysis == null && review.judgement() == null && question == null;
        if (placeless && marks.equals(Marks.NONE) && turned.equals(comment) && title.equals(pageTitle)) {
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
                Limits.fitsComment(title) ? title : pageTitle,
                extras);
    }
}
