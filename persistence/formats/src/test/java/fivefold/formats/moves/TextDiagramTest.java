package fivefold.formats.moves;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.formats.ReadResult;
import fivefold.formats.games.Typed;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import fivefold.records.files.Progress;
import fivefold.records.files.Reading;
import fivefold.records.files.RecordFiles;
import fivefold.records.text.Encodings;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextDiagramTest {
    private static final RecordFormat FORMAT = new MoveTextFormat();

    private static final String STONES = "black=h8i8j10 white=d3h9 turn=white";
    private static final String LETTERS = "   A B C D E F G H I J K L M N O\n";
    private static final Position POSITION = Typed.chapter(STONES, 15).start();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            X  | O  | .  | ' '
            x  | o  | -  | ''
            X  | O  | +  | -
            ●  | ○  | ┼  | ─
            ⚫  | ⚪  | ➕ | ''
            '#' | 0 | .  | ' '
            *  | o  | ·  | ' '
            ■  | □  | ・ | ''
            ●  | ○  | □  | ''
            Ｘ | Ｏ | ＋ | ''
            B  | W  | _  | ' | '
            """)
    void anySignsGiveTheStonesWithOrWithoutCoordinates(String black, String white, String free, String gap)
            throws Exception {
        assertThat(read(drawn(black, white, free, gap, row -> ""))).isEqualTo(STONES);
        assertThat(read(LETTERS + drawn(black, white, free, gap, "%02d "::formatted) + LETTERS))
                .isEqualTo(STONES);
    }

    @ParameterizedTest
    @ValueSource(strings = {"GBK", "Big5", "Shift_JIS", "EUC-KR"})
    void aDiagramAloneIsReadOrItsEncodingIsAskedFor(String name, @TempDir Path folder) throws Exception {
        Charset encoding = Encodings.find(name);
        Path file = Files.writeString(folder.resolve("a.txt"), drawn("●", "○", "┼", "", row -> ""), encoding);
        RecordFiles files = new RecordFiles(List.of(FORMAT));
        Reading detected = Reading.under(Rule.RENJU);

        assertThat(Notation.stones(files.read(file, detected.in(encoding), Progress.NONE)
                        .study()
                        .chapter(0)
                        .start()))
                .isEqualTo(STONES);
        try {
            assertThat(Notation.stones(files.read(file, detected, Progress.NONE)
                            .study()
                            .chapter(0)
                            .start()))
                    .isEqualTo(STONES);
        } catch (RecordException refusal) {
            assertThat(refusal).hasMessageContainingAll("a.txt", "ambiguous", "--encoding");
        }
    }

    @Test
    void theTextAroundItSaysTheColoursAndTheTurn() throws Exception {
        assertThat(read("O=Black X=White\n" + drawn("O", "X", ".", " ", row -> "")))
                .isEqualTo(STONES);
        assertThat(read("第一題　黑先\n" + plain())).isEqualTo("«第一題　黑先» " + STONES.replace("=white", "=black"));
        assertThat(read(plain() + "\nBlack to move")).isEqualTo(STONES.replace("=white", "=black"));
        assertThat(read("One\n" + plain() + "\nTwo\n" + plain())).isEqualTo("«One» " + STONES + " + «Two» " + STONES);
    }

    @Test
    void movesThatLeadToItAreTheGame() throws Exception {
        String textBoard =
                "     X=Black   O=White\n\n" + LETTERS + drawn("X", "O", ".", " ", "%3d "::formatted) + LETTERS
                        + "\n    ----- Text Board -----\n\n      1 H8       2 H9 \n      3 I8       4 D3 \n      5 J10\n\n";
        assertThat(read(textBoard)).isEqualTo("h8 h9 i8 d3 j10");
        assertThat(read(textBoard + textBoard)).isEqualTo("h8 h9 i8 d3 j10 + h8 h9 i8 d3 j10");
        assertThat(read("h8 h9 i8 d3 j10\n" + plain())).isEqualTo("h8 h9 i8 d3 j10");
    }

    @Test
    void aPartOfTheBoardIsPlacedByItsCoordinatesAndNumbersAreMoves() throws Exception {
        assertThat(read("""
                   F G H I J
                10 . . . . .
                 9 . . 2 3 .
                 8 . . 1 . .
                 7 . . . . .
                """)).isEqualTo("h8 h9 i9");
    }

    @Test
    void rowsNumberedFromTheTopKeepTheirNames() throws Exception {
        ReadResult result = Typed.read(FORMAT, drawn("X", "O", ".", " ", row -> (16 - row) + " "));
        assertThat(Typed.summary(result)).isEqualTo("black=h8i8j6 white=d13h7 turn=white");
        assertThat(result.warnings).singleElement().asString().contains("from the top");
    }

    @ParameterizedTest
    @CsvSource({"X X X, line 8 has 16 signs", "X A, the sign a on i8", "X #, both x and #"})
    void whatIsNoBoardIsRefused(String instead, String fault) throws Exception {
        assertThat(Typed.read(FORMAT, plain().replace("X X", instead)).damage)
                .singleElement()
                .asString()
                .contains(fault);
    }

    @Test
    void aPartWithoutCoordinatesIsRefused() throws Exception {
        String part = plain().lines().skip(3).collect(Collectors.joining("\n"));
        assertThat(Typed.read(FORMAT, part).damage).singleElement().asString().contains("12 rows of 15 points");
    }

    private static String read(String text) throws Exception {
        return Typed.summary(Typed.readClean(FORMAT, text));
    }

    private static String plain() {
        return drawn("X", "O", ".", " ", row -> "");
    }

    private static String drawn(String black, String white, String free, String gap, IntFunction<String> label) {
        StringBuilder text = new StringBuilder();
        for (int row = 15; row > 0; row--) {
            StringJoiner line = new StringJoiner(gap, label.apply(row), "\n");
            for (int column = 0; column < 15; column++) {
                Side stone = POSITION.stoneAt(Point.of(column, row - 1));
                line.add(stone == null ? free : stone == Side.BLACK ? black : white);
            }
            text.append(line);
        }
        return text.toString();
    }
}
