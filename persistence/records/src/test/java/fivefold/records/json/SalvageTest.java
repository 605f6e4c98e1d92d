package fivefold.records.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.Limits;
import fivefold.game.study.Node;
import fivefold.game.study.Study;
import fivefold.records.RecordingSink;
import java.util.Arrays;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SalvageTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {"moves": ["h8", "i9", "j1                                | h8i9
            {"moves": "h8 i9 j1                                       | h8i9
            {"moves": "h8 i9 j10"                                     | h8i9j10
            {"moves": "h8 i9 h8 j10"}                                 | h8i9
            {"moves": "h8 i9 oops j10"}                               | h8i9
            {"moves": ["h8" "i9"]}                                    | h8
            {"moves": ["h8", {"move": "i9", "marks": {"circle": ["a   | h8i9
            {"moves": ["h8", {"comment": "no move yet", "mo           | h8
            {"moves": ["h8", {"variations": [["a1", "a                | h8
            {"moves": "h8"} and more                                  | h8
            {"chapters": [{"moves": "h8"}, {"moves": "a1 v22"}]}      | h8
            """)
    void whatComesBeforeTheFaultIsKept(String json, String mainLine) throws Exception {
        RecordingSink sink = Records.hear(json.getBytes(UTF_8));
        Chapter first = sink.studies.get(0).chapter(0);
        assertThat(Notation.compact(first.mainLine())).isEqualTo(mainLine);
        assertThat(sink.damage).singleElement().asString().contains("line 1");
    }

    @Test
    void aCommentThatIsCutShortShowsIt() throws Exception {
        RecordingSink sink =
                Records.hear("{moves: [{move: 'h8', variations: [['a1']], comment: \"The cen".getBytes(UTF_8));
        Node root = sink.studies.get(0).chapter(0).root();
        assertThat(root.child(0).notes().comment()).isEqualTo("The cen\uFFFD");
        assertThat(root.child(1).move()).hasToString("a1");
    }

    @Test
    void theMoreOfAFileThereIsTheMoreIsSalvaged() throws Exception {
        byte[] whole = Records.versionOne().strip().getBytes(UTF_8);
        long most = 0;
        for (int length = Records.versionOne().indexOf("\"setup\"") + 200; length < whole.length; length++) {
            RecordingSink sink = Records.hear(Arrays.copyOf(whole, length));
            Study part = sink.studies.get(0);
            assertThat(sink.damage).hasSize(1);
            assertThat(Records.read(Records.write(part))).isEqualTo(part);
            assertThat(nodesOf(part)).as("cut at %d", length).isGreaterThanOrEqualTo(most);
            most = nodesOf(part);
        }
        assertThat(most).isEqualTo(nodesOf(Records.read(whole)));
    }

    @Test
    void nothingIsSalvagedFromALaterVersionOrPastALimit() {
        assertThatThrownBy(() -> Records.hear("{moves: ['h8', 7], version: 2}".getBytes(UTF_8)))
                .hasMessageContaining("newer Fivefold");
        String swollen = "{moves: 'h8', comment: '" + "x".repeat(Limits.COMMENT_BYTES + 1) + "'}";
        assertThatThrownBy(() -> Records.hear(swollen.getBytes(UTF_8))).hasMessageContaining("limit");
    }

    private static long nodesOf(Study study) {
        return study.chapters().stream()
                .mapToLong(chapter -> StreamSupport.stream(
                                chapter.root().preorder().spliterator(), false)
                        .count())
                .sum();
    }
}
