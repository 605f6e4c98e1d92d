package fivefold.session.records;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.notation.Notation;
import fivefold.study.edit.Snapshot;
import fivefold.study.mentions.Mentions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuotedLineTest {
    private final Snapshot here = TestRecords.at(TestRecords.of("h8 i9 j10 g7", "h8 i9 k8 k9"), "h8 i9 j10")
            .now();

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

        QuotedLine quote = QuotedLine.of(here, run, run.mentions().size(), instead);

        assertThat(Notation.spaced(quote.from().moves())).isEqualTo(from);
        assertThat(Notation.spaced(quote.line())).isEqualTo(line);
    }
}
