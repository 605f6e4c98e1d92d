package fivefold.game.study;

import java.time.Duration;
import java.util.List;

/**
 * What a game that was played here needs, beside its moves, to be resumed.
 *
 * @param players the one who began as Black, then the other: "human", or an engine's identifier, never a command to run
 * @param clock such as "5m+3s"; empty for none
 * @param from how many moves of the main line were there before the game began
 * @param moveTimes the time that each later move took
 * @param choices the turns under an opening rule that put no stone down
 * @param thinking the time used so far on the turn that is due
 * @param ending how the game ended, if the board does not show it; otherwise empty
 */
public record PlayLog(
        List<String> players,
        String clock,
        boolean teaching,
        int from,
        List<Duration> moveTimes,
        List<Choice> choices,
        Duration thinking,
        String ending) {
    /** One such turn, such as "white" or "offer". */
    public record Choice(String word, Duration time) {}

    public PlayLog {
        players = List.copyOf(players);
        moveTimes = List.copyOf(moveTimes);
        choices = List.copyOf(choices);
    }
}
