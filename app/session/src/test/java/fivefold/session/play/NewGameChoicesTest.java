package fivefold.session.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.engine.opponents.Ladder;
import fivefold.game.GameException;
import fivefold.game.play.Terms;
import fivefold.game.play.TimeControl;
import fivefold.session.settings.Settings;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NewGameChoicesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0.5    | 30s
            0,5    | 30s
            .25    | 0.25m
            ' 10 ' | 10m
            １．５ | 90s
            """)
    void minutesMayBeAFraction(String typed, String clock) {
        assertThat(termsWith("game.minutes", typed).clock()).isEqualTo(TimeControl.parse(clock));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0", "-1", "1:30", "601", "1,000", "1e2", "ten"})
    void otherMinutesAreRefusedByName(String typed) {
        assertThatThrownBy(() -> termsWith("game.minutes", typed))
                .isInstanceOf(GameException.class)
                .hasMessageStartingWith("“" + typed + "” is not a number of minutes");
    }

    @Test
    void theComputersThinkingTimeSetsNoClock() {
        Settings settings = new Settings(Map.of("game.thinking", "0.5"));

        assertThat(NewGameChoices.thinkingTime(settings)).hasMillis(500);
        assertThat(NewGameChoices.localTerms(settings, Ladder.rungs(), null, false)
                        .clock()
                        .isTimed())
                .isFalse();
        assertThatThrownBy(() -> termsWith("game.thinking", "fast")).hasMessageContaining("number of seconds");
    }

    private static Terms termsWith(String key, String typed) {
        Settings settings = new Settings(Map.of("game.clock", "sudden-death", key, typed));
        return NewGameChoices.localTerms(settings, Ladder.rungs(), null, false);
    }
}
