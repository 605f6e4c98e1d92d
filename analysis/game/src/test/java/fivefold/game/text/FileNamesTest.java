package fivefold.game.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileNamesTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '=',
            value = {
                "Who wins? A/B: \"x\" = Who wins A B x",
                "李明 – O’Neil, 1.e = 李明 – O’Neil, 1.e",
                "con = con_",
                "Aux. lines = Aux_. lines",
                "LPT1 .old = LPT1_ .old",
                "Connie = Connie",
                "Con results = Con results",
                "??? = _"
            })
    void anyTextBecomesANameThatWindowsTakes(String text, String stem) {
        assertThat(FileNames.stemOf(text)).isEqualTo(stem);
        assertThat(FileNames.isDevice(stem + ".json")).isFalse();
    }

    @Test
    void aLongNameIsCutBetweenCharacters() {
        assertThat(FileNames.stemOf("𠮷".repeat(300))).isEqualTo("𠮷".repeat(120) + "…");
    }

    @Test
    void aDeviceIsOneWithAnyExtension() {
        assertThat(List.of("NUL", "nul.json", "com3.tar.gz")).allMatch(FileNames::isDevice);
    }
}
