package fivefold.game.notation;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DatesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "2024-04-25",
                "2024.04.25",
                "2024/4/25",
                "2024年04月25日",
                "2024년 4월 25일",
                "25.04.2024",
                "25/4/2024",
                "4/25/2024",
                "25 April 2024",
                "Apr 25, 2024",
                "APRIL 25th, 2024",
                "25-Apr-2024",
                "20240425",
                "２０２４／０４／２５",
                " 2024. 4. 25. ",
                "25 апреля 2024 г.",
                "25th of April 2024"
            })
    void everySpellingOfADayReadsAlike(String text) {
        assertThat(Dates.normalize(text)).isEqualTo("2024-04-25");
        assertThat(Dates.isAmbiguous(text)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "2024.??.??,2024",
        "2024.04.??,2024-04",
        "April 2024,2024-04",
        "2024年4月,2024-04",
        "2024年,2024",
        "01.02.2024,2024-02-01",
        "02/02/2024,2024-02-02",
        "1 Sept 2024,2024-09-01",
        "2024/4/25 13:05,2024-04-25 13:05"
    })
    void saysAsMuchAsIsKnown(String text, String iso) {
        assertThat(Dates.normalize(text)).isEqualTo(iso);
    }

    @ParameterizedTest
    @ValueSource(strings = {"01/02/2024", "1-2-2024", "01/02/2024 10:00"})
    void leavesAnAmbiguousDateAndSaysSo(String text) {
        assertThat(Dates.normalize(text)).isEqualTo(text);
        assertThat(Dates.isAmbiguous(text)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "spring 2024",
                "2024-02-30",
                "25.04.24",
                "2024-04-25,26",
                "2023-2024",
                "2024.??.25",
                "????.??.??",
                "12345678",
                "..."
            })
    void leavesOtherTextAsItIs(String text) {
        assertThat(Dates.normalize(text)).isEqualTo(text);
        assertThat(Dates.isAmbiguous(text)).isFalse();
    }
}
