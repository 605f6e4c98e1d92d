package fivefold.formats.yixin;

import static fivefold.formats.yixin.Dbs.DB;
import static fivefold.formats.yixin.Dbs.DECLARATION;
import static fivefold.formats.yixin.Dbs.NO_FIGURES;
import static fivefold.formats.yixin.Dbs.packed;
import static fivefold.formats.yixin.Dbs.position;
import static fivefold.formats.yixin.Dbs.read;
import static fivefold.formats.yixin.Dbs.record;
import static fivefold.formats.yixin.Dbs.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.formats.Fuzzing;
import fivefold.formats.ReadResult;
import fivefold.formats.tree.SampleFile;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Rating;
import fivefold.game.study.Signpost;
import fivefold.game.study.Study;
import fivefold.records.RecordFormat;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DbReadingTest {
    private static final byte[] SAMPLE = table(
            DECLARATION,
            position("", "@BTXT@77天\0\n\bRoot\bmore"),
            position("0707", "@BTXT@86a\n00corner"),
            record("020F0F 0707 0606", "57 ECFF 5B00", "Wins"),
            record("020F0F 0707 FFFF", "", ""),
            position("0505 0707 0606", ""),
            position("0000 0101 0202 0303", "lost"));

    @Test
    void positionsAreLinkedWithAllThatIsSaidOfThem() throws Exception {
        for (byte[] file : List.of(SAMPLE, packed(SAMPLE))) {
            ReadResult result = ReadResult.from(DB, file);
            assertThat(DB.recognize(file)).isEqualTo(RecordFormat.Match.CERTAIN);
            assertThat(result.chapter().start()).isEqualTo(Position.empty(Rule.RENJU, 15));
            assertThat(result.tree()).isEqualTo("h8 (i9 j10) (pass)");
            assertThat(result.notesAt().comment()).isEqualTo("Root\nmore");
            assertThat(result.notesAt(0).signpost().text()).isEqualTo("天");
            assertThat(result.notesAt(0).marks().labels()).isEqualTo(Map.of(Notation.parsePoint("a15"), "corner"));
            assertThat(result.notesAt(0, 0).signpost())
                    .isEqualTo(new Signpost("a", false, new Rating(Rating.Verdict.WIN, 20, 22, Rating.Bound.EXACT)));
            assertThat(result.notesAt(0, 0).comment()).isEqualTo("Wins");
            assertThat(result.skipped).isEqualTo(1);
            assertThat(result.warnings)
                    .singleElement()
                    .asString()
                    .contains("1 position cannot be reached", "black=a15b14 white=c13d12");
            assertThat(result.damage).isEmpty();
        }
    }

    @Test
    void aPositionStandsOnceWhereItsLabelIs() throws Exception {
        ReadResult result = read(
                position("0001", ""),
                position("0002", ""),
                position("0001 0505", ""),
                position("0002 0505", "@BTXT@01x"),
                position("0001 0002 0505", ""));
        assertThat(result.tree()).isEqualTo("(a13 f10 a14) (a14 f10)");
        assertThat(result.warnings).isEmpty();
    }

    @Test
    void eachRuleAndSizeIsAChapter() throws Exception {
        ReadResult result = read(
                record("001414 0909", NO_FIGURES, ""),
                new byte[2],
                position("0707 0606", ""),
                position("0505 0707 0606", ""),
                record("000F14", NO_FIGURES, "oblong"));
        assertThat(result.study().chapters())
                .extracting(chapter -> chapter.start().rule() + " " + Notation.stones(chapter.start()) + " "
                        + chapter.root().child(0).move())
                .satisfiesExactly(
                        renju -> assertThat(renju).isEqualTo("RENJU black=h8 white=g9 turn=black f10"),
                        free -> assertThat(free).startsWith("FREESTYLE").endsWith("j11"));
        assertThat(result.warnings).singleElement().asString().contains("boards that Fivefold does not have");
    }

    @Test
    void aCutKeepsWhatCameBefore() throws Exception {
        ReadResult result = ReadResult.from(DB, Arrays.copyOf(SAMPLE, SAMPLE.length - 3));
        assertThat(result.damage).singleElement().asString().contains("record 7 of 7", "cut off");
        assertThat(result.moves()).isEqualTo(4);
        byte[] frame = packed(SAMPLE);
        frame[frame.length / 2] ^= 1;
        assertThat(ReadResult.from(DB, frame).damage).singleElement().asString().contains("compressed data");
    }

    @ParameterizedTest
    @ValueSource(strings = {"030F0F", "020F0F 0F00", "020F0F 0707 0707", "020F0F 07", "02"})
    void aKeyThatIsNoPositionIsDamage(String key) throws Exception {
        ReadResult result = read(position("0707", ""), record(key, NO_FIGURES, ""));
        assertThat(result.damage).singleElement().asString().contains("record 2 of 2", "no position");
        assertThat(result.tree()).isEqualTo("h8");
    }

    @Test
    void otherDatabasesAreNotTakenForOne() {
        assertThat(DB.recognize("SQLite format 3\0".repeat(256).getBytes(StandardCharsets.US_ASCII)))
                .isEqualTo(RecordFormat.Match.NO);
        assertThat(DB.recognize(new byte[4096])).isEqualTo(RecordFormat.Match.NO);
    }

    @Test
    void tooManyPositionsAreRefusedFromTheCount() {
        byte[] file = SAMPLE.clone();
        file[3] = 2;
        assertThat(DB.recognize(file)).isEqualTo(RecordFormat.Match.CERTAIN);
        assertThatThrownBy(() -> ReadResult.from(DB, file)).hasMessageContaining("limit of 20,000,000 moves");
    }

    @Test
    void realDatabasesGiveTheirRowsAndLoseNothingOnTheWayBack() throws Exception {
        for (SampleFile file : SampleFile.in("db")) {
            ReadResult result = file.readAsExpected(DB);
            assertThat(DB.losses(result.study())).singleElement().asString().contains("order of moves");
            byte[] written = ReadResult.written(DB, result.study());
            assertThat(keysOf(written)).as(file.name()).isEqualTo(keysOf(file.bytes()));
            Study again = ReadResult.from(DB, written).study();
            assertThat(Dbs.facts(again)).isEqualTo(Dbs.facts(result.study()));
            assertThat(again.extras()).isEqualTo(result.study().extras());
        }
    }

    private static List<DbKey> keysOf(byte[] file) throws Exception {
        List<DbKey> keys = new ArrayList<>();
        for (DbRecords records = new DbRecords(new ByteArrayInputStream(file)); records.next(); ) {
            keys.add(records.key());
        }
        return keys;
    }

    @Test
    void anyBytesGiveAStudyOrAClearError() throws IOException {
        Fuzzing.run(
                DB,
                List.of(
                        SAMPLE,
                        packed(SAMPLE),
                        table(
                                record("000505 0202 0101", "21 0100 0200", "x"),
                                record("000505 0000 0202 0101", "61", ""))));
    }
}
