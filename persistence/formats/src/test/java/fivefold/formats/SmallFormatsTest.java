package fivefold.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.formats.bdt.BdtFormat;
import fivefold.formats.games.Typed;
import fivefold.formats.pos.PosFormat;
import fivefold.formats.sav.SavFormat;
import fivefold.formats.tree.RandomStudies;
import fivefold.formats.tree.SampleFile;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.GameInfo;
import fivefold.game.study.OpeningPlay;
import fivefold.game.study.Study;
import fivefold.records.RecordFormat;
import java.util.HexFormat;
import java.util.List;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SmallFormatsTest {
    private static final RecordFormat POS = new PosFormat();
    private static final RecordFormat SAV = new SavFormat();
    private static final RecordFormat BDT = new BdtFormat();
    private static final String BDT_GAME = "World Cup,3=[Ann,Bob,-,8899AA87FF0011,J9,R,Sharp, and [short]]\r\n";

    @Test
    void readTheCorpus() throws Exception {
        for (RecordFormat format : List.of(POS, SAV, BDT)) {
            for (SampleFile file : SampleFile.in(format.id())) {
                ReadResult result = file.readAsExpected(format);
                assertThat(result.warnings).isEmpty();
                assertThat(result.chapter().ruleAssumed())
                        .isEqualTo(!file.name().endsWith(".bdt"));
                assertThat(result.chapter().start().rule())
                        .isEqualTo(format.id().equals("sav") ? Rule.STANDARD : Rule.RENJU);
                if (format.canWrite()) {
                    assertThat(ReadResult.written(format, result.study())).isEqualTo(file.bytes());
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            037062f0     | h8i9pass | ''
            0270620d0a   | h8i9     | ''
            037062       | h8i9     | byte 3: the file is cut off after 2 of its 3 moves
            017062       | h8       | byte 2: the file goes on after its one move, so it is damaged or no position
            """)
    void aPosFileIsAsLongAsItSays(String hex, String moves, String damage) throws Exception {
        ReadResult result = ReadResult.from(POS, HexFormat.of().parseHex(hex));
        assertThat(Typed.games(result)).isEqualTo(moves);
        assertThat(String.join("", result.damage)).isEqualTo(damage);
    }

    @Test
    void aByteThatIsNoPointEndsThePosition() throws Exception {
        ReadResult result = ReadResult.from(POS, HexFormat.of().parseHex("0370e162"));
        assertThat(result.tree()).isEqualTo("h8");
        assertThat(result.skipped).isEqualTo(2);
    }

    @Test
    void posRefusesWhatItCannotHold() {
        assertThatThrownBy(() -> ReadResult.written(POS, Study.of(Typed.chapter("h8", 20))))
                .hasMessageContaining("only a 15×15 board");
        assertThatThrownBy(() -> ReadResult.written(POS, Study.of(Typed.chapter("", 15))))
                .hasMessageContaining("from 1 to 225 moves");
        assertThatThrownBy(() -> ReadResult.written(POS, Study.of(Typed.chapter("pass".repeat(226), 15))))
                .hasMessageEndingWith("has 226");
    }

    @Property(tries = 200, seed = "1")
    void posKeepsTheStonesTheTurnAndTheMainLine(@ForAll long seed, @ForAll boolean setUp) throws Exception {
        Position start = Typed.chapter(setUp ? "black=a1a2a3 white=o15 turn=black" : "", 15)
                .start();
        Chapter chapter = RandomStudies.from(start.withRule(Rule.RENJU), seed);
        Assume.that(chapter.root().childCount() > 0);
        ReadResult back = ReadResult.from(POS, ReadResult.written(POS, Study.of(chapter)));
        assertThat(Typed.games(back))
                .isEqualTo((setUp ? "a1o15a2passa3pass" : "") + Notation.compact(chapter.mainLine()));
        assertThat(POS.losses(back.study())).isEmpty();
        assertThat(POS.losses(Study.of(chapter)).isEmpty())
                .isEqualTo(back.chapter().withRuleAssumed(false).equals(chapter));
    }

    @ParameterizedTest
    @ValueSource(strings = {"15 15 3  7 7  6 8  5 9", "\uFEFFMy game\r\n15\r\n15\r\n\r\n3\r\n7 7\r\n6\t8\r\n５ ９\r\n"})
    void savGivesTheRowFirst(String text) throws Exception {
        assertThat(Typed.readClean(SAV, text).tree()).isEqualTo("h8 i9 j10");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            15 15 2/7 7/6     | line 3: the file is cut off after 1 of its 2 moves
            15 15 2/7 7/6 x   | line 3: "x" is not a number
            15 15 1/7 7/6 8   | line 3: the file goes on after its one move, so it is damaged
            """)
    void aSavFileIsAsLongAsItSays(String text, String damage) throws Exception {
        ReadResult result = ReadResult.from(SAV, text.replace('/', '\n').getBytes(UTF_8));
        assertThat(result.tree()).isEqualTo("h8");
        assertThat(result.damage).containsExactly(damage);
    }

    @Test
    void bdtGivesEveryField() throws Exception {
        ReadResult result = Typed.readClean(BDT, BDT_GAME);
        GameInfo info = result.chapter().info();
        assertThat(result.tree()).isEqualTo("h8 i9 j10 h7 o15 pass a1");
        assertThat(info.tags().values()).containsExactly("Ann", "Bob", "World Cup", "3");
        assertThat(info.result()).isEqualTo(Result.WHITE);
        assertThat(info.opening()).isEqualTo(new OpeningPlay("", List.of(3), Notation.parsePoints("o15 i9")));
        assertThat(result.notesAt().comment()).isEqualTo("Sharp, and [short]");
    }

    @Test
    void aBrokenBdtLineLeavesTheOthers() throws Exception {
        ReadResult result = Typed.read(BDT, ",=[,,,8899,,,]\nnoise\n,=[,,,88G1,,,]\n,=[,,=,88,,,]\n,=[,,,8877");
        assertThat(Typed.games(result)).isEqualTo("h8i9 h8 h8 h8g7");
        assertThat(result.damage)
                .extracting(fault -> fault.substring(0, 6))
                .containsExactly("line 2", "line 3", "line 5");
    }

    @Test
    void surviveFuzzing() {
        Fuzzing.run(POS, List.of(HexFormat.of().parseHex("0570716ff072")));
        Typed.fuzz(SAV, "15\n15\n3\n7 7\n6 8\n14 0\n");
        Typed.fuzz(BDT, BDT_GAME + ",=[,,,88,,,]");
    }
}
