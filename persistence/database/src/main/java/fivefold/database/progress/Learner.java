package fivefold.database.progress;

import fivefold.game.PositionKey;
import fivefold.game.training.Answered;
import fivefold.game.training.Bookplate;
import fivefold.game.training.Memory;
import java.util.List;
import java.util.Map;

/** All that is kept for one learner. It is a value, so background work can hold it. */
public record Learner(
        String name,
        List<Bookplate> repertoires,
        Map<Memory.Deck, Map<PositionKey, Memory>> decks,
        List<Answered> results) {
    public static Learner fresh(String name) {
        return new Learner(name, List.of(), Map.of(), List.of());
    }

    public Map<PositionKey, Memory> memories(Memory.Deck deck) {
        return decks.getOrDefault(deck, Map.of());
    }
}
