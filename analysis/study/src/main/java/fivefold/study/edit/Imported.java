package fivefold.study.edit;

import fivefold.game.text.Ids;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * What came of a merge or a paste.
 *
 * @param counts only those above zero
 */
public record Imported(Snapshot after, Map<Count, Long> counts) {
    /** What is counted, in the order of the report. */
    public enum Count {
        MOVES_ADDED,
        MOVES_SHARED,
        BRANCHES_TURNED,
        NOTES_JOINED,
        CONFLICTS,
        CHAPTERS_ADDED,
        REPLAYED,
        MOVES_LEFT_OUT,
        MARKS_LEFT_OUT,
        ANALYSIS_LEFT_OUT,
        HEADINGS_LEFT_OUT
    }

    public long count(Count count) {
        return counts.getOrDefault(count, 0L);
    }

    /** Whether there is more to tell than how much was added. */
    public boolean needsAttention() {
        return counts.keySet().stream().anyMatch(count -> count.compareTo(Count.CONFLICTS) >= 0);
    }

    /** A sentence for each count, and always one for the moves added. */
    public List<String> report() {
        return Arrays.stream(Count.values())
                .filter(count -> count == Count.MOVES_ADDED || counts.containsKey(count))
                .map(count -> Checks.TEXT.get("imported." + Ids.of(count), count(count)))
                .toList();
    }
}
