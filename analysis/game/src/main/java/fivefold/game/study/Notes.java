package fivefold.game.study;

import fivefold.game.Symmetry;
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
        Extras extras) {
    public static final Notes NONE = new Notes("", null, Marks.NONE, null, Signpost.NONE, Extras.NONE);

    public Notes withComment(String other) {
        return new Notes(other, glyph, marks, analysis, signpost, extras);
    }

    public Notes withGlyph(@Nullable Glyph other) {
        return new Notes(comment, other, marks, analysis, signpost, extras);
    }

    public Notes withMarks(Marks other) {
        return new Notes(comment, glyph, other, analysis, signpost, extras);
    }

    public Notes withAnalysis(@Nullable Evaluation other) {
        return new Notes(comment, glyph, marks, other, signpost, extras);
    }

    public Notes withSignpost(Signpost other) {
        return new Notes(comment, glyph, marks, analysis, other, extras);
    }

    public Notes withExtras(Extras other) {
        return new Notes(comment, glyph, marks, analysis, signpost, other);
    }

    public Notes transformed(Symmetry symmetry, int size) {
        if (analysis == null && marks.equals(Marks.NONE)) {
            return this;
        }
        return withMarks(marks.transformed(symmetry, size))
                .withAnalysis(analysis == null ? null : analysis.transformed(symmetry, size));
    }
}
