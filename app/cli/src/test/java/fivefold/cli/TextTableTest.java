package fivefold.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TextTableTest {
    @Test
    void aChineseCharacterTakesTwoColumns() {
        TextTable table = new TextTable(TextTable.Align.LEFT, TextTable.Align.RIGHT)
                .row("黑方", "1")
                .row("White", "20");

        assertThat(table).hasToString("黑方    1\nWhite  20");
    }
}
