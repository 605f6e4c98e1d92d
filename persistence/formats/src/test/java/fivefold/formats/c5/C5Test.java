package fivefold.formats.c5;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.formats.ReadResult;
import fivefold.formats.games.Typed;
import fivefold.records.RecordFormat;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables, a tilde stands for the end of a line. */
class C5Test {
    private static final RecordFormat FORMAT = new C5Format();

    @Test
    void readsAContestRecordInGbk() throws Exception {
        String text = "{[C5][甲队][乙队][先手胜][2024.05.01 10:00 某地][2024 校赛];B(H,8);W(H,9);B(I,9);W(G,7);B(J,10)}";
        assertThat(Typed.summary(ReadResult.from(FORMAT, text.getBytes(Charset.forName("GBK")))))
                .isEqualTo("h8 h9 i9 g7 j10 甲队, 乙队, 2024 校赛, 某地, 2024-05-01 10:00 BLACK");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {[C5][A][B][后手胜];~B(H,8)MARK[1];~W(H, 9);}     | h8! h9 A, B WHITE
            Final~{{C5}[A][B][平局];B(H,8)}{[C5][][][ ];B(A,1)} | «Final» h8 A, B DRAW + a1
            """)
    void readsWhatOtherProgramsWrite(String text, String read) throws Exception {
        assertThat(Typed.summary(Typed.readClean(FORMAT, Typed.lines(text)))).isEqualTo(read);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {[C5][A][B];B(H,8);B(H,9)} | B(H,9) is a move of the side whose turn it is not
            {[C5][A][B];B(H,8);W(H     | "W(H" is not a move
            {[C5][A][B];B(H,8);        | cut off
            """)
    void damageIsPlaced(String text, String fault) throws Exception {
        assertThat(Typed.damage(FORMAT, text)).contains(fault);
    }

    @Test
    void anotherGameOfTheContestIsNamed() {
        assertThatThrownBy(() -> Typed.read(FORMAT, "{[C6][A][B];B(J,10)}")).hasMessageContaining("the game C6");
    }

    @Test
    void survivesFuzzing() {
        Typed.fuzz(FORMAT, "T\n{[C5][A][B][先手胜][2024.05.01 10:00 某地][x];B(H,8)MARK[1];\nW(H,9)}\n{[C5];B(A,1)}");
    }
}
