package fivefold.formats.renlib;

import static fivefold.formats.renlib.Libs.HEADER;
import static fivefold.formats.renlib.Libs.OLD_HEADER;
import static fivefold.formats.renlib.Libs.bytes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.formats.ReadResult;
import fivefold.formats.tree.RandomStudies;
import fivefold.formats.tree.SampleFile;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.study.Chapter;
import fivefold.game.study.Marks;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Study;
import fivefold.records.RecordFormat;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LibWritingTest {
    private static final LibFormat LIB = new LibFormat();
    private static final Position START = Position.empty(Rule.RENJU, 15);
    private static final Charset GBK = Charset.forName("GBK");

    @Test
    void aLibraryComesBackByteForByte() throws Exception {
        for (String file : List.of(
                OLD_HEADER + "781D 0001 'Title' 00 'a' 00 69C8 08 'a' 0D0A 'b' 00 87C8 'T' 08 'b' 00 8843 0001 'x' 00",
                OLD_HEADER + "0000 7840",
                HEADER + "0000 7840",
                HEADER + "0000 7800 0041 8002",
                HEADER + "0004 7840",
                HEADER + "0040")) {
            assertThat(ReadResult.written(LIB, ReadResult.from(LIB, bytes(file)).study()))
                    .as(file)
                    .isEqualTo(bytes(file));
        }
    }

    @Test
    void allThatALibraryHoldsSurvives() throws Exception {
        for (int seed = 0; seed < 100; seed++) {
            Chapter chapter = RandomStudies.from(START, seed).withRuleAssumed(true);
            Study held = Study.of(chapter.withRoot(RandomStudies.annotated(
                    chapter.root(),
                    notes -> Notes.NONE
                            .withComment(notes.comment())
                            .withSignpost(notes.signpost().withRating(null))
                            .withMarks(new Marks(Map.of(), notes.marks().labels(), List.of())))));
            Chapter unrated = chapter.withRoot(RandomStudies.annotated(
                    chapter.root(), notes -> notes.withSignpost(notes.signpost().withRating(null))));
            assertThat(LIB.losses(held)).isEmpty();
            assertThat(ReadResult.from(LIB, ReadResult.written(LIB, Study.of(unrated)))
                            .study())
                    .isEqualTo(held);
        }
    }

    @Test
    void aChosenEncodingIsKeptAndWhatItLacksIsSaid() throws Exception {
        RecordFormat gbk = LIB.withEncoding(GBK);
        Study study = commented("胜😀\0");
        assertThat(gbk.losses(study))
                .satisfiesExactly(
                        loss -> assertThat(loss).contains("GBK"),
                        loss -> assertThat(loss).contains("control"));
        assertThat(ReadResult.written(gbk, study)).endsWith(bytes("'胜?' 00", GBK));
        assertThatThrownBy(() -> ReadResult.written(LIB.withEncoding(StandardCharsets.UTF_16), study))
                .hasMessageContaining("UTF-16");
    }

    @ParameterizedTest
    @CsvSource({
        "GBK, 这个变化黑棋必胜，白棋没有好的防守。",
        "UTF-8, 黑棋 😀",
        "windows-1251, В этом варианте чёрные выигрывают",
        "windows-31j, この変化は黒の勝ちです",
        "x-windows-949, 이 변화는 흑이 이깁니다. 백은 막을 수 없습니다.",
        "windows-1252, Black’s win…",
        "windows-1252, Un coup forcé"
    })
    void textGetsACodePageThatRenLibReadsWhereThereIsOne(String encoding, String comment) throws Exception {
        ReadResult result = ReadResult.from(LIB, ReadResult.written(LIB, commented(comment)));
        assertThat(result.encoding).isEqualTo(Charset.forName(encoding));
        assertThat(result.notesAt().comment()).isEqualTo(comment);
    }

    @Test
    void textThatWouldBeMisreadInItsCodePageIsKeptInUtf8() throws Exception {
        ReadResult result = ReadResult.from(LIB, ReadResult.written(LIB, commented("흑 승")));

        assertThat(result.notesAt().comment()).isEqualTo("흑 승");
        assertThat(result.encoding).isEqualTo(StandardCharsets.UTF_8);
    }

    @Test
    void anotherBoardIsRefusedAndAnotherRuleIsALoss() {
        assertThatThrownBy(() -> ReadResult.written(LIB, Study.of(Chapter.of(Position.empty(Rule.RENJU, 20)))))
                .hasMessageContaining("only a 15×15 board, and this one is 20×20");
        assertThat(LIB.losses(Study.of(Chapter.of(START.withRule(Rule.CARO))))).containsExactly("the rule");
    }

    @Test
    void realLibrariesGiveTheirRowsAndComeBackAsTheyWere() throws Exception {
        for (SampleFile file : SampleFile.in("lib")) {
            ReadResult result = file.readAsExpected(LIB);
            RecordFormat format = result.encoding == null ? LIB : LIB.withEncoding(result.encoding);
            byte[] written = ReadResult.written(format, result.study());
            if (!file.name().matches("(unterminated|trailing|d4-occupied|all-openings|shuxingge).*")) {
                assertThat(Arrays.mismatch(written, file.bytes()))
                        .as(file.name())
                        .isEqualTo(-1);
            } else if (format.losses(result.study()).isEmpty()) {
                assertThat(ReadResult.from(LIB, written).study())
                        .as(file.name())
                        .isEqualTo(result.study());
            }
        }
    }

    private static Study commented(String comment) {
        return Study.of(Chapter.of(START).withRoot(Node.EMPTY_ROOT.withNotes(Notes.NONE.withComment(comment))));
    }
}
