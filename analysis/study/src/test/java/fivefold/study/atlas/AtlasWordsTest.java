package fivefold.study.atlas;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AtlasWordsTest {
    @ParameterizedTest
    @CsvSource({
        "10000, 0, Black wins (proven), 100",
        "0, 0, White wins (proven), 0",
        "9999, 3, Black almost surely wins, 99",
        "9999, 0, Black probably wins, 99",
        "1500, 900, White probably wins, 15",
        "7000, 900, Black may be winning, 70",
        "6999, 900, Probably even, 69",
        "3001, 900, Probably even, 31",
        "4000, 14999, Probably even, 40",
        "4000, 15000, Even, 40",
        "5000, 899, Perhaps even, 50"
    })
    void onlyAProofIsCertainAndAShortSearchIsNeverSure(int value, int support, String words, String percent) {
        AtlasVerdict verdict = new AtlasVerdict(value, support);

        assertThat(AtlasWords.of(verdict)).isEqualTo(words);
        assertThat(AtlasWords.blackWinRate(verdict)).matches(percent + "\\h%");
    }
}
