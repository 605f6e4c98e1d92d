package fivefold.coach.puzzles;

/** Puzzles and learners on one Elo scale. A puzzle's rating is a formula, and was not measured on players. */
final class Ratings {
    /** That of a learner who has just learnt the rules, among the puzzles of one move. */
    static final int FIRST = 400;

    private static final int LEAST = 100;
    private static final int OF_MAKING_FIVE = 200;
    private static final int FOR_TWICE_THE_EFFORT = 480;
    private static final int FOR_A_STONE = 8;
    private static final int MOST_STONES = 40;

    private static final int FIRST_STEP = 160;
    private static final int LEAST_STEP = 40;
    private static final int STEP_SHRINKS_BY = 3;

    private Ratings() {}

    static int ofPuzzle(double effort, int stones) {
        return OF_MAKING_FIVE
                + (int) Math.round(FOR_TWICE_THE_EFFORT * Math.log(effort) / Math.log(2))
                + FOR_A_STONE * Math.min(stones, MOST_STONES);
    }

    /** A learner's rating after one more first attempt. The steps are long at first, so a strong player soon gets there. */
    static double after(double rating, int attemptsBefore, int puzzle, boolean unaided) {
        double expected = 1 / (1 + Math.pow(10, (puzzle - rating) / 400));
        int step = Math.max(LEAST_STEP, FIRST_STEP - STEP_SHRINKS_BY * attemptsBefore);
        return Math.max(LEAST, rating + step * ((unaided ? 1 : 0) - expected));
    }
}
