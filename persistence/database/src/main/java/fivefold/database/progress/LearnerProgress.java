package fivefold.database.progress;

import fivefold.game.PositionKey;
import fivefold.study.lessons.Answered;
import fivefold.study.lessons.Memory;
import fivefold.study.lessons.RepertoireSource;
import java.util.List;
import java.util.Map;

/** All that is kept for one learner. It is a value, so background work can hold it. */
public record LearnerProgress(
        String name,
        List<RepertoireSource> repertoires,
        Map<Memory.Deck, Map<PositionKey, Memory>> decks,
        List<Answered> results) {
    public static LearnerProgress fresh(String name) {
        return new LearnerProgress(name, List.of(), Map.of(), List.of());
    }

    public Map<PositionKey, Memory> memories(Memory.Deck deck) {
        return decks.getOrDefault(deck, Map.of());
    }
}
