package fivefold.study.mentions;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Symmetry;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.Study;
import fivefold.study.edit.ChapterEdit;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.NoteEdit;
import fivefold.study.edit.Snapshot;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MentionsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Better is h8.                          | h8
            After h8 i9 j10, g7 wins               | h8 i9 j10; g7
            H8I9 or 12. g7 13.f6 → e5              | h8 i9; 12:g7 f6 e5
            the three g7–i9 (and j8-j10)           | g7; i9; j8; j10
            黑h8白i9                                | h8; i9
            p1 a16 a0 h08 h8x mp3 h8p1 v1.5 W7     |
            `D4`, (I7) and https://example.org/?m=h8i9   |
            """)
    void findsPointsAndLines(String text, String expected) {
        List<String> runs = Mentions.runsIn(text, 15).stream()
                .map(run -> (run.number() > 0 ? run.number() + ":" : "") + Notation.spaced(run.points()))
                .toList();

        assertThat(String.join("; ", runs)).isEqualTo(Objects.toString(expected, ""));
    }

    @Test
    void pointsTurnInTheirOwnCaseAndNothingElseChanges() {
        assertThat(Mentions.transformed("B1, then a1a2 3.c9; not `b1` or z9.", Symmetry.ROTATE_90, 15))
                .isEqualTo("A14, then a15b15 3.i13; not `b1` or z9.");
    }

    @Property(tries = 500, seed = "5")
    void turningBackGivesTheSameText(@ForAll long seed, @ForAll Symmetry symmetry) {
        Random random = new Random(seed);
        List<String> pieces = List.of("a1", "O15", "h8", "j10", "1", "0", ".", " ", "`", "\n", "p", "-", "五", "://");
        String text = random.ints(12, 0, pieces.size()).mapToObj(pieces::get).collect(Collectors.joining());

        assertThat(Mentions.transformed(Mentions.transformed(text, symmetry, 15), symmetry.inverse(), 15))
                .isEqualTo(text);
    }

    @Test
    void rotatingAChapterTurnsItsComments() {
        Study study = new NoteEdit.SetComment(Cursor.START, "Try b1.")
                .applyTo(Study.of(Chapter.of(Position.empty(Rule.RENJU, 15))))
                .study();

        Snapshot mirrored = new ChapterEdit.Transform(Cursor.START, Symmetry.MIRROR_LEFT_RIGHT).applyTo(study);

        assertThat(mirrored.node().notes().comment()).isEqualTo("Try n1.");
    }
}
