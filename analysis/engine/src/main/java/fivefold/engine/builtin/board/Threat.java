package fivefold.engine.builtin.board;

/** What a stone would make on its four lines together, weakest first. A <em>lead</em> is an open two or a three. */
public enum Threat {
    NONE,
    /** Renju: an overline or a double four, which Black may never play. */
    FOUL,
    /** Renju: looks like a double three, which Black may play only if a three is false. */
    LIKELY_FOUL,
    LEAD,
    DOUBLE_LEAD,
    OPEN_THREE,
    /** An open three and a lead. */
    THREE_PLUS,
    DOUBLE_THREE,
    FOUR,
    /** A four and a lead. */
    FOUR_PLUS,
    FOUR_THREE,
    /** An open four or two fours: no single stone stops it. */
    WINNING_FOUR,
    FIVE;

    private static final Threat[] ALL = values();

    public boolean isAtLeast(Threat other) {
        return ordinal() >= other.ordinal();
    }

    static Threat of(int ordinal) {
        return ALL[ordinal];
    }

    /** Sums up a cross of patterns, for a side that Renju's bans restrict or for one that they do not. */
    static Threat ofCross(int cross, boolean restricted) {
        int fours = 0;
        int leads = 0;
        boolean openFour = false;
        boolean overline = false;
        for (int direction = 0; direction < Cells.DIRECTIONS; direction++) {
            switch (Pattern.in(cross, direction)) {
                case FIVE -> {
                    return FIVE;
                }
                case OPEN_FOUR -> {
                    openFour = true;
                    fours++;
                }
                case DOUBLE_FOUR -> fours += 2;
                case FOUR -> fours++;
                case THREE, WIDE_TWO, OPEN_TWO -> leads++;
                case OVERLINE -> overline = true;
                default -> {}
            }
        }
        if (restricted && (overline || fours > 1)) {
            return FOUL;
        }
        if (openFour || fours > 1) {
            return WINNING_FOUR;
        }
        Threat threat = ofCounts(fours == 1, Pattern.openThreesIn(cross), leads);
        return restricted && threat == DOUBLE_THREE ? LIKELY_FOUL : threat;
    }

    private static Threat ofCounts(boolean four, int openThrees, int leads) {
        if (four) {
            return openThrees > 0 ? FOUR_THREE : leads > 0 ? FOUR_PLUS : FOUR;
        }
        if (openThrees > 0) {
            return openThrees > 1 ? DOUBLE_THREE : leads > 0 ? THREE_PLUS : OPEN_THREE;
        }
        return leads > 1 ? DOUBLE_LEAD : leads > 0 ? LEAD : NONE;
    }
}
