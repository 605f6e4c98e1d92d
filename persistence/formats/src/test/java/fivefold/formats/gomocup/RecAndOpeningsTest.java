package fivefold.formats.gomocup;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.formats.ReadResult;
import fivefold.formats.games.Typed;
import fivefold.formats.tree.SampleFile;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.records.RecordFormat;
import fivefold.records.files.Progress;
import fivefold.records.files.Reading;
import fivefold.records.files.RecordFiles;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecAndOpeningsTest {
    private static final RecordFormat REC = new RecFormat();
    private static final RecordFormat OPENINGS = new OpeningsFormat();
    private static final String GAME = "Ann\r\nBob\r\n10,10,0\r\n9,9,15\r\n0,0,31\r\n19,19,7\r\n10,9,640\r\n";

    @Test
    void readsTheCorpus() throws Exception {
        for (SampleFile file : SampleFile.in("rec")) {
            assertThat(file.readAsExpected(REC).warnings).isEmpty();
        }
        for (SampleFile file : SampleFile.in("openings")) {
            assertThat(file.readAsExpected(OPENINGS).warnings)
                    .singleElement()
                    .asString()
                    .contains("placed on 20×20");
        }
    }

    @ParameterizedTest
    @CsvSource({"0102AnBo01.rec,Ann,Bob", "0102AnBo02.rec,Bob,Ann", "game2.rec,Ann,Bob"})
    void theFileNameSaysWhoBegan(String name, String black, String white) throws Exception {
        Chapter game = new RecordFiles(List.of(REC))
                .read(GAME + "-1\r\n", name, Reading.under(Rule.STANDARD), Progress.NONE)
                .study()
                .chapter(0);
        assertThat(game.info().tags().values()).containsExactly(black, white);
        assertThat(Notation.compact(game.mainLine())).isEqualTo("k10j11a20t1k11");
    }

    @Test
    void aCutGameIsDamaged() throws Exception {
        ReadResult result = Typed.read(REC, "Title\n" + GAME + "11,1");
        assertThat(result.chapter().title()).isEqualTo("Title");
        assertThat(result.moves()).isEqualTo(5);
        assertThat(result.damage).singleElement().asString().startsWith("line 9: \"11,1\" is not a move");
    }

    @Test
    void textAfterAGameIsReported() throws Exception {
        assertThat(Typed.read(REC, GAME + "Well played").warnings)
                .containsExactly("line 8: text after the game was left out: Well played");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0,0, 1,-1\n-10,9", "0, 0, 1, -1,\r\n\r\n-10, 9\r\n", "My openings\n０,０,＋１,−１\n-10,9"})
    void readsOpeningsHoweverTheyAreSpaced(String text) throws Exception {
        ReadResult result = Typed.read(OPENINGS, text);
        assertThat(Typed.games(result)).isEqualTo("k10l11 a1");
        assertThat(result.damage).isEmpty();
    }

    @Test
    void aBrokenOpeningLeavesTheOthers() throws Exception {
        ReadResult result = Typed.read(OPENINGS, "0,0, 1,-1\n0,0, 2\n0,0, 1,1\n0,0, 10,0, 1,1\n0,0, 2,2");
        assertThat(Typed.games(result)).isEqualTo("k10l11 k10 k10l9 k10 k10m8");
        assertThat(result.damage).containsExactly("line 2: \"2\" is not a pair of offsets such as -1,2");
        assertThat(result.skipped).isEqualTo(2);
    }

    @Test
    void surviveFuzzing() {
        Typed.fuzz(REC, GAME + "-1\r\n");
        Typed.fuzz(OPENINGS, "Title\n-2,-2, -2,-3, 1,3\r\n0,0,9,9\n");
    }
}
