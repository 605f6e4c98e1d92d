package fivefold.game.play;

import fivefold.game.Side;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Who did what under an opening rule, as it follows from the rule and from what a record says.
 *
 * @param black who holds Black after the last of the turns
 * @param isComplete whether the opening was played to its end
 */
public record OpeningHistory(List<Turn> turns, Seat black, boolean isComplete) {
    public static final OpeningHistory NONE = new OpeningHistory(List.of(), Seat.FIRST, false);

    /**
     * One stage of the rule. All the offers are one turn.
     *
     * @param stones how many are on the board after it
     * @param option what was chosen, if it is a choice
     */
    public record Turn(Stage.Kind kind, Seat seat, int stones, Action.@Nullable Option option) {}

    /**
     * {@link #NONE} if the rule has no choice of colours, or the swaps do not fit it.
     *
     * @param swaps the numbers of the moves after which the players changed colours
     * @param offers how many fifth moves are known to have been offered
     * @param moves how many the game has
     */
    public static OpeningHistory of(OpeningRule rule, List<Integer> swaps, int offers, boolean twoAdded, int moves) {
        List<Turn> turns = new ArrayList<>();
        Set<Integer> unexplained = new HashSet<>(swaps);
        List<Stage> ahead = rule.stages();
        Seat black = Seat.FIRST;
        int stones = 0;
        while (!ahead.isEmpty() && (stones < moves || unexplained.contains(stones))) {
            Stage stage = ahead.get(0);
            ahead = ahead.subList(1, ahead.size());
            Seat seat = stage.actor().seat(black, Side.BLACK.after(stones));
            Action.Option option = null;
            if (stage.kind() == Stage.Kind.CHOICE) {
                black = unexplained.remove(stones) ? black.other() : black;
                option = chosen(stage, seat == black, twoAdded || swaps.contains(stones + 2), offers);
                ahead = OpeningRule.after(option, ahead);
            }
            stones += stage.kind().putsStoneDown() ? 1 : 0;
            turns.add(new Turn(stage.kind(), seat, stones, option));
        }
        boolean chooses = rule.stages().stream().anyMatch(stage -> stage.kind() == Stage.Kind.CHOICE);
        return chooses && unexplained.isEmpty() && stones <= moves
                ? new OpeningHistory(List.copyOf(turns), black, ahead.isEmpty())
                : NONE;
    }

    /** The colour with which a player went on. */
    public Side sideOf(Seat seat) {
        return seat == black ? Side.BLACK : Side.WHITE;
    }

    public List<Turn> turnsOf(Stage.Kind kind) {
        return turns.stream().filter(turn -> turn.kind == kind).toList();
    }

    private static Action.Option chosen(Stage stage, boolean holdsBlack, boolean twoAdded, int offers) {
        if (twoAdded && stage.options().contains(Action.Option.ADD_TWO)) {
            return Action.Option.ADD_TWO;
        }
        if (offers > 1 && stage.options().contains(Action.Option.OFFER_TEN)) {
            return Action.Option.OFFER_TEN;
        }
        return holdsBlack ? Action.Option.BLACK : Action.Option.WHITE;
    }
}
