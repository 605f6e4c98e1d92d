package fivefold.engine.external;

import java.time.Duration;

/**
 * How long an engine is waited for.
 *
 * @param start for the answer to {@code START}, which may need a connection or a large file
 * @param answer for any other answer, and for a move after its time is up
 */
record Timeouts(Duration start, Duration answer) {
    static final Timeouts USUAL = new Timeouts(Duration.ofSeconds(20), Duration.ofSeconds(5));
}
