package fivefold.session.training;

import fivefold.game.Position;
import org.jspecify.annotations.Nullable;

/**
 * Something that the Learn home offers to do.
 *
 * @param picture a position that stands for it, if there is one
 * @param done the share of it that has been done, from 0 to 1
 * @param start for the UI thread
 */
public record Offer(String title, String detail, @Nullable Position picture, double done, Runnable start) {
    public boolean isDone() {
        return done >= 1;
    }
}
