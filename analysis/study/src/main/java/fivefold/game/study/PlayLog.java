package fivefold.game.study;

import java.time.Duration;
import java.util.List;

/**
 * What a game that was played here needs, beside its moves, to be resumed.
 *
 * @param players the one who began as Black, then the other: "human", or an engine's identifier, never a command to run
 * @param clock such as "5m+3s"; empty for none
 * @param teaching whether the computer stops after a mistake and offers the move back
 * @param from how many moves of the main line were there before the game began
 * @param moveTimes the time that each later move took
 * @param choices the turns under an opening rule that put no stone down
 * @param thinking the time used so far on the turn that is due
 * @param ending "resignation", "time" or "agreement" if the board does not show how the game ended; otherwise empty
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
    /**
     * A turn under an opening rule that put no stone down.
     *
     * @param word "black", "white", "add-two", "offer-ten", a number of offers, or "offer" for the next of {@link
     *     OpeningPlay#offers}
     * @param time how long the player took over it
     */
    public record Choice(String word, Duration time) {}

    /** Copies the lists. Nothing checks them against the game. */
    public PlayLog {
        players = List.copyOf(players);
        moveTimes = List.copyOf(moveTimes);
        choices = List.copyOf(choices);
    }
}
