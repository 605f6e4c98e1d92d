package fivefold.workbench.desk;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.edit.Snapshot;
import fivefold.game.notation.Mentions;
import fivefold.game.notation.Notation;
import fivefold.workbench.Studies;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuoteTest {
    private final Snapshot here =
            Studies.at(Studies.of("h8 i9 j10 g7", "h8 i9 k8 k9"), "h8 i9 j10").now();

    @ParameterizedTest
    @CsvSource(textBlock = """
            a1 a2,        false, h8 i9 j10, a1 a2
            a1 a2,        true,  h8 i9,     a1 a2
            k8 k9,        false, h8 i9,     k8 k9
            2. a1,        false, h8,        a1
            i9 j10 a1,    false, h8,        i9 j10 a1
            i9,           false, h8 i9,     ''
            a1 h8,        false, h8,        ''
            """)
    void fitsALineToWhereItIsPlayedFrom(String text, boolean instead, String from, String line) {
        Mentions.Run run = Mentions.runsIn(text, 15).get(0);

        Quote quote = Quote.of(here, run, run.mentions().size(), instead);

        assertThat(Notation.spaced(quote.from().moves())).isEqualTo(from);
        assertThat(Notation.spaced(quote.line())).isEqualTo(line);
    }
}
