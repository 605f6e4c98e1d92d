package fivefold.game.training;

import java.util.List;

/** One learner's results, as they are handed to a coach. */
public record Pupil(String name, List<Answered> results) {
    public Pupil {
        results = List.copyOf(results);
    }
}
