package fivefold.formats.rnj;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.formats.games.Typed;
import fivefold.records.RecordFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables, a tilde stands for the end of a line. */
class RnjTest {
    private static final RecordFormat FORMAT = new RnjFormat();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            7 7 6 6~5 8 7 6~  | RENJU h8 g9 i10 g8
            7 7 6 6~5 8       | RENJU h8 g9 i10
            7 7 6 6~5 8 -1 -1 | RENJU h8 g9 i10
            """)
    void aMoveIsItsRowAndThenItsColumnFromTheTopLeft(String text, String read) throws Exception {
        assertThat(Typed.summary(Typed.readClean(FORMAT, Typed.lines(text)))).isEqualTo(read);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            7 7 6 6~5 8~1 1 2 2 | line 3: "1 1 2 2" comes after
            """)
    void damageIsPlaced(String text, String fault) throws Exception {
        assertThat(Typed.damage(FORMAT, text)).contains(fault);
    }

    @Test
    void survivesFuzzing() {
        Typed.fuzz(FORMAT, "T\n7 7 6 6\r\n5 8 7 6\n1 1 -1 -1");
    }
}
