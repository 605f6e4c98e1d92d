package fivefold.lan.client;

import fivefold.game.Move;
import fivefold.lan.TurnHolder;
import fivefold.study.edit.Snapshot;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The coach's board.
 *
 * @param holder the pupil who makes the moves, if a pupil holds the turn
 */
public record ClassState(Snapshot place, TurnHolder turnHolder, String holder, List<Answer> answers) {
    /** Only the coach is told who gave it. */
    public record Answer(String from, Move move) {}

    /** How many gave each move, the commonest first. */
    public List<Map.Entry<Move, Long>> tally() {
        return answers.stream()
                .collect(Collectors.groupingBy(Answer::move, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .sorted(Map.Entry.<Move, Long>comparingByValue().reversed())
                .toList();
    }

    public boolean invites(String pupil) {
        return turnHolder == TurnHolder.QUESTION || (turnHolder == TurnHolder.PUPIL && holder.equals(pupil));
    }
}
