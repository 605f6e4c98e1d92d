package fivefold.formats.dt5;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.formats.games.Typed;
import fivefold.records.RecordFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables, a tilde stands for the end of a line. */
class Dt5Test {
    private static final RecordFormat FORMAT = new Dt5Format();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            h8,g7,iA,i5,hB,**,  | h8 g9 i6 i11 h5
            One~h8,g7,**,~aF,** | «One» h8 g9 + a1
            """)
    void rowsAreHexDigitsFromTheTop(String text, String read) throws Exception {
        assertThat(Typed.summary(Typed.readClean(FORMAT, Typed.lines(text)))).isEqualTo(read);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            h8,**,~h8,g7,    | line 2: the game does not end in **
            h8,**,~h8,g0,**, | line 2: "g0,**," is not a move
            """)
    void damageIsPlaced(String text, String fault) throws Exception {
        assertThat(Typed.damage(FORMAT, text)).contains(fault);
    }

    @Test
    void survivesFuzzing() {
        Typed.fuzz(FORMAT, "T\nh8,g7,iA,i5,hB,**,\nh8,**,");
    }
}
