package fivefold.reports.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.MoveEdit;
import java.util.Collections;
import org.junit.jupiter.api.Test;

/** The page's behaviour is tested in a browser, with the product. */
class ReportTest {
    private static final Chapter GAME =
            Chapter.ofLine(Position.empty(Rule.RENJU, 15), Notation.parseMoves("h8 i9 j10"));

    @Test
    void listsAMoveThenItsAlternativesThenWhatFollowsIt() {
        Chapter branched = new MoveEdit.Play(Cursor.START, Notation.parseMoves("h8 h9 g7"))
                .applyTo(Study.of(GAME))
                .chapter();

        assertThat(ShownNode.allOf(branched).stream()
                        .skip(1)
                        .map(stop -> stop.node().move() + "/" + stop.variation()))
                .containsExactly("h8/0", "i9/0", "h9/1", "g7/1", "j10/0");
    }

    @Test
    void needsNothingFromOutside() throws RecordException {
        assertThat(new String(Report.of(Study.of(GAME), "game"), UTF_8))
                .contains("default-src 'none'", "<title>game</title>")
                .doesNotContain("src=", "href=", "://", "@import");
    }

    @Test
    void aLibraryIsRefused() {
        Study large = Study.of(Chapter.ofLine(GAME.start(), Collections.nCopies(Report.MOST_MOVES + 1, Move.PASS)));

        assertThatThrownBy(() -> Report.of(large, "large")).hasMessageContaining("at most 10,000 moves");
    }
}
