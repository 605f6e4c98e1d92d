package fivefold.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TableTest {
    @Test
    void aChineseCharacterTakesTwoColumns() {
        Table table =
                new Table(Table.Align.LEFT, Table.Align.RIGHT).row("黑方", "1").row("White", "20");

        assertThat(table).hasToString("黑方    1\nWhite  20");
    }
}
