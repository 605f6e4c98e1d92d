package fivefold.records.recovery;

import java.util.List;

/**
 * What earlier runs left behind.
 *
 * @param records oldest first
 * @param faults a sentence for the user on each journal that could not be recovered in full
 */
public record Recovered(List<Entry> records, List<String> faults) {
    public Recovered {
        records = List.copyOf(records);
        faults = List.copyOf(faults);
    }

    /** A draft, and its journal, which is now the finder's to go on with. */
    public record Entry(Draft draft, Journal journal) {}
}
