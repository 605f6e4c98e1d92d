package fivefold.formats.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.formats.ReadResult;
import fivefold.formats.games.Typed;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.study.GameInfo;
import fivefold.records.RecordFormat;
import fivefold.study.play.Players;
import fivefold.study.text.PositionText;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the tables, a tilde stands for the end of a line. */
class CsvTest {
    private static final RecordFormat FORMAT = new CsvFormat();

    @Test
    void aWrittenSheetHoldsNoFormulaAndIsReadBackWithItsTextsAndRatings() throws Exception {
        ReadResult games = ReadResult.from(FORMAT, """
                black,white,BlackElo,event,result,rule,moves
                =1+1,"@张, ""三"" x",1500,'-x,1/2-1/2,renju,h8 h9 i9
                Ann,''+Bo,,,0-1,standard,black=a1 white=b2 turn=white moves=c3
                """.getBytes(UTF_8));
        byte[] sheet = ReadResult.written(FORMAT, games.study());
        assertThat(new String(sheet, UTF_8))
                .startsWith("\uFEFF\"black\",")
                .contains("\"'=1+1\",1500,\"'@张, \"\"三\"\" x\",,\"draw\",\"\",\"'-x\"", "\"Kagetsu\"", "\"''+Bo\"");
        ReadResult again = ReadResult.from(FORMAT, sheet);
        assertThat(Typed.summary(again)).isEqualTo(Typed.summary(games));
        assertThat(again.study().chapter(0).info().get(GameInfo.Tag.BLACK)).isEqualTo("=1+1");
        assertThat(Players.ratingOf(again.study().chapter(0), Side.BLACK)).isEqualTo(1500);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            black,white,result,moves~Ann,Bo,1-0,h8 h9~Cy,Di,0-1,h8 i9 | h8 h9 Ann, Bo BLACK + h8 i9 Cy, Di WHITE
            \uFEFFsep=;~"Black";"White";"Moves"~~"A; ""B\""";Bo;h8h9~;; | h8 h9 A; "B", Bo
            黑方,白方,结果,棋谱~张三,李四,和棋,"H8,I9"                   | h8 i9 张三, 李四 DRAW
            Player 1\tPlayer 2\tWinner\tGame~Ann\tBo\tBo\th8 h9 i9 | h8 h9 i9 Ann, Bo WHITE
            rule,moves~Renju,h8,h9,i9                      | RENJU h8 h9 i9
            black,white,m1,m2,m3~Ann,Bo,h8,h9,i9           | h8 h9 i9 Ann, Bo
            title,moves~D4,"1. h8 h9 {ok}~2. i9 swap"      | «D4» h8 h9{ok} i9 swaps [3]
            date,round,size,moves~45407,1.0,1.5E+01,h8 h9  | h8 h9 1, 2024-04-25
            who,against,game~Ann,Bo,h8 h9 i9               | «Ann · Bo» h8 h9 i9
            id,black,white,to_move~p1,h8i8,h9i9,white      | «p1» black=h8i8 white=h9i9 turn=white
            black,white,solution~h8 i8,h9 i9,j8 g8         | black=h8i8 white=h9i9 turn=black j8 g8
            """)
    void eachRowIsAGameOrAPosition(String text, String read) throws Exception {
        assertThat(Typed.summary(Typed.readClean(FORMAT, Typed.lines(text)))).isEqualTo(read);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Club games,~black,moves~Ann,h8 h9 | h8 h9 Ann | above the column names was left out: Club games
            result,moves~Jan-00,h8 h9         | h8 h9     | which colour won
            result,moves~0,h8 h9              | h8 h9     | which colour won
            rule,moves~Pente,h8 h9            | h8 h9     | not freestyle
            black,moves~Ann,h8 h9~Total: 1,   | h8 h9 Ann | such as a total
            id,size,moves~1,15,h8 h9~Total,49,             | «1» h8 h9 | such as a total
            """)
    void whatIsLeftOutIsSaid(String text, String read, String doubt) throws Exception {
        Typed.assertWarns(FORMAT, text, read, doubt);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            moves,black~h8 h9,Ann~h8,i9,Cy   | line 3: this row has 3 cells under 2 column names
            black,moves~Ann,h8 h9~~Cy,"h8 i9 | line 4: a quotation mark
            black,moves~Ann,h8 h9~Cy,lost    | line 3: "lost" is not a list of points
            black,white,turn~h8i8,h9,red     | line 2: "red" does not say whose turn
            """)
    void aBrokenRowIsPlaced(String text, String fault) throws Exception {
        assertThat(Typed.damage(FORMAT, text)).contains(fault);
    }

    @ParameterizedTest
    @ValueSource(strings = {"No,Black,White~1,h8,i9~2,j10,k11", "move,colour,point~1,black,h8~2,white,i9"})
    void aTableOfOneGameIsLeftToMoveText(String text) {
        assertThat(FORMAT.recognize(Typed.lines(text).getBytes(StandardCharsets.UTF_8)))
                .isEqualTo(RecordFormat.Match.NO);
    }

    @Test
    void aTableOfStonesGivesPositions() throws Exception {
        String table = "id\trule\tsize\tblack\twhite\tto_move\tsource~one\trenju\t15\th8i8j8\th9i9\twhite\tclub";

        assertThat(Typed.readClean(FORMAT, Typed.lines(table)).chapter().start())
                .isEqualTo(Notation.parseStones("black=h8i8j8 white=h9i9 turn=white", Rule.RENJU, 15));
    }

    @Test
    void readsThePuzzlesOfTheCorpusAsPositions() throws Exception {
        Path file =
                Path.of(System.getProperty("fivefold.checkout", "."), "..", "shared", "corpus", "puzzles", "vcf.tsv");
        Assumptions.assumeTrue(Files.exists(file), "the corpus is not at " + file);
        List<String> rows = Files.readAllLines(file);
        ReadResult result = ReadResult.from(FORMAT, Files.readAllBytes(file));
        assertThat(result.warnings).isEmpty();
        assertThat(result.studies).hasSize(rows.size() - 1);
        for (int i = 1; i < rows.size(); i++) {
            String stones = rows.get(i)
                    .replaceFirst("\\S+\trenju\t15\t(\\w+)\t(\\w+)\t(\\w+)\t.*", "black=$1 white=$2 turn=$3");
            assertThat(result.studies.get(i - 1).chapter(0).start())
                    .isEqualTo(PositionText.parse(stones, Rule.RENJU, 15).start());
        }
    }

    @Test
    void survivesFuzzing() {
        Typed.fuzz(
                FORMAT,
                "Title\nblack,white,result,date,size,moves\n\"A, B\",Bo,1-0,1/2/2024,15,\"h8 h9 (g7)\"\nC,D,,,,h8,i9\n",
                "id\trule\tblack\twhite\tto_move\tx\n1\trenju\th8i8\th9\twhite\ta1 b2\n");
    }
}
