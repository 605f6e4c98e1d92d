package fivefold.formats.renlib;

import static fivefold.formats.renlib.Libs.HEADER;
import static fivefold.formats.renlib.Libs.bytes;
import static fivefold.formats.renlib.Libs.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.formats.Fuzzing;
import fivefold.formats.ReadResult;
import fivefold.game.Point;
import fivefold.game.Rule;
import fivefold.game.study.Limits;
import fivefold.game.study.Signpost;
import fivefold.records.RecordFormat;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LibReadingTest {
    private static final LibFormat LIB = new LibFormat();

    @ParameterizedTest
    @CsvSource({
        "7800 6980 5A40 8740, h8 (i9 j10) (g7)",
        "0000 01C0 0FC0 E1C0 EF40, (a15) (o15) (a1) (o1)",
        "0000 7800 0000 6940, h8 pass i9",
        "0000 0000 7840, pass h8",
        "0040, ''",
        "7800 69C0 6940, h8 (i9) (i9)",
        "7800 6900, h8 i9",
        "7800 6900 0A, h8 i9",
        "7800 6940 0A, h8 i9",
        "7800 6940 0D0A 0000, h8 i9"
    })
    void theFlagsShapeTheTree(String records, String tree) throws Exception {
        ReadResult result = read(records);
        assertThat(result.tree()).isEqualTo(tree);
        assertThat(result.warnings).isEmpty();
        assertThat(result.damage).isEmpty();
        assertThat(result.chapter().start().rule()).isEqualTo(Rule.RENJU);
        assertThat(result.chapter().ruleAssumed()).isTrue();
    }

    @Test
    void aCommentIsItsTitleAndItsBody() throws Exception {
        ReadResult result = read("0008 'Root' 0000 7808 'Title' 08 'a' 0D0A 'b' 0000 6948 08 'Body' 00");
        assertThat(result.notesAt().comment()).isEqualTo("Root");
        assertThat(result.notesAt(0).comment()).isEqualTo("Title\na\nb");
        assertThat(result.notesAt(0, 0).comment()).isEqualTo("Body");
    }

    @Test
    void anOldCommentEndsAtItsHighBitAndHasSwedishLetters() throws Exception {
        ReadResult result = read("7820 'G|r s' FD 6920 '[' 08 E1 00 5A60 'ab' 80 00");
        assertThat(result.notesAt(0).comment()).isEqualTo("Gör så");
        assertThat(result.notesAt(0, 0).comment()).isEqualTo("Ä\na");
        assertThat(result.notesAt(0, 0, 0).comment()).isEqualTo("ab");
    }

    @Test
    void boardTextAndMarksBelongToMovesAndBareLabelsToTheParent() throws Exception {
        ReadResult result = read("7800 69D9 0001 'c' 00 'a6' 0000 87C3 0001 'x' 00 5AC1 0001 'a' 00 5B41 0001 'a' 00");
        assertThat(result.tree()).isEqualTo("h8 (i9) (j10) (k10)");
        assertThat(result.notesAt(0, 0).signpost()).isEqualTo(new Signpost("a6", true, null));
        assertThat(result.notesAt(0).marks().labels()).isEqualTo(Map.of(Point.of(6, 6), "x"));
        assertThat(result.notesAt(0, 1)).isSameAs(result.notesAt(0, 2));
    }

    @Test
    void whatALabelCannotHoldIsReported() throws Exception {
        ReadResult result = read("7800 87CA 'c' 00 00C3 0001 'x' 00 6902 5A40");
        assertThat(result.tree()).isEqualTo("h8 i9 j10");
        assertThat(result.warnings).hasSize(3).first().asString().endsWith("left out (at byte 22)");
    }

    @Test
    void aFileWithoutAHeaderBeginsWithTheCentre() throws Exception {
        byte[] file = bytes("7800 6940");
        assertThat(LIB.recognize(file)).isEqualTo(RecordFormat.Match.POSSIBLE);
        assertThat(LIB.recognize(bytes("'x marks the spot'"))).isEqualTo(RecordFormat.Match.NO);
        assertThat(ReadResult.from(LIB, file).tree()).isEqualTo("h8 i9");
    }

    @Test
    void aMoveOnATakenPointIsLeftOutWithAllBelowIt() throws Exception {
        ReadResult result = read("7800 6900 7880 5AC0 5B40 8700 6940");
        assertThat(result.tree()).isEqualTo("h8 i9 g7");
        assertThat(result.skipped).isEqualTo(4);
        assertThat(result.warnings).singleElement().asString().contains("4 moves", "h8 after h8 i9; i9 after h8 i9 g7");
    }

    @ParameterizedTest
    @CsvSource({
        "7800 6908 74, h8, byte 22: the file is cut off inside",
        "7800 6901 00, h8, byte 22: the file is cut off inside",
        "7800 69, h8, byte 22: the file is cut off inside",
        "7800 69C0 8780 5A40, h8 (i9) (g7 j10), 'byte 28: the file is cut off, with a variation'",
        "7880 69C0 8700, h8 (i9) (g7), 'byte 26: the file is cut off, with a variation'",
        "7800 F040, h8, byte 22: F0 is not a point",
        "7840 6940, h8, byte 22: the tree of moves ends here"
    })
    void damageIsPlacedAndWhatCameBeforeIsKept(String records, String tree, String fault) throws Exception {
        ReadResult result = read(records);
        assertThat(result.tree()).isEqualTo(tree);
        assertThat(result.damage).singleElement().asString().startsWith(fault);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "7880 6900", "7880 6900 5AC0 5B40", "7800 69C0 8700"})
    void aSavedBranchOpensWithAWarningBecauseACutLooksTheSame(String records) throws Exception {
        ReadResult result = read(records);
        assertThat(result.damage).isEmpty();
        assertThat(result.warnings).singleElement().asString().contains("cut off");
    }

    @Test
    void noCutOfABranchingLibraryPassesAsWhole() throws Exception {
        byte[] whole = bytes(HEADER + "7880 6980 5A88 'ab' 0000 5B40 5C40 8700 88C1 0001 'a' 00 8940 0140");
        for (int length = LibLayout.HEADER_BYTES; length < whole.length; length++) {
            ReadResult result = ReadResult.from(LIB, Arrays.copyOf(whole, length));
            assertThat(result.damage.size() + result.warnings.size())
                    .as("cut at %d", length)
                    .isOne();
        }
    }

    @Test
    void aCutHeaderAndALaterVersionAreRefused() {
        assertThatThrownBy(() -> ReadResult.from(LIB, bytes("FF 'RenL'")))
                .hasMessageContaining("byte 5: the file is cut off");
        assertThatThrownBy(() -> ReadResult.from(LIB, bytes(HEADER.replace("0304", "0400") + "7840")))
                .hasMessageContaining("version 4.0");
    }

    @Test
    void aMillionPassesDeepAreReadAndWritten() throws Exception {
        byte[] file = bytes(HEADER + "0000".repeat(1_000_000) + "0040");
        assertThat(ReadResult.written(LIB, ReadResult.from(LIB, file).study())).isEqualTo(file);
    }

    @Test
    void theLimitsAreRefusals() {
        byte[] passes = Arrays.copyOf(bytes(HEADER), LibLayout.HEADER_BYTES + 2 * (Limits.MOVES + 2));
        assertThatThrownBy(() -> ReadResult.from(LIB, passes)).hasMessageContaining("limit of 20,000,000 moves");
        for (int length : new int[] {Limits.COMMENT_BYTES + 2, 5 * Limits.COMMENT_BYTES}) {
            assertThatThrownBy(() -> read("7848 '" + "a".repeat(length) + "' 0000"))
                    .hasMessageContaining("limit of 1 MB");
        }
    }

    @Test
    void anyBytesGiveAStudyOrAClearError() {
        Fuzzing.run(
                LIB,
                List.of(
                        bytes(
                                HEADER
                                        + "000C 'T' 08 'b' 00 7880 69D9 0001 'c' 00 'a6' 0000 87C3 0001 'x' 00 0000 5A40 0160 'a' E2"),
                        bytes(
                                Libs.OLD_HEADER + "7808 '黑棋必胜' 0000 6980 5AC1 0001 '寒' 0000 5B40 8740",
                                Charset.forName("GBK")),
                        bytes("7800 6900 5A80 5B00 5C40 7840")));
    }
}
