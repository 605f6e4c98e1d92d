package fivefold.formats.yixin;

import fivefold.game.study.Extras;
import fivefold.game.study.Notes;
import fivefold.game.study.Rating;
import fivefold.game.study.Signpost;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * The numbers that begin a value.
 *
 * @param label a verdict for the side that has just moved
 * @param score for the side to move
 * @param depthAndBound four times the depth, plus the bound
 */
record DbNumbers(byte label, short score, short depthAndBound) {
    static final int BYTES = 5;
    static final DbNumbers NONE = new DbNumbers((byte) -1, (short) 0, (short) 0);

    /** In the order of the verdicts. */
    private static final String LABELS = "\u00FFwld!x";

    /** By their codes, for the side that has just moved: the other side's upper bound is its lower one. */
    private static final List<Rating.Bound> BOUNDS =
            List.of(Rating.Bound.NONE, Rating.Bound.LOWER, Rating.Bound.UPPER, Rating.Bound.EXACT);

    private static final int DEEPEST = Short.MAX_VALUE / 4;

    /** The key of the extra that keeps a label which is no verdict. */
    private static final String OTHER_LABEL = "db:label";

    /** A value may be too short for them all. */
    static DbNumbers in(byte[] value) {
        ByteBuffer bytes = ByteBuffer.wrap(Arrays.copyOf(value, BYTES)).order(ByteOrder.LITTLE_ENDIAN);
        byte label = bytes.get();
        DbNumbers figures = new DbNumbers(label == 0 ? NONE.label : label, bytes.getShort(), bytes.getShort());
        return figures.equals(NONE) ? NONE : figures;
    }

    static DbNumbers of(Notes notes) {
        Rating rating = notes.signpost().rating();
        DbNumbers rated = rating == null ? NONE : of(rating);
        String other = notes.extras().fields().getOrDefault(OTHER_LABEL, "");
        return rated.label == NONE.label && other.length() == 1
                ? new DbNumbers((byte) other.charAt(0), rated.score, rated.depthAndBound)
                : rated;
    }

    static boolean fits(Rating rating) {
        return of(rating).asRating().equals(rating);
    }

    private static DbNumbers of(Rating rating) {
        long score = Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, -(long) rating.score()));
        int depth = Math.max(-DEEPEST - 1, Math.min(DEEPEST, rating.depth()));
        return new DbNumbers((byte) LABELS.charAt(rating.verdict().ordinal()), (short) score, (short)
                (4 * depth + BOUNDS.indexOf(rating.bound())));
    }

    byte[] bytes() {
        return ByteBuffer.allocate(BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(label)
                .putShort(score)
                .putShort(depthAndBound)
                .array();
    }

    /** The notes of the move that leads to the position. */
    Notes toNotes() {
        if (equals(NONE)) {
            return Notes.NONE;
        }
        boolean known = verdictIndex() >= 0;
        boolean rated = known || score != 0 || depthAndBound != 0;
        return Notes.NONE
                .withSignpost(Signpost.NONE.withRating(rated ? asRating() : null))
                .withExtras(known ? Extras.NONE : new Extras(Map.of(OTHER_LABEL, Character.toString(label & 0xFF))));
    }

    Rating.Verdict verdict() {
        return Rating.Verdict.values()[Math.max(verdictIndex(), 0)];
    }

    private Rating asRating() {
        return new Rating(verdict(), -score, depthAndBound >> 2, BOUNDS.get(depthAndBound & 3));
    }

    private int verdictIndex() {
        return LABELS.indexOf(Character.toLowerCase(label & 0xFF));
    }
}
