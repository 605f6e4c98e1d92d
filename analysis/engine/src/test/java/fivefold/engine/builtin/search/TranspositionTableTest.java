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
        table.store(KEY, TableEntry.of(-123, TableEntry.AT_MOST, 100, Cells.NONE));

        long entry = table.find(KEY);

        assertThat(TableEntry.value(entry)).isEqualTo(-123);
        assertThat(TableEntry.depth(entry)).isEqualTo(100);
        assertThat(TableEntry.move(entry)).isEqualTo(Cells.NONE);
        assertThat(TableEntry.says(entry, TableEntry.AT_MOST)).isTrue();
        assertThat(TableEntry.says(entry, TableEntry.AT_LEAST)).isFalse();
        assertThat(table.find(KEY ^ Long.MIN_VALUE)).isEqualTo(TableEntry.NONE);
    }

    @Test
    void aProofGivesWayOnlyToAShorterOne() {
        table.store(KEY, TableEntry.of(Values.winAt(9), TableEntry.AT_LEAST, 1, 5));
        table.store(KEY, TableEntry.of(300, TableEntry.EXACT, 20, 6));
        table.store(KEY, TableEntry.of(Values.winAt(11), TableEntry.EXACT, 20, 7));
        table.store(KEY, TableEntry.of(Values.winAt(3), TableEntry.AT_MOST, 20, 8));
        assertThat(TableEntry.move(table.find(KEY))).isEqualTo(5);

        table.store(KEY, TableEntry.of(Values.winAt(7), TableEntry.AT_LEAST, 0, 9));
        assertThat(TableEntry.move(table.find(KEY))).isEqualTo(9);
    }

    @Test
    void aDeepEntryOutlastsShallowOnesInItsBucket() {
        table.store(KEY, TableEntry.of(1, TableEntry.EXACT, 20, 5));
        for (long other = 1; other < 50; other++) {
            table.store(KEY + (other << 40), TableEntry.of(2, TableEntry.EXACT, 2, 6));
        }

        assertThat(TableEntry.value(table.find(KEY))).isEqualTo(1);
    }
}
