package fivefold.engine.builtin.search;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.engine.builtin.board.Cells;
import org.junit.jupiter.api.Test;

class TranspositionTableTest {
    private static final long KEY = 0x1234_5678_9ABC_DEF0L;

    private final TranspositionTable table = new TranspositionTable(1);

    @Test
    void givesBackWhatWasStoredUnderTheWholeKey() {
        table.age();
        table.store(KEY, Entry.of(-123, Entry.AT_MOST, 100, Cells.NONE));

        long entry = table.find(KEY);

        assertThat(Entry.value(entry)).isEqualTo(-123);
        assertThat(Entry.depth(entry)).isEqualTo(100);
        assertThat(Entry.move(entry)).isEqualTo(Cells.NONE);
        assertThat(Entry.says(entry, Entry.AT_MOST)).isTrue();
        assertThat(Entry.says(entry, Entry.AT_LEAST)).isFalse();
        assertThat(table.find(KEY ^ Long.MIN_VALUE)).isEqualTo(Entry.NONE);
    }

    @Test
    void aProofGivesWayOnlyToAShorterOne() {
        table.store(KEY, Entry.of(Values.winAt(9), Entry.AT_LEAST, 1, 5));
        table.store(KEY, Entry.of(300, Entry.EXACT, 20, 6));
        table.store(KEY, Entry.of(Values.winAt(11), Entry.EXACT, 20, 7));
        table.store(KEY, Entry.of(Values.winAt(3), Entry.AT_MOST, 20, 8));
        assertThat(Entry.move(table.find(KEY))).isEqualTo(5);

        table.store(KEY, Entry.of(Values.winAt(7), Entry.AT_LEAST, 0, 9));
        assertThat(Entry.move(table.find(KEY))).isEqualTo(9);
    }

    @Test
    void aDeepEntryOutlastsShallowOnesInItsBucket() {
        table.store(KEY, Entry.of(1, Entry.EXACT, 20, 5));
        for (long other = 1; other < 50; other++) {
            table.store(KEY + (other << 40), Entry.of(2, Entry.EXACT, 2, 6));
        }

        assertThat(Entry.value(table.find(KEY))).isEqualTo(1);
    }
}
