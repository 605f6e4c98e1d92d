package fivefold.cli;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class SettledCommentTest {

    private static final Position EMPTY = Position.empty(Rule.RENJU, 15);

    private final AtomicLong nanos = new AtomicLong();
    private final SettledComment comment = new SettledComment(nanos::get);

    @Test
    void whatIsBeingTypedIsShownOnceWhenTheTypingPauses() {
        assertThat(comment.at(EMPTY, "Look")).isEqualTo("Look");
        for (String typed : List.of("Look ", "Look h", "Look he", "Look her", "Look here")) {
            nanos.addAndGet(Duration.ofSeconds(1).toNanos());
            assertThat(comment.at(EMPTY, typed)).isEqualTo("Look");
        }

        nanos.addAndGet(Duration.ofSeconds(2).toNanos());

        assertThat(comment.at(EMPTY, "Look here")).isEqualTo("Look here");
    }

    @Test
    void anotherPositionBringsItsCommentAtOnce() {
        comment.at(EMPTY, "First");

        assertThat(comment.at(EMPTY.play(Point.of(7, 7)), "Second")).isEqualTo("Second");
    }
}
