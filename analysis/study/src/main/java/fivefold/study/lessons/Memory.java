package fivefold.study.lessons;

import java.time.Instant;

/**
 * How well a learner knows the move in one position.
 *
 * @param stability the days after which the chance of recall has fallen to 90 %
 * @param difficulty from 1 to 10
 * @param lapses how many of the reviews failed
 */
public record Memory(double stability, double difficulty, Instant reviewed, Instant due, int reviews, int lapses) {
    /** The kinds of exercise that are remembered apart. */
    public enum Deck {
        DRILLS,
        PUZZLES,
        FAULTS
    }

    public boolean isDueAt(Instant now) {
        return !due.isAfter(now);
    }
}
