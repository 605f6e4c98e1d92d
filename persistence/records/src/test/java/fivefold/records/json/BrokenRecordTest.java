package fivefold.records.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.game.study.Limits;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class BrokenRecordTest {
    @ParameterizedTest
    @CsvFileSource(resources = "faults.txt", delimiter = '|', quoteCharacter = '~')
    void theMessageNamesThePlaceAndTheCause(String json, String message) {
        assertThat(Records.fault(json.replace('¶', '\n')).replaceFirst(", column \\d+", ""))
                .isEqualTo(message);
    }

    @Test
    void aSlipInTheSyntaxGivesItsColumn() {
        assertThat(Records.fault("{\n  moves: ['h8' 'i9']}")).startsWith("line 2, column 16: ");
    }

    @Test
    void aRecordCutAnywhereIsSaidToBeCutOff() throws Exception {
        byte[] whole = Records.versionOne().strip().getBytes(UTF_8);
        for (int length = 1; length < whole.length; length++) {
            byte[] part = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> Records.read(part), "cut at %d", length).hasMessageContaining("cut off");
        }
    }

    @ParameterizedTest
    @CsvSource({"x,1", "五,3"})
    void aCommentPastTheLimitIsRefused(String character, int bytes) {
        assertThat(Records.fault("{moves: '', comment: '" + character.repeat(Limits.COMMENT_BYTES / bytes + 1) + "'}"))
                .endsWith("over the limit of 1 MB");
    }

    @Test
    void deepNestingIsRefusedWhereverItIs() {
        String brackets = "[".repeat(1_000_000);
        assertThat(Records.fault("{mine: " + brackets)).contains("too deep");
        assertThat(Records.fault("{moves: " + brackets)).contains("a move is a point in quotes");
        assertThat(Records.fault("{moves: " + "[{variations: [".repeat(300_000)))
                .contains("deep inside one another");
    }

    @Property(tries = 1000, seed = "2")
    void damageGivesAPlainMessageOrAStudyThatSavesAndReopens(@ForAll long seed) throws Exception {
        Random random = new Random(seed);
        byte[] bytes = Records.versionOne().getBytes(UTF_8);
        for (int i = random.nextInt(3); i >= 0; i--) {
            int from = random.nextInt(bytes.length - 20);
            System.arraycopy(bytes, from, bytes, random.nextInt(bytes.length - 20), 1 + random.nextInt(1 + i * 9));
        }
        Study study;
        try {
            study = Records.read(bytes);
        } catch (RecordException fault) {
            assertThat(fault.getMessage()).doesNotContain("Exception", "Json", "token", "Source", "\n");
            return;
        }
        assertThat(Records.read(Records.write(study))).isEqualTo(study);
    }
}
