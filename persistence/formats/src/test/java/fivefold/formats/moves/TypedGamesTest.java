package fivefold.formats.moves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.formats.ReadResult;
import fivefold.formats.games.Typed;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.study.Chapter;
import fivefold.records.RecordFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What players type around their moves. In the tables, a tilde stands for the end of a line. */
class TypedGamesTest {
    private static final RecordFormat FORMAT = new MoveTextFormat();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            D4: h8 h9 i9 g7 j10       | «D4» h8 h9 i9 g7 j10
            I7：H8I9H10                | «I7» h8 i9 h10
            Game A1: h8 h9 i9         | «Game A1» h8 h9 i9
            A1 vs B2: h8 h9 i9        | «A1 vs B2» h8 h9 i9
            R1G2: h8 h9 i9            | «R1G2» h8 h9 i9
            D4~h8 h9 i9               | «D4» h8 h9 i9
            D4:~g7~h9                                      | «D4» g7 h9
            h8 h9 i9 (D4) g7                               | h8 h9 i9{D4} g7
            D4 1. h8 h9 2. i9         | «D4» h8 h9 i9
            D4 花月 h8 h9 i9            | «D4 花月» h8 h9 i9
            花月(D4): h8 h9 i9          | «花月(D4)» h8 h9 i9
            D4: h8 h9 i9~D5: h8 h9 j9 | «D4» h8 h9 i9 + «D5» h8 h9 j9
            d4 h8 h9 i9               | d4 h8 h9 i9
            Game 1 g7 h8 i9 j10       | «Game 1» g7 h8 i9 j10
            h8:i9:j10                 | h8 i9 j10
            """)
    void aLabelThatLooksLikeAPointIsTheTitle(String text, String read) throws Exception {
        assertThat(Typed.summary(Typed.readClean(FORMAT, Typed.lines(text)))).isEqualTo(read);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1. h8 i9 {h9 is also played} 2. j10 1-0 | h8 i9{h9 is also played} j10 BLACK
            1. h8 i9 (h9 is also played) 2. j10     | h8 i9{h9 is also played} j10
            h8 i9（h9也可以）j10                         | h8 i9{h9也可以} j10
            {Sharp} 1. h8 i9                        | {Sharp} h8 i9
            {Sharp}~1. h8 i9                        | {Sharp} h8 i9
            1. h8 i9 {not~g7 g8 g9} 2. j10          | h8 i9{not~g7 g8 g9} j10
            h8 i9~{or h9}~j10 k11                   | h8 i9{or h9} j10 k11
            h8 i9 ; h9 is weak~j10 k11 // g7        | h8 i9{h9 is weak} j10 k11{g7}
            h8 i9 /* h9 */ j10 # or g7              | h8 i9{h9} j10{or g7}
            // g7 g8 g9~h8 i9 j10                   | «g7 g8 g9» h8 i9 j10
            h8 i9 j10~~// Second~h8 j9 k9           | h8 i9 j10 + «Second» h8 j9 k9
            1. h8 i9; 2. j10 k11; 3. g7             | h8 i9 j10 k11 g7
            h8 i9! j10?? k11!?                      | h8 i9! j10?? k11!?
            """)
    void commentsStayWithTheirMoves(String text, String read) throws Exception {
        assertThat(Typed.summary(Typed.readClean(FORMAT, Typed.lines(text)))).isEqualTo(read);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1. h8 i9 2. j10 (2. g7 g8) k11 3. f6           | h8 i9 j10 (g7 g8) k11 f6
            1. h8 i9 2. j10 (2. g7 g8 (2... f6) 3. g9) (2. a1) | h8 i9 j10 (g7 g8 (f6) g9) (a1)
            1. h8 2. i9 (2. h9 3. i9) 3. j10               | h8 i9 (h9 i9) j10
            1. h8 i9 (2. g7) 2. j10                        | h8 i9 j10 (g7)
            1. h8 i9 2. j10~(2. g7 {solid}~g8)~2... k11    | h8 i9 j10 (g7{solid} g8) k11
            1. h8 i9 2. j10 k11~变化：2. g7 g8                | h8 i9 j10 (g7{变化} g8) k11
            (h8, i9)~(j10, k11)                            | h8 i9 j10 k11
            (1) h8 (2) i9 (3) j10                          | h8 i9 j10
            """)
    void numbersTellWhereAVariationBegins(String text, String read) throws Exception {
        assertThat(Typed.summary(Typed.readClean(FORMAT, Typed.lines(text)))).isEqualTo(read);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1. h8 2. h9 3. i9 swap 4. g7 5. j10 | h8 h9 i9 g7 j10 swaps [3]
            h8h9i9swapg7                                   | h8 h9 i9 g7 swaps [3]
            h8 h9 i9 Swap colours! g7                      | h8 h9 i9 g7 swaps [3]
            H8H9I9换G7                           | h8 h9 i9 g7 swaps [3]
            1.H8 2.H9 3.I9（三手交换）4.G7            | h8 h9 i9 g7 swaps [3]
            h8 h9~i9~White swaps~g7             | h8 h9 i9 g7 swaps [3]
            h8 swap h9 i9 g7 交换 j10             | h8 h9 i9 g7 j10 swaps [1, 4]
            h8 h9 i9 不交换 g7                     | h8 h9 i9{不交换} g7
            h8 h9 i9 add two g7 j10 swap a1     | h8 h9 i9 g7 j10 a1 swaps [5] two added
            Swap 2: h8 h9 i9~Swap 2: h8 g9 i9   | «Swap 2» h8 h9 i9 + «Swap 2» h8 g9 i9
            """)
    void aSwapIsRecorded(String text, String read) throws Exception {
        assertThat(Typed.summary(Typed.readClean(FORMAT, Typed.lines(text)))).isEqualTo(read);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            黑：H8 I8 J8~白：H9 I9                             | black=h8i8j8 white=h9i9 turn=white
            黑子位置：(H8) (I8) (J8)~白子位置：(H9) (I9)             | black=h8i8j8 white=h9i9 turn=white
            【黑】H8 I8 J8~【白】H9 I9                           | black=h8i8j8 white=h9i9 turn=white
            **Black:** h8 i8 j8~**White:** h9 i9           | black=h8i8j8 white=h9i9 turn=white
            Black pieces - h8 i8 j8~White pieces - h9 i9   | black=h8i8j8 white=h9i9 turn=white
            黑~H8 I8 J8~白~H9 I9                             | black=h8i8j8 white=h9i9 turn=white
            X: h8 i8 j8~O: h9 i9                           | black=h8i8j8 white=h9i9 turn=white
            先手：1.H8 3.I8 5.J8~后手：2.H9 4.I9                 | black=h8i8j8 white=h9i9 turn=white
            White to move~black=h8 white=h9                | «White to move» black=h8 white=h9 turn=white
            白棋：H9、I9；黑棋：H8、I8、J8。                          | black=h8i8j8 white=h9i9 turn=white
            黑方 H8 I8~J8~白方 H9 I9~黑先                        | black=h8i8j8 white=h9i9 turn=black
            Black stones: h8 and i8. White: h9, i9. White to move. | black=h8i8 white=h9i9 turn=white
            一 黑先~黑：H8 I8~白：H9~~二~黑：A1 B2~白：C3              | «一 黑先» black=h8i8 white=h9 turn=black + «二» black=a1b2 white=c3 turn=white
            黑：H8 I8~白：H9 I9~答案：J8 G8                       | black=h8i8 white=h9i9 turn=black j8 g8
            Black: h8~White: i9~Black: j10~White: k11      | h8 i9 j10 k11
            黑1 H8 白2 I9 黑3 J10 黑胜                          | h8 i9 j10 BLACK
            1. 黑 H8~2. 白 I9~3. 黑 J10                       | h8 i9 j10
            Move 1: h8~Move 2: i9~第3手 J10                  | h8 i9 j10
            B(H8);W(I9);B(J10)                             | h8 i9 j10
            黑方：张三 白方：李四~结果：白胜~规则：有禁手~H8 I9                 | RENJU h8 i9 张三, 李四 WHITE
            [Black "Ann"]~[Round "?"]~1. h8 {ok} i9 1-0    | h8{ok} i9 Ann BLACK
            """)
    void coloursNameStonesOrEachMove(String text, String read) throws Exception {
        assertThat(Typed.summary(Typed.readClean(FORMAT, Typed.lines(text)))).isEqualTo(read);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            D4 h8 h9 i9 g7                       | «D4» h8 h9 i9 g7                     | read as the title
            Game A1 - h8 h9 i9                   | «Game A1» h8 h9 i9                   | read as the title
            The black ones: h8 i8~The white ones: h9 i9    | «The black ones» h8 i8 + «The white ones» h9 i9 | title of another game
            G7 h8 i9 j10                         | g7 h8 i9 j10                         | read as the first move
            h8 i9 j10 [g7 g8] k11                | h8 i9 j10 (g7 g8) k11                | no move number tells
            h8 i9 ; h9                           | h8 i9{h9}                            | after a semicolon
            1. h8 good 2. i9 - h9 is also played | h8{good} i9{h9 is also played}       | kept as its comment
            1. h8 i9 2. j10 (2. h8 g8) k11       | h8 i9 j10 k11                        | move 3 of a variation, h8
            黑：H8 I8 J8~白：H9                      | black=h8i8j8 white=h9 turn=white     | whose turn it is
            黑：H8 I8~白：H9~1. J8 G8                | black=h8i8 white=h9 turn=white j8 g8 | played from that position
            """)
    void aDoubtIsNamed(String text, String read, String doubt) throws Exception {
        Typed.assertWarns(FORMAT, text, read, doubt);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1. h8 i9 (1... g7 2. j10 | line 1: the bracket that opens at "(1... g7 2. j10" is not closed
            黑H8 黑I9 白J10             | move 2 is given to Black
            黑：H8 I8 Jx~白：H9 I9       | "Jx" is not a point
            1\th8i8j8\th9i9g7\tblack | two lists of points
            origin=1~8,8 0,3         | 0,3 is off the 15×15 board
            """)
    void whatCannotBeMeantIsRefused(String text, String fault) throws Exception {
        assertThat(Typed.damage(FORMAT, text)).contains(fault);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            origin=0~7,7 7,6 8,6~7,7 8,6 8,8 | h8 h9 i9 + h8 i9 i7
            origin=1~(8,8) (8,7)             | h8 h9
            origin=1 bottom~1. 8,8 2. 8,9    | h8 h9
            """)
    void pairsOfNumbersCountFromTheOriginGiven(String text, String read) throws Exception {
        assertThat(Typed.summary(Typed.readClean(FORMAT, Typed.lines(text)))).isEqualTo(read);
    }

    @ParameterizedTest
    @ValueSource(strings = {"7,7 7,6 8,6~7,7 8,6 8,8", "(7,7) (7,6)", "8 8~8 9"})
    void pairsOfNumbersAloneAreAmbiguous(String text) {
        assertThatThrownBy(() -> Typed.read(FORMAT, Typed.lines(text)))
                .hasMessageContainingAll("line 1", "do not tell where the counting starts", "origin=0");
    }

    @Test
    void nestingHasALimit() throws Exception {
        String text = "h8 i9 " + "(1... a1 ".repeat(5000) + ")".repeat(5000);
        assertThat(Typed.read(FORMAT, text).damage).singleElement().asString().contains("nested more than 50 deep");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Black: Ann  White: Bo  Result: 0-1~h8 i9
            黑方：Ann 白方：Bo 结果：黑负~h8 i9
            Black: Ann~White: Bo~Result: Black resigned~h8 i9
            Black: Ann~White: Bo~Result: 0-1 (forbidden move)~h8 i9
            Black: Ann~White: Bo~Winner: Bo~h8 i9
            Black: Ann~White: Bo~0-1~h8 i9
            Black: Ann~White: Bo~h8 i9~Black lost on time
            Black: Ann~White: Bo~h8 i9~白中盘胜
            Black: Ann~White: Bo~1. h8 2. i9 W+R
            h8 i9~Black: Ann~White: Bo~Result: 0-1
            h8 i9~Result: 0-1~Black: Ann~White: Bo~~h8 j9~Black: Cy~White: Di
            """)
    void namesAndTheResultAreFoundHoweverTheyAreWritten(String text) throws Exception {
        Chapter game = Typed.readClean(FORMAT, Typed.lines(text)).study().chapter(0);

        assertThat(game.heading()).isEqualTo("Ann – Bo");
        assertThat(game.info().result()).isEqualTo(Result.WHITE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Ann 0-1 Bo~h8 i9                              | does not say which colour won
            Result: Ann was better~h8 i9                  | does not say which colour won
            Result: 1-0~h8 i9 0-1                         | two results
            h8 a1 i8 a2 j8 a3 k8 a4 l8 0-1                | decides it otherwise
            1. h8~2. h9~3. i9 g7~4. j10                   | line 4
            h8 i9 1-0~Black: Ann~~h8 j9 0-1~Black: Cy     | if they describe the game above
            """)
    void aDoubtAboutTheResultOrTheCountIsNamed(String text, String doubt) throws Exception {
        assertThat(Typed.read(FORMAT, Typed.lines(text)).warnings)
                .singleElement()
                .asString()
                .contains(doubt);
    }

    @Test
    void wordsAboutASwapLeaveTheMovesAsTheyAre() throws Exception {
        ReadResult swapped = Typed.read(FORMAT, "1. h8 2. h9 3. i9 Bo swaps 4. g7");
        ReadResult chosen = Typed.read(FORMAT, "1. h8 2. h9 3. i9 4. g7 5. j10 Ann takes black 6. k11");

        assertThat(Typed.games(swapped)).isEqualTo("h8h9i9g7");
        assertThat(swapped.chapter().info().opening().swaps()).containsExactly(3);
        assertThat(Typed.games(chosen)).isEqualTo("h8h9i9g7j10k11");
    }

    @Test
    void aTitleThatNamesARuleIsTheFirstGuess() throws Exception {
        Chapter game = Typed.readClean(FORMAT, "Club, Soosyrv-8\nh8 h9 i9").chapter();

        assertThat(game.start().rule()).isEqualTo(Rule.RENJU);
        assertThat(game.ruleAssumed()).isTrue();
        assertThat(game.info().opening().rule()).isEqualTo("soosyrv-8");
    }
}
