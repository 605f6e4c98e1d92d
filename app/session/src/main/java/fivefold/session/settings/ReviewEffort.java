package fivefold.session.settings;

import fivefold.coach.review.Reviewer;
import java.time.Duration;

/** How long a review thinks. */
public enum ReviewEffort {
    QUICK,
    NORMAL,
    THOROUGH;

    public Duration timeAMove() {
        return switch (this) {
            case QUICK -> Duration.ofMillis(100);
            case NORMAL -> Reviewer.USUAL_TIME;
            case THOROUGH -> Duration.ofSeconds(2);
        };
    }
}
