package fivefold.formats.yixin;

import static fivefold.formats.yixin.Dbs.DB;
import static fivefold.formats.yixin.Dbs.DECLARATION;
import static fivefold.formats.yixin.Dbs.position;
import static fivefold.formats.yixin.Dbs.record;
import static fivefold.formats.yixin.Dbs.table;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.formats.ReadResult;
import fivefold.formats.sgf.SgfFormat;
import fivefold.formats.tree.RandomStudies;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.study.Chapter;
import fivefold.game.study.Marks;
import fivefold.game.study.Notes;
import fivefold.game.study.Rating;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DbWritingTest {
    private static Study sgf(String text) throws IOException, RecordException {
        return ReadResult.from(new SgfFormat(), text.getBytes(StandardCharsets.UTF_8))
                .study();
    }

    private static ReadResult outAndBack(Study study) throws IOException, RecordException {
        return ReadResult.from(DB, ReadResult.written(DB, study));
    }

    @Test
    void aLabelInASymmetricPositionIsWhereRapfiLooks() throws Exception {
        Study study = sgf("(;SZ[15]RU[Renju];B[hh]LB[hg:D][ig:I][kk:far](;W[hg])(;W[ig]))");
        String table = new String(Dbs.unpacked(ReadResult.written(DB, study)), StandardCharsets.ISO_8859_1);
        assertThat(table).contains("@BTXT@44far\n66I\n76D");
    }

    @Test
    void differentLabelsOnSymmetricPointsAreAllStored() throws Exception {
        Study study = sgf("(;SZ[15]RU[Renju];B[hh]LB[ig:a][ii:b])");
        assertThat(outAndBack(study).notesAt(0).marks().labels().values()).containsExactlyInAnyOrder("a", "b");
        assertThat(DB.losses(study)).anyMatch(loss -> loss.contains("Rapfi shows only one"));
    }

    @ParameterizedTest
    @CsvSource({"5100, LOWER", "5200, UPPER", "5300, EXACT"})
    void aBoundTurnsWithItsScore(String depthAndBound, Rating.Bound bound) throws Exception {
        byte[] table = table(DECLARATION, position("", ""), record("020F0F 0707", "FF 2C01" + depthAndBound, ""));
        ReadResult result = ReadResult.from(DB, table);
        assertThat(result.notesAt(0).signpost().rating()).isEqualTo(new Rating(Rating.Verdict.NONE, -300, 20, bound));
        assertThat(Dbs.unpacked(ReadResult.written(DB, result.study()))).isEqualTo(table);
    }

    @Test
    void aTableComesBackByteForByte() throws Exception {
        byte[] table = table(
                DECLARATION,
                record("000F14 0101", "6C 0100 0000", "@BTXT@0Jfar"),
                position("", "@BTXT@77天\bRoot\nmore"),
                record("020F0F 0707", "61 0000 0000", "@BTXT@\b@BTXT@ is text here"),
                record("020F0F 0707 0606", "77 0080 FFFF", ""),
                position("0707 FFFF", ""),
                position("0000 0101 0202 0303", "out of reach"));
        assertThat(Dbs.unpacked(
                        ReadResult.written(DB, ReadResult.from(DB, table).study())))
                .isEqualTo(table);
    }

    @Test
    void allThatADatabaseHoldsSurvivesUnlessALossIsNamed() throws Exception {
        int faithful = 0;
        for (int seed = 0; seed < 200; seed++) {
            Chapter any = RandomStudies.from(Position.empty(Rule.values()[seed % 3], 5 + seed % 18), seed);
            Study study = Study.of(any.withRoot(RandomStudies.annotated(any.root(), DbWritingTest::held)));
            ReadResult result = outAndBack(study);
            assertThat(result.warnings).isEmpty();
            if (DB.losses(study).stream().noneMatch(loss -> loss.contains("different labels"))) {
                faithful++;
                assertThat(Dbs.facts(result.study())).as("seed %d", seed).isEqualTo(Dbs.facts(study));
            }
        }
        assertThat(faithful).isGreaterThan(100);
    }

    private static Notes held(Notes notes) {
        Map<Point, String> labels = new HashMap<>(notes.marks().labels());
        labels.replaceAll((point, label) -> label.replace('\n', '/'));
        return notes.withMarks(new Marks(Map.of(), labels, List.of()))
                .withSignpost(notes.signpost().withText(notes.signpost().text().replace('\n', '/')));
    }

    @Test
    void linesThatMeetShareOnePosition() throws Exception {
        ReadResult result = outAndBack(sgf("(;B[hh](;W[ig]C[one])(;W[gi]C[two]))(;B[hh];W[gg]C[three])"));
        assertThat(result.tree()).isEqualTo("h8 g9");
        assertThat(result.notesAt(0, 0).comment()).isEqualTo("one\n\ntwo\n\nthree");
    }

    @Test
    void aSetUpOnItsOwnStaysOne() throws Exception {
        Study study = sgf("(;RU[Renju]AB[aa][bb][cd]AW[hh]PL[B];B[ee]C[x];W[ef])");
        assertThat(Dbs.facts(outAndBack(study).study())).isEqualTo(Dbs.facts(study));
    }

    @ParameterizedTest
    @CsvSource({
        "(;B[hh]), order of moves",
        "(;)(;), chapters",
        "(;AB[aa]), set-up",
        "(;RU[Caro]), Caro",
        "(;PB[x]), players",
        "(;FFTEXT[a]), board text of passes",
        "(;LB[aa:a\bb]), control",
        "(;FFRATING[win 40000 1 exact]), too large",
        "(;LB[aa:a])(;LB[aa:b]), different labels",
        "(;FFRATING[win 0 0 none])(;FFRATING[loss 0 0 none]), different labels"
    })
    void whatIsLostIsSaid(String text, String loss) throws Exception {
        assertThat(DB.losses(sgf(text))).anyMatch(phrase -> phrase.contains(loss));
        assertThat(DB.losses(sgf("(;C[nothing to lose])"))).isEmpty();
    }

    @Test
    void whatHasNoRoomIsCutAndSaid() throws Exception {
        Study study = sgf("(;SZ[5]C[" + "棋".repeat(30_000) + "]" + ";B[];W[]".repeat(20) + ")");
        assertThat(DB.losses(study))
                .anyMatch(loss -> loss.contains("64 KB"))
                .anyMatch(loss -> loss.contains("more turns"));
        ReadResult result = outAndBack(study);
        assertThat(result.notesAt().comment()).isEqualTo("棋".repeat(DbValue.MOST_TEXT_BYTES / 3));
        assertThat(result.moves()).isEqualTo(25);
    }
}
